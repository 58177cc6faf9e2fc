//! Playing the table without a pointer, and without sight of it.

use super::{controller::Controller, selection::Phase, state::TableState, words};
use crate::input::keys::Binding;
use crate::input::keys::Key::{Confirm, Named, Types};
use crate::rules::Direction::{self, East, North, South, West};
use crate::rules::table::SNAP;
use crate::ui::hooks::use_keys;
use Command::*;
use kurbo::Vec2;
use leptos::prelude::*;

/// An arrow's step in pieces: fine enough that some step always ends within a snap.
pub const STEP: f64 = 0.25;
const STRIDE: f64 = 2.0;
const _: () = assert!(STEP < SNAP);

const PAN_PIXELS: f64 = 60.0;

/// What a key or a button asks for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Command {
    Next,
    Arrow(Direction),
    PutDown,
    Escape,
    Keep,
    Hint,
    ZoomIn,
    ZoomOut,
    Fit,
    Picture,
    Pause,
    Edges,
    Select,
    Tidy,
}

pub const KEYS: &[Binding<Command>] = &[
    Binding::repeating(&[Types('n')], Next),
    Binding::repeating(&[Named("ArrowUp")], Arrow(North)),
    Binding::repeating(&[Named("ArrowDown")], Arrow(South)),
    Binding::repeating(&[Named("ArrowLeft")], Arrow(West)),
    Binding::repeating(&[Named("ArrowRight")], Arrow(East)),
    Binding::new(&[Confirm], PutDown),
    Binding::new(&[Named("Escape")], Escape),
    Binding::new(&[Types('m')], Keep),
    Binding::new(&[Types('h')], Hint),
    Binding::repeating(&[Types('+'), Types('=')], ZoomIn),
    Binding::repeating(&[Types('-')], ZoomOut),
    Binding::new(&[Types('f')], Fit),
    Binding::new(&[Types('p')], Picture),
];

impl Command {
    /// Whether it has to wait while the puzzle is paused or finished.
    pub fn needs_play(self) -> bool {
        matches!(self, Next | PutDown | Keep | Hint | Edges | Select | Tidy)
    }

    pub fn run(self, state: TableState, shift: bool) {
        let controller = Controller(state);
        let flip = |signal: RwSignal<bool>| signal.update(|is_on| *is_on = !*is_on);
        let has_selection = state.selection.read().lead().is_some();
        match self {
            Next => controller.select_next(shift),
            Arrow(direction) => {
                let (south, east) = direction.offset();
                let way = Vec2::new(east.into(), south.into());
                if has_selection && state.can_play() {
                    controller.carry(
                        state.carried.get().unwrap_or_default() + way * if shift { STRIDE } else { STEP },
                    );
                    controller.follow_lead();
                } else {
                    state.viewport.write().pan(-way * PAN_PIXELS);
                }
            }
            PutDown => {
                controller.carry(state.carried.get().unwrap_or_default());
                controller.put_down();
            }
            Escape if state.shows_picture.get() => flip(state.shows_picture),
            Escape => {
                controller.select_none();
                state.game.clear_remark();
            }
            Keep => {
                state.selection.write().phase = Phase::Kept;
                state.game.say(words::kept(has_selection));
            }
            Hint => controller.hint(),
            ZoomIn | ZoomOut => controller.zoom(self == ZoomIn),
            Fit => controller.fit(),
            Picture => flip(state.shows_picture),
            Pause => controller.toggle_pause(),
            Edges => controller.toggle_edges(),
            Select => flip(state.is_selecting),
            Tidy => controller.tidy(),
        }
    }
}

pub fn use_table_keys(state: TableState) {
    use_keys(KEYS, move |command, stroke| {
        if state.is_gripped.get() && command != Picture || command.needs_play() && !state.can_play() {
            return false;
        }
        command.run(state, stroke.shift);
        // The player is at the pieces now, so Enter must not go to a button that was used before.
        if let (Next | Arrow(_) | Keep | Hint, Some(surface)) = (command, state.surface.get()) {
            _ = surface.focus();
        }
        true
    });
}
