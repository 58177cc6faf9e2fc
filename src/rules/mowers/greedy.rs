//! The yardstick for puzzles: a player who takes the safe move that wrecks most mowers.

use super::Lawn;

/// How greedy play ends, over every way of choosing between equally greedy moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Greedy {
    AlwaysWins,
    AlwaysLoses,
    /// It depends on how ties are broken, or there are too many ties to tell.
    Mixed,
}

const POSITIONS: usize = 300;

pub fn judge(start: &Lawn) -> Greedy {
    let (mut wins, mut loses) = (false, false);
    let mut seen = super::solver::Positions::default();
    seen.insert(start.clone());
    let mut index = 0;
    while index < seen.len() {
        let lawn = &seen[index];
        let options: Vec<Lawn> = lawn.safe_steps().map(|direction| lawn.after(direction)).collect();
        match options.iter().map(|next| next.mowers().len()).min() {
            None => loses = true,
            Some(0) => wins = true,
            Some(fewest) => {
                for next in options.into_iter().filter(|next| next.mowers().len() == fewest) {
                    seen.insert(next);
                }
            }
        }
        if wins && loses || seen.len() > POSITIONS {
            return Greedy::Mixed;
        }
        index += 1;
    }
    if wins { Greedy::AlwaysWins } else { Greedy::AlwaysLoses }
}
