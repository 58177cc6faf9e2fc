//! Files in and out of the page.

use super::either;
use js_sys::Array;
use leptos::prelude::document;
use wasm_bindgen::prelude::*;
use web_sys::{Blob, Event, File, FileReader, HtmlAnchorElement, HtmlInputElement, Url};

pub const MEGABYTE: f64 = 1_000_000.0;

/// The file that an input's `change` brought. Choosing the same one again will fire again.
pub fn chosen(event: &Event) -> Option<File> {
    let input: HtmlInputElement = event.target()?.unchecked_into();
    let file = input.files()?.get(0);
    input.set_value("");
    file
}

/// `FileReader`, unlike `Blob.text()`, heeds a UTF-16 byte-order mark too.
pub async fn text(blob: &Blob) -> Result<JsValue, JsValue> {
    read(blob, FileReader::read_as_text).await
}

pub async fn data_url(blob: &Blob) -> Result<JsValue, JsValue> {
    read(blob, FileReader::read_as_data_url).await
}

async fn read(blob: &Blob, how: fn(&FileReader, &Blob) -> Result<(), JsValue>) -> Result<JsValue, JsValue> {
    let reader = FileReader::new()?;
    how(&reader, blob)?;
    either(|load, error| {
        reader.set_onload(Some(load));
        reader.set_onerror(Some(error));
    })
    .await?;
    reader.result()
}

pub fn download(name: &str, text: &JsValue) -> Result<(), JsValue> {
    let link: HtmlAnchorElement = document().create_element("a")?.unchecked_into();
    link.set_href(&Url::create_object_url_with_blob(&Blob::new_with_str_sequence(&Array::of1(text))?)?);
    link.set_download(name);
    link.click();
    Ok(())
}
