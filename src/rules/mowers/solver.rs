//! An exact breadth-first search for wins without tricks.
//!
//! Mowers only ever close in, so no position comes round again and every search ends.

use super::Lawn;
use crate::rules::Direction;
use indexmap::IndexSet;
use rustc_hash::FxBuildHasher;

/// The positions searched before an answer is given up as unknown. A count rather than a time,
/// so that every device gives the same answer.
pub const POSITIONS: usize = 60_000;

/// A position counts once more for each this many mowers, as it costs that much more.
const MOWERS_PER_POSITION: usize = 16;

/// The positions met so far. The set keeps its order, so it is the queue too.
pub(super) type Positions = IndexSet<Lawn, FxBuildHasher>;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// The moves of a shortest win.
    Win(Vec<Direction>),
    Hopeless,
    Unknown,
}

pub fn solve(lawn: &Lawn) -> Verdict {
    search(lawn, &mut { POSITIONS })
}

/// Takes what it searches from `positions`.
pub fn search(start: &Lawn, positions: &mut usize) -> Verdict {
    if start.mowers().is_empty() {
        return Verdict::Win(Vec::new());
    }
    let mut seen = Positions::default();
    seen.insert(start.clone());
    let mut came_from = vec![(0, Direction::Stay)];
    let mut index = 0;
    while index < seen.len() {
        for direction in Direction::all() {
            let lawn = &seen[index];
            if !lawn.is_safe(direction) {
                continue;
            }
            match positions.checked_sub(1 + lawn.mowers().len() / MOWERS_PER_POSITION) {
                Some(left) => *positions = left,
                None => return Verdict::Unknown,
            }
            let next = lawn.after(direction);
            if next.mowers().is_empty() {
                return Verdict::Win(retrace(&came_from, index, direction));
            } else if seen.insert(next) {
                came_from.push((index, direction));
            }
        }
        index += 1;
    }
    Verdict::Hopeless
}

fn retrace(came_from: &[(usize, Direction)], mut index: usize, last: Direction) -> Vec<Direction> {
    let mut moves = vec![last];
    while index > 0 {
        moves.insert(0, came_from[index].1);
        index = came_from[index].0;
    }
    moves
}
