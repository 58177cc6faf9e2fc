//! The list of games. Routes, links, the home page, records and help all follow from it.

use crate::rules::About;
use leptos::prelude::AnyView;

/// How a game is presented. Its picture is `public/art/card-<id>.svg`.
#[derive(Clone, Copy)]
pub struct Card {
    pub about: About,
    /// For the row of links on every page.
    pub short_name: &'static str,
    pub pitch: &'static str,
}

// Three lists rather than one, so that a program links only the parts that it uses.
macro_rules! games {
    ($($game:ident),*) => {
        /// Every game. The table is last.
        pub const CARDS: &[Card] = &[$(super::$game::CARD,)* super::table::CARD];
        /// The pages of the games in the arcade, in the order of [`CARDS`].
        pub const PAGES: &[fn(&str) -> AnyView] = &[$(super::$game::page),*];
        #[cfg(not(target_arch = "wasm32"))]
        pub const HELP: &[fn() -> AnyView] = &[$(super::$game::help::help,)* super::table::help::help];
    };
}

games![hiding, truffle, mowers, jigsaw];

impl Card {
    /// The `rel` of a link to it: the router must leave the table, a document of its own, to the browser.
    pub fn rel(&self) -> Option<&'static str> {
        self.is_table().then_some("external")
    }

    pub fn is_table(&self) -> bool {
        self.about.id == super::table::CARD.about.id
    }
}
