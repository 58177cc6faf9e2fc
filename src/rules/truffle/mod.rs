//! Truffle Hunt: find one buried square by following the scent from each miss.

pub mod coach;

use super::{About, Dice, Game, Measure, Mode, Outcome, Params, Square, State, Way, count, notation};
use std::fmt;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Plot {
    pub side: u8,
    /// The fewest that always suffice.
    pub tries: usize,
}

pub const SMALL: Plot = Plot { side: 7, tries: 3 };
pub const STANDARD: Plot = Plot { side: 10, tries: 4 };
pub const LARGE: Plot = Plot { side: 15, tries: 4 };

const TRIES: Measure = Measure::Fewest("try", "tries");
const SMALL_MODE: Mode = Mode { query: "size=7", label: "7×7", measure: TRIES };
const STANDARD_MODE: Mode = Mode { query: "", label: "10×10", measure: TRIES };
const LARGE_MODE: Mode = Mode { query: "size=15", label: "15×15", measure: TRIES };
const PLOTS: [(Plot, Mode); 3] = [(SMALL, SMALL_MODE), (STANDARD, STANDARD_MODE), (LARGE, LARGE_MODE)];
const WRONG_SIZE: &str = "size takes 7, 10 or 15.";

impl Plot {
    fn of(mode: &str) -> Self {
        PLOTS.iter().find(|(_, listed)| listed.query == mode).map_or(STANDARD, |&(plot, _)| plot)
    }

    pub fn holds(self, square: Square) -> bool {
        square.is_within(self.side, self.side)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    Over,
    OffThePlot,
    /// Holds the clue that the square gave.
    AlreadyTried(Way),
}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Over => f.write_str("This hunt is over."),
            Self::OffThePlot => f.write_str("That square is not on the plot."),
            Self::AlreadyTried(way) => write!(f, "You have dug there already. Go {}", way.name()),
        }
    }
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
    pub fn clue(&self, from: Square) -> Way {
        from.way_to(self.truffle)
    }

    /// Where the truffle lies, once that is no secret.
    pub fn truffle(&self) -> Option<Square> {
        self.is_over().then_some(self.truffle)
    }
}

impl Game for Hunt {
    type Move = Square;
    type Refusal = Refusal;

    const ABOUT: About = About {
        id: "truffle",
        name: "Truffle Hunt",
        modes: &[SMALL_MODE, STANDARD_MODE, LARGE_MODE],
        save_per_mode: true,
    };

    fn deal(mode: &str, dice: &mut Dice) -> String {
        let side = Plot::of(mode).side;
        Square::nth(dice.below(usize::from(side).pow(2)), side).to_string()
    }

    fn set_up(mode: &str, deal: &str) -> Option<Self> {
        let (plot, truffle) = (Plot::of(mode), Square::read(deal)?);
        plot.holds(truffle).then(|| Self { plot, truffle, digs: Vec::new() })
    }

    fn read_move(word: &str) -> Option<Square> {
        Square::read(word)
    }

    fn play(&mut self, square: Square) -> Result<(), Refusal> {
        if self.is_over() {
            Err(Refusal::Over)
        } else if !self.plot.holds(square) {
            Err(Refusal::OffThePlot)
        } else if self.digs.contains(&square) {
            Err(Refusal::AlreadyTried(self.clue(square)))
        } else {
            self.digs.push(square);
            Ok(())
        }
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

    fn message(&self) -> String {
        match (self.state(), self.digs.last()) {
            (State::Won, _) => "You found the truffle!".into(),
            (State::Lost, _) => "You are out of tries".into(),
            (_, Some(&miss)) => format!("Go {}", self.clue(miss).name()),
            (_, None) => {
                let tries = count(self.plot.tries, "try", "tries");
                format!("Find the buried truffle in {tries}. Dig a square: each miss points the way.")
            }
        }
    }

    fn outcome(&self) -> Option<Outcome> {
        let won = self.state() == State::Won;
        let score = won.then_some(self.digs.len() as u32);
        self.is_over().then_some(Outcome { won, score, ..Outcome::default() })
    }

    fn read_mode(params: Params) -> Result<Option<String>, String> {
        let Some(size) = params("size") else {
            return Ok(None);
        };
        let listed = PLOTS.iter().find(|(plot, _)| notation::number(&size) == Some(plot.side.into()));
        Ok(Some(listed.ok_or(WRONG_SIZE)?.1.query.into()))
    }
}
