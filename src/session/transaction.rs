//! One transaction on the store, as plain data.
//!
//! The store answers slowly, but work on a [`Transaction`] is ordinary code that never waits. What
//! it reads for the first time looks absent, and is noted. The store then fetches all of that, and
//! runs the work again, until a run has had everything. Only that last run counts, so work must
//! change nothing but the transaction.

use rustc_hash::FxHashMap;

/// A key and its text.
pub type Entry = (String, String);

type Texts = FxHashMap<String, Option<String>>;

#[derive(Debug, Default)]
pub struct Transaction {
    fetched: Texts,
    /// The folders that have been fetched whole.
    listed: Vec<String>,
    /// What this run has put, or with no text removed.
    changes: Texts,
    /// The keys and folders that this run has lacked.
    lacking: Vec<String>,
}

/// A name that ends in `/` stands for every key that begins with it.
pub fn is_folder(name: &str) -> bool {
    name.is_empty() || name.ends_with('/')
}

impl Transaction {
    /// One that lacks nothing, as these are all the entries that there are.
    pub fn over(entries: Vec<Entry>) -> Self {
        let mut transaction = Self::default();
        transaction.supply(String::new(), entries);
        transaction
    }

    pub fn get(&mut self, key: &str) -> Option<String> {
        let known = self.changes.get(key).or(self.fetched.get(key)).cloned();
        if known.is_none() {
            self.need(key);
        }
        known.flatten()
    }

    /// A folder's entries, in no order.
    pub fn list(&mut self, folder: &str) -> Vec<Entry> {
        self.need(folder);
        let mut entries = Vec::new();
        for (texts, is_latest) in [(&self.changes, true), (&self.fetched, false)] {
            for (key, text) in texts {
                if key.starts_with(folder) && (is_latest || !self.changes.contains_key(key)) {
                    entries.extend(text.clone().map(|text| (key.clone(), text)));
                }
            }
        }
        entries
    }

    pub fn put(&mut self, key: &str, text: String) {
        self.changes.insert(key.into(), Some(text));
    }

    pub fn remove(&mut self, key: &str) {
        self.changes.insert(key.into(), None);
    }

    fn need(&mut self, name: &str) {
        if !self.listed.iter().any(|folder| name.starts_with(folder)) {
            self.lacking.push(name.into());
        }
    }
}

/// The store's side.
impl Transaction {
    /// Runs the work afresh, and gives the keys and folders that it lacked.
    pub fn attempt(&mut self, work: &mut dyn FnMut(&mut Self)) -> Vec<String> {
        self.changes.clear();
        work(self);
        std::mem::take(&mut self.lacking)
    }

    /// Hands over what the store has under a key or in a folder.
    pub fn supply(&mut self, name: String, entries: Vec<Entry>) {
        if is_folder(&name) {
            self.listed.push(name);
        } else {
            self.fetched.insert(name, None);
        }
        for (key, text) in entries {
            self.fetched.insert(key, Some(text));
        }
    }

    /// What the last run would put, or with no text remove.
    pub fn changes(&self) -> impl Iterator<Item = (&str, Option<&str>)> {
        let changes = self.changes.iter().filter(|&(key, text)| self.fetched.get(key) != Some(text));
        changes.map(|(key, text)| (key.as_str(), text.as_deref()))
    }
}
