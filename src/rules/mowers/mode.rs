//! The ways to play, and how an address asks for them.

use super::WrongBoard;
use crate::rules::{GameMode, Params};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Mode {
    #[default]
    Standard,
    /// No tricks, and free undo.
    Puzzle(Level),
    Campaign,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Level {
    Easy,
    Medium,
    Hard,
}

/// The parameter of an address that is wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WrongValue {
    Mode,
    Level,
    Board(WrongBoard),
}

impl Mode {
    pub fn is_puzzle(self) -> bool {
        matches!(self, Self::Puzzle(_))
    }
}

impl GameMode for Mode {
    type WrongValue = WrongValue;

    const LISTED: &'static [Self] = &[
        Self::Standard,
        Self::Puzzle(Level::Easy),
        Self::Puzzle(Level::Medium),
        Self::Puzzle(Level::Hard),
        Self::Campaign,
    ];

    fn read(params: Params) -> Result<Option<Self>, WrongValue> {
        let level = match params("level").as_deref() {
            None => None,
            Some("easy") => Some(Level::Easy),
            Some("medium") => Some(Level::Medium),
            Some("hard") => Some(Level::Hard),
            Some(_) => return Err(WrongValue::Level),
        };
        Ok(match params("mode").as_deref() {
            None => level.map(Self::Puzzle),
            Some("puzzle") => Some(Self::Puzzle(level.unwrap_or(Level::Easy))),
            // One lawn is no campaign.
            Some("campaign") if params("board").is_none() => Some(Self::Campaign),
            Some("standard" | "campaign") => Some(Self::Standard),
            Some(_) => return Err(WrongValue::Mode),
        })
    }

    fn query(self) -> String {
        String::from(match self {
            Self::Standard => "",
            Self::Puzzle(Level::Easy) => "mode=puzzle&level=easy",
            Self::Puzzle(Level::Medium) => "mode=puzzle&level=medium",
            Self::Puzzle(Level::Hard) => "mode=puzzle&level=hard",
            Self::Campaign => "mode=campaign",
        })
    }
}
