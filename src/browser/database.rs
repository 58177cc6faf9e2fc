//! IndexedDB as a [`Store`], for what is too large for `localStorage`.
//!
//! It is read whole into memory. Each write is taken back if the database no longer held what
//! this tab last saw under that key, and is otherwise announced to the other tabs.

use super::{either, journal, page, storage};
use crate::session::{Memory, Store, print_without_clock};
use js_sys::Array;
use leptos::prelude::{document, window};
use rustc_hash::FxHashMap;
use std::cell::{Cell, OnceCell, RefCell};
use std::rc::Rc;
use wasm_bindgen::prelude::*;
// Not Leptos's, which works only once a view is mounted.
use wasm_bindgen_futures::spawn_local;
use web_sys::{
    BroadcastChannel, Event, IdbDatabase, IdbKeyRange, IdbRequest, IdbTransaction, IdbTransactionMode,
    MessageEvent,
};

const TEXTS: &str = "texts";

async fn answer(request: &IdbRequest) -> Result<JsValue, JsValue> {
    either(|success, error| {
        request.set_onsuccess(Some(success));
        request.set_onerror(Some(error));
    })
    .await?;
    request.result()
}

async fn connect() -> Result<IdbDatabase, JsValue> {
    let request = window().indexed_db()?.ok_or(JsValue::NULL)?.open(&storage::site_name())?;
    let opening = request.clone();
    let create = Closure::<dyn Fn()>::new(move || {
        _ = opening
            .result()
            .and_then(|database| database.unchecked_into::<IdbDatabase>().create_object_store(TEXTS));
    });
    request.set_onupgradeneeded(Some(create.as_ref().unchecked_ref()));
    Ok(answer(&request).await?.unchecked_into())
}

async fn load(database: &IdbDatabase, prefix: &str) -> Result<Memory, JsValue> {
    let store = database.transaction_with_str(TEXTS)?.object_store(TEXTS)?;
    let range = IdbKeyRange::bound(&prefix.into(), &format!("{prefix}\u{ffff}").into())?;
    let (keys, texts) = (store.get_all_keys_with_key(&range)?, store.get_all_with_key(&range)?);
    let texts: Array = answer(&texts).await?.unchecked_into();
    let (keys, memory): (Array, _) = (keys.result()?.unchecked_into(), Memory::default());
    for index in 0..keys.length() {
        memory.set(
            &keys.get(index).as_string().unwrap_or_default(),
            &texts.get(index).as_string().unwrap_or_default(),
        );
    }
    Ok(memory)
}

/// A copy of the keys that begin so. It is empty if the database can't be opened.
pub async fn read(prefix: &str) -> Memory {
    let Ok(database) = connect().await else { return Memory::default() };
    let memory = load(&database, prefix).await;
    database.close();
    memory.unwrap_or_default()
}

#[derive(Clone)]
pub struct Database(Rc<Shared>);

struct Shared {
    database: Result<IdbDatabase, JsValue>,
    tabs: Option<BroadcastChannel>,
    cache: Memory,
    /// The writes that haven't yet ended, and how many have ever begun.
    pending: RefCell<Vec<IdbTransaction>>,
    writes: Cell<u32>,
    /// The keys whose last write failed, each with the print of what the database still holds.
    failed: RefCell<FxHashMap<String, u32>>,
    is_leaving: Cell<bool>,
    on_change: OnceCell<Box<dyn Fn()>>,
}

impl Database {
    /// If it can't be opened and read it is empty, and the first write warns.
    pub async fn open() -> Self {
        let opened = async {
            let database = connect().await?;
            Ok((load(&database, "").await?, database))
        };
        let (cache, database) = match opened.await {
            Ok((cache, database)) => (cache, Ok(database)),
            Err(error) => (Memory::default(), Err(error)),
        };
        let database = Self(Rc::new(Shared {
            database,
            tabs: BroadcastChannel::new(&storage::site_name()).ok(),
            cache,
            pending: RefCell::default(),
            writes: Cell::new(0),
            failed: RefCell::default(),
            is_leaving: Cell::new(false),
            on_change: OnceCell::new(),
        }));
        if database.is_open() {
            journal::replay(&database);
        }
        database
    }

    /// Follows what other tabs write, and sees this tab's writes out, for the life of the page.
    pub fn follow(&self, on_change: impl Fn() + 'static) {
        _ = self.0.on_change.set(Box::new(on_change));
        let database = self.clone();
        let hear = Closure::<dyn Fn(MessageEvent)>::new(move |event: MessageEvent| {
            let (database, key) = (database.clone(), event.data().as_string().unwrap_or_default());
            spawn_local(async move { _ = database.reread(&key).await });
        });
        if let Some(tabs) = &self.0.tabs {
            tabs.set_onmessage(Some(hear.into_js_value().unchecked_ref()));
        }
        // In the back-forward cache, a write that still waited on this page would keep the
        // database locked. The journal has what is given up here.
        let shared = self.0.clone();
        page::listen("pagehide", move |_: &Event| {
            shared.is_leaving.set(true);
            shared.pending.take().iter().for_each(|write| _ = write.abort());
            shared.database.iter().for_each(IdbDatabase::close);
        });
        // A page that comes back from there has heard nothing in the meantime.
        let shared = self.0.clone();
        page::listen("pageshow", move |_: &Event| {
            if shared.is_leaving.get() {
                _ = window().location().reload();
            }
        });
    }

    pub fn is_open(&self) -> bool {
        self.0.database.is_ok()
    }

    /// Waits for the writes so far, and says whether they all went through.
    pub async fn is_saved(&self) -> bool {
        // Transactions run in order, so any read comes after them.
        _ = self.load("none").await;
        self.is_open() && self.0.failed.borrow().is_empty()
    }

    async fn load(&self, prefix: &str) -> Result<Memory, JsValue> {
        load(&self.0.database.clone()?, prefix).await
    }

    fn remember(&self, key: &str, text: Option<&str>) {
        match text {
            Some(text) => _ = self.0.cache.set(key, text),
            None => self.0.cache.remove(key),
        }
    }

    /// Takes up what the database holds under the keys that begin so: a save and its pages.
    async fn reread(&self, prefix: &str) -> Result<(), JsValue> {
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
            if self.0.failed.borrow().get(&key) != Some(&print_without_clock(text.as_deref())) {
                self.0.failed.borrow_mut().remove(&key);
                self.remember(&key, text.as_deref());
            }
        }
        self.0.on_change.get().inspect(|on_change| on_change());
        Ok(())
    }

    fn write(&self, key: &str, text: Option<&str>) -> bool {
        if self.0.is_leaving.get() {
            return false;
        }
        let failed = self.0.failed.borrow().get(key).copied();
        let expected = failed.unwrap_or_else(|| print_without_clock(self.0.cache.get(key).as_deref()));
        self.remember(key, text);
        // Hiding is the first step of leaving, and a part of a second isn't worth a write then.
        if document().hidden() && failed.is_none() && print_without_clock(text) == expected {
            return true;
        }
        self.0.writes.update(|writes| writes + 1);
        let begun = self.begin(key, text);
        if let (Some(text), Ok(_)) = (text, &begun) {
            journal::begin(key, expected, text);
        }
        let (database, key, text, has_begun) =
            (self.clone(), key.to_string(), text.map(String::from), begun.is_ok());
        spawn_local(async move {
            if let Err(error) = async { database.finish(begun?, &key, text.as_deref(), expected).await }.await
            {
                let mut failed = database.0.failed.borrow_mut();
                if failed.is_empty() {
                    storage::warn_of(&error);
                }
                failed.entry(key).or_insert(expected);
            }
        });
        has_begun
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

    /// Asks for the old text and sends the new one, together.
    fn begin(&self, key: &str, text: Option<&str>) -> Result<(IdbRequest, IdbTransaction), JsValue> {
        let write =
            self.0.database.clone()?.transaction_with_str_and_mode(TEXTS, IdbTransactionMode::Readwrite)?;
        let (store, key) = (write.object_store(TEXTS)?, JsValue::from(key));
        let old = store.get(&key)?;
        text.map_or_else(|| store.delete(&key), |text| store.put_with_key(&text.into(), &key))?;
        self.0.pending.borrow_mut().push(write.clone());
        Ok((old, write))
    }

    async fn finish(
        &self,
        (old, write): (IdbRequest, IdbTransaction),
        key: &str,
        text: Option<&str>,
        expected: u32,
    ) -> Result<(), JsValue> {
        let ended = either(|complete, abort| {
            write.set_oncomplete(Some(complete));
            write.set_onabort(Some(abort));
        });
        let old = answer(&old).await.map(|old| print_without_clock(old.as_string().as_deref()));
        let is_taken_back = old.is_ok_and(|old| old != expected) && write.abort().is_ok();
        let ended = ended.await;
        let was_given_up = !self.0.pending.borrow().contains(&write);
        self.0.pending.borrow_mut().retain(|other| *other != write);
        if was_given_up {
            return Ok(());
        }
        if is_taken_back || ended.is_ok() {
            journal::end(key, text);
        }
        if is_taken_back {
            return self.reread(key).await;
        }
        ended.map_err(|_| JsValue::from(write.error()))?;
        self.retry_pages(key);
        self.0.tabs.as_ref().map_or(Ok(()), |tabs| tabs.post_message(&key.into()))
    }
}

impl Drop for Shared {
    fn drop(&mut self) {
        self.tabs.iter().for_each(BroadcastChannel::close);
        self.database.iter().for_each(IdbDatabase::close);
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
