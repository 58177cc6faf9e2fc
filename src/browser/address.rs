//! Reading and writing queries by the browser's own rules, and notes in its history.

use super::{IN_BROWSER, clock};
use crate::session::Address;
use js_sys::JsString;
use leptos::prelude::{location, window};
use web_sys::UrlSearchParams;

/// Decodes a query for `read`. The router's own `use_query_map` decodes each value twice, which
/// would spoil a seed such as `100%25`.
pub fn decode<T>(query: &str, read: impl FnOnce(&Address) -> T) -> T {
    let params = IN_BROWSER.then(|| UrlSearchParams::new_with_str(query).ok()).flatten();
    read(&Address {
        param: &|name| params.as_ref()?.get(name),
        fold: &|text| JsString::from(text).normalize("NFKC").to_lower_case().into(),
        latest_date: clock::latest_date(),
    })
}

/// A query, which may be empty, with one more parameter.
pub fn with_param(query: &str, name: &str, value: &str) -> String {
    let Ok(params) = UrlSearchParams::new_with_str(query) else { return query.into() };
    params.append(name, value);
    let mut text = String::from(params.to_string());
    // Chat apps take a last full stop for the end of the sentence.
    if text.ends_with('.') {
        text.pop();
        text += "%2E";
    }
    text
}

/// Leaves a note with the current entry of the history, if that is at this path.
pub fn note(path: &str, note: &str) {
    if location()
        .pathname()
        .is_ok_and(|here| here.trim_end_matches("index.html") == path.trim_end_matches("index.html"))
    {
        _ = window().history().map(|history| history.replace_state(&note.into(), ""));
    }
}

/// The note that the current entry has, which outlasts a reload.
pub fn noted() -> Option<String> {
    IN_BROWSER.then(|| window().history().ok()?.state().ok()?.as_string())?
}
