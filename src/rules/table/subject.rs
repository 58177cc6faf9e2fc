use crate::rules::{Dice, jigsaw::Picture, notation};
use std::fmt;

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

    pub fn title(self) -> &'static str {
        match self {
            Self::Drawing(picture) => picture.title(),
            Self::Meadow => "The flower meadow",
            Self::Photo(_) => "Your photo",
        }
    }

    pub fn read(word: &str) -> Option<Self> {
        match word.strip_prefix("photo/") {
            Some(number) => notation::number(number).map(Self::Photo),
            None if word == "meadow" => Some(Self::Meadow),
            None => Picture::named(word).map(Self::Drawing),
        }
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
