//! What the player can do, what comes of it, and why it may be refused.

use super::Report;
use crate::rules::notation::{self, Unreadable};
use crate::rules::{Direction, Square};
use std::{fmt, str::FromStr};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    Act(Action),
    /// Holds the answer, so that opening a save searches nothing.
    Hint(Advice),
    Undo,
    NextLawn,
}

/// What the mole does with its turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    /// A step, or with [`Direction::Stay`] a wait.
    Step(Direction),
    Sinkhole,
    /// Holds where the mole comes up.
    Burrow(Square),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Advice {
    Go(Direction),
    Hopeless,
    Unknown,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    Acted(Report),
    Advised(Advice),
    Undone,
    BeganLawn,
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

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Act(Action::Step(direction)) => f.write_str(direction.letter()),
            Self::Act(Action::Sinkhole) => f.write_str("k"),
            Self::Act(Action::Burrow(square)) => write!(f, "b{square}"),
            Self::Hint(Advice::Hopeless) => f.write_str("h-"),
            Self::Hint(Advice::Unknown) => f.write_str("h?"),
            Self::Hint(Advice::Go(direction)) => write!(f, "h{}", direction.letter()),
            Self::Undo => f.write_str("u"),
            Self::NextLawn => f.write_str("n"),
        }
    }
}

impl FromStr for Move {
    type Err = Unreadable;

    fn from_str(word: &str) -> Result<Self, Unreadable> {
        let direction = |letter| Direction::all().find(|own| own.letter() == letter).ok_or(Unreadable);
        Ok(match notation::lettered(word)? {
            ('k', "") => Self::Act(Action::Sinkhole),
            ('b', square) => Self::Act(Action::Burrow(square.parse()?)),
            ('h', "-") => Self::Hint(Advice::Hopeless),
            ('h', "?") => Self::Hint(Advice::Unknown),
            ('h', step) => Self::Hint(Advice::Go(direction(step)?)),
            ('u', "") => Self::Undo,
            ('n', "") => Self::NextLawn,
            _ => Self::Act(Action::Step(direction(word)?)),
        })
    }
}
