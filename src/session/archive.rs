//! Games from elsewhere, such as an export: checking them, and merging them into the store.

use super::results::{self, Bucket, RESULTS};
use super::save::{PASTS, past_key};
use super::shelf::{self, FRONTS, Placed, SAVES};
use super::{Entry, Head, Save, Transaction, check};
use rustc_hash::{FxHashMap, FxHashSet};
use std::cmp::Reverse;

/// The folders of the store that an export holds, beside the photos that its saves name.
pub const TEXTS: [&str; 4] = [SAVES, PASTS, FRONTS, RESULTS];

/// Something that failed its check. A save or a result has its game's id, as far as that can be told.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Damaged {
    Save(String),
    Result(String),
    Photo,
    Other,
}

#[derive(Clone, Debug, Default)]
pub struct Archive {
    /// Latest first.
    pub(super) saves: Vec<Save>,
    pub(super) results: Vec<(String, Bucket)>,
    /// The saves that can't be read, as they are.
    pub(super) unreadable: Vec<Entry>,
    /// How many entries are neither saves nor results, and are of no use.
    pub(super) strays: usize,
    /// Whether these are this device's own games, whose order stands as the player left it.
    is_own: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Gained {
    pub saves: usize,
    pub results: usize,
    /// Saves that were here, and are now further on.
    pub advanced: usize,
    /// Saves and photos that took the place of damaged ones.
    pub mended: usize,
}

/// Where a shelf keeps a game that came to it unreadable, so that its deal isn't known.
pub(super) fn unknown_deal(shelf: &str, id: &str) -> String {
    format!("{shelf}unknown/{id}/")
}

impl Archive {
    /// Reads the texts of a store, or of an export of one.
    pub fn read(entries: Vec<Entry>) -> Self {
        let (mut archive, mut store) = (Self::default(), Transaction::over(entries.clone()));
        let mut places = FxHashMap::default();
        for (key, text) in entries {
            if key.starts_with(SAVES) {
                match Save::read(&mut store, &key, None) {
                    Some(Ok(save)) => archive.saves.push(save),
                    _ => archive.unreadable.push((key, text)),
                }
            } else if key.starts_with(RESULTS) {
                archive.results.push((key.clone(), Bucket::read(&key, &text)));
            } else if let Some(front) = check::unseal(&key, &text) {
                places.extend(front.split('\n').map(String::from).zip(0..));
            } else if key.strip_prefix(PASTS).and_then(|save| store.get(save)).is_none() {
                archive.strays += 1;
            }
        }
        let place = |head: &Head| places.get(&head.key).copied().unwrap_or(usize::MAX);
        archive.saves.sort_by_cached_key(|Save { head, .. }| (place(head), Reverse(head.played_at)));
        archive
    }

    /// Takes them as this device's own games, last played at that time.
    pub fn into_own(mut self, played_at: u32) -> Self {
        self.saves.iter_mut().for_each(|save| save.head.played_at = played_at);
        Self { is_own: true, ..self }
    }

    /// All that is wrong with it, in order.
    pub fn damaged(&self) -> Vec<Damaged> {
        let game = |key: &str| shelf::game_of(key).to_string();
        let mut damaged: Vec<_> = self.unreadable.iter().map(|(key, _)| Damaged::Save(game(key))).collect();
        for (key, bucket) in &self.results {
            damaged.extend(bucket.damaged.iter().map(|_| Damaged::Result(game(key))));
        }
        damaged.extend(vec![Damaged::Other; self.strays]);
        damaged
    }

    /// Adds what the store lacks. It loses nothing there, and a second time it changes nothing.
    pub fn merge_into(&self, store: &mut Transaction) -> Gained {
        let mut gained = Gained::default();
        let mut shelves: FxHashMap<&str, Vec<&Save>> = FxHashMap::default();
        for save in &self.saves {
            shelves.entry(shelf::split(&save.head.key).0).or_default().push(save);
        }
        for (shelf, mut saves) in shelves {
            if let Some(place) =
                saves.iter().position(|save| save.head.is_in_progress()).filter(|_| !self.is_own)
            {
                saves[..=place].rotate_right(1);
            }
            merge_shelf(store, shelf, &saves, &mut gained);
        }
        for (key, bucket) in self.results.iter().filter(|(_, bucket)| !bucket.results.is_empty()) {
            gained.results += results::merge(store, key, &bucket.results);
        }
        gained
    }

    /// Stores what is damaged too, for an archive that is this device's only copy.
    pub fn keep_damaged_in(&self, store: &mut Transaction) {
        for (key, text) in &self.unreadable {
            store.put(key, text.clone());
        }
        for (key, bucket) in &self.results {
            for line in &bucket.damaged {
                let stored = store.get(key).unwrap_or_default();
                if !stored.split('\n').any(|other| other == line) {
                    store.put(key, format!("{stored}\n{line}"));
                }
            }
        }
    }
}

fn merge_shelf(store: &mut Transaction, shelf: &str, saves: &[&Save], gained: &mut Gained) {
    let stored = store.list(shelf);
    let (mut front, foremost) = (shelf::front(store, shelf), shelf::foremost(store, shelf));
    let mut news: Vec<Head> = Vec::new();
    for (index, save) in saves.iter().enumerate() {
        // An untouched deal comes only as the game to open, and only where there is none.
        if !save.head.is_begun() && (index > 0 || foremost.is_some()) {
            continue;
        }
        // A past is checked only when it is read, and a copy that names the same one doesn't read it.
        let is_damaged =
            matches!(Save::read(store, &save.head.key, None), Some(Err(super::Damage::Unreadable)));
        if is_damaged {
            store.remove(&save.head.key);
            store.remove(&past_key(&save.head.key));
        }
        if let (key, placed @ (Placed::New | Placed::Mended | Placed::Ahead)) =
            shelf::place_beside(store, save)
        {
            let count = if placed == Placed::Ahead { &mut gained.advanced } else { &mut gained.saves };
            *count += usize::from(save.head.is_begun());
            gained.mended += usize::from(is_damaged);
            news.push(Head { key, ..save.head.clone() });
        }
    }
    let whole: FxHashSet<_> =
        saves.iter().map(|save| unknown_deal(shelf, &save.head.id.to_string())).collect();
    for (key, _) in
        stored.iter().filter(|(key, _)| whole.contains(key.trim_end_matches(|letter| letter != '/')))
    {
        store.remove(key);
        gained.mended += 1;
    }

    // A game in progress here stays in front, and the newcomer waits behind "Restore previous game".
    let newcomers: Vec<_> = match &foremost {
        None => news.iter().take(2).collect(),
        Some(_) => news.iter().find(|head| head.is_in_progress()).or(news.first()).into_iter().collect(),
    };
    for (index, newcomer) in newcomers.into_iter().enumerate() {
        let stays = foremost.as_ref().filter(|own| own.is_in_progress() || own.is_begun() && newcomer.over);
        if stays.is_none_or(|own| own.key != newcomer.key) {
            front.retain(|key| *key != newcomer.key);
            let behind = stays.and_then(|own| front.iter().position(|key| *key == own.key));
            front.insert(behind.map_or(index, |own| own + 1), newcomer.key.clone());
            shelf::set_front(store, shelf, &front);
        }
    }
}
