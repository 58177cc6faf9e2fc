//! Whether the browser means to keep the site's storage.

use super::has;
use js_sys::Reflect;
use leptos::prelude::window;
use wasm_bindgen_futures::JsFuture;

/// Asks the browser never to clear it for room.
pub fn ask() {
    let navigator = window().navigator();
    // Only Firefox has `oscpu`, and only Firefox would put the question to the player.
    if has(&navigator, "storage") && !has(&navigator, "oscpu") {
        _ = navigator.storage().persist();
    }
}

pub async fn is_promised() -> bool {
    let navigator = window().navigator();
    // This is false only in a tab of Safari, which erases what isn't visited whatever it has promised.
    let is_safari_tab =
        Reflect::get(&navigator, &"standalone".into()).is_ok_and(|is| is.as_bool() == Some(false));
    match has(&navigator, "storage").then(|| navigator.storage().persisted()) {
        Some(Ok(answer)) if !is_safari_tab => JsFuture::from(answer).await.is_ok_and(|is| is.is_truthy()),
        _ => false,
    }
}
