//! One game as it is stored. `docs/formats.md` describes the text.

use super::{DealSource, Store};
use crate::rules::{fingerprint, notation};

pub const VERSION: u32 = 1;

/// Older moves are sealed into pages of this many bytes, so that saving a move costs the same
/// in a long game as in a short one.
const PAGE: usize = 4096;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Damage {
    Unreadable,
    Newer,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Save {
    pub key: String,
    /// Tells this game from others on the same deal, so that it is recorded once.
    pub id: u32,
    /// The highest on a shelf is the game in progress.
    pub rank: u32,
    /// The mode's query.
    pub mode: String,
    pub source: DealSource,
    pub deal: String,
    /// Each move is followed by a space.
    pub moves: String,
    pub milliseconds: u32,
    pub over: bool,
    /// How many pages of `moves` are stored under keys of their own.
    pub pages: usize,
}

/// Whether a key is a save's own, rather than one of its pages'.
pub fn is_head(key: &str) -> bool {
    !key.contains('#')
}

/// A fingerprint of a stored text that is the same whatever a save's clock says, so that one tab's
/// ticking isn't taken for a move.
pub fn fingerprint_without_clock(text: Option<&str>) -> u32 {
    let Some(text) = text else { return 0 };
    match text.rsplit_once("\ncheck ").map(|(body, _)| body.splitn(5, ',').collect::<Vec<_>>()).as_deref() {
        Some(&[id, rank, deal, _clock, rest]) => fingerprint(&[id, rank, deal, rest].join(",")),
        _ => fingerprint(text),
    }
}

impl Save {
    pub fn is_played(&self) -> bool {
        !self.moves.is_empty()
    }

    pub fn read(store: &dyn Store, key: &str) -> Result<Self, Damage> {
        let head = store.get(key).unwrap_or_default();
        let version =
            head.split('\n').next().and_then(|line| notation::number(line.strip_prefix("recess ")?).ok());
        match version {
            Some(VERSION) => Self::parse(store, key, &head).ok_or(Damage::Unreadable),
            Some(later) if later > VERSION => Err(Damage::Newer),
            _ => Err(Damage::Unreadable),
        }
    }

    fn parse(store: &dyn Store, key: &str, head: &str) -> Option<Self> {
        let mut lines = head.split('\n').skip(1);
        let mut field = |name: &str| lines.next()?.strip_prefix(name)?.strip_prefix(' ');
        let [id, rank, fingerprint, milliseconds, over, pages] = notation::numbers(field("game")?).ok()?;
        let mode = field("mode")?.into();
        let (name, value) = field("link")?.split_once(' ')?;
        let source = DealSource::from_saved(name, value, fingerprint)?;
        let (deal, tail) = (field("deal")?.into(), field("moves")?);
        let check = format!("check {}", field("check")?);
        let body = head.strip_suffix(check.as_str())?;
        let mut moves = String::new();
        for page in 0..pages {
            moves += &store.get(&format!("{key}#{page}")).filter(|page| page.len() == PAGE)?;
        }
        moves += tail;
        (check == check_line(body) && moves.is_ascii()).then(|| Self {
            key: key.into(),
            id,
            rank,
            mode,
            source,
            deal,
            moves,
            milliseconds,
            over: over == 1,
            pages: pages as usize,
        })
    }

    pub fn write(&mut self, store: &dyn Store) {
        while let Some(page) = self.moves.get(self.pages * PAGE..(self.pages + 1) * PAGE)
            && store.set(&format!("{}#{}", self.key, self.pages), page)
        {
            self.pages += 1;
        }
        store.set(&self.key, &self.head());
    }

    pub fn is_finished_board(&self) -> bool {
        self.over && matches!(self.source, DealSource::Board(_))
    }

    /// The text under the save's own key.
    pub fn head(&self) -> String {
        let Self { mode, source, deal, .. } = self;
        let (name, value) = source.param();
        let numbers = [
            self.id,
            self.rank,
            source.fingerprint(),
            self.milliseconds,
            self.over.into(),
            self.pages as u32,
        ];
        let body = format!(
            "recess {VERSION}\ngame {}\nmode {mode}\nlink {name} {value}\ndeal {deal}\nmoves {}\n",
            notation::write(&numbers),
            &self.moves[self.pages * PAGE..],
        );
        let check = check_line(&body);
        body + &check
    }

    pub fn remove(&self, store: &dyn Store) {
        store.remove(&self.key);
        for page in 0..self.pages {
            store.remove(&format!("{}#{page}", self.key));
        }
    }
}

fn check_line(body: &str) -> String {
    format!("check {}", fingerprint(body))
}
