use rustc_hash::FxHashMap;
use std::cell::RefCell;

/// Somewhere that keeps text under keys.
pub trait Store {
    fn get(&self, key: &str) -> Option<String>;

    /// Says whether the text will outlast the page. A store that fails tells the player itself.
    fn set(&self, key: &str, text: &str) -> bool;

    fn remove(&self, key: &str);

    /// The keys that begin so, in no order.
    fn keys(&self, prefix: &str) -> Vec<String>;
}

/// A store that lasts as long as the page.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Memory(RefCell<FxHashMap<String, String>>);

impl Store for Memory {
    fn get(&self, key: &str) -> Option<String> {
        self.0.borrow().get(key).cloned()
    }

    fn set(&self, key: &str, text: &str) -> bool {
        self.0.borrow_mut().insert(key.into(), text.into());
        true
    }

    fn remove(&self, key: &str) {
        self.0.borrow_mut().remove(key);
    }

    fn keys(&self, prefix: &str) -> Vec<String> {
        self.0.borrow().keys().filter(|key| key.starts_with(prefix)).cloned().collect()
    }
}

impl FromIterator<(String, String)> for Memory {
    fn from_iter<I: IntoIterator<Item = (String, String)>>(entries: I) -> Self {
        Self(RefCell::new(entries.into_iter().collect()))
    }
}
