//! The campaign's twenty lawns, and its scoring.

use super::{Lawn, Par, Stage};
use crate::rules::{Dice, Square};

/// One lawn a line: `par:board`.
const LAWNS: &str = include_str!("campaign.txt");

pub const POINTS_PER_MOWER: u32 = 10;
pub const POINTS_PER_TRICK: u32 = 50;
/// For clearing a lawn in par or better. Each turn over par costs [`POINTS_PER_TURN`] of it.
pub const POINTS_FOR_PAR: u32 = 100;
pub const POINTS_PER_TURN: u32 = 10;

/// Every lawn, each turned or mirrored by the dice, which changes its look and not its par.
pub fn deal(dice: &mut Dice) -> Vec<Stage> {
    let stage = |line: &str| {
        let Stage { lawn, par } = line.parse().ok()?;
        Some(Stage { lawn: turned(&lawn, dice.below(8)), par })
    };
    LAWNS.split('\n').filter_map(stage).collect()
}

/// One of the eight symmetries of a square lawn.
fn turned(lawn: &Lawn, symmetry: usize) -> Lawn {
    let side = lawn.cols();
    let flip = |line: u8, bit: usize| if symmetry & bit == 0 { line } else { side - 1 - line };
    let mut turned = Lawn::bare(side, side, lawn.mole());
    for (index, thing) in lawn.things().into_iter().enumerate() {
        let from = Square::nth(index, side);
        let (row, col) = (flip(from.row, 1), flip(from.col, 2));
        let to = if symmetry & 4 == 0 { Square::new(row, col) } else { Square::new(col, row) };
        if let Some(thing) = thing {
            turned.put(thing, to);
        }
    }
    turned
}

pub fn bonus(turns: u32, par: Par, unused_tricks: u32) -> u32 {
    let over = match par {
        Par::Turns(par) => turns.saturating_sub(par),
        Par::None | Par::Unknown => 0,
    };
    POINTS_FOR_PAR.saturating_sub(over * POINTS_PER_TURN) + unused_tricks * POINTS_PER_TRICK
}
