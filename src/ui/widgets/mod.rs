//! Components that know of no game.

mod chart;
mod controls;
mod data_table;
mod figure;
pub mod grid;
mod text;
mod tile;

pub use chart::{BARS, Chart};
pub use controls::{Button, FileButton, Toggle};
pub use data_table::DataTable;
pub use figure::{Diagram, Illustration, KeyTable};
pub use text::{Alert, Heading, Note, Text, kept_in_view};
pub use tile::Tile;
