use crate::rules::notation::{self, Unreadable};
use crate::rules::{Dice, jigsaw::Picture};
use std::{fmt, str::FromStr};

/// The drawn pictures have detail for this many pieces. Larger puzzles get a meadow.
pub const MOST_FOR_DRAWINGS: u32 = 300;

/// What a puzzle is a picture of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Subject {
    Drawing(Picture),
    /// A flower meadow grown from the deal's luck, as busy as the count needs.
    Meadow,
    /// The player's photo, by its number in storage.
    Photo(u32),
}

impl Subject {
    /// Our own pictures that are busy enough for so many pieces.
    pub fn offered(pieces: u32) -> Vec<Self> {
        let drawings = Picture::all().into_iter().filter(|_| pieces <= MOST_FOR_DRAWINGS);
        drawings.map(Self::Drawing).chain([Self::Meadow]).collect()
    }

    pub fn draw(pieces: u32, dice: &mut Dice) -> Self {
        let offered = Self::offered(pieces);
        offered[dice.below(offered.len())]
    }
}

impl fmt::Display for Subject {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Drawing(picture) => f.write_str(picture.name()),
            Self::Meadow => f.write_str("meadow"),
            Self::Photo(number) => write!(f, "photo/{number}"),
        }
    }
}

impl FromStr for Subject {
    type Err = Unreadable;

    fn from_str(word: &str) -> Result<Self, Unreadable> {
        match word.strip_prefix("photo/") {
            Some(number) => notation::number(number).map(Self::Photo),
            None if word == "meadow" => Ok(Self::Meadow),
            None => word.parse().map(Self::Drawing),
        }
    }
}
