//! The two islands: the arcade, with a route for each small game, and the jigsaw table.

mod hiding;
mod jigsaw;
mod mowers;
pub mod table;
mod truffle;

pub mod arcade;
pub mod catalogue;
mod game_page;
pub mod header;
mod home;
pub mod island;
mod notices;
pub mod records;
mod seat;
mod stopwatch;
pub mod widgets;
