//! IndexedDB as a [`Store`], for what is too large for `localStorage`.
//!
//! It is read whole into memory. Each write is taken back if the database no longer held what
//! this tab last saw under that key, and is otherwise announced to the other tabs.

mod connection;
mod journal;

use super::storage::{LocalStore, StorageFault};
use crate::session::{Memory, Store, fingerprint_without_clock};
use connection::{Connection, Write, Written};
use leptos::{prelude::document, task::spawn_local};
use rustc_hash::FxHashMap;
use std::cell::{Cell, OnceCell, RefCell};
use std::rc::Rc;
use wasm_bindgen::prelude::*;
use web_sys::{BroadcastChannel, IdbTransaction, MessageEvent};

/// A copy of the keys that begin so. It is empty if the database can't be opened.
pub async fn read(local: &LocalStore, prefix: &str) -> Memory {
    let Ok(connection) = Connection::open(local.name()).await else { return Memory::default() };
    connection.load(prefix).await.unwrap_or_default()
}

#[derive(Clone)]
pub struct Database(Rc<Inner>);

struct Inner {
    connection: Result<Connection, StorageFault>,
    /// Holds the journal, and reports faults.
    local: Rc<LocalStore>,
    tabs: Option<BroadcastChannel>,
    cache: Memory,
    /// The writes that haven't yet ended, and how many have ever begun.
    pending: RefCell<Vec<IdbTransaction>>,
    writes: Cell<u32>,
    /// The keys whose last write failed, each with the fingerprint of what the database still holds.
    failed: RefCell<FxHashMap<String, u32>>,
    is_closed: Cell<bool>,
    on_change: OnceCell<Box<dyn Fn()>>,
}

impl Database {
    /// If it can't be opened and read it is empty, and the first write reports the fault.
    pub async fn open(local: Rc<LocalStore>) -> Self {
        let opened = async {
            let connection = Connection::open(local.name()).await?;
            Ok((connection.load("").await?, connection))
        };
        let (cache, connection) = match opened.await {
            Ok((cache, connection)) => (cache, Ok(connection)),
            Err(fault) => (Memory::default(), Err(fault)),
        };
        let database = Self(Rc::new(Inner {
            connection,
            tabs: BroadcastChannel::new(local.name()).ok(),
            local,
            cache,
            pending: RefCell::default(),
            writes: Cell::new(0),
            failed: RefCell::default(),
            is_closed: Cell::new(false),
            on_change: OnceCell::new(),
        }));
        if database.is_open() {
            journal::replay(&database.0.local, &database);
        }
        database
    }

    /// Takes up what other tabs write, and then calls back, for the life of the page.
    pub fn follow(&self, on_change: impl Fn() + 'static) {
        let database = self.clone();
        let listener = Closure::<dyn Fn(MessageEvent)>::new(move |event: MessageEvent| {
            let (database, key) = (database.clone(), event.data().as_string().unwrap_or_default());
            spawn_local(async move { _ = database.reread(&key).await });
        });
        _ = self.0.on_change.set(Box::new(on_change));
        if let Some(tabs) = &self.0.tabs {
            tabs.set_onmessage(Some(listener.into_js_value().unchecked_ref()));
        }
    }

    /// For a page that is going. In the back-forward cache, a write that still waited on it would
    /// keep the database locked. The journal has what is given up here.
    pub fn close(&self) {
        self.0.is_closed.set(true);
        self.0.pending.take().iter().for_each(|write| _ = write.abort());
        self.0.connection.iter().for_each(Connection::close);
    }

    pub fn is_open(&self) -> bool {
        self.0.connection.is_ok() && !self.0.is_closed.get()
    }

    /// Waits for the writes so far, and says whether they all went through.
    pub async fn is_saved(&self) -> bool {
        // Transactions run in order, so any read comes after them.
        _ = self.load("none").await;
        self.is_open() && self.0.failed.borrow().is_empty()
    }

    fn connection(&self) -> Result<&Connection, StorageFault> {
        self.0.connection.as_ref().map_err(|&fault| fault)
    }

    async fn load(&self, prefix: &str) -> Result<Memory, StorageFault> {
        self.connection()?.load(prefix).await
    }

    fn remember(&self, key: &str, text: Option<&str>) {
        match text {
            Some(text) => _ = self.0.cache.set(key, text),
            None => self.0.cache.remove(key),
        }
    }

    /// Takes up what the database holds under the keys that begin so: a save and its pages.
    async fn reread(&self, prefix: &str) -> Result<(), StorageFault> {
        let stored = loop {
            let writes = self.0.writes.get();
            let stored = self.load(prefix).await?;
            // An answer from before a write of our own is already out of date.
            if writes == self.0.writes.get() {
                break stored;
            }
        };
        for key in [self.0.cache.keys(prefix), stored.keys(prefix)].concat() {
            let text = stored.get(&key);
            // After a failed write this tab is ahead, unless another has written since.
            if self.0.failed.borrow().get(&key) != Some(&fingerprint_without_clock(text.as_deref())) {
                self.0.failed.borrow_mut().remove(&key);
                self.remember(&key, text.as_deref());
            }
        }
        self.0.on_change.get().inspect(|on_change| on_change());
        Ok(())
    }

    fn write(&self, key: &str, text: Option<&str>) -> bool {
        if self.0.is_closed.get() {
            return false;
        }
        let failed = self.0.failed.borrow().get(key).copied();
        let expected = failed.unwrap_or_else(|| fingerprint_without_clock(self.0.cache.get(key).as_deref()));
        self.remember(key, text);
        // Hiding is the first step of leaving, and a part of a second isn't worth a write then.
        if document().hidden() && failed.is_none() && fingerprint_without_clock(text) == expected {
            return true;
        }
        self.0.writes.update(|writes| writes + 1);
        let write = match self.connection().and_then(|connection| connection.write(key, text)) {
            Ok(write) => write,
            Err(fault) => {
                self.fail(key, expected, fault);
                return false;
            }
        };
        self.0.pending.borrow_mut().push(write.transaction.clone());
        if let Some(text) = text {
            journal::begin(&self.0.local, key, expected, text);
        }
        spawn_local(self.clone().finish(write, key.into(), text.map(String::from), expected));
        true
    }

    async fn finish(self, write: Write, key: String, text: Option<String>, expected: u32) {
        let transaction = write.transaction.clone();
        let written = write.finish(|old| fingerprint_without_clock(old) == expected).await;
        self.0.pending.borrow_mut().retain(|other| *other != transaction);
        match written {
            _ if self.0.is_closed.get() => {}
            Written::Failed(fault) => self.fail(&key, expected, fault),
            Written::TakenBack => {
                journal::end(&self.0.local, &key, text.as_deref());
                if let Err(fault) = self.reread(&key).await {
                    self.fail(&key, expected, fault);
                }
            }
            Written::Stored => {
                journal::end(&self.0.local, &key, text.as_deref());
                self.retry_pages(&key);
                self.0.tabs.iter().for_each(|tabs| _ = tabs.post_message(&key.as_str().into()));
            }
        }
    }

    fn fail(&self, key: &str, still_stored: u32, fault: StorageFault) {
        let mut failed = self.0.failed.borrow_mut();
        if failed.is_empty() {
            self.0.local.report(fault);
        }
        failed.entry(key.into()).or_insert(still_stored);
    }

    /// After a write has gone through, there may be room for a page of the same save that didn't.
    fn retry_pages(&self, key: &str) {
        self.0.failed.borrow_mut().remove(key);
        let pages: Vec<String> =
            self.0.failed.borrow().keys().filter(|page| page.starts_with(key)).cloned().collect();
        for page in pages {
            self.write(&page, self.0.cache.get(&page).as_deref());
        }
    }
}

impl Drop for Inner {
    fn drop(&mut self) {
        self.tabs.iter().for_each(BroadcastChannel::close);
    }
}

impl Store for Database {
    fn get(&self, key: &str) -> Option<String> {
        self.0.cache.get(key)
    }

    fn set(&self, key: &str, text: &str) -> bool {
        self.write(key, Some(text))
    }

    fn remove(&self, key: &str) {
        self.write(key, None);
    }

    fn keys(&self, prefix: &str) -> Vec<String> {
        self.0.cache.keys(prefix)
    }
}
