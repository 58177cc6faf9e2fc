//! The export file. `docs/formats.md` describes it.

use crate::session::{Memory, Store, archive::KEPT};
use gloo_file::{Blob, File, futures::read_as_text};
use js_sys::{Array, JSON};
use leptos::prelude::document;
use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};
use serde_wasm_bindgen::{Serializer, from_value};
use wasm_bindgen::prelude::*;
use web_sys::{HtmlAnchorElement, Url};

const FORMAT: &str = "recess-export";
const VERSION: u32 = 1;
pub const LARGEST_MEGABYTES: u64 = 250;

type Section = FxHashMap<String, String>;

/// Read first, as the rest may be different in another version.
#[derive(Deserialize)]
struct Label {
    format: String,
    version: Option<u32>,
}

#[derive(Serialize, Deserialize)]
struct Export {
    format: String,
    version: u32,
    local: Option<Section>,
    database: Option<Section>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ImportError {
    TooLarge,
    Empty,
    Unreadable,
    NotJson,
    NotAnExport,
    Newer,
    NoVersion,
    PartMissing,
    NotText,
}

/// Hands the player a file of everything in the two stores.
pub fn download(name: &str, local: &dyn Store, database: &dyn Store) -> Result<(), JsValue> {
    let section = |store: &dyn Store| {
        let keys = KEPT.iter().flat_map(|prefix| store.keys(prefix));
        Some(keys.filter_map(|key| store.get(&key).map(|text| (key, text))).collect())
    };
    let export = Export {
        format: FORMAT.into(),
        version: VERSION,
        local: section(local),
        database: section(database),
    };
    let json = JSON::stringify(&export.serialize(&Serializer::json_compatible())?)?;
    let link: HtmlAnchorElement = document().create_element("a")?.unchecked_into();
    // The address is never revoked, as there is no telling when the download has finished with it.
    let file = web_sys::Blob::new_with_str_sequence(&Array::of1(&json))?;
    link.set_href(&Url::create_object_url_with_blob(&file)?);
    link.set_download(name);
    link.click();
    Ok(())
}

/// What the file holds for `localStorage`, and for the database.
pub async fn read(file: &File) -> Result<[Memory; 2], ImportError> {
    if file.size() > LARGEST_MEGABYTES * 1_000_000 {
        return Err(ImportError::TooLarge);
    } else if file.size() == 0 {
        return Err(ImportError::Empty);
    }
    let json = parse(file).await?;
    match from_value(json.clone()) {
        Ok(Label { format, version }) if format == FORMAT => match version {
            Some(VERSION) => {}
            Some(later) if later > VERSION => return Err(ImportError::Newer),
            _ => return Err(ImportError::NoVersion),
        },
        _ => return Err(ImportError::NotAnExport),
    }
    let Export { local, database, .. } = from_value(json).or(Err(ImportError::NotText))?;
    let (local, database) = local.zip(database).ok_or(ImportError::PartMissing)?;
    Ok([local, database].map(Memory::from_iter))
}

/// The reader heeds any byte-order mark, so a file that an editor has saved as UTF-16 opens too.
async fn parse(file: &Blob) -> Result<JsValue, ImportError> {
    let text = read_as_text(file).await.or(Err(ImportError::Unreadable))?;
    JSON::parse(&text).or(Err(ImportError::NotJson))
}
