//! The rules of every game. Nothing here knows of Leptos, the page or the clock.
//!
//! A game is dealt as text, set up from that text, and then changed only by moves:
//!
//! ```
//! use recess::rules::{Game, Square, State, truffle::Hunt};
//!
//! let mut hunt = Hunt::set_up("", "2,7").unwrap();
//! hunt.play(Square::new(5, 7)).unwrap();
//! assert_eq!(hunt.message(), "Go north");
//! hunt.play(Square::new(2, 7)).unwrap();
//! assert_eq!(hunt.state(), State::Won);
//! ```

pub mod hiding;
pub mod jigsaw;
pub mod mowers;
pub mod table;
pub mod truffle;

mod dice;
mod game;
mod measure;
pub mod notation;
mod square;

pub use dice::{Dice, fingerprint};
pub use game::{About, Game, Mode, Outcome, Params, State};
pub use measure::{Measure, clock_face, count};
pub use square::{Square, Way};
