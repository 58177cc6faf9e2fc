//! Looking back on a lost game: where it became hopeless, and the win that was there.

use super::solver::{self, Verdict};
use super::{Action, Turn};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Finding {
    /// The turn numbered `slip`, from 1, threw away the last win without tricks.
    /// `win` is the game up to that turn, and then a shortest win instead.
    Slip {
        slip: usize,
        win: Vec<Turn>,
    },
    NeverWinnable,
    Unknown,
}

/// Searches from the end, since a trick can make a hopeless lawn winnable again.
pub fn examine(turns: &[Turn]) -> Finding {
    let mut positions = 2 * solver::POSITIONS;
    for slip in (1..turns.len()).rev() {
        match solver::search(&turns[slip - 1].lawn, &mut positions) {
            Verdict::Hopeless => {}
            Verdict::Unknown => return Finding::Unknown,
            Verdict::Win(moves) => {
                let mut win = turns[..slip].to_vec();
                for direction in moves {
                    let lawn = win[win.len() - 1].lawn.after(direction);
                    win.push(Turn { lawn, action: Some(Action::Step(direction)), caught: false });
                }
                return Finding::Slip { slip, win };
            }
        }
    }
    Finding::NeverWinnable
}
