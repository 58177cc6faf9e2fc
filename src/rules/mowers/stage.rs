//! What is dealt: lawns, each with its par.

use super::Lawn;
use super::solver::{self, Verdict};
use crate::rules::notation::{self, Unreadable};
use std::{fmt, str::FromStr};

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
}

/// The lawns of one game, and the seed of its burrows.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Deal {
    pub seed: u32,
    pub stages: Vec<Stage>,
}

impl fmt::Display for Stage {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}:{}", self.par, self.lawn)
    }
}

impl FromStr for Stage {
    type Err = Unreadable;

    fn from_str(text: &str) -> Result<Self, Unreadable> {
        let (par, board) = notation::split(text, ':')?;
        let par = match par {
            "none" => Par::None,
            "unknown" => Par::Unknown,
            turns => Par::Turns(notation::number(turns)?),
        };
        Ok(Self { lawn: board.parse().or(Err(Unreadable))?, par })
    }
}

impl fmt::Display for Deal {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}", self.seed)?;
        self.stages.iter().try_for_each(|stage| write!(f, " {stage}"))
    }
}

impl FromStr for Deal {
    type Err = Unreadable;

    fn from_str(text: &str) -> Result<Self, Unreadable> {
        let (seed, stages) = notation::split(text, ' ')?;
        let stages = stages.split(' ').map(str::parse).collect::<Result<_, _>>()?;
        Ok(Self { seed: notation::number(seed)?, stages })
    }
}
