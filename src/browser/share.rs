use super::has;
use leptos::prelude::window;
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;
use web_sys::{DomException, ShareData};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sharing {
    /// The share sheet opened, whatever the player then did with it.
    Offered,
    Copied,
    Unavailable,
}

/// By share sheet, else by clipboard.
pub async fn share(text: &str, link: &str) -> Sharing {
    let navigator = window().navigator();
    if has(&navigator, "share") {
        let data = ShareData::new();
        data.set_text(text);
        data.set_url(link);
        match JsFuture::from(navigator.share_with_data(&data)).await {
            Err(error) if error.unchecked_ref::<DomException>().name() != "AbortError" => {}
            _ => return Sharing::Offered,
        }
    }
    if has(&navigator, "clipboard")
        && JsFuture::from(navigator.clipboard().write_text(&format!("{text} {link}"))).await.is_ok()
    {
        return Sharing::Copied;
    }
    Sharing::Unavailable
}
