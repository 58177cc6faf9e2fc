//! Where saves are kept. A *shelf* holds those of one game and mode, and its *front* lists the few
//! that were last on a page. So opening a game reads those few, however many there are.

use super::save::past_key;
use super::{Damage, Entry, Head, Save, Transaction, check};
use crate::rules::{Game, GameMode, table::Table};
use rustc_hash::FxHashSet;
use std::cmp::Ordering;

pub const SAVES: &str = "save/";
pub const FRONTS: &str = "front/";
pub const PHOTOS: &str = "photo/";
pub const THUMBNAILS: &str = "thumbnail/";

/// Behind its first game, a front lists this many that were begun, and a finished one only as the first of those.
const BEGUN_BEHIND: usize = 2;
/// And this many that were only dealt, which other tabs may still be showing.
const DEALT_BEHIND: usize = 2;

/// The folder of a mode's saves.
pub fn of<G: Game>(mode: G::Mode) -> String {
    let mode = if G::SAVES_EACH_MODE { mode } else { G::Mode::default() };
    format!("{SAVES}{}/{}/", G::ID, mode.query())
}

/// The folder of the saves of one deal, which is how a link finds them.
pub fn of_deal(shelf: &str, fingerprint: u32) -> String {
    format!("{shelf}{fingerprint}/")
}

pub fn key(shelf: &str, fingerprint: u32, id: u32) -> String {
    format!("{}{id}", of_deal(shelf, fingerprint))
}

/// A save's key, as its shelf and its name there.
pub fn split(key: &str) -> (&str, &str) {
    let slashes = key.bytes().enumerate().filter(|&(_, letter)| letter == b'/');
    key.split_at(slashes.map(|(at, _)| at + 1).nth(2).unwrap_or(0))
}

/// The id of the game that a save's key, or a result's, belongs to.
pub fn game_of(key: &str) -> &str {
    key.split('/').nth(1).unwrap_or_default()
}

pub(super) fn front_key(shelf: &str) -> String {
    format!("{FRONTS}{shelf}list")
}

pub fn head(store: &mut Transaction, key: &str) -> Option<Result<Head, Damage>> {
    Some(Head::read(key, &store.get(key)?))
}

/// The heads in a folder that can be read.
pub fn heads(store: &mut Transaction, folder: &str) -> Vec<Head> {
    store.list(folder).iter().filter_map(|(key, text)| Head::read(key, text).ok()).collect()
}

/// The keys of a shelf's latest games, latest first. Some may have been deleted since.
pub fn front(store: &mut Transaction, shelf: &str) -> Vec<String> {
    let key = front_key(shelf);
    let Some(sealed) = store.get(&key) else { return Vec::new() };
    match check::unseal(&key, &sealed) {
        Some(keys) => keys.split('\n').map(String::from).collect(),
        // The saves themselves know which was played last.
        None => heads(store, shelf)
            .into_iter()
            .max_by_key(|head| head.played_at)
            .map(|head| head.key)
            .into_iter()
            .collect(),
    }
}

pub(super) fn set_front(store: &mut Transaction, shelf: &str, keys: &[String]) {
    let key = front_key(shelf);
    store.put(&key, check::seal(&key, &keys.join("\n")));
}

/// The game that a shelf's bare address opens.
pub fn foremost(store: &mut Transaction, shelf: &str) -> Option<Head> {
    let heads: Vec<_> = front(store, shelf).iter().map(|key| head(store, key)).collect();
    heads.into_iter().flatten().flatten().find(|head| !head.is_finished_board())
}

/// The games in progress that are foremost on their shelves, in the order of their keys.
pub fn in_progress(store: &mut Transaction) -> Vec<Head> {
    let mut heads: Vec<Head> = Vec::new();
    for (key, _) in store.list(FRONTS) {
        if let Some(head) = foremost(store, split(&key[FRONTS.len()..]).0).filter(Head::is_in_progress) {
            heads.insert(heads.partition_point(|other| other.key < head.key), head);
        }
    }
    heads
}

/// Makes a game the first in front. What drops off the end is deleted if it is of no further use.
pub(super) fn put_in_front(store: &mut Transaction, top: &Head) {
    let shelf = split(&top.key).0;
    let before = front(store, shelf);
    if before.first() == Some(&top.key) {
        return set_front(store, shelf, &before);
    }
    let (mut keys, mut begun, mut dealt) = (vec![top.key.clone()], 0, 0);
    for key in before.into_iter().filter(|key| *key != top.key) {
        let Some(Ok(other)) = head(store, &key) else { continue };
        let (count, most) = match (other.is_begun(), other.over) {
            (false, _) => (&mut dealt, DEALT_BEHIND),
            (true, false) => (&mut begun, BEGUN_BEHIND),
            (true, true) => (&mut begun, 1),
        };
        if other.is_recut_as(top) || *count >= most && !is_kept_for_good(&other) {
            remove(store, &key);
        } else if *count < most {
            *count += 1;
            keys.push(key);
        }
    }
    set_front(store, shelf, &keys);
}

/// Of finished games, a daily is kept to show its result, and a table for its picture.
fn is_kept_for_good(head: &Head) -> bool {
    head.is_begun() && (!head.over || head.source.daily().is_some() || game_of(&head.key) == Table::ID)
}

pub(super) fn remove(store: &mut Transaction, key: &str) {
    store.remove(key);
    store.remove(&past_key(key));
}

/// How a save stood to what was under its key.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Placed {
    New,
    Mended,
    Ahead,
    Level,
    Behind,
    /// The stored copy has gone another way, and lacks so many of this one's moves.
    Apart(usize),
}

/// Stores a save under a key, unless that would lose a move.
pub(super) fn place(store: &mut Transaction, key: &str, save: &Save) -> Placed {
    let mut head = Head { key: key.into(), ..save.head.clone() };
    let (placed, stored_past) = match Save::read(store, key, Some(save)) {
        None => (Placed::New, None),
        Some(Err(Damage::Unreadable)) => (Placed::Mended, None),
        Some(Err(Damage::Newer)) => return Placed::Apart(usize::MAX),
        Some(Ok(stored)) => {
            head.milliseconds = head.milliseconds.max(stored.head.milliseconds);
            head.played_at = head.played_at.max(stored.head.played_at);
            match save.compare(&stored) {
                Some(Ordering::Greater) => (Placed::Ahead, Some(stored.head.past)),
                Some(Ordering::Equal) => (Placed::Level, Some(stored.head.past)),
                Some(Ordering::Less) => return Placed::Behind,
                None => return Placed::Apart(save.moves_beyond(&stored)),
            }
        }
    };
    store.put(key, head.text());
    if head.has_past() && stored_past != Some(head.past) {
        store.put(&past_key(key), save.past.to_string());
    }
    placed
}

pub fn is_second_copy(key: &str) -> bool {
    key.ends_with('b')
}

/// Stores a save beside any copies of it that have gone other ways, and gives its key.
pub(super) fn place_beside(store: &mut Transaction, save: &Save) -> (String, Placed) {
    let Head { key, source, id, .. } = &save.head;
    let mut key = self::key(split(key).0, source.fingerprint(), *id);
    loop {
        match place(store, &key, save) {
            Placed::Apart(_) => key.push('b'),
            placed => return (key, placed),
        }
    }
}

/// Deletes a save, and its photo unless another needs it. Gives the texts that went, for [`put_back`].
pub fn delete(store: &mut Transaction, key: &str) -> Vec<Entry> {
    let keys = [key.to_string(), past_key(key)];
    let entries: Vec<Entry> =
        keys.into_iter().filter_map(|key| store.get(&key).map(|text| (key, text))).collect();
    remove(store, key);
    // Only its own, as an import under way has stored photos that no save names yet.
    let own = entries.first().and_then(|(_, text)| photo_named_in(text));
    drop_photos_if_unused(store, Vec::from_iter(own.map(String::from)));
    entries
}

/// Undoes [`delete`], unless a tab that was showing the game has saved it again.
pub fn put_back(store: &mut Transaction, entries: &[Entry]) {
    if entries.first().is_some_and(|(key, _)| store.get(key).is_none()) {
        entries.iter().for_each(|(key, text)| store.put(key, text.clone()));
    }
}

/// Works on a damaged save too, whose photo must last until it is mended.
pub fn photo_named_in(text: &str) -> Option<&str> {
    text.split_once("\ndeal ")?.1.split(' ').next().filter(|subject| subject.starts_with(PHOTOS))
}

pub fn thumbnail_key(photo: &str) -> String {
    format!("{THUMBNAILS}{photo}")
}

pub fn drop_unused_photos(store: &mut Transaction) {
    let photos = store.list(PHOTOS).into_iter().map(|(key, _)| key).collect();
    drop_photos_if_unused(store, photos);
}

fn drop_photos_if_unused(store: &mut Transaction, photos: Vec<String>) {
    let saves = store.list(&of::<Table>(Default::default()));
    let used: FxHashSet<_> = saves.iter().filter_map(|(_, text)| photo_named_in(text)).collect();
    for photo in photos.iter().filter(|photo| !used.contains(photo.as_str())) {
        store.remove(photo);
        store.remove(&thumbnail_key(photo));
    }
}
