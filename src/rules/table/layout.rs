//! Where loose pieces are laid: in rings round a space as large as the picture.

use super::{Cut, cut::TAB_REACH};
use kurbo::{Point, Rect};

/// From one place to the next, which leaves room for both pieces' tabs.
const PITCH: f64 = 1.0 + 2.0 * TAB_REACH + 0.025;

/// The rings grow towards this shape, which suits most screens.
const WIDENESS: f64 = 1.3;

/// The table has this many places a piece, so that there is room to sort.
const ROOM: usize = 4;

pub struct Layout {
    /// The top left corners of the places, from the middle outwards.
    pub places: Vec<Point>,
    /// The whole table, with its top left at the origin.
    pub bounds: Rect,
}

impl Layout {
    pub fn of(cut: &Cut) -> Self {
        let span = |pieces: u32| (f64::from(pieces) / PITCH) as i32 + 1;
        let (mut left, mut top, mut right, mut bottom) = (0, 0, span(cut.cols), span(cut.rows));
        let mut spots = Vec::new();
        while spots.len() < cut.pieces() as usize * ROOM + 100 {
            if f64::from(right - left) < f64::from(bottom - top) * cut.tallness * WIDENESS {
                left -= 1;
                spots.extend((top..bottom).flat_map(|row| [(left, row), (right, row)]));
                right += 1;
            } else {
                top -= 1;
                spots.extend((left..right).flat_map(|col| [(col, top), (col, bottom)]));
                bottom += 1;
            }
        }
        let at = |col: i32, row: i32| {
            Point::new(f64::from(col - left) * PITCH + 0.5, f64::from(row - top) * PITCH + 0.5)
        };
        Self {
            places: spots.into_iter().map(|(col, row)| at(col, row)).collect(),
            bounds: Rect::from_points(Point::ZERO, at(right, bottom)),
        }
    }
}
