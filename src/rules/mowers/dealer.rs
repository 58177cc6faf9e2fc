//! Deals random lawns until one can be won and fits its mode.

use super::greedy::{self, Greedy};
use super::solver::{self, Verdict};
use super::{Lawn, Par, Stage, Thing};
use crate::rules::{Dice, Square};
use std::ops::RangeInclusive;

/// No mower starts this near the mole, or nearer.
const HEAD_START: u8 = 2;

/// A lawn that takes longer to prove is passed over, which keeps the slowest deals quick.
const POSITIONS: usize = 12_000;

pub struct Recipe {
    pub side: u8,
    pub mowers: usize,
    pub rocks: usize,
    pub par: RangeInclusive<usize>,
    pub greedy: Option<Greedy>,
}

pub const STANDARD: Recipe = Recipe { side: 15, mowers: 12, rocks: 6, par: 1..=usize::MAX, greedy: None };
pub const EASY: Recipe =
    Recipe { side: 9, mowers: 5, rocks: 4, par: 3..=5, greedy: Some(Greedy::AlwaysWins) };
pub const MEDIUM: Recipe = Recipe { side: 11, mowers: 7, rocks: 4, par: 6..=8, greedy: Some(Greedy::Mixed) };
pub const HARD: Recipe =
    Recipe { side: 13, mowers: 10, rocks: 4, par: 10..=usize::MAX, greedy: Some(Greedy::AlwaysLoses) };

impl Recipe {
    pub fn deal(&self, dice: &mut Dice) -> Stage {
        loop {
            let lawn = self.scatter(dice);
            if self.greedy.is_none_or(|wanted| greedy::judge(&lawn) == wanted)
                && let Verdict::Win(moves) = solver::search(&lawn, &mut { POSITIONS })
                && self.par.contains(&moves.len())
            {
                return Stage { lawn, par: Par::Turns(moves.len() as u32) };
            }
        }
    }

    /// A random lawn, which may be hopeless.
    pub fn scatter(&self, dice: &mut Dice) -> Lawn {
        let mut any_square = || Square::nth(dice.below(usize::from(self.side).pow(2)), self.side);
        let mut lawn = Lawn::bare(self.side, self.side, any_square());
        for (thing, count, clearance) in
            [(Thing::Mower, self.mowers, HEAD_START), (Thing::Rock, self.rocks, 0)]
        {
            let mut placed = 0;
            while placed < count {
                let square = any_square();
                if square.distance(lawn.mole()) > clearance && lawn.thing_at(square).is_none() {
                    lawn.put(thing, square);
                    placed += 1;
                }
            }
        }
        lawn
    }
}
