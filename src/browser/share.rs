use super::page;
use leptos::prelude::window;
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;
use web_sys::{DomException, ShareData};

pub enum Shared {
    /// The share sheet opened, whatever the player then did with it.
    Offered,
    Copied,
    No,
}

/// By share sheet, else by clipboard.
pub async fn share(text: &str, link: &str) -> Shared {
    let navigator = window().navigator();
    if page::has(&navigator, "share") {
        let data = ShareData::new();
        data.set_text(text);
        data.set_url(link);
        match JsFuture::from(navigator.share_with_data(&data)).await {
            Err(error) if error.unchecked_ref::<DomException>().name() != "AbortError" => {}
            _ => return Shared::Offered,
        }
    }
    if page::has(&navigator, "clipboard")
        && JsFuture::from(navigator.clipboard().write_text(&format!("{text} {link}"))).await.is_ok()
    {
        return Shared::Copied;
    }
    Shared::No
}
