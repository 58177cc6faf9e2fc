//! Spots one press too many: the second of a double tap, when the first changed what was offered.

use kurbo::Point;

/// In milliseconds. A press that comes sooner was decided before the change could be seen.
const TOO_SOON: f64 = 700.0;

/// How far apart the two taps of a double tap may land, in CSS pixels.
const SAME_SPOT: f64 = 20.0;

/// What was pressed. `T` identifies whatever is under a pointer.
#[derive(Clone, Debug, PartialEq)]
pub enum Pressed<T> {
    /// By its place on the keyboard.
    Key(String),
    Spot(Point, T),
}

#[derive(Clone, Debug)]
struct Last<T> {
    pressed: Pressed<T>,
    time: f64,
    has_changed_meaning: bool,
}

#[derive(Clone, Debug)]
pub struct RepeatGuard<T> {
    last: Option<Last<T>>,
    is_surplus: bool,
}

impl<T> Default for RepeatGuard<T> {
    fn default() -> Self {
        Self { last: None, is_surplus: false }
    }
}

impl<T: PartialEq> RepeatGuard<T> {
    /// Takes a new press. `under` tells what is now under a point.
    pub fn press(&mut self, pressed: Pressed<T>, time: f64, under: impl Fn(Point) -> T) {
        self.is_surplus = self.last.as_ref().is_some_and(|last| {
            time - last.time < TOO_SOON
                && match (&last.pressed, &pressed) {
                    (Pressed::Key(before), Pressed::Key(key)) => last.has_changed_meaning && before == key,
                    (Pressed::Spot(at, before), Pressed::Spot(near, thing)) => {
                        at.distance_squared(*near) <= SAME_SPOT * SAME_SPOT
                            && (last.has_changed_meaning && before == thing || under(*at) != *before)
                    }
                    _ => false,
                }
        });
        if !self.is_surplus {
            self.last = Some(Last { pressed, time, has_changed_meaning: false });
        }
    }

    /// The pointer has lifted. The wait counts from now, and after a drag there is none.
    pub fn release(&mut self, at: Point, time: f64) {
        match &mut self.last {
            Some(Last { pressed: Pressed::Spot(from, _), time: since, .. }) if !self.is_surplus => {
                *since = time;
                if from.distance_squared(at) > SAME_SPOT * SAME_SPOT {
                    self.last = None;
                }
            }
            _ => {}
        }
    }

    /// Says that the press under way has changed what the same press would do next. There is no
    /// need to when it has put something else under the pointer.
    pub fn change_meaning(&mut self) {
        if let Some(last) = &mut self.last {
            last.has_changed_meaning = true;
        }
    }

    /// Whether the press under way is one too many, and must do nothing.
    pub fn is_surplus(&self) -> bool {
        self.is_surplus
    }
}
