//! A grid's squares. Leptos builds them, and from then on one effect compares their looks and
//! writes what has changed. An effect for each square would be 1,600 on the largest lawn.

use super::{Board, GridHandle, Look};
use crate::rules::Square;
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement};

#[component]
pub fn Squares<L: Look>(
    board: Memo<Board<L>>,
    handle: GridHandle,
    numbered: bool,
    contents: Option<Callback<usize, AnyView>>,
) -> impl IntoView {
    let mut shown = board.get_untracked();
    let (rows, cols) = (shown.rows, shown.cols);
    handle.cursor.write_untracked().size = (rows, cols);
    let cursor = handle.cursor.get_untracked().square();
    let number = |index: usize| (index + 1).to_string();
    let square_view = |square: Square| {
        let (index, look) = (square.index(cols), shown.looks[square.index(cols)]);
        view! {
            <div
                role="gridcell"
                class=look.class()
                aria-label=look.label(square)
                tabindex=(square == cursor).then_some("0")
                data-row=number(square.row.into())
                data-col=number(square.col.into())
                data-cell=numbered.then(|| number(index))
                data-holds=look.holds()
                data-hint=look.is_hint()
            >
                {contents.map(|contents| contents.run(index))}
            </div>
        }
        .into_any()
    };
    let row_view = |row| {
        let squares = (0..cols).map(|col| square_view(Square::new(row, col))).collect_view();
        view! { <div role="row">{squares}</div> }.into_any()
    };
    let squares = (0..rows).map(row_view).collect_view();

    Effect::new(move || {
        let board = board.read();
        // These squares are about to be replaced.
        if (board.rows, board.cols) != (rows, cols) {
            return;
        }
        for (index, (look, before)) in board.looks.iter().zip(&mut shown.looks).enumerate() {
            let square = Square::nth(index, cols);
            if look != before
                && let Some(element) = handle.element_of(square)
            {
                repaint(&element, square, look, &std::mem::replace(before, *look));
            }
        }
    });
    follow_cursor(handle, cursor);
    squares
}

fn repaint(element: &Element, square: Square, look: &impl Look, before: &impl Look) {
    set(element, "class", Some(&look.class()));
    set(element, "aria-label", Some(&look.label(square)));
    if look.holds() != before.holds() {
        set(element, "data-holds", look.holds());
    }
    if look.is_hint() != before.is_hint() {
        set(element, "data-hint", look.is_hint().then_some(""));
    }
}

fn follow_cursor(handle: GridHandle, first: Square) {
    Effect::new(move |before: Option<Square>| {
        let cursor = handle.cursor.get();
        let square = cursor.square();
        if let Some(element) = handle.element_of(square) {
            set(&element, "tabindex", Some("0"));
            if cursor.takes_focus && before.is_some() {
                _ = element.unchecked_ref::<HtmlElement>().focus();
            }
        }
        let left = before.unwrap_or(first);
        if let Some(element) = handle.element_of(left).filter(|_| left != square) {
            set(&element, "tabindex", None);
        }
        square
    });
}

fn set(element: &Element, name: &str, value: Option<&str>) {
    _ = match value {
        Some(value) => element.set_attribute(name, value),
        None => element.remove_attribute(name),
    };
}
