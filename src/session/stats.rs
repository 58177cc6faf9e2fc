//! What a mode's results add up to.

use super::{Date, GameResult};
use crate::rules::Measure;
use rustc_hash::FxHashSet;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Stats {
    pub played: usize,
    pub won: usize,
    pub best: Option<u32>,
    /// Daily games finished on consecutive days, up to today or yesterday.
    pub streak: u32,
    pub longest_streak: u32,
    pub scores: Vec<u32>,
}

impl Stats {
    pub fn of(results: &[GameResult], measure: Measure, today: Date) -> Self {
        let mut stats = Self { played: results.len(), best: Self::best(results, measure), ..Self::default() };
        let mut dailies = FxHashSet::default();
        for result in results {
            stats.won += usize::from(result.outcome.won);
            dailies.extend(result.daily.map(|Date(day)| day));
            stats.scores.extend(result.outcome.score);
        }
        let is_done = |day: u32| dailies.contains(&day);
        for &last in dailies.iter().filter(|day| !is_done(day.wrapping_add(1))) {
            let length = (0..=last).rev().take_while(|&day| is_done(day)).count() as u32;
            stats.longest_streak = stats.longest_streak.max(length);
            if last >= today.0 - 1 {
                stats.streak = stats.streak.max(length);
            }
        }
        stats
    }

    /// The best score of a game that had no help, and was the first on its deal.
    pub fn best(results: &[GameResult], measure: Measure) -> Option<u32> {
        let counted = results.iter().filter(|result| !result.is_repeat && !result.outcome.aided);
        let scores = counted.filter_map(|result| result.outcome.score);
        scores.reduce(|a, b| measure.better(a, b))
    }
}
