//! Recess, a browser arcade. `docs/develop.md` is the tour.
//!
//! Imports point one way: `site` → `ui` → `browser` → `session` → `rules`. Beside them, `input`
//! imports nothing.

pub mod browser;
pub mod input;
pub mod rules;
pub mod session;
#[cfg(not(target_arch = "wasm32"))]
pub mod site;
pub mod ui;
