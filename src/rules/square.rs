use super::notation;
use std::fmt;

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

    #[inline(always)]
    pub fn way_to(self, other: Self) -> Way {
        Way {
            south: (other.row > self.row) as i8 - (other.row < self.row) as i8,
            east: (other.col > self.col) as i8 - (other.col < self.col) as i8,
        }
    }

    /// A step off the top or left wraps round to a square that is within no grid.
    #[inline(always)]
    pub fn step(self, way: Way) -> Self {
        Self { row: self.row.wrapping_add_signed(way.south), col: self.col.wrapping_add_signed(way.east) }
    }

    pub fn read(text: &str) -> Option<Self> {
        let [row, col] = notation::numbers(text)?;
        Some(Self::new(row.try_into().ok()?, col.try_into().ok()?))
    }

    /// As players count: "row 1, column 1" is the top left.
    pub fn spoken(self) -> String {
        let (row, col) = (u32::from(self.row) + 1, u32::from(self.col) + 1);
        format!("row {row}, column {col}")
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&notation::write(&[self.row.into(), self.col.into()]))
    }
}

/// One of the eight points of the compass, or staying put.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Way {
    south: i8,
    east: i8,
}

impl Way {
    pub const NORTH: Self = Self::nth(1);
    pub const WEST: Self = Self::nth(3);
    pub const STAY: Self = Self::nth(4);
    pub const EAST: Self = Self::nth(5);
    pub const SOUTH: Self = Self::nth(7);

    /// As they lie on a compass, in reading order.
    pub const ALL: [Self; 9] = {
        let mut all = [Self::STAY; 9];
        let mut index = 0;
        while index < all.len() {
            all[index] = Self::nth(index as i8);
            index += 1;
        }
        all
    };

    const fn nth(index: i8) -> Self {
        Self { south: index / 3 - 1, east: index % 3 - 1 }
    }

    /// Its place in [`Way::ALL`].
    pub fn index(self) -> usize {
        ((self.south + 1) * 3 + self.east + 1) as usize
    }

    pub fn name(self) -> &'static str {
        const NAMES: [&str; 9] =
            ["northwest", "north", "northeast", "west", "wait", "east", "southwest", "south", "southeast"];
        NAMES[self.index()]
    }
}
