//! What all games' pages share.
//!
//! A game's page calls [`provide_game`], and puts its board inside a [`GamePage`]. Its components
//! then call [`use_game`] to read the game and make moves.

mod actions;
mod card;
mod follow;
mod game_page;
mod handle;
mod seed_form;
mod sharing;
mod stopwatch;
mod wording;

pub use card::{Card, CategoryInfo, Namer};
pub use follow::{provide_game, provide_game_in};
pub use game_page::GamePage;
pub use handle::{GameHandle, use_game};
pub use sharing::shareable;
pub use wording::Wording;
