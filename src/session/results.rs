//! The result of every finished game, one line each.

use super::{Day, Save, Store};
use crate::rules::{Outcome, notation};
use rustc_hash::FxHashMap;

pub const RESULTS: &str = "results/";

/// A mode's results are spread over this many keys by deal, so that recording one game
/// rewrites a small part of a long history.
const BUCKETS: u32 = 16;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Entry {
    pub id: u32,
    /// The deal's [`super::Origin::print`].
    pub print: u32,
    pub daily: Option<Day>,
    /// Its `aided` also covers a `board=`: neither sets a best.
    pub outcome: Outcome,
    /// Grows with the game, so that a later result replaces an earlier one.
    pub length: u32,
}

impl Entry {
    pub fn of(save: &Save, mut outcome: Outcome) -> Self {
        outcome.aided |= save.origin.is_board();
        Self {
            id: save.id,
            print: save.origin.print,
            daily: save.origin.day(),
            outcome,
            length: save.moves.len() as u32,
        }
    }

    pub fn read(line: &str) -> Option<Self> {
        let [id, round, print, day, won, scored, score, aided, length] = notation::numbers(line)?;
        let outcome =
            Outcome { round, won: won == 1, score: (scored == 1).then_some(score), aided: aided == 1 };
        Some(Self { id, print, daily: (day > 0).then_some(Day(day)), outcome, length })
    }

    fn line(&self) -> String {
        let Outcome { round, won, score, aided } = self.outcome;
        let day = self.daily.map_or(0, |day| day.0);
        let (scored, score) = (score.is_some().into(), score.unwrap_or(0));
        notation::write(&[
            self.id,
            round,
            self.print,
            day,
            won.into(),
            scored,
            score,
            aided.into(),
            self.length,
        ])
    }
}

fn key(game: &str, mode: &str, bucket: u32) -> String {
    format!("{RESULTS}{game}/{mode}/{}", bucket % BUCKETS)
}

fn lines(text: &str) -> impl Iterator<Item = &str> {
    text.split('\n').filter(|line| !line.is_empty())
}

/// The results that share a key with this deal's, oldest first.
pub fn near(store: &dyn Store, game: &str, mode: &str, print: u32) -> Vec<Entry> {
    lines(&store.get(&key(game, mode, print)).unwrap_or_default()).filter_map(Entry::read).collect()
}

pub fn all(store: &dyn Store, game: &str, mode: &str) -> Vec<Entry> {
    let mut entries = Vec::new();
    for bucket in 0..BUCKETS {
        entries.append(&mut near(store, game, mode, bucket));
    }
    entries
}

/// The modes of a game that have any result.
pub fn modes(store: &dyn Store, game: &str) -> Vec<String> {
    let prefix = format!("{RESULTS}{game}/");
    let mut modes: Vec<String> = Vec::new();
    for key in store.keys(&prefix) {
        let mode = key[prefix.len()..].split('/').next().unwrap_or_default();
        // By length first, so that 50 pieces come before 200.
        if let Err(place) =
            modes.binary_search_by(|other| (other.len(), other.as_str()).cmp(&(mode.len(), mode)))
        {
            modes.insert(place, mode.into());
        }
    }
    modes
}

pub fn record(store: &dyn Store, game: &str, mode: &str, entry: Entry) {
    merge(store, &key(game, mode, entry.print), &entry.line());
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

/// A loss gives way to how the game went on. A score stands, whatever another copy of it did.
fn replaces(new: &str, old: &str) -> bool {
    match (Entry::read(new), Entry::read(old)) {
        (Some(new), Some(old)) => {
            old.outcome.score.is_none() && (new.outcome.score.is_some() || new.length > old.length)
        }
        (new, _) => new.is_some(),
    }
}

/// The start of a line, which names the game that it is the result of.
fn game_of(line: &str) -> &str {
    let mut commas = line.bytes().enumerate().filter(|&(_, letter)| letter == b',');
    commas.nth(2).map_or(line, |(end, _)| &line[..end])
}
