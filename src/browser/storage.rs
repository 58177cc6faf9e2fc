//! `localStorage`, under the site's own prefix.

use super::{LIVE, address, page};
use crate::session::Store;
use js_sys::Object;
use leptos::prelude::*;
use std::cell::{Cell, RefCell};
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{DomException, Storage};

/// A write that failed, which stands in for the stored text until it succeeds.
struct Unsaved {
    key: String,
    text: String,
    /// What was stored instead. If that changes, another tab is ahead.
    stored: Option<String>,
}

thread_local! {
    static UNSAVED: RefCell<Vec<Unsaved>> = const { RefCell::new(Vec::new()) };
    static WARN: Cell<fn(&str)> = const { Cell::new(|_| ()) };
    static ASKED_TO_PERSIST: Cell<bool> = const { Cell::new(false) };
    static SETTINGS: ArcTrigger = ArcTrigger::new();
}

/// Sets who is told when something can't be saved.
pub fn warn_with(warn: fn(&str)) {
    WARN.set(warn);
}

pub(super) fn warn_of(error: &JsValue) {
    let is_full = error.dyn_ref::<DomException>().is_some_and(|error| error.name() == "QuotaExceededError");
    let cause = if is_full { "is full" } else { "is blocked" };
    WARN.get()(&format!("Your progress can't be saved, as this browser's storage {cause}. You can play on."));
}

/// Sites on one host share an origin, so every name begins with the base path.
pub fn site_name() -> String {
    format!("recess:{}:", address::href(""))
}

fn storage() -> Result<Storage, JsValue> {
    window().local_storage()?.ok_or(JsValue::NULL)
}

fn stored(key: &str) -> Option<String> {
    LIVE.then(|| storage().ok()?.get_item(&(site_name() + key)).ok()?)?
}

fn store(key: &str, text: &str) -> Result<(), JsValue> {
    storage()?.set_item(&(site_name() + key), text)
}

pub struct Local;

impl Local {
    /// Whether every write so far has gone through.
    pub fn is_saved(&self) -> bool {
        UNSAVED.with_borrow(Vec::is_empty)
    }
}

impl Store for Local {
    fn get(&self, key: &str) -> Option<String> {
        let stored = stored(key);
        UNSAVED.with_borrow(|unsaved| {
            let newer = unsaved.iter().find(|write| write.key == key && write.stored == stored);
            newer.map(|write| write.text.clone()).or(stored)
        })
    }

    fn set(&self, key: &str, text: &str) -> bool {
        if !LIVE {
            return false;
        }
        let result = store(key, text);
        let mut unsaved = UNSAVED.take();
        let is_news = unsaved.is_empty();
        // One success may mean that there is room again for the rest.
        let is_settled = |write: &Unsaved| {
            result.is_ok() && (stored(&write.key) != write.stored || store(&write.key, &write.text).is_ok())
        };
        unsaved.retain(|write| write.key != key && !is_settled(write));
        if let Err(error) = &result {
            unsaved.push(Unsaved { key: key.into(), text: text.into(), stored: stored(key) });
            if is_news {
                warn_of(error);
            }
        }
        UNSAVED.set(unsaved);
        result.is_ok()
    }

    fn remove(&self, key: &str) {
        UNSAVED.with_borrow_mut(|unsaved| unsaved.retain(|write| write.key != key));
        if let Ok(storage) = storage() {
            _ = storage.remove_item(&(site_name() + key));
        }
    }

    fn keys(&self, prefix: &str) -> Vec<String> {
        let mut keys = Vec::new();
        if let Some(Ok(storage)) = LIVE.then(storage) {
            let site = site_name();
            for key in
                Object::keys(storage.unchecked_ref::<Object>()).iter().filter_map(|key| key.as_string())
            {
                keys.extend(key.strip_prefix(&site).filter(|key| key.starts_with(prefix)).map(String::from));
            }
        }
        UNSAVED.with_borrow(|unsaved| {
            for write in unsaved.iter().filter(|write| write.key.starts_with(prefix)) {
                if !keys.contains(&write.key) {
                    keys.push(write.key.clone());
                }
            }
        });
        keys
    }
}

/// Asks the browser never to clear the site's storage for room.
pub fn ask_to_persist() {
    let navigator = window().navigator();
    // Only Firefox has `oscpu`, and only Firefox puts the question to the player.
    let would_prompt = || page::has(&navigator, "oscpu");
    if !ASKED_TO_PERSIST.replace(true) && page::has(&navigator, "storage") && !would_prompt() {
        _ = navigator.storage().persist();
    }
}

/// Something that the player has chosen on this device. Reading it is reactive.
#[derive(Clone, Copy)]
pub struct Setting(pub &'static str);

impl Setting {
    pub fn get(self) -> String {
        SETTINGS.with(Track::track);
        Local.get(&format!("setting/{}", self.0)).unwrap_or_default()
    }

    pub fn set(self, value: &str) {
        Local.set(&format!("setting/{}", self.0), value);
        SETTINGS.with(Notify::notify);
    }

    pub fn is_on(self) -> bool {
        !self.get().is_empty()
    }

    pub fn toggle(self) {
        self.set(if self.is_on() { "" } else { "on" });
    }
}
