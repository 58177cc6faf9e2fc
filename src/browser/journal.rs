//! A note in `localStorage` of each database write that is under way.
//!
//! A browser drops an unfinished IndexedDB write when the page goes, so a reload straight after
//! a move would lose it. `localStorage` is written at once, and the next page finishes the job.

use super::storage::{self, Local};
use crate::rules::notation;
use crate::session::{Store, print_without_clock};

const JOURNAL: &str = "journal/";

/// Enough for any save, and too little for a photo.
const LONGEST: usize = 20_000;

/// The prints of the texts that a write may replace, and its own text.
fn entry(key: &str) -> Option<(Vec<u32>, String)> {
    let entry = Local.get(&format!("{JOURNAL}{key}"))?;
    let (replaces, text) = entry.split_once('\n')?;
    Some((notation::list(replaces)?, text.into()))
}

pub fn begin(key: &str, replaces: u32, text: &str) {
    if text.len() <= LONGEST {
        // An earlier write may still be under way, and so may what that one replaces.
        let mut prints = entry(key).map_or(Vec::new(), |(prints, _)| prints);
        prints.retain(|&print| print != replaces);
        prints.push(replaces);
        _ = storage::store(&format!("{JOURNAL}{key}"), &format!("{}\n{text}", notation::write(&prints)));
    }
}

pub fn end(key: &str, text: Option<&str>) {
    if entry(key).is_some_and(|(_, noted)| text.is_none_or(|text| text == noted)) {
        Local.remove(&format!("{JOURNAL}{key}"));
    }
}

/// Makes again the writes that never arrived, unless something else has been stored since.
pub fn replay(database: &dyn Store) {
    for noted in Local.keys(JOURNAL) {
        let key = &noted[JOURNAL.len()..];
        let entry = entry(key);
        Local.remove(&noted);
        let stored = print_without_clock(database.get(key).as_deref());
        if let Some((_, text)) = entry.filter(|(replaces, _)| replaces.contains(&stored)) {
            database.set(key, &text);
        }
    }
}
