//! A folder for each game. In each, `mod.rs` has the page and `words.rs` all that it says.

pub mod hiding;
pub mod jigsaw;
pub mod mowers;
pub mod table;
pub mod truffle;

use super::play::{Card, Glance, Namer, Wording};
use crate::{rules, session::Save};
use leptos::prelude::AnyView;

/// Makes four lists, all in the same order. With one, every page would download all of it.
macro_rules! catalogue {
    ($($game:ty,)*) => {
        pub const CARDS: &[Card] = &[$(Card::of::<$game>()),*];
        pub const NAMERS: &[Namer] = &[$(Namer::of::<$game>()),*];
        pub const GLANCES: &[fn(&Save) -> Option<Glance>] = &[$(<$game>::glance),*];
        pub const HELP: &[fn() -> AnyView] = &[$(<$game>::help),*];
    };
}

// The bar's links, the home page, the shelf, the records and the help pages all follow from this list.
catalogue! {
    rules::hiding::Hiding,
    rules::truffle::Hunt,
    rules::mowers::Chase,
    rules::jigsaw::Jigsaw,
    rules::table::Table,
}
