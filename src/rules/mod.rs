//! The rules of every game. Nothing here knows of Leptos, the page, the clock or English.
//!
//! A game is set up from a deal, and then changed only by moves. Each gives an event or a refusal:
//!
//! ```
//! use recess::rules::truffle::{Event, Hunt, Plot, Refusal};
//! use recess::rules::{Direction, Game, Square};
//!
//! let mut hunt = Hunt::set_up(Plot::default(), Square::new(2, 7)).unwrap();
//! assert_eq!(hunt.play(Square::new(5, 7)), Ok(Event::Missed(Direction::North)));
//! assert_eq!(hunt.play(Square::new(2, 7)), Ok(Event::Found));
//! assert_eq!(hunt.play(Square::new(0, 0)), Err(Refusal::Over));
//! ```

pub mod hiding;
pub mod jigsaw;
pub mod mowers;
pub mod table;
pub mod truffle;

mod dice;
mod direction;
mod game;
mod mode;
pub mod notation;
mod square;

pub use dice::{Dice, fingerprint};
pub use direction::Direction;
pub use game::{Game, Outcome, State, WrongValue};
pub use mode::{GameMode, Measure, OneMode, Params};
pub use square::Square;
