//! Thin wrappers round the browser's own services: storage, files, canvas, clock and sound.
//! Nothing here knows of any one game, or says anything to the player.

pub mod address;
pub mod canvas;
pub mod clock;
pub mod export;
pub mod local;
pub mod persistence;
pub mod photo;
pub mod share;
pub mod sound;
pub(crate) mod split;
pub mod store;

use js_sys::{Function, Promise, Reflect};
use wasm_bindgen::JsValue;
use wasm_bindgen_futures::JsFuture;

/// False in the generator, which renders the same components to HTML with no browser behind them.
pub const IN_BROWSER: bool = cfg!(target_arch = "wasm32");

/// Hands `listen` a callback for success and one for failure, and waits for either to be called.
fn await_callback(mut listen: impl FnMut(&Function, &Function)) -> JsFuture {
    Promise::new(&mut |resolve, reject| listen(&resolve, &reject)).into()
}

/// Whether an object has a feature, as some exist only in some browsers or over HTTPS.
fn has(object: &JsValue, feature: &str) -> bool {
    Reflect::get(object, &feature.into()).is_ok_and(|value| value.is_truthy())
}
