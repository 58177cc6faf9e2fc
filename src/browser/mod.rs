//! The browser's side of things: the page, its input, and the stores that sessions save to.
//! Nothing here knows of any one game.

pub mod address;
pub mod canvas;
pub mod clock;
pub mod database;
pub mod export;
pub mod files;
pub mod focus;
mod journal;
pub mod keys;
pub mod page;
pub mod photo;
pub mod program;
pub mod setting;
pub mod share;
pub mod sound;
pub mod storage;

use js_sys::{Function, Promise};
use wasm_bindgen_futures::JsFuture;

/// False in the generator, which renders the same components with no browser behind them.
pub const LIVE: bool = cfg!(target_arch = "wasm32");

/// Waits for one of two handlers to be called.
fn either(mut listen: impl FnMut(&Function, &Function)) -> JsFuture {
    Promise::new(&mut |resolve, reject| listen(&resolve, &reject)).into()
}
