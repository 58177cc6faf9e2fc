//! A lawn written out, as addresses and saves have it.

use super::lawn::{LONGEST_SIDE, Lawn, SHORTEST_SIDE, Thing};
use crate::rules::Square;
use std::{fmt, str::FromStr};

/// What is wrong with a lawn that is written out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WrongBoard {
    UnknownCharacter,
    UnevenRows,
    Size,
    NoMole,
    SeveralMoles,
    NoMower,
}

/// The notation of `board=`: rows from the top, joined by `-`.
impl FromStr for Lawn {
    type Err = WrongBoard;

    fn from_str(board: &str) -> Result<Self, WrongBoard> {
        let rows: Vec<&str> = board.split('-').collect();
        let sides = SHORTEST_SIDE..=LONGEST_SIDE;
        if board.bytes().any(|letter| !b".-pmr".contains(&letter.to_ascii_lowercase())) {
            return Err(WrongBoard::UnknownCharacter);
        } else if rows.iter().any(|row| row.len() != rows[0].len()) {
            return Err(WrongBoard::UnevenRows);
        } else if !sides.contains(&rows.len()) || !sides.contains(&rows[0].len()) {
            return Err(WrongBoard::Size);
        }
        let mut lawn = Self::bare(rows.len() as u8, rows[0].len() as u8, Square::default());
        let mut moles = 0;
        for (index, letter) in board.bytes().filter(|&letter| letter != b'-').enumerate() {
            let thing = match letter.to_ascii_lowercase() {
                b'p' => Thing::Mole,
                b'm' => Thing::Mower,
                b'r' => Thing::Rock,
                _ => continue,
            };
            moles += usize::from(thing == Thing::Mole);
            lawn.put(thing, Square::nth(index, lawn.cols()));
        }
        match (moles, lawn.mowers().len()) {
            (0, _) => Err(WrongBoard::NoMole),
            (2.., _) => Err(WrongBoard::SeveralMoles),
            (_, 0) => Err(WrongBoard::NoMower),
            _ => Ok(lawn),
        }
    }
}

impl fmt::Display for Lawn {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        for (index, thing) in self.things().into_iter().enumerate() {
            if index > 0 && index % usize::from(self.cols()) == 0 {
                f.write_str("-")?;
            }
            f.write_str(match thing {
                Some(Thing::Mole) => "P",
                Some(Thing::Mower) => "M",
                Some(Thing::Rock) => "R",
                None => ".",
            })?;
        }
        Ok(())
    }
}
