//! The saves of one game and mode: the game in progress, and those that it replaced.
//!
//! Each save has a key of its own and a rank. Changing games rewrites one rank, so no failed
//! write and no second tab can drop a game between two keys.

use super::Store;
use super::save::{self, Damage, Save};
use crate::rules::{Game, GameMode, fingerprint};

pub const SAVES: &str = "save/";
pub const ASIDE: &str = "aside/";
pub const PHOTOS: &str = "photo/";

/// Ranks start midway, as games are put both on top and underneath.
const FIRST_RANK: u32 = 1 << 30;

pub struct Shelf<'a> {
    store: &'a dyn Store,
    /// Highest rank first.
    pub saves: Vec<Save>,
    /// The keys of the saves that can't be read.
    pub damaged: Vec<(String, Damage)>,
}

/// What the keys of a shelf's saves begin with.
pub fn prefix<G: Game>(mode: G::Mode) -> String {
    let mode = if G::SAVES_EACH_MODE { mode } else { G::Mode::default() };
    format!("{SAVES}{}/{}/", G::ID, mode.query())
}

/// The prefix of each shelf that holds a save whose key begins so.
pub fn prefixes(store: &dyn Store, start: &str) -> Vec<String> {
    let mut prefixes = Vec::new();
    for key in store.keys(start).iter().filter(|key| save::is_head(key)) {
        let prefix = key.trim_end_matches(|letter| letter != '/').to_string();
        if let Err(place) = prefixes.binary_search(&prefix) {
            prefixes.insert(place, prefix);
        }
    }
    prefixes
}

/// A game's saves that are in progress: begun, unfinished and on top of their shelves.
pub fn in_progress(store: &dyn Store, game: &str) -> Vec<Save> {
    let top = |prefix: &String| Shelf::read(store, prefix).saves.into_iter().next();
    let shelves = prefixes(store, &format!("{SAVES}{game}/"));
    shelves.iter().filter_map(top).filter(|save| save.is_played() && !save.over).collect()
}

impl<'a> Shelf<'a> {
    pub fn read(store: &'a dyn Store, prefix: &str) -> Self {
        let mut shelf = Self { store, saves: Vec::new(), damaged: Vec::new() };
        for key in store.keys(prefix).into_iter().filter(|key| save::is_head(key)) {
            match Save::read(store, &key) {
                Ok(save) => {
                    let place =
                        shelf.saves.partition_point(|other| (other.rank, other.id) > (save.rank, save.id));
                    shelf.saves.insert(place, save);
                }
                Err(damage) => shelf.damaged.push((key, damage)),
            }
        }
        shelf
    }

    pub fn rank_on_top(&self) -> u32 {
        self.saves.first().map_or(FIRST_RANK, |top| top.rank.saturating_add(1))
    }

    pub fn rank_underneath(&self) -> u32 {
        self.saves.last().map_or(FIRST_RANK, |bottom| bottom.rank.saturating_sub(1))
    }

    /// Makes a save the game in progress. Of the others it keeps the one last played, and
    /// every unfinished one.
    pub fn put_on_top(&self, save: &mut Save) {
        save.rank = self.rank_on_top();
        save.write(self.store);
        let mut is_previous = true;
        for other in self.saves.iter().filter(|other| other.key != save.key) {
            if !other.is_played() || other.over && !is_previous {
                other.remove(self.store);
            }
            is_previous &= !other.is_played();
        }
    }

    /// Uncovers the game that the top one replaced. The top one goes underneath the rest, so
    /// doing this again and again comes round to every game that is kept.
    pub fn move_top_underneath(&self) {
        for unplayed in self.saves.iter().filter(|save| !save.is_played()) {
            unplayed.remove(self.store);
        }
        if let Some(top) = self.saves.first().filter(|top| top.is_played()) {
            Save { rank: self.rank_underneath(), ..top.clone() }.write(self.store);
        }
    }
}

/// Copies a save that can't be read, and its pages, to where nothing will touch them.
/// Gives the keys copied, or none if there was no room.
pub fn copy_aside(from: &dyn Store, key: &str, into: &dyn Store) -> Vec<String> {
    let folder = fingerprint(&from.get(key).unwrap_or_default());
    let mut keys = from.keys(&format!("{key}#"));
    keys.push(key.into());
    let copy = |key: &String| into.set(&format!("{ASIDE}{folder}/{key}"), &from.get(key).unwrap_or_default());
    if keys.iter().all(copy) { keys } else { Vec::new() }
}

pub fn set_aside(store: &dyn Store, key: &str) {
    for key in copy_aside(store, key, store) {
        store.remove(&key);
    }
}

/// A photo goes when no save names its key, not even one that has been set aside unread.
pub fn drop_unused_photos(store: &dyn Store) {
    let keys = [store.keys(SAVES), store.keys(ASIDE)].concat();
    let saves: Vec<String> = keys.iter().filter_map(|key| store.get(key)).collect();
    for photo in store.keys(PHOTOS).iter().filter(|&photo| !saves.iter().any(|save| save.contains(photo))) {
        store.remove(photo);
    }
}
