//! `localStorage`, under the site's own prefix. It answers at once, but may reach the disk a minute
//! late, so it holds only settings and what a closing page has yet to store.

use super::IN_BROWSER;
use js_sys::Object;
use leptos::prelude::window;
use wasm_bindgen::JsCast;
use web_sys::Storage;

#[derive(Clone)]
pub struct Local {
    /// What its keys begin with.
    pub name: String,
}

/// None where it is blocked.
fn storage() -> Option<Storage> {
    IN_BROWSER.then(|| window().local_storage().ok())??
}

impl Local {
    /// `base` is the site's path. Sites on one host share an origin, so every name begins with it.
    pub fn new(base: &str) -> Self {
        Self { name: format!("recess:{base}:") }
    }

    pub fn get(&self, key: &str) -> Option<String> {
        storage()?.get_item(&(self.name.clone() + key)).ok()?
    }

    /// Does nothing where it is blocked or full.
    pub fn set(&self, key: &str, text: &str) {
        storage().map(|storage| storage.set_item(&(self.name.clone() + key), text));
    }

    pub fn remove(&self, key: &str) {
        storage().map(|storage| storage.remove_item(&(self.name.clone() + key)));
    }

    /// The keys that begin so, in no order.
    pub fn keys(&self, prefix: &str) -> Vec<String> {
        let Some(storage) = storage() else { return Vec::new() };
        let own =
            |key: String| Some(key.strip_prefix(&self.name).filter(|key| key.starts_with(prefix))?.into());
        Object::keys(storage.unchecked_ref::<Object>())
            .iter()
            .filter_map(|key| own(key.as_string()?))
            .collect()
    }
}
