use super::shelf::{self, Placed};
use super::{GameResult, Head, Save, Transaction, results};

/// All that a session has to store. It is the game as it now stands rather than the last move, so
/// a later change takes an earlier one's place, and applying one twice does no harm.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Change {
    pub save: Save,
    /// The key that its results belong under, and all of them.
    pub results: (String, Vec<GameResult>),
    pub cause: Cause,
}

/// Why a game is being stored, from the weakest reason to the strongest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Cause {
    /// Its clock has run on, which is no reason to bring back a game that has been deleted.
    Tick,
    Move,
    /// The player has chosen it, which puts it in front even with no move.
    Choice,
}

/// What came of applying a change, from the least news to the most.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Applied {
    /// At most the clock has changed.
    Quietly,
    Stored,
    /// The game had gone from the store, and is back.
    WrittenBack,
    /// Another tab had moved first.
    Overtaken,
}

impl Change {
    pub fn apply(&self, store: &mut Transaction) -> Applied {
        let Self { save, results: (results_key, results), cause } = self;
        if *cause == Cause::Tick && store.get(&save.head.key).is_none() {
            return Applied::Quietly;
        }
        let is_chosen = *cause == Cause::Choice;
        let applied = match shelf::place(store, &save.head.key, save) {
            // One move that crossed with the other tab's is taken back. More are kept, as a game of their own.
            Placed::Behind | Placed::Apart(..=1) => return Applied::Overtaken,
            Placed::Apart(_) => {
                shelf::place_beside(store, save);
                Applied::Overtaken
            }
            Placed::Level if !is_chosen => Applied::Quietly,
            Placed::New if !is_chosen => Applied::WrittenBack,
            _ => Applied::Stored,
        };
        if matches!(applied, Applied::Stored | Applied::WrittenBack) {
            shelf::put_in_front(store, &save.head);
        }
        if !results.is_empty() && results::merge(store, results_key, results) > 0 {
            return applied.max(Applied::Stored);
        }
        applied
    }

    /// For a page that closes before the change is stored.
    pub fn to_texts(&self) -> [String; 6] {
        let Self { save: Save { head, past }, results: (key, results), cause } = self;
        let cause = String::from(if *cause == Cause::Tick { "tick" } else { "move" });
        [head.key.clone(), head.text(), past.to_string(), key.clone(), results::write(key, results), cause]
    }

    pub fn from_texts([key, head, past, results_key, results, cause]: &[String; 6]) -> Option<Self> {
        let save = Save::join(Head::read(key, head).ok()?, past)?;
        let results = (results_key.clone(), results::Bucket::read(results_key, results).results);
        Some(Self { save, results, cause: if cause == "tick" { Cause::Tick } else { Cause::Move } })
    }
}
