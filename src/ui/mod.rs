//! The Leptos app. Imports point one way, down this list:
//!
//! - [`app`]: the root components and the list of routes. [`mount`] mounts them.
//! - [`shell`]: what is round every page: the bar, the settings and the notices.
//! - [`pages`]: the pages that aren't games.
//! - [`games`]: a folder for each game.
//! - [`play`]: what all games' pages share: the game as reactive state, and the frame round it.
//! - [`lazy`]: components that are downloaded when they are needed.
//! - [`widgets`]: components that know of no game.
//! - [`hooks`]: the browser's events, as signals and callbacks.
//! - [`context`]: the state that the app hands down to everything.
//! - [`words`]: the wording that belongs to no one game or page.

pub mod app;
pub mod context;
pub mod games;
pub mod hooks;
pub mod lazy;
pub mod mount;
pub mod pages;
pub mod play;
pub mod shell;
pub mod widgets;
pub mod words;
