//! Keeping the keyboard's place as the page changes.

use super::{clock, page};
use leptos::prelude::document;
use wasm_bindgen::JsCast;
use web_sys::HtmlElement;

pub fn to(selector: &str) {
    if let Some(element) = page::find(selector) {
        _ = element.unchecked_ref::<HtmlElement>().focus();
    }
}

/// If the change under way takes away the focused control, focus goes to the one with the
/// class `next`, or else to the heading.
pub fn keep() {
    let Some(focused) = document().active_element() else { return };
    clock::soon(Box::new(move || {
        let is_lost = !focused.is_connected() || focused.has_attribute("disabled");
        if is_lost && page::find(":focus:not(:disabled)").is_none() {
            to(if page::find(".next:enabled").is_some() { ".next:enabled" } else { "h1" });
        }
    }));
}
