//! What is round every page.

mod header;
mod notices;
mod presses;
mod settings;

pub use header::Header;
pub use notices::NoticeBar;
pub use presses::PressWatcher;
pub use settings::SettingsDialog;
