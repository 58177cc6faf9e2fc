//! Merging an exported set of keys into a store.

use super::Store;
use super::results::{self, RESULTS};
use super::save::Save;
use super::shelf::{self, ASIDE, PHOTOS, SAVES, Shelf};
use crate::rules::fingerprint;

/// What an export holds. Settings stay with the device.
pub const KEPT: [&str; 4] = [SAVES, RESULTS, ASIDE, PHOTOS];

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Gained {
    pub saves: usize,
    pub results: usize,
}

/// Adds what `into` lacks. It loses nothing there, and a second time it changes nothing.
pub fn merge(from: &dyn Store, into: &dyn Store) -> Gained {
    let mut gained = Gained::default();
    // Photos first, so that no save is there without its photo.
    for prefix in [PHOTOS, ASIDE] {
        for key in from.keys(prefix).into_iter().filter(|key| into.get(key).is_none()) {
            into.set(&key, &from.get(&key).unwrap_or_default());
        }
    }
    for key in from.keys(RESULTS) {
        gained.results += results::merge(into, &key, &from.get(&key).unwrap_or_default());
    }
    for prefix in shelf::prefixes(from, SAVES) {
        gained.saves += merge_shelf(from, into, &prefix);
    }
    gained
}

fn merge_shelf(from: &dyn Store, into: &dyn Store, prefix: &str) -> usize {
    let (theirs, ours) = (Shelf::read(from, prefix), Shelf::read(into, prefix));
    for (key, _) in &theirs.damaged {
        shelf::copy_aside(from, key, into);
    }
    // A game in progress here stays in progress. The others go behind "Restore previous game".
    let mut on_top = !ours.saves.first().is_some_and(Save::is_played);
    let mut underneath = ours.rank_underneath();
    let mut gained = 0;
    for mut save in theirs.saves {
        let is_first = std::mem::take(&mut on_top);
        // An unplayed deal comes only as the game in progress: it may be a photo just chosen.
        if !is_first && !save.is_played() {
            continue;
        }
        let mut copies = ours.saves.iter().filter(|own| own.id == save.id && own.deal == save.deal);
        if copies.clone().any(|own| own.moves.starts_with(&save.moves)) {
            continue;
        }
        if let Some(earlier) = copies.find(|own| save.moves.starts_with(&own.moves)) {
            (save.key, save.rank) = (earlier.key.clone(), earlier.rank);
        } else {
            // The same game played on differently is kept both ways.
            while into.get(&save.key).is_some() {
                save.key = format!("{prefix}{}", fingerprint(&save.key));
            }
            underneath = underneath.saturating_sub(1);
            save.rank = if is_first { ours.rank_on_top() } else { underneath };
        }
        save.pages = 0;
        save.write(into);
        gained += 1;
    }
    gained
}
