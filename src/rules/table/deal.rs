use super::{Count, Cut, Subject, cut};
use crate::rules::Dice;
use crate::rules::notation::{self, Unreadable};
use std::{fmt, str::FromStr};

/// The shape of our own pictures.
pub const OUR_SHAPE: (u32, u32) = (4, 3);

/// The longest side that a picture can have, in pixels.
const LONGEST_SIDE: u32 = 1 << 16;

/// A picture, and the grid that it is cut on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Deal {
    pub subject: Subject,
    /// The picture's width and height, in any unit.
    pub shape: (u32, u32),
    cols: u32,
    rows: u32,
    seed: u32,
}

impl Deal {
    pub fn new(subject: Subject, shape: (u32, u32), count: Count, dice: &mut Dice) -> Self {
        let (cols, rows) = cut::nearest_grid(count.asked(), shape.0, shape.1);
        Self { subject, shape, cols, rows, seed: dice.seed() }
    }

    /// Gives nothing if any of its numbers is out of range.
    pub fn cut(self) -> Option<Cut> {
        let Self { shape: (width, height), cols, rows, seed, .. } = self;
        let is_sound = (cut::FEWEST..=cut::MOST).contains(&cols.checked_mul(rows)?)
            && [width, height].iter().all(|side| (1..=LONGEST_SIDE).contains(side));
        is_sound.then(|| Cut {
            cols,
            rows,
            tallness: f64::from(height * cols) / f64::from(width * rows),
            seed,
        })
    }
}

impl fmt::Display for Deal {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Self { subject, shape: (width, height), cols, rows, seed } = *self;
        write!(f, "{subject} {}", notation::write(&[width, height, cols, rows, seed]))
    }
}

impl FromStr for Deal {
    type Err = Unreadable;

    fn from_str(text: &str) -> Result<Self, Unreadable> {
        let (subject, numbers) = notation::split(text, ' ')?;
        let [width, height, cols, rows, seed] = notation::numbers(numbers)?;
        Ok(Self { subject: subject.parse()?, shape: (width, height), cols, rows, seed })
    }
}
