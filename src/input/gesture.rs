//! Tells a tap from a drag from a pinch, for tiles, grids and the table alike.
//!
//! ```
//! use kurbo::Point;
//! use recess::input::gesture::{Gesture, Press, Recognizer};
//!
//! let press = Press { at: Point::new(40.0, 40.0), by_finger: true, ..Press::default() };
//! let mut recognizer = Recognizer::default();
//! recognizer.down(1, press);
//! assert_eq!(recognizer.moved(1, Point::new(43.0, 44.0), 50.0), None);
//! assert_eq!(recognizer.up(1), Some(Gesture::Tap(press)));
//! ```

use kurbo::Point;

/// How far a finger may roll, or a mouse slip, and still tap. In CSS pixels.
const FINGER_SLOP: f64 = 10.0;
const MOUSE_SLOP: f64 = 4.0;

/// A pointer that rests this many milliseconds before it moves was held.
const HOLD: f64 = 450.0;

/// Squares and pieces narrower than this many CSS pixels can't be hit for sure by a finger.
pub const SMALLEST_FOR_A_FINGER: f64 = 30.0;

/// How a pointer came down.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Press {
    /// The middle of the finger, whatever the browser takes it to be aiming at.
    pub at: Point,
    /// In milliseconds.
    pub time: f64,
    /// Or by a pen.
    pub by_finger: bool,
    /// Another finger was on the screen already.
    pub is_extra: bool,
    /// By a mouse button other than the main one.
    pub by_other_button: bool,
    pub shift: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Gesture {
    /// A pointer is down. A tap, a drag or a cancellation follows.
    Press(Press),
    Tap(Press),
    /// The pointer has gone too far to tap, and moves on.
    Drag(Drag),
    /// A drag is let go.
    Drop(Drag),
    /// The fingers' middle went `from` one point `to` another, as they spread by `scale`.
    /// It goes on until the last finger lifts, and is never a move.
    Pinch {
        from: Point,
        to: Point,
        scale: f64,
    },
    /// The press has come to nothing: a second finger landed, or the browser took it over.
    Cancel,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Drag {
    pub press: Press,
    /// Where the drag was last reported.
    pub from: Point,
    pub to: Point,
    /// The pointer rested before it set off.
    pub was_held: bool,
}

#[derive(Clone, Copy, Debug, Default)]
enum Phase {
    #[default]
    Idle,
    Pressed(Press),
    Dragging(Drag),
    Pinching,
}

/// Takes each pointer event, by its pointer's id, and gives the gesture that it amounts to.
#[derive(Clone, Debug, Default)]
pub struct Recognizer {
    pointers: Vec<(i32, Point)>,
    phase: Phase,
}

impl Recognizer {
    pub fn is_active(&self) -> bool {
        !self.pointers.is_empty()
    }

    pub fn down(&mut self, id: i32, press: Press) -> Gesture {
        // With nothing else on the screen, any pointer still listed was lifted unseen.
        self.pointers.retain(|&(other, _)| press.is_extra && other != id);
        self.pointers.push((id, press.at));
        let (phase, gesture) = match self.pointers.len() {
            1 => (Phase::Pressed(press), Gesture::Press(press)),
            _ => (Phase::Pinching, Gesture::Cancel),
        };
        self.phase = phase;
        gesture
    }

    pub fn moved(&mut self, id: i32, to: Point, time: f64) -> Option<Gesture> {
        let index = self.pointers.iter().position(|&(own, _)| own == id)?;
        let from = std::mem::replace(&mut self.pointers[index].1, to);
        let drag = match self.phase {
            Phase::Idle => return None,
            Phase::Pinching => return self.pinch(index, from, to),
            Phase::Pressed(press) => {
                let slop = if press.by_finger { FINGER_SLOP } else { MOUSE_SLOP };
                if press.at.distance_squared(to) <= slop * slop {
                    return None;
                }
                Drag { press, from: press.at, to, was_held: time - press.time >= HOLD }
            }
            Phase::Dragging(drag) => Drag { from, to, ..drag },
        };
        self.phase = Phase::Dragging(drag);
        Some(Gesture::Drag(drag))
    }

    pub fn up(&mut self, id: i32) -> Option<Gesture> {
        match self.remove(id)? {
            Phase::Pressed(press) => Some(Gesture::Tap(press)),
            Phase::Dragging(drag) => Some(Gesture::Drop(drag)),
            Phase::Idle | Phase::Pinching => None,
        }
    }

    pub fn cancel(&mut self, id: i32) -> Option<Gesture> {
        self.remove(id).map(|_| Gesture::Cancel)
    }

    /// Whether one pointer alone is dragging.
    pub fn is_dragging(&self) -> bool {
        matches!(self.phase, Phase::Dragging(_))
    }

    /// Forgets a pointer, and gives the phase that it was part of.
    fn remove(&mut self, id: i32) -> Option<Phase> {
        self.pointers.remove(self.pointers.iter().position(|&(own, _)| own == id)?);
        Some(if self.is_active() { self.phase } else { std::mem::take(&mut self.phase) })
    }

    /// Only the first two fingers count. One that is left alone just pans.
    fn pinch(&self, index: usize, from: Point, to: Point) -> Option<Gesture> {
        let Some(&(_, other)) = self.pointers.get(1_usize.checked_sub(index)?) else {
            return Some(Gesture::Pinch { from, to, scale: 1.0 });
        };
        let gap = |point: Point| other.distance_squared(point).sqrt().max(1.0);
        Some(Gesture::Pinch {
            from: other.midpoint(from),
            to: other.midpoint(to),
            scale: gap(to) / gap(from),
        })
    }
}
