//! The export file, written and parsed by the browser's own JSON. `docs/formats.md` describes it.

use super::files::{self, MEGABYTE};
use crate::session::{Memory, Store, archive::KEPT};
use js_sys::{JSON, Object, Reflect};
use wasm_bindgen::prelude::*;
use web_sys::File;

const FORMAT: &str = "recess-export";
const VERSION: f64 = 1.0;
const SECTIONS: [&str; 2] = ["local", "database"];
const LARGEST: f64 = 250.0 * MEGABYTE;

#[wasm_bindgen]
extern "C" {
    /// Takes the text as it is in JavaScript, where js-sys would copy it into wasm and back.
    #[wasm_bindgen(catch, js_namespace = JSON)]
    fn parse(text: &JsValue) -> Result<JsValue, JsValue>;
}

pub fn write(local: &dyn Store, database: &dyn Store) -> Result<JsValue, JsValue> {
    let file = Object::new();
    Reflect::set(&file, &"format".into(), &FORMAT.into())?;
    Reflect::set(&file, &"version".into(), &VERSION.into())?;
    for (name, store) in SECTIONS.into_iter().zip([local, database]) {
        let section = Object::new();
        for prefix in KEPT {
            for key in store.keys(prefix) {
                Reflect::set(&section, &key.as_str().into(), &store.get(&key).unwrap_or_default().into())?;
            }
        }
        Reflect::set(&file, &name.into(), &section)?;
    }
    JSON::stringify(&file).map(Into::into)
}

/// The file's two sections, or a sentence on what is wrong with it.
pub async fn read(file: &File) -> Result<[Memory; 2], &'static str> {
    if file.size() > LARGEST {
        return Err("it is larger than the limit of 250 MB.");
    } else if file.size() == 0.0 {
        return Err("it is empty.");
    }
    let text = files::text(file).await.or(Err("the browser could not read it."))?;
    let json = parse(&text).or(Err("it is not JSON, or has been cut short."))?;
    let field = |object: &JsValue, name: &JsValue| Reflect::get(object, name).unwrap_or_default();
    match field(&json, &"version".into()).as_f64() {
        _ if field(&json, &"format".into()) != FORMAT => return Err("it is not a Recess export."),
        Some(VERSION) => {}
        Some(later) if later > VERSION => return Err("it is from a newer version of Recess."),
        _ => return Err("its version is missing."),
    }
    let sections = [Memory::default(), Memory::default()];
    for (name, store) in SECTIONS.into_iter().zip(&sections) {
        let section: Object = field(&json, &name.into()).dyn_into().or(Err("a part of it is missing."))?;
        for key in Object::keys(&section).iter() {
            let text = field(&section, &key).as_string().ok_or("one of its entries is not text.")?;
            store.set(&key.as_string().unwrap_or_default(), &text);
        }
    }
    Ok(sections)
}
