use super::shelf::{self, Placed};
use super::{GameResult, Head, Save, Transaction, results};

/// All that a session has to store. It is the game as it now stands rather than the last move, so
/// a later change takes an earlier one's place, and applying one twice does no harm.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Change {
    pub save: Save,
    /// The key that its results belong under, and all of them.
    pub results: (String, Vec<GameResult>),
    /// Whether the player has just chosen this game, which puts it in front as a move does.
    pub is_chosen: bool,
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
        let Self { save, results: (results_key, results), is_chosen } = self;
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
    pub fn to_texts(&self) -> [String; 5] {
        let Self { save: Save { head, past }, results: (key, results), .. } = self;
        [head.key.clone(), head.text(), past.to_string(), key.clone(), results::write(key, results)]
    }

    pub fn from_texts([key, head, past, results_key, results]: &[String; 5]) -> Option<Self> {
        let save = Save::join(Head::read(key, head).ok()?, past)?;
        let results = (results_key.clone(), results::Bucket::read(results_key, results).results);
        Some(Self { save, results, is_chosen: false })
    }
}
