//! What an address asks for.

use super::{Day, Kind};
use crate::rules::{Dice, Params, fingerprint};

pub const LONGEST_SEED: usize = 200;

/// Where a deal comes from: the parameter of the link that deals it again.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Origin {
    /// `seed`, `daily` or `board`.
    pub name: String,
    /// As typed, for showing and sharing.
    pub value: String,
    /// The same for all values that people would call the same.
    pub print: u32,
}

impl Origin {
    fn new(name: &str, value: &str, folded: &str) -> Self {
        Self { name: name.into(), value: value.into(), print: fingerprint(&format!("{name} {folded}")) }
    }

    pub fn daily(day: Day) -> Self {
        let day = day.to_string();
        Self::new("daily", &day, &day)
    }

    /// A seed that is short to type, and spells no word.
    pub fn fresh(random: u32) -> Self {
        const LETTERS: &[u8] = b"23456789bcdfghjkmnpqrstvwxz";
        let mut dice = Dice::for_event(random, 0);
        let seed: String = (0..7).map(|_| char::from(LETTERS[dice.below(LETTERS.len())])).collect();
        Self::new("seed", &seed, &seed)
    }

    pub fn day(&self) -> Option<Day> {
        Day::read(&self.value).filter(|_| self.name == "daily")
    }

    pub fn is_board(&self) -> bool {
        self.name == "board"
    }

    /// The dice that deal it. Each game and mode gets its own.
    pub fn dice(&self, game: &str, mode: &str) -> Dice {
        Dice::new(&format!("{game} {mode} {}", self.print))
    }
}

/// An address's query, as the browser decodes it.
pub struct Address<'a> {
    pub param: &'a dyn Fn(&str) -> Option<String>,
    /// Applies NFKC and lower case. The browser has the tables for both.
    pub fold: &'a dyn Fn(&str) -> String,
    /// The latest date anywhere on Earth.
    pub latest_day: Day,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Request {
    pub mode: Option<String>,
    /// None asks for the game in progress.
    pub origin: Option<Origin>,
}

impl Request {
    /// With any wrong value, gives its message and a request that displaces no game.
    pub fn read(kind: &Kind, address: &Address) -> (Self, Option<String>) {
        let folded = |name: &str| {
            let value = collapse_spaces(&(address.fold)(&(address.param)(name)?));
            Some(value).filter(|value| !value.is_empty())
        };
        let (mode, origin) = match (kind.read_mode)(&folded) {
            Ok(mode) => (mode, read_origin(kind, address, &folded)),
            Err(wrong) => (None, Err(wrong)),
        };
        match origin {
            Ok(origin) => (Self { mode, origin }, None),
            Err(wrong) => {
                let mode = mode.filter(|_| kind.about.save_per_mode);
                (Self { mode, origin: None }, Some(format!("This link has a wrong value: {wrong}")))
            }
        }
    }
}

fn read_origin(kind: &Kind, address: &Address, folded: Params) -> Result<Option<Origin>, String> {
    let mut origin = None;
    if let Some(seed) = folded("seed") {
        let typed = collapse_spaces(&(address.param)("seed").unwrap_or_default());
        if typed.chars().nth(LONGEST_SEED).is_some() {
            return Err(format!("seed takes any text of up to {LONGEST_SEED} characters."));
        }
        origin = Some(Origin::new("seed", &typed, &seed));
    }
    if let Some(daily) = folded("daily") {
        let latest = address.latest_day;
        let day = Day::read(&daily).filter(|&day| day <= latest);
        let wrong = || format!("daily takes a date as YYYY-MM-DD, no later than {latest}.");
        origin = Some(Origin::daily(day.ok_or_else(wrong)?));
    }
    if let Some(board) = (kind.read_board)(folded)? {
        origin = Some(Origin::new("board", &board, &board));
    }
    Ok(origin)
}

fn collapse_spaces(text: &str) -> String {
    let mut collapsed = String::new();
    for word in text.split_whitespace() {
        collapsed += word;
        collapsed.push(' ');
    }
    collapsed.pop();
    collapsed
}
