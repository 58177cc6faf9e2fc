//! IndexedDB as a [`Store`], for what is too large for `localStorage`.
//!
//! It is read whole into memory. Each write goes through only if the database still holds what
//! this tab last saw under that key, and is then passed on to the other tabs.

use super::storage;
use crate::session::{Memory, Store};
use js_sys::{Array, Promise};
use leptos::{prelude::window, task::spawn_local};
use std::cell::{Cell, OnceCell};
use std::rc::Rc;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{
    BroadcastChannel, IdbDatabase, IdbKeyRange, IdbObjectStore, IdbRequest, IdbTransactionMode, MessageEvent,
};

const TEXTS: &str = "texts";

#[derive(Clone)]
pub struct Database(Rc<Shared>);

struct Shared {
    database: Result<IdbDatabase, JsValue>,
    tabs: Option<BroadcastChannel>,
    cache: Memory,
    /// After a failed write, memory is ahead of the database and is all there is.
    has_failed: Cell<bool>,
    on_change: OnceCell<Box<dyn Fn()>>,
}

async fn answer(request: &IdbRequest) -> Result<JsValue, JsValue> {
    let done = Promise::new(&mut |resolve, reject| {
        request.set_onsuccess(Some(&resolve));
        request.set_onerror(Some(&reject));
    });
    JsFuture::from(done).await?;
    request.result()
}

async fn connect() -> Result<IdbDatabase, JsValue> {
    let request = window().indexed_db()?.ok_or(JsValue::NULL)?.open(&storage::site_name())?;
    let opening = request.clone();
    let create = Closure::once_into_js(move || {
        _ = opening
            .result()
            .and_then(|database| database.unchecked_into::<IdbDatabase>().create_object_store(TEXTS));
    });
    request.set_onupgradeneeded(Some(create.unchecked_ref()));
    Ok(answer(&request).await?.unchecked_into())
}

impl Database {
    /// Opens it with the keys that begin so. If it can't be opened it is empty, and writes warn.
    pub async fn open(prefix: &str) -> Self {
        let database = Self(Rc::new(Shared {
            database: connect().await,
            tabs: BroadcastChannel::new(&storage::site_name()).ok(),
            cache: Memory::default(),
            has_failed: Cell::new(false),
            on_change: OnceCell::new(),
        }));
        _ = database.load(prefix).await;
        database
    }

    fn texts(&self, mode: IdbTransactionMode) -> Result<IdbObjectStore, JsValue> {
        self.0.database.clone()?.transaction_with_str_and_mode(TEXTS, mode)?.object_store(TEXTS)
    }

    async fn load(&self, prefix: &str) -> Result<(), JsValue> {
        let store = self.texts(IdbTransactionMode::Readonly)?;
        let range = IdbKeyRange::bound(&prefix.into(), &format!("{prefix}\u{ffff}").into())?;
        let (keys, texts) = (store.get_all_keys_with_key(&range)?, store.get_all_with_key(&range)?);
        let texts: Array = answer(&texts).await?.unchecked_into();
        for (index, key) in keys.result()?.unchecked_into::<Array>().iter().enumerate() {
            self.remember(&key.as_string().unwrap_or_default(), &texts.get(index as u32));
        }
        Ok(())
    }

    fn remember(&self, key: &str, text: &JsValue) {
        match text.as_string() {
            Some(text) => _ = self.0.cache.set(key, &text),
            None => self.0.cache.remove(key),
        }
    }

    fn adopt(&self, key: &str, text: &JsValue) {
        self.remember(key, text);
        if let Some(on_change) = self.0.on_change.get() {
            on_change();
        }
    }

    /// Follows what other tabs write, for the life of the page.
    pub fn follow(&self, on_change: impl Fn() + 'static) {
        _ = self.0.on_change.set(Box::new(on_change));
        let database = self.clone();
        let hear = Closure::<dyn Fn(MessageEvent)>::new(move |event: MessageEvent| {
            let pair: Array = event.data().unchecked_into();
            database.adopt(&pair.get(0).as_string().unwrap_or_default(), &pair.get(1));
        });
        if let Some(tabs) = &self.0.tabs {
            tabs.set_onmessage(Some(hear.into_js_value().unchecked_ref()));
        }
    }

    /// Waits for the writes so far, and says whether they all went through.
    pub async fn is_saved(&self) -> bool {
        // Transactions run in order, so any read comes after them.
        _ = self.load("none").await;
        !self.0.has_failed.get()
    }

    fn write(&self, key: &str, text: JsValue) -> bool {
        let expected = self.0.cache.get(key);
        self.remember(key, &text);
        if self.0.has_failed.get() {
            return false;
        }
        // Begun here rather than in the task, to keep the writes in order.
        let store = self.texts(IdbTransactionMode::Readwrite);
        let (database, key) = (self.clone(), key.to_string());
        spawn_local(async move {
            if let Err(error) = database.swap(store, &key, expected, text).await
                && !database.0.has_failed.replace(true)
            {
                storage::warn_of(&error);
            }
        });
        self.0.database.is_ok()
    }

    async fn swap(
        &self,
        store: Result<IdbObjectStore, JsValue>,
        key: &str,
        expected: Option<String>,
        text: JsValue,
    ) -> Result<(), JsValue> {
        let (store, name) = (store?, JsValue::from(key));
        let stored = answer(&store.get(&name)?).await?;
        if stored.as_string() != expected {
            self.adopt(key, &stored);
            return Ok(());
        }
        if text.is_null() { store.delete(&name) } else { store.put_with_key(&text, &name) }?;
        let transaction = store.transaction();
        let done = Promise::new(&mut |resolve, reject| {
            transaction.set_oncomplete(Some(&resolve));
            transaction.set_onabort(Some(&reject));
        });
        JsFuture::from(done).await.map_err(|_| JsValue::from(transaction.error()))?;
        self.0.tabs.as_ref().map_or(Ok(()), |tabs| tabs.post_message(&Array::of2(&name, &text)))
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
        self.write(key, text.into())
    }

    fn remove(&self, key: &str) {
        self.write(key, JsValue::NULL);
    }

    fn keys(&self, prefix: &str) -> Vec<String> {
        self.0.cache.keys(prefix)
    }
}
