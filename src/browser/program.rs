//! Loading another of the site's wasm programs into the page.

use super::{page, storage};
use js_sys::{Map, Promise};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::HtmlElement;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = import)]
    fn import_module(url: &str) -> Promise;

    /// The module that wasm-bindgen writes for a program.
    pub type Program;
    #[wasm_bindgen(method, js_name = default)]
    fn start(this: &Program) -> Promise;
    #[wasm_bindgen(method)]
    fn show(this: &Program, host: &HtmlElement, unsaved: &Map) -> Shown;

    type Shown;
    #[wasm_bindgen(method)]
    fn free(this: &Shown);
}

/// Loads a program from beside this one, and so from the same release.
pub async fn load(name: &str) -> Result<Program, JsValue> {
    let own = page::root_attribute("data-program");
    let folder = own.trim_end_matches(|letter| letter != '/');
    let program: Program =
        JsFuture::from(import_module(&format!("{folder}{name}.js"))).await?.unchecked_into();
    JsFuture::from(program.start()).await?;
    Ok(program)
}

/// A program's view, which is unmounted when this is dropped.
pub struct Mounted(Shown);

impl Program {
    pub fn mount(&self, host: &HtmlElement) -> Mounted {
        Mounted(self.show(host, &storage::unsaved()))
    }
}

impl Drop for Mounted {
    fn drop(&mut self) {
        self.0.free();
    }
}
