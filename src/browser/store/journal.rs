//! The changes that a page has yet to store, in `localStorage`, where they outlast a reload.

use crate::browser::{clock, local::Local};
use crate::session::Change;
use js_sys::{Array, JSON};
use wasm_bindgen::{JsCast, JsValue};

const UNSAVED: &str = "unsaved/";

/// Replaces a page's journal, and gives its key if there is anything in it.
pub fn write(local: &Local, key: Option<String>, changes: &[&Change]) -> Option<String> {
    if changes.is_empty() {
        local.remove(&key?);
        return None;
    }
    let key = key.unwrap_or_else(|| format!("{UNSAVED}{}", clock::random()));
    let texts: Array = changes.iter().flat_map(|change| change.to_texts()).map(JsValue::from).collect();
    local.set(&key, &String::from(JSON::stringify(&texts).ok()?));
    Some(key)
}

/// Those of every other page. If one of the pages is still open, its changes are merely made twice.
pub fn take_others(local: &Local, own: Option<&str>) -> Vec<Change> {
    let mut changes = Vec::new();
    for key in local.keys(UNSAVED).into_iter().filter(|key| own != Some(key)) {
        let list = local.get(&key).and_then(|json| JSON::parse(&json).ok()?.dyn_into::<Array>().ok());
        let texts: Vec<String> =
            list.iter().flat_map(Array::iter).filter_map(|text| text.as_string()).collect();
        changes.extend(texts.as_chunks().0.iter().filter_map(Change::from_texts));
        local.remove(&key);
    }
    changes
}
