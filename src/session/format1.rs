//! Reads format 1, which version 0.1.0 stored and exported. `docs/formats.md` describes it.

use super::archive::{Archive, unknown_deal};
use super::results::{self, Bucket, RESULTS};
use super::shelf::{self, SAVES};
use super::{Category, DealSource, Entry, GameResult, Head, Save, Transaction};
use crate::rules::{Game, fingerprint, notation, table::Table};
use rustc_hash::FxHashMap;
use std::cmp::Reverse;

const ASIDE: &str = "aside/";
const JOURNAL: &str = "journal/";
const PAGE: usize = 4096;

/// The folders that hold its texts, photos apart.
pub const FOLDERS: [&str; 4] = [SAVES, RESULTS, ASIDE, JOURNAL];

/// Reads the entries that are `wanted`. The others may hold those ones' pages.
pub fn read(entries: &[Entry], wanted: &dyn Fn(&Entry) -> bool) -> Archive {
    let (mut archive, mut store) = (Archive::default(), Transaction::over(entries.to_vec()));
    let (mut ranked, mut results) = (Vec::new(), Vec::new());
    for (key, text) in entries.iter().filter(|&entry| !entry.0.contains('#') && wanted(entry)) {
        if let Some(key) = key.strip_prefix(JOURNAL) {
            // A write that was under way. If it never arrived, it is a later copy of the save.
            ranked.extend(text.split_once('\n').and_then(|(_, text)| read_save(&mut store, key, text)));
        } else if key.starts_with(RESULTS) {
            results.push((key.clone(), read_results(text)));
        } else if let Some(save) = read_save(&mut store, key, text) {
            ranked.push(save);
        } else if let Some(start) = key.find(SAVES) {
            let (shelf, id) = shelf::split(&key[start..]);
            let pages: String = (0..).map_while(|page| store.get(&format!("{key}#{page}"))).collect();
            let key = format!("{}{}", unknown_deal(shelf, id), fingerprint(text));
            archive.unreadable.push((key, format!("{text}\n{pages}")));
        } else {
            archive.strays += 1;
        }
    }
    ranked.sort_by_cached_key(|(rank, save)| Reverse((*rank, save.head.id, save.moves().count())));
    archive.saves = ranked.into_iter().map(|(_, save)| save).collect();
    let all: Vec<_> = entries
        .iter()
        .filter_map(|(key, text)| read_save(&mut store, key, text))
        .map(|(_, save)| save)
        .collect();
    archive.results = recategorised(results, &all);
    archive
}

/// A save, and its rank: the highest on a shelf was the game in progress.
fn read_save(store: &mut Transaction, key: &str, text: &str) -> Option<(u32, Save)> {
    let (body, check) = text.rsplit_once("check ")?;
    let mut lines = body.strip_prefix("recess 1\n")?.split('\n');
    let mut field = |name: &str| lines.next()?.strip_prefix(name)?.strip_prefix(' ');
    let [id, rank, deal, milliseconds, over, pages] = notation::numbers(field("game")?).ok()?;
    let mode = field("mode")?.into();
    let (name, value) = field("link")?.split_once(' ')?;
    let source = DealSource::from_saved(name, value, deal)?;
    let mut head = Head::new(shelf::split(key).0, id, mode, source, field("deal")?.into());
    for page in 0..pages {
        head.moves += &store.get(&format!("{key}#{page}")).filter(|page| page.len() == PAGE)?;
    }
    head.moves += field("moves")?;
    (head.milliseconds, head.over) = (if head.is_played() { milliseconds } else { 0 }, over == 1);
    let is_sound = head.key.starts_with(SAVES) && head.moves.is_ascii() && !head.moves.contains('\n');
    let mut save = Save::new(head);
    if save.has_long_tail() {
        save.fold(None);
    }
    (is_sound && check == fingerprint(body).to_string()).then_some((rank, save))
}

/// The lines were in the order played, which told the first game on a deal from its repeats.
fn read_results(text: &str) -> Bucket {
    let (mut bucket, mut first_on_deal) = (Bucket::default(), FxHashMap::default());
    for line in text.split('\n').filter(|line| !line.is_empty()) {
        match notation::numbers(line).map(GameResult::from_numbers) {
            Ok(result) => {
                let is_repeat = *first_on_deal.entry(result.fingerprint).or_insert(result.id) != result.id;
                bucket.results.push(GameResult { is_repeat, ..result });
            }
            Err(_) => bucket.damaged.push(line.into()),
        }
    }
    bucket
}

/// Every result was stored under its mode. Where its save is still there, that tells its category.
fn recategorised(buckets: Vec<(String, Bucket)>, saves: &[Save]) -> Vec<(String, Bucket)> {
    let category = |head: &Head| match (&head.source, shelf::game_of(&head.key)) {
        (DealSource::Board(_), _) | (_, Table::ID) => Category::of::<Table>(head).key(),
        _ => head.mode.clone(),
    };
    let heads = saves.iter().map(|save| &save.head);
    let known: FxHashMap<_, _> = heads.map(|head| ((head.id, head.source.fingerprint()), head)).collect();
    let mut sorted: FxHashMap<String, Bucket> = FxHashMap::default();
    for (key, Bucket { results, damaged }) in buckets {
        let game = shelf::game_of(&key);
        for result in results {
            let head =
                known.get(&(result.id, result.fingerprint)).filter(|head| shelf::game_of(&head.key) == game);
            let category = head.map_or(results::category_of(&key).into(), |head| category(head));
            sorted.entry(results::key(game, &category, result.fingerprint)).or_default().results.push(result);
        }
        sorted.entry(key).or_default().damaged.extend(damaged);
    }
    sorted.into_iter().collect()
}
