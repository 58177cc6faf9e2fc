//! What all games' pages share.
//!
//! A game's route waits for [`find_game`]. Its page then calls [`provide_game`], and puts its board inside a [`GamePage`]. Its components
//! then call [`use_game`] to read the game and make moves.

mod actions;
mod backup_offer;
mod card;
mod extras;
mod follow;
mod game_page;
mod glance;
mod handle;
mod seed_form;
mod sharing;
mod stopwatch;
mod wording;

pub use backup_offer::{BackupOffer, note_backup};
pub use card::{Card, CategoryInfo, Namer};
pub use extras::extras;
pub use follow::{find_game, provide_game};
pub use game_page::GamePage;
pub use glance::{Backdrop, Glance, Mark, Thumbnail};
pub use handle::{GameHandle, use_game};
pub use sharing::shareable;
pub use wording::Wording;
