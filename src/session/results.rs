//! The result of every finished game, one line each.

use super::{Date, Store};
use crate::rules::{Outcome, notation};
use rustc_hash::FxHashMap;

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
    /// Grows with the game, so that a later result replaces an earlier one.
    pub length: u32,
}

impl GameResult {
    pub fn read(line: &str) -> Option<Self> {
        let [id, round, fingerprint, day, won, scored, score, aided, length] =
            notation::numbers(line).ok()?;
        let outcome =
            Outcome { round, won: won == 1, score: (scored == 1).then_some(score), aided: aided == 1 };
        Some(Self { id, fingerprint, daily: (day > 0).then_some(Date(day)), outcome, length })
    }

    fn line(&self) -> String {
        let Outcome { round, won, score, aided } = self.outcome;
        let day = self.daily.map_or(0, |day| day.0);
        let (scored, score) = (score.is_some().into(), score.unwrap_or(0));
        notation::write(&[
            self.id,
            round,
            self.fingerprint,
            day,
            won.into(),
            scored,
            score,
            aided.into(),
            self.length,
        ])
    }
}

fn key(game: &str, category: &str, bucket: u32) -> String {
    format!("{RESULTS}{game}/{category}/{}", bucket % BUCKETS)
}

fn lines(text: &str) -> impl Iterator<Item = &str> {
    text.split('\n').filter(|line| !line.is_empty())
}

/// The results that share a key with this deal's, oldest first.
pub fn near(store: &dyn Store, game: &str, category: &str, fingerprint: u32) -> Vec<GameResult> {
    lines(&store.get(&key(game, category, fingerprint)).unwrap_or_default())
        .filter_map(GameResult::read)
        .collect()
}

pub fn all(store: &dyn Store, game: &str, category: &str) -> Vec<GameResult> {
    let mut results = Vec::new();
    for bucket in 0..BUCKETS {
        results.append(&mut near(store, game, category, bucket));
    }
    results
}

/// The keys of a game's categories that have any result, in no order.
pub fn categories(store: &dyn Store, game: &str) -> Vec<String> {
    let prefix = format!("{RESULTS}{game}/");
    let mut categories = Vec::new();
    for key in store.keys(&prefix) {
        let category = key[prefix.len()..].split('/').next().unwrap_or_default().to_string();
        if !categories.contains(&category) {
            categories.push(category);
        }
    }
    categories
}

pub fn record(store: &dyn Store, game: &str, category: &str, result: GameResult) {
    merge(store, &key(game, category, result.fingerprint), &result.line());
}

/// Takes a game's result out of a category, if it is there.
pub fn remove(store: &dyn Store, game: &str, category: &str, result: GameResult) {
    let (key, unwanted) = (key(game, category, result.fingerprint), result.line());
    let stored = store.get(&key).unwrap_or_default();
    let kept: Vec<&str> = lines(&stored).filter(|line| game_of(line) != game_of(&unwanted)).collect();
    if kept.is_empty() {
        store.remove(&key);
    } else if kept.len() < lines(&stored).count() {
        store.set(&key, &kept.join("\n"));
    }
}

/// Adds lines to a key, and says how many were news. A line that can't be read is kept as it is.
pub fn merge(store: &dyn Store, key: &str, incoming: &str) -> usize {
    let stored = store.get(key).unwrap_or_default();
    let mut merged: Vec<&str> = Vec::new();
    let mut places = FxHashMap::default();
    let mut news = 0;
    for (is_news, text) in [(false, stored.as_str()), (true, incoming)] {
        for line in lines(text) {
            let place = *places.entry(game_of(line)).or_insert(merged.len());
            if place == merged.len() {
                merged.push(line);
            } else if replaces(line, merged[place]) {
                merged[place] = line;
            } else {
                continue;
            }
            news += usize::from(is_news);
        }
    }
    if news > 0 {
        store.set(key, &merged.join("\n"));
    }
    news
}

/// A loss gives way to how the game went on, by more moves or by showing its answer.
/// A score stands, whatever another copy of the game did.
fn replaces(new: &str, old: &str) -> bool {
    match (GameResult::read(new), GameResult::read(old)) {
        (Some(new), Some(old)) => {
            let went_on = (new.length, new.outcome.aided) > (old.length, old.outcome.aided);
            old.outcome.score.is_none() && (new.outcome.score.is_some() || went_on)
        }
        (new, _) => new.is_some(),
    }
}

/// The start of a line, which names the game that it is the result of.
fn game_of(line: &str) -> &str {
    let mut commas = line.bytes().enumerate().filter(|&(_, letter)| letter == b',');
    commas.nth(2).map_or(line, |(end, _)| &line[..end])
}
