//! The result of every finished game, one line each.
//!
//! Merging gives the same lines in whatever order they arrive, so two devices that have imported
//! each other's exports show the same records.

use super::{Date, Transaction, check};
use crate::rules::{Outcome, notation};

pub const RESULTS: &str = "results/";

/// A category's results are spread over this many keys by deal, so that recording one game
/// rewrites a small part of a long history.
const BUCKETS: u32 = 16;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GameResult {
    pub id: u32,
    /// The deal's [`super::DealSource::fingerprint`].
    pub fingerprint: u32,
    /// The daily that it finished.
    pub daily: Option<Date>,
    pub outcome: Outcome,
    /// Whether the deal had been finished before, on the device where this game was played.
    pub is_repeat: bool,
}

impl GameResult {
    pub(super) fn from_numbers(
        [id, round, fingerprint, day, won, scored, score, aided, repeat]: [u32; 9],
    ) -> Self {
        let outcome =
            Outcome { round, won: won == 1, score: (scored == 1).then_some(score), aided: aided == 1 };
        Self { id, fingerprint, daily: (day > 0).then_some(Date(day)), outcome, is_repeat: repeat == 1 }
    }

    fn numbers(&self) -> [u32; 9] {
        let Outcome { round, won, score, aided } = self.outcome;
        let day = self.daily.map_or(0, |day| day.0);
        let (scored, score) = (score.is_some().into(), score.unwrap_or(0));
        [
            self.id,
            round,
            self.fingerprint,
            day,
            won.into(),
            scored,
            score,
            aided.into(),
            self.is_repeat.into(),
        ]
    }

    fn line(&self, key: &str) -> String {
        check::seal(key, &notation::write(&self.numbers()))
    }

    /// What it is the result of.
    fn game(&self) -> [u32; 3] {
        [self.id, self.outcome.round, self.fingerprint]
    }

    /// Of two accounts of one ending, the higher stands. A loss remembers that its answer was shown.
    fn standing(&self) -> impl Ord + use<> {
        let Outcome { won, score, aided, .. } = self.outcome;
        (aided == score.is_none(), !self.is_repeat, self.daily, won)
    }
}

/// What is under one key.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Bucket {
    pub results: Vec<GameResult>,
    /// The lines that fail their check. They aren't counted, and stay until a good copy comes.
    pub damaged: Vec<String>,
}

impl Bucket {
    pub fn read(key: &str, text: &str) -> Self {
        let mut bucket = Self::default();
        for line in text.split('\n').filter(|line| !line.is_empty()) {
            match check::unseal(key, line).and_then(|numbers| notation::numbers(numbers).ok()) {
                Some(numbers) => bucket.results.push(GameResult::from_numbers(numbers)),
                None => bucket.damaged.push(line.into()),
            }
        }
        bucket
    }
}

pub fn key(game: &str, category: &str, fingerprint: u32) -> String {
    format!("{}{}", folder(game, category), fingerprint % BUCKETS)
}

fn folder(game: &str, category: &str) -> String {
    format!("{RESULTS}{game}/{category}/")
}

/// The key of the category that a bucket's key belongs to.
pub fn category_of(key: &str) -> &str {
    key.split('/').nth(2).unwrap_or_default()
}

pub(super) fn write(key: &str, results: &[GameResult]) -> String {
    results.iter().map(|result| result.line(key) + "\n").collect()
}

/// The results of every game that was played on a deal.
pub fn on_deal(store: &mut Transaction, game: &str, category: &str, fingerprint: u32) -> Vec<GameResult> {
    let key = key(game, category, fingerprint);
    let mut results = Bucket::read(&key, &store.get(&key).unwrap_or_default()).results;
    results.retain(|result| result.fingerprint == fingerprint);
    results
}

pub fn all(store: &mut Transaction, game: &str, category: &str) -> Vec<GameResult> {
    store
        .list(&folder(game, category))
        .iter()
        .flat_map(|(key, text)| Bucket::read(key, text).results)
        .collect()
}

/// Adds results to a key, and says how many were news.
pub(super) fn merge(store: &mut Transaction, key: &str, incoming: &[GameResult]) -> usize {
    let Bucket { mut results, mut damaged } = Bucket::read(key, &store.get(key).unwrap_or_default());
    let mut news = 0;
    for &result in incoming {
        news += usize::from(add(&mut results, result));
        if !damaged.is_empty() {
            // One changed character leaves either half of a line as it was.
            let good = result.line(key);
            let (start, end) = good.split_at(good.len() / 2);
            damaged.retain(|line| !line.contains(start) && !line.contains(end));
        }
    }
    store.put(key, write(key, &results) + &damaged.join("\n"));
    news
}

/// Adds a result to a sorted list, and says whether it was news. A loss gives way to how the game
/// went on. A score stands, and if a copy of the game ended with another, both do.
pub(super) fn add(results: &mut Vec<GameResult>, new: GameResult) -> bool {
    let order = |result: &GameResult| (result.game(), result.outcome.score);
    let first = results.partition_point(|old| old.game() < new.game());
    let place = results.partition_point(|old| order(old) < order(&new));
    let same_game = |at: usize| results.get(at).copied().filter(|old| old.game() == new.game());
    match (same_game(first), same_game(place)) {
        (_, Some(old)) if old.outcome.score == new.outcome.score => {
            if new.standing() <= old.standing() {
                return false;
            }
            results[place] = new;
        }
        (Some(_), _) if new.outcome.score.is_none() => return false,
        (Some(loss), _) if loss.outcome.score.is_none() => results[first] = new,
        _ => results.insert(place, new),
    }
    true
}
