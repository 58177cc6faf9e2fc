/// One of the eight points of the compass, or staying put. North is up.
///
/// ```
/// use recess::rules::{Direction, Square};
///
/// assert_eq!(Square::new(5, 5).direction_to(Square::new(0, 7)), Direction::Northeast);
/// assert_eq!(Square::new(5, 5).step(Direction::Northeast), Square::new(4, 6));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    Northwest,
    North,
    Northeast,
    West,
    Stay,
    East,
    Southwest,
    South,
    Southeast,
}

use Direction::*;

/// Each direction with its step south and east, its letter in a save, and its abbreviation.
const TABLE: [(Direction, (i8, i8), &str, &str); 9] = [
    (Northwest, (-1, -1), "q", "nw"),
    (North, (-1, 0), "w", "n"),
    (Northeast, (-1, 1), "e", "ne"),
    (West, (0, -1), "a", "w"),
    (Stay, (0, 0), "s", "stay"),
    (East, (0, 1), "d", "e"),
    (Southwest, (1, -1), "z", "sw"),
    (South, (1, 0), "x", "s"),
    (Southeast, (1, 1), "c", "se"),
];

impl Direction {
    /// As they lie on a compass, in reading order.
    pub fn all() -> impl Iterator<Item = Self> {
        TABLE.iter().map(|&(direction, ..)| direction)
    }

    /// The squares that a step goes south, and east.
    #[inline(always)]
    pub fn offset(self) -> (i8, i8) {
        TABLE[self as usize].1
    }

    pub fn letter(self) -> &'static str {
        TABLE[self as usize].2
    }

    pub fn abbreviation(self) -> &'static str {
        TABLE[self as usize].3
    }
}
