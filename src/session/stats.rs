//! What a mode's results add up to.

use super::{Date, GameResult};
use crate::rules::Measure;
use rustc_hash::FxHashMap;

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
        let mut dailies = FxHashMap::default();
        for result in results {
            stats.won += usize::from(result.outcome.won);
            if let Some(Date(day)) = result.daily {
                dailies.entry(day).or_insert(result.id);
            }
            stats.scores.extend(result.outcome.score);
        }
        let is_done = |day: u32| dailies.contains_key(&day);
        for &last in dailies.keys().filter(|day| !is_done(day.wrapping_add(1))) {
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
        let mut first_on_deal = FxHashMap::default();
        let firsts = results
            .iter()
            .filter(|result| *first_on_deal.entry(result.fingerprint).or_insert(result.id) == result.id);
        let scores = firsts.filter(|result| !result.outcome.aided).filter_map(|result| result.outcome.score);
        scores.reduce(|a, b| measure.better(a, b))
    }
}
