use super::Piece;
use crate::rules::notation::{self, Unreadable};
use kurbo::Vec2;
use std::{fmt, str::FromStr};

/// Places are written in whole 256ths of a piece.
const GRAIN: f64 = 256.0;

/// A piece, and the top left of its square on the table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Placement {
    pub piece: Piece,
    x: u32,
    y: u32,
}

impl Placement {
    pub fn new(piece: Piece, corner: Vec2) -> Self {
        let grains = (corner * GRAIN).round();
        Self { piece, x: grains.x as u32, y: grains.y as u32 }
    }

    pub fn corner(self) -> Vec2 {
        Vec2::new(self.x.into(), self.y.into()) / GRAIN
    }

    fn numbers(self) -> [u32; 3] {
        [self.piece, self.x, self.y]
    }

    fn from_numbers([piece, x, y]: [u32; 3]) -> Self {
        Self { piece, x, y }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Move {
    /// One clump is put down, and joins these pieces' clumps. Naming them keeps old saves
    /// true if snapping changes, and makes replaying cheap.
    Drop(Placement, Vec<Piece>),
    /// Several clumps are put down together. None snaps.
    Shift(Vec<Placement>),
    Tidy,
    Hint,
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Drop(placement, joins) => {
                write!(f, "d{}", notation::write(&[&placement.numbers()[..], joins].concat()))
            }
            Self::Shift(placements) => {
                let numbers: Vec<u32> = placements.iter().flat_map(|placement| placement.numbers()).collect();
                write!(f, "s{}", notation::write(&numbers))
            }
            Self::Tidy => f.write_str("t"),
            Self::Hint => f.write_str("h"),
        }
    }
}

impl FromStr for Move {
    type Err = Unreadable;

    fn from_str(word: &str) -> Result<Self, Unreadable> {
        match notation::lettered(word)? {
            ('d', rest) => {
                let numbers = notation::list(rest)?;
                let (placement, joins) = numbers.split_first_chunk().ok_or(Unreadable)?;
                Ok(Self::Drop(Placement::from_numbers(*placement), joins.to_vec()))
            }
            ('s', rest) => match notation::list(rest)?.as_chunks() {
                (each, []) => Ok(Self::Shift(each.iter().copied().map(Placement::from_numbers).collect())),
                _ => Err(Unreadable),
            },
            ('t', "") => Ok(Self::Tidy),
            ('h', "") => Ok(Self::Hint),
            _ => Err(Unreadable),
        }
    }
}
