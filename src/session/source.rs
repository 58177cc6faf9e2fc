use super::Date;
use crate::rules::{Dice, Game, GameMode, fingerprint};

/// Where a deal comes from: the parameter of the link that deals it again.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum DealSource {
    Seed {
        /// As typed, for showing and sharing.
        text: String,
        /// The same for all texts that people would call the same.
        fingerprint: u32,
    },
    Daily(Date),
    /// A position, as the address writes it.
    Board(String),
}

impl DealSource {
    /// `folded` is the text without its differences of case, spacing and Unicode form.
    pub fn seed(text: &str, folded: &str) -> Self {
        Self::Seed { text: text.into(), fingerprint: fingerprint(&format!("seed {folded}")) }
    }

    /// A seed that is short to type, and spells no word.
    pub fn fresh(random: u32) -> Self {
        const LETTERS: &[u8] = b"23456789bcdfghjkmnpqrstvwxz";
        let mut dice = Dice::for_event(random, 0);
        let seed: String = (0..7).map(|_| char::from(LETTERS[dice.below(LETTERS.len())])).collect();
        Self::seed(&seed, &seed)
    }

    pub(super) fn from_saved(name: &str, value: &str, fingerprint: u32) -> Option<Self> {
        match name {
            "seed" => Some(Self::Seed { text: value.into(), fingerprint }),
            "daily" => value.parse().ok().map(Self::Daily),
            "board" => Some(Self::Board(value.into())),
            _ => None,
        }
    }

    /// Its name and value in a link.
    pub fn param(&self) -> (&'static str, String) {
        match self {
            Self::Seed { text, .. } => ("seed", text.clone()),
            Self::Daily(date) => ("daily", date.to_string()),
            Self::Board(board) => ("board", board.clone()),
        }
    }

    /// Sources with the same fingerprint deal the same game.
    pub fn fingerprint(&self) -> u32 {
        if let Self::Seed { fingerprint, .. } = self {
            return *fingerprint;
        }
        let (name, value) = self.param();
        fingerprint(&format!("{name} {value}"))
    }

    pub fn daily(&self) -> Option<Date> {
        if let Self::Daily(date) = self { Some(*date) } else { None }
    }

    /// The dice that deal it. Each game and mode gets its own.
    pub fn dice<G: Game>(&self, mode: G::Mode) -> Dice {
        Dice::new(&format!("{} {} {}", G::ID, mode.query(), self.fingerprint()))
    }

    pub fn deal<G: Game>(&self, mode: G::Mode) -> G::Deal {
        let mut dice = self.dice::<G>(mode);
        let written = if let Self::Board(board) = self { G::deal_board(board, &mut dice) } else { None };
        written.unwrap_or_else(|| G::deal(mode, &mut dice))
    }
}
