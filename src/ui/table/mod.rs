#[cfg(not(target_arch = "wasm32"))]
pub mod help;
use super::catalogue::Card;
use crate::rules::{Game, table::Table};
pub const CARD: Card = Card {
    about: Table::ABOUT,
    short_name: "Table",
    pitch: "Real interlocking pieces, from 6 to 20,000. Our pictures or your own photo.",
};
pub fn preview() -> leptos::prelude::AnyView {
    leptos::prelude::IntoAny::into_any(())
}
