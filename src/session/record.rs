//! What a mode's results add up to.

use super::{Day, results::Entry};
use crate::rules::Measure;
use rustc_hash::FxHashMap;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Record {
    pub played: usize,
    pub won: usize,
    pub best: Option<u32>,
    /// Daily games finished on consecutive days, up to today or yesterday.
    pub streak: u32,
    pub longest_streak: u32,
    pub scores: Vec<u32>,
}

impl Record {
    pub fn of(entries: &[Entry], measure: Measure, today: Day) -> Self {
        let mut record = Self { played: entries.len(), ..Self::default() };
        let mut first_on_deal = FxHashMap::default();
        let mut dailies = FxHashMap::default();
        for entry in entries {
            let is_repeat = *first_on_deal.entry(entry.print).or_insert(entry.id) != entry.id;
            record.won += usize::from(entry.outcome.won);
            if let Some(Day(day)) = entry.daily {
                dailies.entry(day).or_insert(entry.id);
            }
            if let Some(score) = entry.outcome.score {
                record.scores.push(score);
                if !is_repeat && !entry.outcome.aided {
                    record.best = Some(measure.better(record.best.unwrap_or(score), score));
                }
            }
        }
        let is_done = |day: u32| dailies.contains_key(&day);
        for &last in dailies.keys().filter(|day| !is_done(day.wrapping_add(1))) {
            let length = (0..=last).rev().take_while(|&day| is_done(day)).count() as u32;
            record.longest_streak = record.longest_streak.max(length);
            if last >= today.0 - 1 {
                record.streak = record.streak.max(length);
            }
        }
        record
    }
}
