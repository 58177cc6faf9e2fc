use super::Piece;
use crate::rules::notation;
use kurbo::Vec2;
use std::fmt;

/// Places are written in whole 256ths of a piece.
const GRAIN: f64 = 256.0;

/// A piece, and the top left of its square on the table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Spot {
    pub piece: Piece,
    x: u32,
    y: u32,
}

impl Spot {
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
    Drop(Spot, Vec<Piece>),
    /// Several clumps are put down together. None snaps.
    Shift(Vec<Spot>),
    Tidy,
    Hint,
}

impl Move {
    pub fn read(word: &str) -> Option<Self> {
        match notation::lettered(word)? {
            ('d', rest) => {
                let numbers = notation::list(rest)?;
                let (spot, joins) = numbers.split_first_chunk()?;
                Some(Self::Drop(Spot::from_numbers(*spot), joins.to_vec()))
            }
            ('s', rest) => match notation::list(rest)?.as_chunks() {
                (spots, []) => Some(Self::Shift(spots.iter().copied().map(Spot::from_numbers).collect())),
                _ => None,
            },
            ('t', "") => Some(Self::Tidy),
            ('h', "") => Some(Self::Hint),
            _ => None,
        }
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Drop(spot, joins) => {
                write!(f, "d{}", notation::write(&[&spot.numbers()[..], joins].concat()))
            }
            Self::Shift(spots) => {
                let numbers: Vec<u32> = spots.iter().flat_map(|spot| spot.numbers()).collect();
                write!(f, "s{}", notation::write(&numbers))
            }
            Self::Tidy => f.write_str("t"),
            Self::Hint => f.write_str("h"),
        }
    }
}
