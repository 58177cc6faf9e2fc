//! A board of squares: one tab stop, arrow keys inside, and one way in for every kind of input.

mod handle;
mod input;
mod squares;

pub use handle::GridHandle;
pub use input::{GRID_KEYS, GridCommand, Pick, SquareDrag};

use crate::rules::Square;
use leptos::prelude::*;
use squares::Squares;

/// How one square is drawn and spoken. Each game has a type of its own for it.
pub trait Look: Copy + PartialEq + Send + Sync + 'static {
    fn class(&self) -> String;

    /// What a screen reader says of it.
    fn label(&self, square: Square) -> String;

    /// Its `data-holds`.
    fn holds(&self) -> Option<&'static str> {
        None
    }

    /// Whether it has `data-hint`.
    fn is_hint(&self) -> bool {
        false
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Board<L> {
    pub rows: u8,
    pub cols: u8,
    /// One for each square, in reading order.
    pub looks: Vec<L>,
}

impl<L> Board<L> {
    pub fn new(rows: u8, cols: u8, look: impl FnMut(Square) -> L) -> Self {
        Self { rows, cols, looks: Square::all(rows, cols).map(look).collect() }
    }

    /// The look of a square, if it is on the board.
    pub fn at(&mut self, square: Square) -> Option<&mut L> {
        square.is_within(self.rows, self.cols).then(|| &mut self.looks[square.index(self.cols)])
    }
}

#[component]
pub fn Grid<L: Look>(
    class: &'static str,
    label: &'static str,
    board: Memo<Board<L>>,
    /// A square was tapped or clicked, or Enter was pressed on it.
    on_pick: Callback<Pick>,
    /// For a grid whose squares hold things that can be dragged.
    #[prop(optional)]
    on_drag: Option<Callback<SquareDrag>>,
    /// Lets the parent move the focus to a square, and find the square at a point.
    #[prop(optional)]
    handle: GridHandle,
    /// Whether it reads its keys now. An arrow pressed elsewhere on the page then brings the focus here.
    #[prop(into, default = true.into())]
    takes_keys: Signal<bool>,
    /// Whether a swipe on it is left to the browser. Its `touch-action` must allow that too.
    #[prop(optional)]
    lets_page_scroll: Option<Signal<bool>>,
    /// Numbers the squares from 1, as `data-cell`.
    #[prop(optional)]
    numbered: bool,
    /// What is inside each square, by its index.
    #[prop(optional)]
    contents: Option<Callback<usize, AnyView>>,
) -> impl IntoView {
    let size = Memo::new(move |_| board.with(|board| (board.rows, board.cols)));
    input::use_cursor_keys(handle, takes_keys, on_pick);
    let (click, touch_move) = input::use_pointers(handle, on_pick, on_drag);
    let touch_move = move |event| {
        if !lets_page_scroll.is_some_and(|lets| lets.get()) {
            touch_move(event);
        }
    };
    // A board of another size gets new squares. The inner closure has Leptos build them afresh:
    // it would patch a plain view's old elements, not knowing what `Squares` has written to them.
    let squares = move || {
        size.track();
        move || view! { <Squares board handle numbered contents /> }
    };
    view! {
        <div
            node_ref=handle.element
            class=move || format!("grid {class} width-{}", width_in_percent(size.get()))
            role="grid"
            aria-label=label
            on:click=click
            on:touchmove=touch_move
        >
            {squares}
        </div>
    }
}

/// A tall grid is narrowed, to one of the widths that the stylesheet has, to fit a square frame.
fn width_in_percent((rows, cols): (u8, u8)) -> usize {
    let fits = |width: &usize| width * usize::from(rows) <= 100 * usize::from(cols);
    [100, 80, 65, 50, 33, 20, 12].into_iter().find(fits).unwrap_or(7)
}
