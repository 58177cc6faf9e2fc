//! What the player can do, and why it may be refused.

use crate::rules::{Square, Way, notation};
use std::fmt;

/// Steps in [`Way::ALL`] are written as their keys.
const STEP_LETTERS: &str = "qweasdzxc";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    /// A step, or with [`Way::STAY`] a wait.
    Step(Way),
    Sinkhole,
    /// Holds where the mole comes up.
    Burrow(Square),
    /// Holds the answer, so that opening a save searches nothing.
    Hint(Advice),
    Undo,
    NextLawn,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Advice {
    Go(Way),
    Hopeless,
    Unknown,
}

fn letter(way: Way) -> &'static str {
    &STEP_LETTERS[way.index()..=way.index()]
}

fn way(word: &str) -> Option<Way> {
    Way::ALL.into_iter().find(|&way| letter(way) == word)
}

impl Action {
    pub fn read(word: &str) -> Option<Self> {
        Some(match notation::lettered(word)? {
            ('k', "") => Self::Sinkhole,
            ('b', square) => Self::Burrow(Square::read(square)?),
            ('h', "-") => Self::Hint(Advice::Hopeless),
            ('h', "?") => Self::Hint(Advice::Unknown),
            ('h', step) => Self::Hint(Advice::Go(way(step)?)),
            ('u', "") => Self::Undo,
            ('n', "") => Self::NextLawn,
            _ => Self::Step(way(word)?),
        })
    }
}

impl fmt::Display for Action {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Step(way) => f.write_str(letter(*way)),
            Self::Sinkhole => f.write_str("k"),
            Self::Burrow(square) => write!(f, "b{square}"),
            Self::Hint(Advice::Hopeless) => f.write_str("h-"),
            Self::Hint(Advice::Unknown) => f.write_str("h?"),
            Self::Hint(Advice::Go(way)) => write!(f, "h{}", letter(*way)),
            Self::Undo => f.write_str("u"),
            Self::NextLawn => f.write_str("n"),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    Dead,
    Cleared,
    OffTheLawn,
    Rock,
    Mower,
    SinkholeUsed,
    BurrowUsed,
    NoEmptySquare,
    NoTricks,
    /// The campaign refuses a fatal move while there is another way out.
    Fatal,
    NoUndo,
    NothingToUndo,
    NoNextLawn,
}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Self::Dead => "The mole has been run down, and cannot act.",
            Self::Cleared => "This lawn is clear.",
            Self::OffTheLawn => "The hedge is in the way: the mole can't leave the lawn.",
            Self::Rock => "A rock is in the way.",
            Self::Mower => "A mower is in the way.",
            Self::SinkholeUsed => "The sinkhole has been used.",
            Self::BurrowUsed => "The burrow has been used.",
            Self::NoEmptySquare => "There is no empty square to burrow to.",
            Self::NoTricks => "Puzzles have no tricks.",
            Self::Fatal => "A mower would catch you there. Take a safe move or use a trick.",
            Self::NoUndo => "Only puzzles have undo.",
            Self::NothingToUndo => "There is no move to undo.",
            Self::NoNextLawn => "There is no next lawn to go to.",
        })
    }
}
