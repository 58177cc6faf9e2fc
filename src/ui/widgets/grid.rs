//! A board of squares: one tab stop, arrow keys inside, and one way in for every kind of input.

use super::{Call, Thunk};
use crate::browser::{LIVE, keys, page};
use crate::rules::{Square, Way, notation};
use leptos::{html::Div, prelude::*};
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement, MouseEvent, PointerEvent, TouchEvent};

/// How a square is drawn and spoken. It allocates nothing, as a turn makes one for every square.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Look {
    pub holds: Option<&'static str>,
    pub is_hint: bool,
    pub classes: [&'static str; 4],
    /// Said before the square's row and column.
    pub words: [&'static str; 4],
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pick {
    pub square: Square,
    pub by_key: bool,
    /// By a finger, on a square too small to be sure of.
    pub is_unsure: bool,
}

/// The classes that turn a square's picture to face each of [`Way::ALL`].
pub const WAY_CLASSES: [&str; 9] = ["nw", "n", "ne", "w", "", "e", "sw", "s", "se"];

/// How far a finger may roll and still tap, in CSS pixels.
pub const FINGER_ROLL: i32 = 10;
const SMALLEST_FOR_A_FINGER: i32 = 30;

impl Look {
    fn label(&self, square: Square) -> String {
        self.words.concat() + &square.spoken()
    }

    fn class(&self) -> String {
        self.classes.join(" ")
    }

    fn paint(&self, before: &Self, element: &Element, square: Square) {
        let set = |name: &str, value: Option<&str>| match value {
            Some(value) => _ = element.set_attribute(name, value),
            None => _ = element.remove_attribute(name),
        };
        if self.holds != before.holds {
            set("data-holds", self.holds);
        }
        if self.is_hint != before.is_hint {
            set("data-hint", self.is_hint.then_some(""));
        }
        if self.classes != before.classes {
            set("class", Some(&self.class()));
        }
        if self.words != before.words {
            set("aria-label", Some(&self.label(square)));
        }
    }
}

#[component]
pub fn Grid(
    /// Its class, by which [`focus_square`] finds it too.
    name: &'static str,
    label: &'static str,
    rows: u8,
    cols: u8,
    /// One for each square, in reading order.
    #[prop(into)]
    looks: Thunk<Vec<Look>>,
    #[prop(into)] on_pick: Call<Pick>,
    /// Whether the arrows move about the grid, rather than being the game's.
    #[prop(optional, into)]
    takes_arrows: Option<Signal<bool>>,
    /// Numbers the squares from 1, as `data-cell`.
    #[prop(optional)]
    numbered: bool,
    /// What is inside each square, by its index.
    #[prop(optional, into)]
    contents: Option<Call<usize, AnyView>>,
) -> impl IntoView {
    let grid = NodeRef::<Div>::new();
    let mut shown = untrack(|| looks.run());
    let square_view = |square: Square| {
        let index = square.index(cols);
        let (look, number) = (&shown[index], |number: usize| format!("{}", number + 1));
        view! {
            <div
                role="gridcell"
                class=look.class()
                aria-label=look.label(square)
                tabindex=(index == 0).then_some("0")
                data-row=number(square.row.into())
                data-col=number(square.col.into())
                data-cell=numbered.then(|| number(index))
                data-holds=look.holds
                data-hint=look.is_hint.then_some("")
            >
                {contents.as_ref().map(|contents| contents.run(index))}
            </div>
        }
    };
    let row_view = |row| view! { <div role="row">{(0..cols).map(|col| square_view(Square::new(row, col))).collect_view()}</div> };
    let squares = (0..rows).map(row_view).collect_view();

    // One effect that compares, where one a square would be 1,600 on the largest lawn.
    Effect::new(move || {
        let (looks, Some(grid)) = (looks.run(), grid.get()) else { return };
        for (index, (look, before)) in
            looks.iter().zip(&shown).enumerate().filter(|(_, (look, before))| look != before)
        {
            let square = Square::nth(index, cols);
            if let Some(element) = element_at(&grid, square) {
                look.paint(before, &element, square);
            }
        }
        shown = looks;
    });

    let pick_by_key = on_pick.clone();
    keys::on_key(move |key| {
        let Some(grid) =
            grid.get_untracked().filter(|_| takes_arrows.is_none_or(|takes| takes.get_untracked()))
        else {
            return false;
        };
        let focused = page::find("[role=gridcell]:focus");
        let Some(here) = cursor(&grid)
            .filter(|cursor| focused.as_ref().is_none_or(|focused| focused == cursor))
            .and_then(square_of)
        else {
            return false;
        };
        let to = match key.name.as_str() {
            _ if key.is_press() && focused.is_some() => {
                if !key.is_repeat {
                    pick_by_key.run(Pick { square: here, by_key: true, is_unsure: false });
                }
                return true;
            }
            "Home" if focused.is_some() => Square::new(here.row, 0),
            "End" if focused.is_some() => Square::new(here.row, cols - 1),
            _ => match key.arrow() {
                // The first arrow only shows where the cursor is.
                Some(way) => here.step(if focused.is_some() { way } else { Way::STAY }),
                None => return false,
            },
        };
        move_cursor(&grid, to, true);
        true
    });

    // Where a finger came down, if it was a finger. Safari's click doesn't say what made it.
    let finger = StoredValue::new(None);
    page::listen("pointerdown", move |event: &PointerEvent| {
        finger.set_value((event.pointer_type() == "touch").then(|| (event.client_x(), event.client_y())));
    });
    // Left alone, a swipe starts a fling that scrolls nothing and swallows the next tap.
    let swipe = move |event: TouchEvent| {
        let touches = event.touches();
        if let (1, Some(touch), Some((x, y))) = (touches.length(), touches.get(0), finger.get_value())
            && (touch.client_x() - x).abs().max((touch.client_y() - y).abs()) > FINGER_ROLL
            && event.cancelable()
        {
            event.prevent_default();
        }
    };
    let click = move |event: MouseEvent| {
        if let Some(element) = page::target_within(&event, "[role=gridcell]")
            && let Some(square) = square_of(element.clone())
        {
            let is_unsure = finger.get_value().is_some() && element.client_width() < SMALLEST_FOR_A_FINGER;
            if let Some(grid) = grid.get_untracked() {
                move_cursor(&grid, square, false);
            }
            on_pick.run(Pick { square, by_key: false, is_unsure });
        }
    };
    // A tall grid is narrowed, to one of these percentages, so that it fits a square board.
    let width = [100, 80, 65, 50, 33, 20, 12]
        .into_iter()
        .find(|width| width * usize::from(rows) <= 100 * usize::from(cols));
    view! {
        <div node_ref=grid class=format!("grid {name} width-{}", width.unwrap_or(7)) role="grid" aria-label=label on:click=click on:touchmove=swipe>
            {squares}
        </div>
    }
}

fn element_at(grid: &Element, square: Square) -> Option<Element> {
    grid.children().item(square.row.into())?.children().item(square.col.into())
}

fn square_of(element: Element) -> Option<Square> {
    let line = |name| Some(notation::number(&element.get_attribute(name)?)? as u8 - 1);
    Some(Square::new(line("data-row")?, line("data-col")?))
}

/// The one square that Tab stops at.
fn cursor(grid: &Element) -> Option<Element> {
    grid.query_selector("[tabindex]").ok()?
}

fn move_cursor(grid: &Element, to: Square, with_focus: bool) {
    let (Some(old), Some(new)) = (cursor(grid), element_at(grid, to)) else { return };
    _ = new.set_attribute("tabindex", "0");
    if with_focus {
        _ = new.unchecked_ref::<HtmlElement>().focus();
    }
    if old != new {
        _ = old.remove_attribute("tabindex");
    }
}

/// Moves a grid's cursor, and the focus with it if asked.
pub fn focus_square(name: &str, square: Square, with_focus: bool) {
    if let Some(Some(grid)) = LIVE.then(|| page::find(&format!(".grid.{name}"))) {
        move_cursor(&grid, square, with_focus);
    }
}
