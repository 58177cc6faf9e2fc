//! Mouse, fingers, pen and wheel at the table.

use super::hand::Hand;
use crate::browser::page;
use crate::rules::count;
use crate::rules::table::Piece;
use crate::ui::widgets::FINGER_ROLL;
use kurbo::{Circle, Point, Rect, Shape, Vec2};
use web_sys::{Element, WheelEvent};

/// A mouse that moves fewer pixels than this has clicked.
const MOUSE_SLIP: f64 = 3.0;

/// A finger picks up a piece too small for it from this many pixels away.
const FINGERTIP: f64 = 16.0;

/// A piece held this many pixels from the view's edge pans it, by this many a frame.
const EDGE: f64 = 10.0;

/// How a pointer came down.
pub struct Press {
    pub id: i32,
    pub at: Point,
    pub by_finger: bool,
    /// Whether it adds to the selection.
    pub is_adding: bool,
    /// For a button other than the main one.
    pub only_pans: bool,
}

/// Wheel events this many milliseconds apart, or closer, are one movement.
const ONE_SCROLL: f64 = 250.0;

#[derive(Clone, Copy, Default)]
enum Gesture {
    #[default]
    None,
    /// `grip` is the point of the table that was pressed.
    Carry {
        grip: Point,
        piece: Piece,
        was_selected: bool,
    },
    Pan,
    Lasso {
        grip: Point,
    },
    Pinch,
}

pub struct Pointers {
    lasso: Element,
    down: Vec<(i32, Point)>,
    gesture: Gesture,
    /// Where the pointer may go and still tap, until it has left.
    tap: Option<Circle>,
    is_adding: bool,
    /// Whether a tap chose the selection, so that a tap on the bare table moves it there.
    awaits_place: bool,
    /// When the wheel last turned, and whether it was a trackpad panning.
    scroll: (f64, bool),
}

impl Pointers {
    pub fn new(lasso: Element) -> Self {
        Self {
            lasso,
            down: Vec::new(),
            gesture: Gesture::None,
            tap: None,
            is_adding: false,
            awaits_place: false,
            scroll: (f64::MIN, false),
        }
    }

    pub fn is_down(&self, id: i32) -> bool {
        self.down.iter().any(|&(own, _)| own == id)
    }

    pub fn is_carrying(&self) -> bool {
        matches!(self.gesture, Gesture::Carry { .. })
    }

    /// Lets the next tap on the bare table move the selection there.
    pub fn await_place(&mut self) {
        self.awaits_place = true;
    }

    /// Which way a piece that is held at the edge of a close view pans it.
    pub fn drift(&self, hand: &Hand) -> Option<Vec2> {
        let &(_, at) =
            self.down.first().filter(|_| self.is_carrying() && self.tap.is_none() && hand.has_moved_view)?;
        let push =
            |at: f64, length: f64| f64::from(i8::from(at < EDGE) - i8::from(at > length - EDGE)) * EDGE;
        Some(Vec2::new(push(at.x, hand.view.size.width), push(at.y, hand.view.size.height)))
            .filter(|&by| by != Vec2::ZERO)
    }

    /// After the view has moved, keeps what is being dragged under the pointer.
    pub fn hold_on(&mut self, hand: &mut Hand) {
        if let &[(id, point)] = self.down.as_slice() {
            self.slide(hand, id, point);
        }
    }

    pub fn press(&mut self, hand: &mut Hand, Press { id, at, by_finger, is_adding, only_pans }: Press) {
        self.down.retain(|&(own, _)| own != id);
        self.down.push((id, at));
        if self.down.len() > 1 {
            // A pinch is no move.
            self.abandon(hand);
            self.gesture = Gesture::Pinch;
            return;
        }
        hand.put_down();
        let (grip, plays) = (hand.view.to_table(at), hand.can_play() && !only_pans);
        let slip = if by_finger { FINGER_ROLL.into() } else { MOUSE_SLIP };
        (self.tap, self.is_adding) = (plays.then_some(Circle::new(at, slip)), is_adding);
        let near = || {
            hand.piece_near(at, FINGERTIP)
                .filter(|_| by_finger && hand.view.zoom < 2.0 * FINGERTIP && !self.awaits_place)
        };
        self.gesture = match hand.piece_at(at).or_else(near).filter(|_| plays) {
            Some(piece) => {
                let was_selected = hand.is_selected(piece);
                let kept = if was_selected || is_adding { hand.selected() } else { &[] };
                hand.select([kept, &[piece]].concat());
                hand.carry(Vec2::ZERO);
                Gesture::Carry { grip, piece, was_selected }
            }
            None if is_adding && plays => Gesture::Lasso { grip },
            None => Gesture::Pan,
        };
    }

    pub fn slide(&mut self, hand: &mut Hand, id: i32, to: Point) {
        let Some(index) = self.down.iter().position(|&(own, _)| own == id) else { return };
        let from = std::mem::replace(&mut self.down[index].1, to);
        self.tap = self.tap.filter(|slip| slip.contains(to));
        match self.gesture {
            Gesture::Carry { grip, .. } => {
                // Held at the view's edge, so that a piece let go outside is still in sight.
                let inside =
                    Point::new(to.x.clamp(0.0, hand.view.size.width), to.y.clamp(0.0, hand.view.size.height));
                hand.carry(hand.view.to_table(inside) - grip);
            }
            Gesture::Pan => hand.pan(to - from),
            Gesture::Lasso { grip } => {
                _ = self.lasso.remove_attribute("hidden");
                page::set_box(&self.lasso, Rect::from_points(hand.view.to_pixels(grip), to));
            }
            Gesture::Pinch if index < 2 => {
                let other = self.down[1 - index].1;
                let zoom = hand.view.zoom * other.distance(to).max(1.0) / other.distance(from).max(1.0);
                hand.look(zoom, hand.view.to_table(other.midpoint(from)), other.midpoint(to));
            }
            Gesture::Pinch | Gesture::None => {}
        }
    }

    pub fn release(&mut self, hand: &mut Hand, id: i32, at: Point) {
        let awaited_place = std::mem::take(&mut self.awaits_place);
        match (self.gesture, self.tap.is_some()) {
            (Gesture::Carry { piece, was_selected: true, .. }, true) if self.is_adding || awaited_place => {
                let others = hand.selected().iter().copied().filter(|&other| other != piece).collect();
                hand.select(others);
            }
            (Gesture::Carry { .. }, true) => {
                hand.put_back();
                self.awaits_place = !self.is_adding;
                hand.seat.say(if self.is_adding {
                    selected(hand)
                } else {
                    "Selected. Drag it, or tap where it should go.".into()
                });
            }
            (Gesture::Carry { .. }, false) => {
                hand.put_down();
                if hand.selected().len() == 1 {
                    hand.select(Vec::new());
                }
            }
            (Gesture::Pan, true) => {
                if let Some(square) = hand.lead_square().filter(|_| awaited_place) {
                    hand.carry(hand.view.to_table(at) - square.center());
                    hand.put_down();
                }
                hand.select(Vec::new());
            }
            (Gesture::Lasso { .. }, true) => hand.select(Vec::new()),
            (Gesture::Lasso { grip }, false) => {
                let area = Rect::from_points(grip, hand.view.to_table(at));
                let mut pieces = hand.selected().to_vec();
                hand.spread(|spread| {
                    let is_caught = |&piece: &Piece| {
                        hand.is_shown(spread, piece) && area.contains(spread.square(piece).center())
                    };
                    pieces.extend(spread.within(area).filter(is_caught));
                });
                hand.select(pieces);
                hand.seat.say(selected(hand));
            }
            // Panning to find the place doesn't lose the piece that waits for it.
            _ => self.awaits_place = awaited_place,
        }
        self.cancel(hand, id);
    }

    pub fn cancel(&mut self, hand: &mut Hand, id: i32) {
        self.abandon(hand);
        self.down.retain(|&(own, _)| own != id);
        self.gesture = match self.down.len() {
            0 => Gesture::None,
            1 => Gesture::Pan,
            _ => Gesture::Pinch,
        };
    }

    fn abandon(&mut self, hand: &mut Hand) {
        hand.put_back();
        self.tap = None;
        _ = self.lasso.set_attribute("hidden", "");
    }

    /// A wheel or a trackpad's pinch zooms, and two fingers on a trackpad pan.
    pub fn wheel(&mut self, hand: &mut Hand, event: &WheelEvent, at: Point) {
        let is_fine = event.delta_mode() == WheelEvent::DOM_DELTA_PIXEL;
        let delta = Vec2::new(event.delta_x(), event.delta_y()) * if is_fine { 1.0 } else { 33.0 };
        // Browsers don't say which it is, but only a trackpad starts gently or goes sideways.
        if event.time_stamp() - self.scroll.0 > ONE_SCROLL {
            self.scroll.1 = is_fine && (delta.x != 0.0 || delta.y.abs() < 40.0);
        }
        self.scroll.0 = event.time_stamp();
        match (event.ctrl_key(), self.scroll.1) {
            (true, _) => hand.zoom((-delta.y.clamp(-30.0, 30.0) / 100.0).exp(), at),
            (false, true) => hand.pan(-delta),
            (false, false) => hand.zoom((-delta.y.clamp(-600.0, 600.0) / 450.0).exp(), at),
        }
        self.hold_on(hand);
    }
}

fn selected(hand: &Hand) -> String {
    format!(
        "{} selected. Drag any of them to move them all.",
        count(hand.selected().len(), "piece", "pieces")
    )
}
