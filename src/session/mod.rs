//! A game in progress: its deal, moves, clock, save, link and result. Written once for every
//! [`Game`](crate::rules::Game). It sees the browser only as a [`Platform`].

pub mod archive;
mod category;
mod date;
mod platform;
mod playing;
mod request;
pub mod results;
mod save;
pub mod shelf;
mod source;
mod stats;
mod store;

pub use category::Category;
pub use date::Date;
pub use platform::Platform;
pub use playing::{Position, Session, Unplayed};
pub use request::{Address, LONGEST_SEED, Request, WrongParam};
pub use results::GameResult;
pub use save::{Damage, Save, fingerprint_without_clock};
pub use source::DealSource;
pub use stats::Stats;
pub use store::{Memory, Store};
