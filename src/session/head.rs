//! The part of a save that each move rewrites. `docs/formats.md` describes the text.

use super::{DealSource, check, shelf};
use crate::rules::{fingerprint, notation};

const VERSION: u32 = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Damage {
    Unreadable,
    Newer,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Head {
    pub key: String,
    /// Tells this game from others on the same deal, so that it is recorded once.
    pub id: u32,
    /// The mode's query.
    pub mode: String,
    pub source: DealSource,
    pub deal: String,
    /// The fingerprint of the save's past, which holds the earlier moves.
    pub past: u32,
    /// The moves since then, each followed by a space.
    pub moves: String,
    pub milliseconds: u32,
    pub over: bool,
    /// In seconds since 1970, or 0 if that isn't known.
    pub played_at: u32,
}

impl Head {
    /// A game with no move yet, on a [`shelf`].
    pub fn new(shelf: &str, id: u32, mode: String, source: DealSource, deal: String) -> Self {
        let (key, past) = (shelf::key(shelf, source.fingerprint(), id), fingerprint(""));
        Self {
            key,
            id,
            mode,
            source,
            deal,
            past,
            moves: String::new(),
            milliseconds: 0,
            over: false,
            played_at: 0,
        }
    }

    pub fn read(key: &str, text: &str) -> Result<Self, Damage> {
        let body = check::unseal(key, text).ok_or(Damage::Unreadable)?;
        let mut lines = body.split('\n');
        let mut field = |name: &str| lines.next()?.strip_prefix(name)?.strip_prefix(' ');
        let version = field("recess").and_then(|version| notation::number(version).ok());
        if version > Some(VERSION) {
            return Err(Damage::Newer);
        }
        let mut parse = || {
            let [id, fingerprint, milliseconds, over, played_at, past] =
                notation::numbers(field("game")?).ok()?;
            let mode = field("mode")?.into();
            let (name, value) = field("link")?.split_once(' ')?;
            let source = DealSource::from_saved(name, value, fingerprint)?;
            let (key, deal, moves) = (key.into(), field("deal")?.into(), field("moves")?.into());
            Some(Self { key, id, mode, source, deal, past, moves, milliseconds, over: over == 1, played_at })
        };
        parse().ok_or(Damage::Unreadable)
    }

    pub fn text(&self) -> String {
        let Self { key, id, mode, source, deal, past, moves, milliseconds, over, played_at } = self;
        let (name, value) = source.param();
        let numbers =
            notation::write(&[*id, source.fingerprint(), *milliseconds, (*over).into(), *played_at, *past]);
        let body = format!(
            "recess {VERSION}\ngame {numbers}\nmode {mode}\nlink {name} {value}\ndeal {deal}\nmoves {moves}\n"
        );
        check::seal(key, &body)
    }

    pub fn has_past(&self) -> bool {
        self.past != fingerprint("")
    }

    pub fn is_played(&self) -> bool {
        !self.moves.is_empty() || self.has_past()
    }

    /// The key of the photo that it is a puzzle of.
    pub fn photo(&self) -> Option<&str> {
        self.deal.split(' ').next().filter(|subject| subject.starts_with(shelf::PHOTOS))
    }

    /// Whether the player has put anything into it: a move, or a photo.
    pub fn is_begun(&self) -> bool {
        self.is_played() || self.photo().is_some()
    }

    pub fn is_in_progress(&self) -> bool {
        self.is_begun() && !self.over
    }

    /// Whether it is only an untouched cut of the same photo as another puzzle.
    pub fn is_recut_as(&self, other: &Self) -> bool {
        !self.is_played() && self.photo().is_some() && self.photo() == other.photo()
    }

    pub fn is_finished_board(&self) -> bool {
        self.over && matches!(self.source, DealSource::Board(_))
    }
}
