//! A note in `localStorage` of each database write that is under way.
//!
//! A browser drops an unfinished IndexedDB write when the page goes, so a reload straight after
//! a move would lose it. `localStorage` is written at once, and the next page finishes the job.

use crate::browser::storage::LocalStore;
use crate::rules::notation;
use crate::session::{Store, fingerprint_without_clock};

const JOURNAL: &str = "journal/";

/// Enough for any save, and too little for a photo.
const LONGEST: usize = 20_000;

/// The fingerprints of the texts that a write may replace, and its own text.
fn entry(local: &LocalStore, key: &str) -> Option<(Vec<u32>, String)> {
    let entry = local.get(&format!("{JOURNAL}{key}"))?;
    let (replaces, text) = entry.split_once('\n')?;
    Some((notation::list(replaces).ok()?, text.into()))
}

pub fn begin(local: &LocalStore, key: &str, replaces: u32, text: &str) {
    if text.len() <= LONGEST {
        // An earlier write may still be under way, and so may what that one replaces.
        let mut earlier = entry(local, key).map_or(Vec::new(), |(earlier, _)| earlier);
        earlier.retain(|&other| other != replaces);
        earlier.push(replaces);
        _ = local.write(&format!("{JOURNAL}{key}"), &format!("{}\n{text}", notation::write(&earlier)));
    }
}

pub fn end(local: &LocalStore, key: &str, text: Option<&str>) {
    if entry(local, key).is_some_and(|(_, noted)| text.is_none_or(|text| text == noted)) {
        local.remove(&format!("{JOURNAL}{key}"));
    }
}

/// Makes again the writes that never arrived, unless something else has been stored since.
pub fn replay(local: &LocalStore, database: &dyn Store) {
    for noted in local.keys(JOURNAL) {
        let key = &noted[JOURNAL.len()..];
        let entry = entry(local, key);
        local.remove(&noted);
        let stored = fingerprint_without_clock(database.get(key).as_deref());
        if let Some((_, text)) = entry.filter(|(replaces, _)| replaces.contains(&stored)) {
            database.set(key, &text);
        }
    }
}
