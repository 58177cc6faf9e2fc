//! One game as it is stored. `docs/formats.md` describes the text.

use super::{Origin, Store};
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
    pub mode: String,
    pub origin: Origin,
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

/// A print of a stored text that is the same whatever a save's clock says, so that one tab's
/// ticking isn't taken for a move.
pub fn print_without_clock(text: Option<&str>) -> u32 {
    let Some(text) = text else { return 0 };
    match text.rsplit_once("\ncheck ").map(|(body, _)| body.splitn(5, ',').collect::<Vec<_>>()).as_deref() {
        Some(&[id, rank, print, _clock, rest]) => fingerprint(&[id, rank, print, rest].join(",")),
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
            head.split('\n').next().and_then(|line| notation::number(line.strip_prefix("recess ")?));
        match version {
            Some(VERSION) => Self::parse(store, key, &head).ok_or(Damage::Unreadable),
            Some(later) if later > VERSION => Err(Damage::Newer),
            _ => Err(Damage::Unreadable),
        }
    }

    fn parse(store: &dyn Store, key: &str, head: &str) -> Option<Self> {
        let mut lines = head.split('\n').skip(1);
        let mut field = |name: &str| lines.next()?.strip_prefix(name)?.strip_prefix(' ');
        let [id, rank, print, milliseconds, over, pages] = notation::numbers(field("game")?)?;
        let mode = field("mode")?.into();
        let (name, value) = field("link")?.split_once(' ')?;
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
            origin: Origin { name: name.into(), value: value.into(), print },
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

    /// The text under the save's own key.
    pub fn head(&self) -> String {
        let Self { mode, origin, deal, .. } = self;
        let numbers =
            [self.id, self.rank, origin.print, self.milliseconds, self.over.into(), self.pages as u32];
        let body = format!(
            "recess {VERSION}\ngame {}\nmode {mode}\nlink {} {}\ndeal {deal}\nmoves {}\n",
            notation::write(&numbers),
            origin.name,
            origin.value,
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
