//! Brings in what format 1 left in `localStorage` and in its own database.
//!
//! A tab of the old version may still be open, and would lose its game if its texts went. So they
//! are copied, in one transaction with a note of which were. Each later page copies any that have
//! changed, and removes them all once none has for a week.

use super::connection::{Access, Connection, range};
use super::outbox::Job;
use super::{Fault, Store, database::old_photo};
use crate::browser::clock;
use crate::rules::{fingerprint, notation};
use crate::session::shelf::PHOTOS;
use crate::session::{Entry, Transaction, check, format1};
use rustc_hash::FxHashSet;
use wasm_bindgen::JsValue;
use wasm_bindgen_futures::spawn_local;

/// The day on which a text last changed, and the fingerprint of each that has been copied.
const NOTE: &str = "upgraded";
const QUIET_DAYS: u32 = 7;

/// Says whether any of it was damaged.
pub async fn run(store: &Store) -> bool {
    let entries = old_entries(store).await;
    let note = store.read(|store| notation::list(check::unseal(NOTE, &store.get(NOTE)?)?).ok()).await;
    let (changed_on, copied) = note.as_ref().and_then(|note| note.split_first()).unwrap_or((&0, &[]));
    let copied: FxHashSet<u32> = copied.iter().copied().collect();
    let mark = |(key, text): &Entry| fingerprint(&format!("{key} {text}"));
    let is_new = |entry: &Entry| !copied.contains(&mark(entry));

    let (today, mut is_damaged) = (clock::today().0, false);
    if entries.iter().any(is_new) {
        // Format 1 kept no time. What has changed since the last look was played lately.
        let played_at = if note.is_some() { clock::seconds_since_1970() } else { 0 };
        let archive = format1::read(&entries, &is_new).into_own(played_at);
        let marks =
            entries.iter().map(mark).filter(|mark| !copied.contains(mark)).chain(copied.iter().copied());
        let note = check::seal(NOTE, &notation::write(&[today].into_iter().chain(marks).collect::<Vec<_>>()));
        is_damaged = !archive.damaged().is_empty();
        store.add(Job::Other(Box::new(move |store| {
            archive.keep_damaged_in(store);
            archive.merge_into(store);
            store.put(NOTE, note.clone());
        })));
    } else if changed_on.abs_diff(today) > QUIET_DAYS {
        _ = remove(store, entries.into_iter().map(|(key, _)| key).collect()).await;
    }
    let store = store.clone();
    spawn_local(async move { _ = move_photos(&store).await });
    is_damaged
}

/// Removes all that is left of format 1.
pub async fn erase(store: &Store) -> Result<(), Fault> {
    let mut keys: Vec<_> = format1::FOLDERS.iter().flat_map(|folder| store.local().keys(folder)).collect();
    keys.extend(old_keys(store, "").await?);
    remove(store, keys).await
}

async fn old_entries(store: &Store) -> Vec<Entry> {
    let local = store.local();
    let keys = format1::FOLDERS.iter().flat_map(|folder| local.keys(folder));
    let mut entries: Vec<Entry> = keys.filter_map(|key| local.get(&key).map(|text| (key, text))).collect();
    if let Ok(old) = Connection::open(&local.name, "texts", &JsValue::NULL).await {
        let mut listed = Vec::new();
        let mut list =
            |old: &mut Transaction| listed = format1::FOLDERS.map(|folder| old.list(folder)).concat();
        if old.run(Access::Read, &mut list).await.is_ok() {
            entries.append(&mut listed);
        }
        store.0.engine.get().map(|engine| engine.old().set(old));
    }
    entries
}

fn old_database(store: &Store) -> Option<&Connection> {
    store.0.engine.get()?.old().get()
}

async fn old_keys(store: &Store, folder: &str) -> Result<Vec<String>, Fault> {
    let Some(old) = old_database(store) else { return Ok(Vec::new()) };
    let keys = old.begin(Access::Read)?.store.get_all_keys(Some(range(folder)?), None)?.await?;
    Ok(keys.iter().filter_map(JsValue::as_string).collect())
}

async fn remove(store: &Store, keys: Vec<String>) -> Result<(), Fault> {
    keys.iter().for_each(|key| store.local().remove(key));
    let Some(old) = old_database(store) else { return Ok(()) };
    old.run(Access::Write, &mut |old| keys.iter().for_each(|key| old.remove(key))).await
}

/// One at a time, so that it takes the room and the memory of one. An old tab has its own copy.
async fn move_photos(store: &Store) -> Result<(), Fault> {
    let Some(old) = old_database(store) else { return Ok(()) };
    for key in old_keys(store, PHOTOS).await? {
        if let Some(photo) = old_photo(old, &key).await {
            store.put_photo(&photo).await?;
            remove(store, vec![key]).await?;
        }
    }
    Ok(())
}
