//! Keys, taps and drags on a grid.

use super::GridHandle;
use crate::browser::clock;
use crate::input::gesture::{Gesture, Press, SMALLEST_FOR_A_FINGER};
use crate::input::keys::{Binding, Key};
use crate::rules::{Direction, Square};
use crate::ui::hooks::{use_gestures, use_keys};
use kurbo::{Point, Vec2};
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{MouseEvent, Node, TouchEvent};

/// A click this many milliseconds after a gesture, or sooner, is the browser's echo of it.
const ECHO: f64 = 1000.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pick {
    pub square: Square,
    pub by_key: bool,
    /// By a finger, on a square too small to be sure of.
    pub is_unsure: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum SquareDrag {
    /// What is in that square has been dragged so many pixels.
    Moved(Square, Vec2),
    /// It was let go at that point of the window.
    Dropped(Square, Point),
    Cancelled,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum GridCommand {
    Move(Direction),
    RowStart,
    RowEnd,
    Pick,
}

pub const GRID_KEYS: &[Binding<GridCommand>] = &[
    Binding::repeating(&[Key::Named("ArrowUp")], GridCommand::Move(Direction::North)),
    Binding::repeating(&[Key::Named("ArrowDown")], GridCommand::Move(Direction::South)),
    Binding::repeating(&[Key::Named("ArrowLeft")], GridCommand::Move(Direction::West)),
    Binding::repeating(&[Key::Named("ArrowRight")], GridCommand::Move(Direction::East)),
    Binding::new(&[Key::Named("Home")], GridCommand::RowStart),
    Binding::new(&[Key::Named("End")], GridCommand::RowEnd),
    Binding::new(&[Key::Confirm], GridCommand::Pick),
];

pub fn use_cursor_keys(handle: GridHandle, takes_keys: Signal<bool>, on_pick: Callback<Pick>) {
    use_keys(GRID_KEYS, move |command, _| {
        let (rows, cols) = handle.size();
        let here = handle.cursor.get().square();
        let to = match command {
            _ if !takes_keys.get() => return false,
            // The first arrow only shows where the cursor is.
            GridCommand::Move(_) if !handle.has_focus() => here,
            _ if !handle.has_focus() => return false,
            GridCommand::Move(direction) => here.step(direction),
            GridCommand::RowStart => Square::new(here.row, 0),
            GridCommand::RowEnd => Square::new(here.row, cols - 1),
            GridCommand::Pick => {
                on_pick.run(Pick { square: here, by_key: true, is_unsure: false });
                return true;
            }
        };
        handle.focus(if to.is_within(rows, cols) { to } else { here });
        true
    });
}

/// Gives the handlers for the grid's `click` and `touchmove`.
pub fn use_pointers(
    handle: GridHandle,
    on_pick: Callback<Pick>,
    on_drag: Option<Callback<SquareDrag>>,
) -> (impl Fn(MouseEvent) + Copy, impl Fn(TouchEvent) + Copy) {
    // The square that was pressed, and where the grid was then, as the page may scroll during a drag.
    let pressed = StoredValue::new(None::<(Square, Point)>);
    let last_gesture = StoredValue::new(f64::MIN);
    let pick = move |square: Square, by_finger: bool| {
        let is_small = || handle.bounds().width() / f64::from(handle.size().1) < SMALLEST_FOR_A_FINGER;
        handle.move_cursor(square, false);
        on_pick.run(Pick { square, by_key: false, is_unsure: by_finger && is_small() });
    };
    let report = move |drag| on_drag.into_iter().for_each(|on_drag| on_drag.run(drag));

    let on_gesture = move |gesture| {
        last_gesture.set_value(clock::now());
        match (gesture, pressed.get_value()) {
            (Gesture::Press(Press { at, is_extra, by_other_button, .. }), _) => {
                let square = handle.square_at(at).filter(|_| !is_extra && !by_other_button);
                pressed.set_value(square.map(|square| (square, handle.bounds().origin())));
            }
            (Gesture::Tap(press), Some((square, _))) => pick(square, press.by_finger),
            (Gesture::Drag(drag), Some((square, origin))) if on_drag.is_some() => {
                let scrolled = origin - handle.bounds().origin();
                report(SquareDrag::Moved(square, drag.to - drag.press.at + scrolled));
            }
            // A hand that slips, but stays in the square, still means that square.
            (Gesture::Drop(drag), Some((square, _))) if handle.square_at(drag.to) == Some(square) => {
                report(SquareDrag::Cancelled);
                pick(square, drag.press.by_finger);
            }
            (Gesture::Drop(drag), Some((square, _))) => report(SquareDrag::Dropped(square, drag.to)),
            (Gesture::Cancel, Some(_)) => report(SquareDrag::Cancelled),
            _ => {}
        }
    };
    let touch_move = use_gestures(handle.element, Callback::new(on_gesture));

    // Screen readers and voice control click a square with no pointer.
    let click = move |event: MouseEvent| {
        if clock::now() - last_gesture.get_value() <= ECHO {
            return;
        }
        let ((rows, cols), target) = (handle.size(), event.target());
        let target = target.as_ref().and_then(JsCast::dyn_ref::<Node>);
        let is_target = |&square: &Square| handle.element_of(square).is_some_and(|own| own.contains(target));
        if let Some(square) = Square::all(rows, cols).find(is_target) {
            pick(square, false);
        }
    };
    (click, touch_move)
}
