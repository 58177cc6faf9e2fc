//! `localStorage`, under the site's own prefix.

use super::{IN_BROWSER, has};
use crate::session::Store;
use js_sys::Object;
use leptos::prelude::window;
use rustc_hash::FxHashMap;
use std::cell::{Cell, RefCell};
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{DomException, Storage};

/// Why something could not be saved.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StorageFault {
    Full,
    Blocked,
}

impl From<JsValue> for StorageFault {
    fn from(error: JsValue) -> Self {
        let name = error.dyn_ref::<DomException>().map(DomException::name);
        if name.as_deref() == Some("QuotaExceededError") { Self::Full } else { Self::Blocked }
    }
}

/// A write that failed, which stands in for the stored text until it succeeds.
struct Unsaved {
    text: String,
    /// What was stored at the time. If that changes, another tab is ahead.
    instead: Option<String>,
}

pub struct LocalStore {
    name: String,
    unsaved: RefCell<FxHashMap<String, Unsaved>>,
    on_fault: Box<dyn Fn(StorageFault)>,
    has_asked_to_persist: Cell<bool>,
}

fn storage() -> Result<Storage, JsValue> {
    window().local_storage()?.ok_or(JsValue::NULL)
}

impl LocalStore {
    /// `base` is the site's path. Sites on one host share an origin, so every name begins with it.
    pub fn new(base: &str, on_fault: impl Fn(StorageFault) + 'static) -> Self {
        Self {
            name: format!("recess:{base}:"),
            unsaved: RefCell::default(),
            on_fault: Box::new(on_fault),
            has_asked_to_persist: Cell::new(false),
        }
    }

    /// What its keys begin with. The site's database has the same name.
    pub fn name(&self) -> &str {
        &self.name
    }

    pub fn has_unsaved(&self) -> bool {
        !self.unsaved.borrow().is_empty()
    }

    /// Asks the browser, once, never to clear the site's storage for room.
    pub fn ask_to_persist(&self) {
        if self.has_asked_to_persist.replace(true) {
            return;
        }
        let navigator = window().navigator();
        // Only Firefox has `oscpu`, and only Firefox would put the question to the player.
        if has(&navigator, "storage") && !has(&navigator, "oscpu") {
            _ = navigator.storage().persist();
        }
    }

    pub(super) fn report(&self, fault: StorageFault) {
        (self.on_fault)(fault);
    }

    /// Writes once, with no warning and no second try.
    pub(super) fn write(&self, key: &str, text: &str) -> Result<(), JsValue> {
        storage()?.set_item(&(self.name.clone() + key), text)
    }

    fn read(&self, key: &str) -> Option<String> {
        storage().ok()?.get_item(&(self.name.clone() + key)).ok()?
    }
}

impl Store for LocalStore {
    fn get(&self, key: &str) -> Option<String> {
        let stored = IN_BROWSER.then(|| self.read(key))?;
        match self.unsaved.borrow().get(key) {
            Some(unsaved) if unsaved.instead == stored => Some(unsaved.text.clone()),
            _ => stored,
        }
    }

    fn set(&self, key: &str, text: &str) -> bool {
        if !IN_BROWSER {
            return false;
        }
        if let Err(error) = self.write(key, text) {
            if !self.has_unsaved() {
                self.report(error.into());
            }
            let unsaved = Unsaved { text: text.into(), instead: self.read(key) };
            self.unsaved.borrow_mut().insert(key.into(), unsaved);
            return false;
        }
        // One success may mean that there is room again for the rest.
        self.unsaved.borrow_mut().retain(|other, Unsaved { text, instead }| {
            other != key && *instead == self.read(other) && self.write(other, text).is_err()
        });
        true
    }

    fn remove(&self, key: &str) {
        self.unsaved.borrow_mut().remove(key);
        if let Ok(storage) = storage() {
            _ = storage.remove_item(&(self.name.clone() + key));
        }
    }

    fn keys(&self, prefix: &str) -> Vec<String> {
        let unsaved = self.unsaved.borrow();
        let mut keys: Vec<String> = unsaved.keys().filter(|key| self.read(key).is_none()).cloned().collect();
        if let Some(Ok(storage)) = IN_BROWSER.then(storage) {
            for key in Object::keys(storage.unchecked_ref::<Object>()).iter() {
                keys.extend(key.as_string().unwrap_or_default().strip_prefix(&self.name).map(String::from));
            }
        }
        keys.retain(|key| key.starts_with(prefix));
        keys
    }
}
