use super::{Category, Damage, DealSource, GameResult, Head, Request, Save, Transaction, results, shelf};
use crate::rules::{Game, GameMode};
use std::cmp::Ordering;

/// A request in the store's terms, which are the same for every game.
#[derive(Clone, Debug)]
pub struct Wanted {
    shelf: String,
    /// The mode's query.
    mode: Option<String>,
    source: Option<DealSource>,
    key: Option<String>,
    /// The key of a save's category.
    category: fn(&Head) -> String,
    /// The key of the game that this tab last showed, which it keeps if that will do.
    pub shown: Option<String>,
    /// The page's own copy of the save, to compare with the stored one.
    own: Option<Save>,
}

impl Wanted {
    pub fn of<G: Game>(request: &Request<G::Mode>) -> Self {
        let shelf = shelf::of::<G>(request.mode.unwrap_or_default());
        Self {
            mode: request.mode.map(GameMode::query),
            source: request.source.clone(),
            key: request.saved.as_ref().map(|name| shelf.clone() + name),
            category: |head| Category::of::<G>(head).key(),
            shown: None,
            own: None,
            shelf,
        }
    }

    /// Asks what is stored now for a game that is on the page.
    pub fn again<G: Game>(own: &Save) -> Self {
        let (shelf, key) = (shelf::split(&own.head.key).0.into(), Some(own.head.key.clone()));
        Self { shelf, key, own: Some(own.clone()), ..Self::of::<G>(&Request::default()) }
    }

    pub fn is_met_by(&self, head: &Head) -> bool {
        let is_wanted_deal = match (&self.key, &self.source) {
            (Some(key), _) => *key == head.key,
            (None, Some(source)) => source.fingerprint() == head.source.fingerprint(),
            // A finished board of the player's own doesn't stand in for the mode's usual game.
            (None, None) => !head.is_finished_board(),
        };
        is_wanted_deal && self.mode.as_ref().is_none_or(|mode| *mode == head.mode)
    }
}

/// All that the store has to say about a request.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Found {
    /// With none, the game has to be dealt.
    pub save: Option<Save>,
    /// What was wrong with a save that might have been the one.
    pub damage: Option<Damage>,
    /// How the save stands to the page's own copy. None if they have gone different ways.
    pub(super) lead: Option<Ordering>,
    pub(super) is_in_front: bool,
    /// The key of the game that it replaced, or will.
    pub(super) previous: Option<String>,
    /// The results of every game on its deal.
    pub(super) tries: Vec<GameResult>,
}

impl Found {
    pub fn read(store: &mut Transaction, wanted: &Wanted) -> Self {
        let Wanted { shelf, source, own, .. } = wanted;
        let front = shelf::front(store, shelf);
        let mut keys = Vec::from_iter(wanted.shown.clone().filter(|key| key.starts_with(shelf)));
        match (&wanted.key, source) {
            (Some(key), _) => keys = vec![key.clone()],
            (None, Some(source)) => {
                // Another try at the deal, if that is in front. But a daily's link leads to its result.
                let folder = shelf::of_deal(shelf, source.fingerprint());
                keys.extend(
                    front.first().filter(|key| key.starts_with(&folder) && source.daily().is_none()).cloned(),
                );
                keys.extend(on_deal(store, &folder));
            }
            (None, None) => keys.extend(front.iter().cloned()),
        }
        let mut found = Self::default();
        for key in keys {
            match Save::read(store, &key, own.as_ref()) {
                Some(Ok(save)) if wanted.is_met_by(&save.head) => {
                    found.lead = own.as_ref().and_then(|own| save.compare(own));
                    found.is_in_front = front.first() == Some(&key);
                    found.save = Some(save);
                    break;
                }
                Some(Err(damage)) => found.damage = Some(damage),
                _ => {}
            }
        }

        let to_deal =
            |source| Head::new(shelf, 0, wanted.mode.clone().unwrap_or_default(), source, String::new());
        let head = found.save.as_ref().map(|save| save.head.clone()).or(source.clone().map(to_deal));
        for key in front.iter().rev().filter(|&key| head.as_ref().is_none_or(|head| head.key != *key)) {
            if matches!(shelf::head(store, key), Some(Ok(other)) if other.is_begun()) {
                found.previous = Some(key.clone());
            }
        }
        if let Some(head) = head {
            let category = (wanted.category)(&head);
            found.tries =
                results::on_deal(store, shelf::game_of(shelf), &category, head.source.fingerprint());
        }
        found
    }
}

/// The keys of a deal's saves, from the one that a link should open: begun, unfinished, latest.
fn on_deal(store: &mut Transaction, folder: &str) -> Vec<String> {
    let mut ranked = Vec::new();
    for (key, text) in store.list(folder) {
        let rank = Head::read(&key, &text).ok().map(|head| (head.is_begun(), !head.over, head.played_at));
        ranked.insert(ranked.partition_point(|(other, _)| *other > rank), (rank, key));
    }
    ranked.into_iter().map(|(_, key)| key).collect()
}
