//! `localStorage`, under the site's own prefix.

use super::{LIVE, address, page};
use crate::session::{Store, results::RESULTS};
use js_sys::{Array, Map, Object};
use leptos::prelude::window;
use std::cell::{Cell, RefCell};
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{DomException, Storage, StorageEvent};

thread_local! {
    /// Writes that failed, which stand in for the stored text until they succeed. With each goes
    /// what was stored instead: if that changes, another tab is ahead. They are kept in
    /// JavaScript so that the records program, another wasm, can export them.
    static UNSAVED: RefCell<Map> = RefCell::new(Map::new());
    static WARN: Cell<fn(&str)> = const { Cell::new(|_| ()) };
    static ASKED_TO_PERSIST: Cell<bool> = const { Cell::new(false) };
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
    storage().ok()?.get_item(&(site_name() + key)).ok()?
}

pub(super) fn store(key: &str, text: &str) -> Result<(), JsValue> {
    storage()?.set_item(&(site_name() + key), text)
}

pub fn unsaved() -> Map {
    UNSAVED.with_borrow(Map::clone)
}

pub fn share_unsaved(unsaved: Map) {
    UNSAVED.set(unsaved);
}

fn unsaved_keys() -> Vec<String> {
    strings(&Array::from(&unsaved().keys()))
}

fn unsaved_text(key: &str, stored: &Option<String>) -> Option<String> {
    let write: Array = unsaved().get(&key.into()).dyn_into().ok()?;
    write.get(0).as_string().filter(|_| write.get(1).as_string() == *stored)
}

fn strings(array: &Array) -> Vec<String> {
    array.iter().filter_map(|text| text.as_string()).collect()
}

pub struct Local;

impl Store for Local {
    fn get(&self, key: &str) -> Option<String> {
        let stored = LIVE.then(|| stored(key))?;
        unsaved_text(key, &stored).or(stored)
    }

    fn set(&self, key: &str, text: &str) -> bool {
        if !LIVE {
            return false;
        }
        let unsaved = unsaved();
        if let Err(error) = store(key, text) {
            if unsaved.size() == 0 {
                warn_of(&error);
            }
            unsaved.set(&key.into(), &Array::of2(&text.into(), &stored(key).into()));
            return false;
        }
        unsaved.delete(&key.into());
        // One success may mean that there is room again for the rest.
        for key in unsaved_keys() {
            if unsaved_text(&key, &stored(&key)).is_none_or(|text| store(&key, &text).is_ok()) {
                unsaved.delete(&key.into());
            }
        }
        true
    }

    fn remove(&self, key: &str) {
        unsaved().delete(&key.into());
        if let Ok(storage) = storage() {
            _ = storage.remove_item(&(site_name() + key));
        }
    }

    fn keys(&self, prefix: &str) -> Vec<String> {
        if !LIVE {
            return Vec::new();
        }
        let mut keys = unsaved_keys();
        keys.retain(|key| key.starts_with(prefix) && stored(key).is_none());
        if let Ok(storage) = storage() {
            let site = site_name();
            for key in strings(&Object::keys(storage.unchecked_ref::<Object>())) {
                keys.extend(key.strip_prefix(&site).filter(|key| key.starts_with(prefix)).map(String::from));
            }
        }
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

/// Calls back when another tab changes a result, for as long as the calling component lives.
pub fn on_result(then: impl Fn() + 'static) {
    page::listen("storage", move |event: &StorageEvent| {
        if event.key().is_none_or(|key| key.starts_with(&(site_name() + RESULTS))) {
            then();
        }
    });
}
