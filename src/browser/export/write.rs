use super::{FORMAT, Progress, VERSION};
use crate::browser::store::Store;
use crate::session::archive::{Archive, Damaged, TEXTS};
use crate::session::shelf::photo_named_in;
use js_sys::{Array, JSON};
use leptos::prelude::{document, window};
use rustc_hash::FxHashSet;
use wasm_bindgen::prelude::*;
use web_sys::{Blob, BlobPropertyBag, HtmlAnchorElement, Url};

pub struct Exported {
    /// Texts go into the file as they are. A photo is left out.
    pub damaged: Vec<Damaged>,
    /// False if the database could not be read, so that the file has only what this page holds.
    pub is_whole: bool,
    /// A frame may forbid downloads, and its page is never told.
    pub is_in_frame: bool,
}

/// Hands the player a file of everything in the store.
pub async fn download(name: &str, store: &Store, progress: Progress<'_>) -> Result<Exported, JsValue> {
    store.take_up_journals();
    let mut entries = Vec::new();
    let read = store.read_with(&mut |store| entries = TEXTS.map(|folder| store.list(folder)).concat()).await;
    let photos: FxHashSet<_> = entries.iter().filter_map(|(_, text)| photo_named_in(text)).collect();

    let parts = Array::of1(&format!(r#"{{"format":"{FORMAT}","version":{VERSION},"entries":{{"#).into());
    let quoted = |text: &str| JSON::stringify(&text.into()).map(String::from);
    let comma = || if parts.length() > 1 { "," } else { "" };
    for (key, text) in &entries {
        parts.push(&format!("{}\n{}:{}", comma(), quoted(key)?, quoted(text)?).into());
    }
    let mut lost = Vec::new();
    for (done, key) in photos.iter().enumerate() {
        progress((100 * done / photos.len()) as u32);
        match store.photo(key).await {
            // A `data:` URL needs no escaping.
            Some(photo) if photo.url().await.is_some() => {
                parts.push(&format!("{}\n{}:\"", comma(), quoted(key)?).into());
                parts.push(&photo.blob);
                parts.push(&"\"".into());
            }
            _ => lost.push(Damaged::Photo),
        }
    }
    parts.push(&"\n}}\n".into());

    let options = BlobPropertyBag::new();
    options.set_type("application/json");
    let file = Blob::new_with_blob_sequence_and_options(&parts, &options)?;
    let link: HtmlAnchorElement = document().create_element("a")?.unchecked_into();
    // The address is never revoked, as there is no telling when the download has finished with it.
    link.set_href(&Url::create_object_url_with_blob(&file)?);
    link.set_download(name);
    link.click();
    Ok(Exported {
        damaged: [Archive::read(entries).damaged(), lost].concat(),
        is_whole: read.is_ok(),
        is_in_frame: window().top()? != Some(window()),
    })
}
