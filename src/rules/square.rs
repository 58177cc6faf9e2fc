use super::Direction;
use super::notation::{self, Unreadable};
use std::{fmt, str::FromStr};

/// A square of a grid, counted from 0 at the top left.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Square {
    pub row: u8,
    pub col: u8,
}

impl Square {
    pub const fn new(row: u8, col: u8) -> Self {
        Self { row, col }
    }

    /// Every square of a grid, in reading order.
    pub fn all(rows: u8, cols: u8) -> impl Iterator<Item = Self> {
        (0..usize::from(rows) * usize::from(cols)).map(move |index| Self::nth(index, cols))
    }

    pub fn nth(index: usize, cols: u8) -> Self {
        let cols = usize::from(cols);
        Self::new((index / cols) as u8, (index % cols) as u8)
    }

    pub fn index(self, cols: u8) -> usize {
        usize::from(self.row) * usize::from(cols) + usize::from(self.col)
    }

    #[inline(always)]
    pub fn is_within(self, rows: u8, cols: u8) -> bool {
        self.row < rows && self.col < cols
    }

    /// A diagonal step counts as one.
    #[inline(always)]
    pub fn distance(self, other: Self) -> u8 {
        let (rows, cols) = (self.row.abs_diff(other.row), self.col.abs_diff(other.col));
        if rows > cols { rows } else { cols }
    }

    /// The next square on the way to another. Only the sign of the difference on each axis counts.
    #[inline(always)]
    pub fn towards(self, other: Self) -> Self {
        Self {
            row: self.row + (other.row > self.row) as u8 - (other.row < self.row) as u8,
            col: self.col + (other.col > self.col) as u8 - (other.col < self.col) as u8,
        }
    }

    pub fn direction_to(self, other: Self) -> Direction {
        let next = self.towards(other);
        Direction::all().find(|&direction| self.step(direction) == next).unwrap_or(Direction::Stay)
    }

    /// A step off the top or left wraps round to a square that is within no grid.
    #[inline(always)]
    pub fn step(self, direction: Direction) -> Self {
        let (south, east) = direction.offset();
        Self { row: self.row.wrapping_add_signed(south), col: self.col.wrapping_add_signed(east) }
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&notation::write(&[self.row.into(), self.col.into()]))
    }
}

impl FromStr for Square {
    type Err = Unreadable;

    fn from_str(text: &str) -> Result<Self, Unreadable> {
        let [row, col] = notation::numbers(text)?.map(|line| u8::try_from(line).or(Err(Unreadable)));
        Ok(Self::new(row?, col?))
    }
}
