//! Truffle Hunt: find one buried square by following the scent from each miss.

pub mod coach;
mod plot;

pub use plot::{Plot, WrongSize};

use super::{Dice, Direction, Game, Measure, Outcome, Square, State};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    /// Holds the way to the truffle.
    Missed(Direction),
    Found,
    OutOfTries,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    Over,
    OffThePlot,
    /// Holds the clue that the square gave.
    AlreadyTried(Direction),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hunt {
    plot: Plot,
    truffle: Square,
    digs: Vec<Square>,
}

impl Hunt {
    pub fn plot(&self) -> Plot {
        self.plot
    }

    pub fn digs(&self) -> &[Square] {
        &self.digs
    }

    pub fn tries_left(&self) -> usize {
        self.plot.tries - self.digs.len()
    }

    /// The way from a square to the truffle.
    pub fn clue(&self, from: Square) -> Direction {
        from.direction_to(self.truffle)
    }

    /// Where the truffle lies, once that is no secret.
    pub fn truffle(&self) -> Option<Square> {
        self.is_over().then_some(self.truffle)
    }
}

impl Game for Hunt {
    const ID: &'static str = "truffle";

    type Mode = Plot;
    /// Where the truffle is buried.
    type Deal = Square;
    /// Where to dig.
    type Move = Square;
    type Event = Event;
    type Refusal = Refusal;

    fn deal(plot: Plot, dice: &mut Dice) -> Square {
        Square::nth(dice.below(usize::from(plot.side).pow(2)), plot.side)
    }

    fn set_up(plot: Plot, truffle: Square) -> Option<Self> {
        plot.holds(truffle).then(|| Self { plot, truffle, digs: Vec::new() })
    }

    fn play(&mut self, square: Square) -> Result<Event, Refusal> {
        if self.is_over() {
            return Err(Refusal::Over);
        } else if !self.plot.holds(square) {
            return Err(Refusal::OffThePlot);
        } else if self.digs.contains(&square) {
            return Err(Refusal::AlreadyTried(self.clue(square)));
        }
        self.digs.push(square);
        Ok(match self.state() {
            State::Won => Event::Found,
            State::Playing => Event::Missed(self.clue(square)),
            State::Lost | State::Stopped => Event::OutOfTries,
        })
    }

    fn state(&self) -> State {
        if self.digs.last() == Some(&self.truffle) {
            State::Won
        } else if self.tries_left() == 0 {
            State::Lost
        } else {
            State::Playing
        }
    }

    fn outcome(&self) -> Option<Outcome> {
        let won = self.state() == State::Won;
        let score = won.then_some(self.digs.len() as u32);
        self.is_over().then_some(Outcome { won, score, ..Outcome::default() })
    }

    fn measure(_: Plot) -> Measure {
        Measure::Tries
    }
}
