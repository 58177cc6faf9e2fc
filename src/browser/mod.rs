//! Thin wrappers over web-sys. They know of no game.

pub mod address;
pub mod canvas;
pub mod clock;
pub mod database;
pub mod export;
pub mod files;
mod journal;
pub mod keys;
pub mod page;
pub mod photo;
pub mod program;
pub mod setting;
pub mod share;
pub mod sound;
pub mod storage;

/// False in the generator, which renders the same components with no browser behind them.
pub const LIVE: bool = cfg!(target_arch = "wasm32");
