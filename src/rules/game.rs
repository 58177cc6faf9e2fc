use super::{Dice, Measure};
use std::fmt::Display;

/// All that the session layer needs to save, share, deal daily and record a game.
pub trait Game: Sized + 'static {
    /// A move, with any luck already in it. It displays as one word of ASCII.
    type Move: Display;
    /// Why a move can't be made. It displays as the sentence that the player reads.
    type Refusal: Display;

    const ABOUT: About;

    /// Deals a starting position, as one line of text.
    fn deal(mode: &str, dice: &mut Dice) -> String;

    /// Reads what [`Game::deal`] wrote. The text comes from storage, so it may be anything.
    fn set_up(mode: &str, deal: &str) -> Option<Self>;

    /// Reads a displayed move.
    fn read_move(word: &str) -> Option<Self::Move>;

    /// Makes a move, or refuses it and changes nothing.
    fn play(&mut self, turn: Self::Move) -> Result<(), Self::Refusal>;

    fn state(&self) -> State;

    /// All that the last turn has to say.
    fn message(&self) -> String;

    /// The result to record, once there is one.
    fn outcome(&self) -> Option<Outcome>;

    /// Whether the game has ended for good, so that it needn't be kept for long.
    fn is_over(&self) -> bool {
        self.state() != State::Playing
    }

    /// The mode that an address asks for, if it asks for one.
    fn read_mode(_params: Params) -> Result<Option<String>, String> {
        Ok(None)
    }

    /// Checks a position written out in an address, if the game takes one, and gives it tidied.
    fn read_board(_params: Params) -> Result<Option<String>, String> {
        Ok(None)
    }

    /// Deals a position that [`Game::read_board`] accepted.
    fn deal_board(board: &str, _dice: &mut Dice) -> String {
        board.into()
    }
}

/// Looks up a parameter of the address: trimmed, in lower case and never empty.
pub type Params<'a> = &'a dyn Fn(&str) -> Option<String>;

#[derive(Clone, Copy)]
pub struct About {
    /// Names the game's address, its saves and its records.
    pub id: &'static str,
    pub name: &'static str,
    /// Not empty. One of them has the empty query, and is what the bare address opens.
    pub modes: &'static [Mode],
    /// Whether each mode keeps a game in progress of its own.
    pub save_per_mode: bool,
}

impl About {
    /// Whether there is more than one way to play it, listed or not.
    pub fn has_modes(&self) -> bool {
        self.modes.len() > 1 || !self.save_per_mode
    }

    /// A listed mode, or for any other the first: unlisted modes are measured alike.
    pub fn mode(&self, query: &str) -> &'static Mode {
        let listed = self.modes.iter().find(|mode| mode.query == query);
        listed.unwrap_or(&self.modes[0])
    }

    /// A mode's name. An unlisted one such as `pieces=500` reads "500 pieces".
    pub fn label(&self, query: &str) -> String {
        let mode = self.mode(query);
        match query.split_once('=') {
            Some((name, value)) if mode.query != query => format!("{value} {name}"),
            _ => mode.label.into(),
        }
    }
}

/// A way to play a game, known everywhere by the query that opens it.
pub struct Mode {
    pub query: &'static str,
    pub label: &'static str,
    pub measure: Measure,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum State {
    Playing,
    Won,
    Lost,
    Stopped,
}

impl State {
    pub fn name(self) -> &'static str {
        match self {
            Self::Playing => "playing",
            Self::Won => "won",
            Self::Lost => "lost",
            Self::Stopped => "stopped",
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Outcome {
    /// Tells apart the results of a game that yields several.
    pub round: u32,
    pub won: bool,
    /// In the mode's [`Measure`]. The session fills it in for a win against the clock.
    pub score: Option<u32>,
    /// Hints or undo were used, so it sets no best.
    pub aided: bool,
}
