//! A whole save: its head, and its past.
//!
//! Earlier moves are folded out of the head into the past, so that saving a move costs the same in
//! a long game as in a short one. A game that can take a snapshot of itself leaves that there in
//! place of its moves, so that opening it costs the same too.

use super::{Damage, Head, Transaction};
use crate::rules::{Game, GameMode, fingerprint};
use std::{cmp::Ordering, fmt::Write, sync::Arc};

pub const PASTS: &str = "past/";

/// The bytes of moves that a head holds before they are folded.
const LONGEST_TAIL: usize = 4096;

/// The letters that stand for each move in a trail.
const MARK: usize = 4;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Save {
    pub head: Head,
    /// Empty, or three lines: the trail of the moves before the snapshot, the snapshot, and the moves after it.
    pub past: Arc<str>,
}

pub fn past_key(key: &str) -> String {
    format!("{PASTS}{key}")
}

impl Save {
    pub fn new(head: Head) -> Self {
        Self { head, past: "".into() }
    }

    /// Gives nothing if the past is not the one that the head names.
    pub fn join(head: Head, past: &str) -> Option<Self> {
        (fingerprint(past) == head.past).then(|| Self { head, past: past.into() })
    }

    /// Nothing if there is no such key. `known` spares reading a past that is already at hand.
    pub fn read(store: &mut Transaction, key: &str, known: Option<&Self>) -> Option<Result<Self, Damage>> {
        let head = Head::read(key, &store.get(key)?);
        Some(head.and_then(|head| match known.filter(|known| known.head.past == head.past) {
            Some(known) => Ok(Self { head, past: known.past.clone() }),
            None if !head.has_past() => Ok(Self::new(head)),
            None => {
                Self::join(head, &store.get(&past_key(key)).unwrap_or_default()).ok_or(Damage::Unreadable)
            }
        }))
    }

    /// The trail, the snapshot and the moves of its past.
    fn parts(&self) -> [&str; 3] {
        let mut lines = self.past.split('\n');
        [(); 3].map(|()| lines.next().unwrap_or_default())
    }

    pub fn snapshot(&self) -> Option<&str> {
        Some(self.parts()[1]).filter(|snapshot| !snapshot.is_empty())
    }

    /// The moves since the snapshot, or with none since the deal.
    pub fn moves(&self) -> impl Iterator<Item = &str> {
        words(self.parts()[2]).chain(words(&self.head.moves))
    }

    /// The game as it stands, or nothing if the save breaks the rules.
    pub fn replay<G: Game>(&self, mut on_event: impl FnMut(G::Event)) -> Option<G> {
        let mut game = G::set_up(G::Mode::from_query(&self.head.mode), self.head.deal.parse().ok()?)?;
        if let Some(snapshot) = self.snapshot() {
            game = game.restored(snapshot)?;
        }
        let mut moves = self.moves().map(str::parse).collect::<Result<Vec<_>, _>>().ok()?.into_iter();
        while let Some(turn) = moves.next() {
            if !G::is_superseded(&turn, moves.as_slice()) {
                on_event(game.play(turn).ok()?);
            }
        }
        Some(game)
    }

    pub fn has_long_tail(&self) -> bool {
        self.head.moves.len() > LONGEST_TAIL
    }

    /// Moves the head's moves to the past, or puts a snapshot in place of them all.
    pub fn fold(&mut self, snapshot: Option<String>) {
        let past = match (snapshot, self.parts()) {
            (Some(snapshot), _) => format!("{}\n{snapshot}\n", self.trail()),
            (None, [trail, snapshot, moves]) => format!("{trail}\n{snapshot}\n{moves}{}", self.head.moves),
        };
        (self.head.past, self.head.moves) = (fingerprint(&past), String::new());
        self.past = past.into();
    }

    /// A short mark for each move ever made. It outlasts the moves, to tell how two copies are related.
    fn trail(&self) -> String {
        let mut trail = self.parts()[0].to_string();
        for word in self.moves() {
            _ = write!(trail, "{:04x}", fingerprint(word) as u16);
        }
        trail
    }

    /// Whether it is behind another copy of the game, level or ahead. None if they went different ways.
    pub fn compare(&self, other: &Self) -> Option<Ordering> {
        let order = |own: &str, other: &str| {
            (own.starts_with(other) || other.starts_with(own)).then(|| own.len().cmp(&other.len()))
        };
        match self.head.past == other.head.past {
            _ if self.head.deal != other.head.deal => None,
            true => order(&self.head.moves, &other.head.moves),
            false => order(&self.trail(), &other.trail()),
        }
    }

    /// How many of its moves another copy lacks.
    pub fn moves_beyond(&self, other: &Self) -> usize {
        let (own, other) = (self.trail(), other.trail());
        let shared = own.bytes().zip(other.bytes()).take_while(|(own, other)| own == other).count();
        own.len() / MARK - shared / MARK
    }
}

pub(super) fn words(moves: &str) -> impl Iterator<Item = &str> {
    moves.split(' ').filter(|word| !word.is_empty())
}
