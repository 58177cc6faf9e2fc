//! A game in progress: its deal, moves, clock, save, link and result. Written once for every
//! [`Game`](crate::rules::Game). It sees the browser only as a [`Platform`], and the store only
//! as a [`Transaction`].

pub mod archive;
mod category;
mod change;
pub mod check;
mod date;
pub mod format1;
mod found;
mod head;
mod platform;
mod playing;
mod request;
pub mod results;
mod save;
pub mod shelf;
mod source;
mod stats;
mod transaction;

pub use category::Category;
pub use change::{Applied, Cause, Change};
pub use date::Date;
pub use found::{Found, Wanted};
pub use head::{Damage, Head};
pub use platform::Platform;
pub use playing::{Position, Session};
pub use request::{Address, LONGEST_SEED, Request, WrongParam};
pub use results::GameResult;
pub use save::{Save, past_key};
pub use source::DealSource;
pub use stats::Stats;
pub use transaction::{Entry, Transaction, is_folder};
