//! Brings a pre-rendered page to life.
//!
//! The app is mounted afresh rather than hydrated. The player's saved game differs from the one
//! in the HTML anyway, a translated page can't upset it, and the wasm needs no hydration code.

use super::context::{self, Notices, Site};
use super::words;
use crate::browser::local::Local;
use crate::browser::store::{Contents, Store};
use leptos::prelude::*;
use wasm_bindgen::JsCast;

pub fn replace_html_with<V: IntoView + 'static>(app: fn() -> V) {
    let root = document().document_element().expect("a page has a root");
    let data = |name| root.get_attribute(name).unwrap_or_default();
    let site = Site { base: data("data-base"), art: data("data-art"), index: data("data-index") };
    let store = Store::new(Local::new(&site.base));
    let contents = match data("data-stored").as_str() {
        "nothing" => Contents::Nothing,
        "old" => Contents::OldSaves,
        _ => Contents::Saves,
    };

    // The app is built off the page, so the HTML stays in sight until the route's code has loaded.
    let island = document().get_element_by_id("island").expect("the generator writes an island");
    let live = document().create_element("div").expect("div is a tag");
    wasm_bindgen_futures::spawn_local(async move {
        let trouble = store.open(contents).await.err();
        leptos::mount::mount_to(live.clone().unchecked_into(), move || {
            let on_first_page = UnsyncCallback::new(move |()| island.replace_children_with_node_1(&live));
            context::provide_all(site, store, Some(on_first_page));
            trouble.inspect(|&trouble| expect_context::<Notices>().warn(words::trouble(trouble)));
            app()
        })
        .forget();
    });
}
