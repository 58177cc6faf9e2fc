//! The wasm of the records, export and import, which the arcade loads on demand.

use leptos::prelude::*;
use recess::browser::storage;
use recess::ui::{island, records::Ledger};
use std::any::Any;
use wasm_bindgen::prelude::wasm_bindgen;

/// Freeing it unmounts the view.
#[wasm_bindgen]
pub struct Shown {
    _mounted: Box<dyn Any>,
}

#[wasm_bindgen]
pub fn show(host: web_sys::HtmlElement, unsaved: js_sys::Map) -> Shown {
    storage::share_unsaved(unsaved);
    Shown { _mounted: Box::new(leptos::mount::mount_to(host, || view! { <Ledger /> }.into_any())) }
}

fn main() {
    island::prepare();
}
