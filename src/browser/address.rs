//! Where the site is, and what the address bar says.

use super::{LIVE, clock};
use crate::session::{Address, Kind, Request};
use js_sys::JsString;
use leptos::prelude::window;
use std::cell::OnceCell;
use wasm_bindgen::JsValue;
use web_sys::UrlSearchParams;

thread_local! {
    static FOLDERS: OnceCell<[String; 2]> = const { OnceCell::new() };
}

/// Sets the site's base path and its art's, both ending in `/`.
pub fn set_folders(base: String, art: String) {
    FOLDERS.with(|folders| _ = folders.set([base, art]));
}

fn in_folder(index: usize, path: &str) -> String {
    FOLDERS.with(|folders| format!("{}{path}", folders.get().map_or("/", |folders| &folders[index])))
}

/// The address of a path of the site, such as `help/`.
pub fn href(path: &str) -> String {
    in_folder(0, path)
}

pub fn art(path: &str) -> String {
    in_folder(1, path)
}

pub fn game_href(id: &str, query: &str) -> String {
    href(id) + if query.is_empty() { "/" } else { "/?" } + query
}

/// A mode's query, which may be empty, and one more parameter.
pub fn join_query(mode: &str, param: &str) -> String {
    if mode.is_empty() { param.into() } else { format!("{mode}&{param}") }
}

/// `name=value`, escaped.
pub fn param(name: &str, value: &str) -> String {
    let Ok(params) = UrlSearchParams::new() else { return String::new() };
    params.append(name, value);
    let mut text = String::from(params.to_string());
    // Chat apps take a last full stop for the end of the sentence.
    if text.ends_with('.') {
        text.pop();
        text += "%2E";
    }
    text
}

pub fn read_request(kind: &Kind, query: &str) -> (Request, Option<String>) {
    if !LIVE {
        return Default::default();
    }
    let params = UrlSearchParams::new_with_str(query).ok();
    let address = Address {
        param: &|name| params.as_ref()?.get(name),
        fold: &|text| JsString::from(text).normalize("NFKC").to_lower_case().into(),
        latest_day: clock::latest_day(),
    };
    Request::read(kind, &address)
}

pub fn origin() -> String {
    window().location().origin().unwrap_or_default()
}

pub fn query() -> String {
    window().location().search().unwrap_or_default()
}

pub fn path() -> String {
    window().location().pathname().unwrap_or_default()
}

/// Changes the address bar, and loads nothing.
pub fn show(address: &str, as_new_entry: bool) {
    if let Ok(history) = window().history() {
        _ = match as_new_entry {
            true => history.push_state_with_url(&JsValue::NULL, "", Some(address)),
            false => history.replace_state_with_url(&JsValue::NULL, "", Some(address)),
        };
    }
}
