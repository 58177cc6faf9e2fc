//! Bringing a pre-rendered page to life.

use super::notices;
use crate::browser::{address, page, storage};
use leptos::prelude::*;
use wasm_bindgen::JsCast;

/// Reads where the site is from the page. Call it before anything that stores or links.
pub fn prepare() {
    address::set_folders(page::root_attribute("data-base"), page::root_attribute("data-art"));
    storage::warn_with(notices::warn);
}

/// Puts the live view in place of the generator's picture of it.
///
/// It is built afresh rather than hydrated. The player's own game differs from the picture
/// anyway, a translated page can't upset it, and the wasm needs no hydration code.
pub fn mount(view: impl FnOnce() -> AnyView + 'static) {
    if let Some(island) = page::find("#island") {
        island.set_text_content(None);
        leptos::mount::mount_to(island.unchecked_into(), view).forget();
    }
}

/// Says that the page is waiting for more of itself.
pub fn mark_waiting() {
    if let Some(root) = document().document_element() {
        _ = root.remove_attribute("data-ready");
    }
}

/// Says that the page takes input.
pub fn mark_ready() {
    page::set_root_attribute("data-ready", "");
}
