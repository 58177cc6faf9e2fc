use super::{Dice, GameMode, Measure, Params};
use std::{fmt::Display, str::FromStr};

/// All that the session layer needs to save, share, deal daily and record a game.
pub trait Game: Sized + 'static {
    /// Names the game's address, its saves and its results.
    const ID: &'static str;
    /// Whether each mode keeps a game in progress of its own.
    const SAVES_EACH_MODE: bool = true;

    type Mode: GameMode;
    /// A starting position. A save holds it as one line.
    type Deal: Display + FromStr;
    /// A move, with any luck already in it. A save holds it as one word of ASCII.
    type Move: Display + FromStr;
    /// What a move brought about.
    type Event: Copy;
    /// Why a move can't be made.
    type Refusal;

    fn deal(mode: Self::Mode, dice: &mut Dice) -> Self::Deal;

    /// Gives nothing for a deal that breaks the rules, as one read from storage may.
    fn set_up(mode: Self::Mode, deal: Self::Deal) -> Option<Self>;

    /// Makes a move, or refuses it and changes nothing.
    fn play(&mut self, turn: Self::Move) -> Result<Self::Event, Self::Refusal>;

    fn state(&self) -> State;

    /// The result to record, once there is one.
    fn outcome(&self) -> Option<Outcome>;

    /// What the score counts.
    fn measure(mode: Self::Mode) -> Measure;

    /// Whether the game has ended for good, so that it needn't be kept for long.
    fn is_over(&self) -> bool {
        self.state() != State::Playing
    }

    /// Whether its outcome counts as having done the daily.
    fn finishes_daily(&self) -> bool {
        true
    }

    /// The whole position as one line, for a game whose moves would take too long to replay.
    fn snapshot(&self) -> Option<String> {
        None
    }

    /// Takes a game that has just been set up to the position of a snapshot.
    fn restored(self, _snapshot: &str) -> Option<Self> {
        None
    }

    /// Whether a snapshot should be taken at once, rather than after some hundreds of moves.
    fn is_slow_to_replay(_event: Self::Event) -> bool {
        false
    }

    /// Whether a replay can leave a move out, as the later ones undo all that it did.
    fn is_superseded(_turn: &Self::Move, _later: &[Self::Move]) -> bool {
        false
    }

    /// The mode that a saved deal is named and recorded under.
    fn counts_as(mode: Self::Mode, _deal: &str) -> Self::Mode {
        mode
    }

    /// Checks a position written out in an address, if the game takes one, and gives it tidied.
    fn read_board(_params: Params) -> Result<Option<String>, WrongValue<Self>> {
        Ok(None)
    }

    /// Deals a position that [`Game::read_board`] accepted.
    fn deal_board(_board: &str, _dice: &mut Dice) -> Option<Self::Deal> {
        None
    }
}

/// What can be wrong with the parameters that only this game takes.
pub type WrongValue<G> = <<G as Game>::Mode as GameMode>::WrongValue;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum State {
    Playing,
    Won,
    Lost,
    Stopped,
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
