use super::Lawn;
use super::solver::{self, Verdict};
use crate::rules::notation;
use std::fmt;

/// The fewest turns that win a starting lawn without tricks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Par {
    Turns(u32),
    None,
    Unknown,
}

impl fmt::Display for Par {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Turns(turns) => turns.fmt(f),
            Self::None => f.write_str("none"),
            Self::Unknown => f.write_str("unknown"),
        }
    }
}

/// A lawn as dealt, with its par. It is written `par:board`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Stage {
    pub lawn: Lawn,
    pub par: Par,
}

impl Stage {
    pub fn solved(lawn: Lawn) -> Self {
        let par = match solver::solve(&lawn) {
            Verdict::Win(moves) => Par::Turns(moves.len() as u32),
            Verdict::Hopeless => Par::None,
            Verdict::Unknown => Par::Unknown,
        };
        Self { lawn, par }
    }

    pub fn read(text: &str) -> Option<Self> {
        let (par, board) = text.split_once(':')?;
        let par = match par {
            "none" => Par::None,
            "unknown" => Par::Unknown,
            turns => Par::Turns(notation::number(turns)?),
        };
        Some(Self { lawn: Lawn::read(board).ok()?, par })
    }
}

impl fmt::Display for Stage {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}:{}", self.par, self.lawn)
    }
}
