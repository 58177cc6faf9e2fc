//! What the shelf reads from the store: the heads of the saves, and none of their pasts or photos.

use crate::browser::store::Store;
use crate::rules::fingerprint;
use crate::session::shelf::{self, SAVES};
use crate::session::{Damage, Head, Transaction, past_key};
use crate::ui::games::CARDS;
use rustc_hash::FxHashSet;
use std::{cmp::Reverse, sync::Arc};

#[derive(Clone, Debug, PartialEq)]
pub struct Kept {
    pub key: String,
    /// Changes whenever the save does.
    pub version: u32,
    pub head: Result<Arc<Head>, Damage>,
    pub photo: Option<String>,
    bytes: usize,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Section {
    Damaged,
    InProgress,
    Finished,
}

impl Kept {
    /// Its game's place in the lists of `games`.
    pub fn game(&self) -> Option<usize> {
        CARDS.iter().position(|card| card.id == shelf::game_of(&self.key))
    }

    pub fn section(&self) -> Section {
        match &self.head {
            Ok(head) if head.over => Section::Finished,
            Ok(_) => Section::InProgress,
            Err(_) => Section::Damaged,
        }
    }
}

/// A deal that was only looked at is not a game to list.
pub fn read(store: &mut Transaction) -> Vec<Kept> {
    let kept = store.list(SAVES).into_iter().map(|(key, text)| Kept {
        version: fingerprint(&text) ^ fingerprint(&key).rotate_left(1),
        head: Head::read(&key, &text).map(Arc::new),
        photo: shelf::photo_named_in(&text).map(String::from),
        bytes: text.len(),
        key,
    });
    kept.filter(|kept| kept.head.as_ref().map_or(true, |head| head.is_begun())).collect()
}

/// The last played first.
pub fn in_order(mut kept: Vec<Kept>, mut deleted: Vec<Kept>) -> Vec<Kept> {
    deleted.retain(|deleted| !kept.iter().any(|kept| kept.key == deleted.key));
    kept.append(&mut deleted);
    kept.sort_unstable_by_key(|kept| {
        Reverse((kept.head.as_ref().map_or(0, |head| head.played_at), kept.version))
    });
    kept
}

/// The room that these games take, with their pasts and photos.
pub async fn bytes(store: &Store, kept: &[Kept]) -> u64 {
    let mut bytes = kept.iter().map(|kept| kept.bytes as u64).sum();
    for kept in kept.iter().filter(|kept| kept.head.as_ref().is_ok_and(|head| head.has_past())) {
        bytes +=
            store.read(|store| store.get(&past_key(&kept.key)).map_or(0, |past| past.len() as u64)).await;
    }
    for photo in kept.iter().filter_map(|kept| kept.photo.as_deref()).collect::<FxHashSet<_>>() {
        bytes += store.photo(photo).await.map_or(0, |photo| photo.blob.size() as u64);
    }
    bytes
}
