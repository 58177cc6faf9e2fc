//! What each gesture does at the table.

use super::selection::{Phase, Selection};
use super::{controller::Controller, state::TableState, words};
use crate::input::gesture::{Drag, Gesture, Press, SMALLEST_FOR_A_FINGER};
use crate::input::wheel::Intent;
use crate::rules::table::{Piece, Spread};
use kurbo::{Point, Rect, Vec2};
use leptos::prelude::*;

/// A finger finds a piece too small for it from this many pixels away.
const FINGERTIP: f64 = 16.0;

/// A piece held this many pixels from the view's edge pans it, by this many a frame.
const EDGE: f64 = 10.0;

/// The press under way.
#[derive(Clone)]
struct Grip {
    /// The point of the table that was pressed, and the piece there.
    point: Point,
    piece: Option<Piece>,
    was_selected: bool,
    /// Whether it adds to the selection.
    is_adding: bool,
    /// To go back to, if the press comes to nothing.
    selection_before: Selection,
    doing: Doing,
    /// Where the pointer is on the surface, once it is dragging.
    dragged_to: Option<Point>,
}

#[derive(Clone, Copy, PartialEq)]
enum Doing {
    Undecided,
    Carrying,
    Boxing,
    Panning,
}

#[derive(Clone, Copy)]
pub struct Pointers {
    state: TableState,
    grip: StoredValue<Option<Grip>>,
    /// The surface's top left in the window, read once a gesture.
    origin: StoredValue<Vec2>,
    is_drifting: StoredValue<bool>,
}

impl Pointers {
    pub fn new(state: TableState) -> Self {
        Self {
            state,
            grip: StoredValue::default(),
            origin: StoredValue::default(),
            is_drifting: StoredValue::default(),
        }
    }

    pub fn gesture(self, gesture: Gesture) {
        if let Gesture::Press(_) = gesture {
            self.find_origin();
        }
        let (grip, origin) = (self.grip.write_value().take(), self.origin.get_value());
        let grip = match (gesture, grip) {
            (Gesture::Press(press), _) => Some(self.press(Press { at: press.at - origin, ..press })),
            (Gesture::Drag(drag), Some(grip)) => Some(self.drag(grip, drag, drag.to - origin)),
            (Gesture::Pinch { from, to, scale }, _) => {
                self.state.viewport.write().pinch(scale, from - origin, to - origin);
                None
            }
            (_, None) => None,
            (_, Some(grip)) => {
                match gesture {
                    Gesture::Tap(_) => self.tap(grip),
                    Gesture::Drop(_) => self.drop(grip),
                    _ => self.cancel(grip),
                }
                self.state.lasso.set(None);
                None
            }
        };
        self.state.is_gripped.set(grip.as_ref().is_some_and(|grip| grip.doing == Doing::Carrying));
        self.grip.set_value(grip);
        self.drift();
    }

    pub fn wheel(self, intent: Intent, at: Point) {
        self.find_origin();
        let at = at - self.origin.get_value();
        match intent {
            Intent::Zoom(scale) => self.state.viewport.write().pinch(scale, at, at),
            Intent::Pan(pixels) => self.state.viewport.write().pan(pixels),
        }
        self.keep_under_pointer();
    }

    fn find_origin(self) {
        if let Some(rect) = self.state.surface.get().map(|surface| surface.get_bounding_client_rect()) {
            self.origin.set_value(Vec2::new(rect.left(), rect.top()));
        }
    }

    fn press(self, press: Press) -> Grip {
        let state = self.state;
        // What the keys were carrying.
        Controller(state).put_down();
        let (camera, selection) = (state.camera(), state.selection.get());
        let is_small = press.by_finger && camera.zoom < SMALLEST_FOR_A_FINGER;
        let plays = state.can_play() && !press.by_other_button;
        let piece =
            state.spread(|spread| self.piece_under(spread, &selection, press.at, is_small)).filter(|_| plays);
        let mut grip = Grip {
            point: camera.to_table(press.at),
            piece,
            was_selected: piece.is_some_and(|piece| state.spread(|spread| selection.holds(spread, piece))),
            is_adding: press.shift || state.is_selecting.get(),
            selection_before: selection,
            doing: if plays { Doing::Undecided } else { Doing::Panning },
            dragged_to: None,
        };
        // Small pieces are under almost any finger, so one must be selected or held before it moves.
        if !is_small || grip.was_selected {
            self.lift(&mut grip);
        }
        grip
    }

    fn piece_under(
        self,
        spread: &Spread,
        selection: &Selection,
        pixel: Point,
        is_small: bool,
    ) -> Option<Piece> {
        let (camera, is_shown) = (self.state.camera(), self.state.filter());
        let at = |is_wanted: &dyn Fn(Piece) -> bool| spread.piece_at(camera.to_table(pixel), is_wanted);
        let near = |is_wanted: &dyn Fn(Piece) -> bool| {
            let reach = Rect::from_center_size(pixel, (2.0 * FINGERTIP, 2.0 * FINGERTIP));
            let distance = |piece| camera.to_pixels(spread.square(piece).center()).distance_squared(pixel);
            let pieces = spread.within(camera.rect_to_table(reach));
            let pieces = pieces
                .filter(|&piece| is_small && is_wanted(piece) && distance(piece) <= FINGERTIP * FINGERTIP);
            pieces.min_by(|&a, &b| distance(a).total_cmp(&distance(b)))
        };
        let is_lead = |piece| Some(piece) == selection.lead();
        // The framed piece can be picked up even from under another.
        at(&|piece| is_lead(piece) && spread.is_loose(piece))
            .or_else(|| at(&|piece| is_shown(spread, piece)))
            // A tap beside a piece is meant for it, unless it says where the selection is to go.
            .or_else(|| {
                near(&|piece| {
                    is_shown(spread, piece) && (selection.phase != Phase::AwaitingPlace || is_lead(piece))
                })
            })
    }

    fn lift(self, grip: &mut Grip) {
        let Some(piece) = grip.piece else { return };
        let others = match &grip.selection_before {
            before if grip.was_selected => before.pieces(),
            before if grip.is_adding => before.open_to_more(),
            _ => &[],
        };
        Controller(self.state).select([others, &[piece]].concat(), Phase::Chosen);
        Controller(self.state).carry(Vec2::ZERO);
        grip.doing = Doing::Carrying;
    }

    fn drag(self, mut grip: Grip, drag: Drag, to: Point) -> Grip {
        if grip.doing == Doing::Undecided {
            grip.doing = if grip.is_adding { Doing::Boxing } else { Doing::Panning };
            if drag.was_held {
                self.lift(&mut grip);
            }
            if grip.doing == Doing::Panning && grip.piece.is_some() {
                self.state.game.say(words::TOO_SMALL_TO_DRAG);
            }
            // A box starts a new selection, unless Shift adds it to the last.
            grip.is_adding &= grip.doing != Doing::Boxing || drag.press.shift;
        }
        if grip.doing == Doing::Panning {
            self.state.viewport.write().pan(drag.to - drag.from);
        }
        grip.dragged_to = Some(to);
        self.follow(&grip);
        grip
    }

    /// Takes what is being dragged to the pointer.
    fn follow(self, grip: &Grip) {
        let (Some(to), camera) = (grip.dragged_to, self.state.camera()) else { return };
        // Held at the view's edge, so that a piece let go outside is still in sight.
        let inside = Point::new(to.x.clamp(0.0, camera.size.width), to.y.clamp(0.0, camera.size.height));
        match grip.doing {
            Doing::Carrying => Controller(self.state).carry(camera.to_table(inside) - grip.point),
            Doing::Boxing => self.state.lasso.set(Some(Rect::from_points(grip.point, camera.to_table(to)))),
            Doing::Undecided | Doing::Panning => {}
        }
    }

    fn keep_under_pointer(self) {
        if let Some(grip) = &*self.grip.read_value() {
            self.follow(grip);
        }
    }

    /// Pans a close view, frame after frame, while a piece is held at its edge.
    fn drift(self) {
        let carried_to = self
            .grip
            .with_value(|grip| grip.as_ref().filter(|grip| grip.doing == Doing::Carrying)?.dragged_to);
        let viewport = self.state.viewport.get();
        let Some(at) = carried_to.filter(|_| !viewport.is_fitted && !self.is_drifting.get_value()) else {
            return;
        };
        let push =
            |at: f64, length: f64| f64::from(i8::from(at < EDGE) - i8::from(at > length - EDGE)) * EDGE;
        let by = Vec2::new(push(at.x, viewport.camera.size.width), push(at.y, viewport.camera.size.height));
        if by == Vec2::ZERO {
            return;
        }
        self.state.viewport.write().pan(by);
        self.keep_under_pointer();
        self.is_drifting.set_value(true);
        request_animation_frame(move || {
            if !self.is_drifting.is_disposed() {
                self.is_drifting.set_value(false);
                untrack(|| self.drift());
            }
        });
    }

    fn tap(self, mut grip: Grip) {
        let (state, controller) = (self.state, Controller(self.state));
        let awaited_place = grip.selection_before.phase == Phase::AwaitingPlace;
        // A second tap here would undo the first.
        state.game.ignore_repeat();
        match grip.piece {
            _ if grip.doing == Doing::Panning => {}
            Some(piece) if grip.was_selected && (grip.is_adding || awaited_place) => {
                let mut others = grip.selection_before.pieces().to_vec();
                state.spread(|spread| others.retain(|&other| spread.id(other) != spread.id(piece)));
                controller.select(others, Phase::Chosen);
                self.say_how_many();
            }
            Some(_) => {
                self.lift(&mut grip);
                controller.put_back();
                if grip.is_adding {
                    self.say_how_many();
                } else {
                    state.selection.write().phase = Phase::AwaitingPlace;
                    state.game.say(words::SELECTED_BY_TAP);
                }
            }
            None => {
                state.game.clear_remark();
                if let Some(square) = state.lead_square().filter(|_| awaited_place) {
                    controller.carry(grip.point - square.center());
                    controller.put_down();
                }
                controller.select_none();
            }
        }
    }

    fn drop(self, grip: Grip) {
        let (state, controller) = (self.state, Controller(self.state));
        match (grip.doing, state.lasso.get()) {
            (Doing::Carrying, _) => {
                controller.put_down();
                if state.selection.read().pieces().len() == 1 {
                    controller.select_none();
                }
            }
            (Doing::Boxing, Some(area)) => {
                let mut pieces =
                    if grip.is_adding { grip.selection_before.open_to_more().to_vec() } else { Vec::new() };
                let is_shown = state.filter();
                state.spread(|spread| {
                    let is_caught = |&piece: &Piece| {
                        is_shown(spread, piece) && area.contains(spread.square(piece).center())
                    };
                    pieces.extend(spread.within(area).filter(is_caught));
                });
                controller.select(pieces, Phase::Chosen);
                self.say_how_many();
            }
            _ => {}
        }
    }

    fn cancel(self, Grip { selection_before: before, .. }: Grip) {
        Controller(self.state).select(before.pieces().to_vec(), before.phase);
    }

    fn say_how_many(self) {
        let count = |spread: &Spread| {
            self.state.selection.read().pieces().iter().map(|&piece| spread.clump(piece).pieces.len()).sum()
        };
        self.state.game.say(words::selected(self.state.spread(count)));
    }
}
