//! The Hiding Game: four hiding places, and each day one explodes.

use super::notation::{self, Unreadable};
use super::{Dice, Game, Measure, OneMode, Outcome, State};
use std::{fmt, str::FromStr};

pub const PLACES: u32 = 4;

/// Where the player hid and which place exploded, both from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Day {
    pub place: u32,
    pub explosion: u32,
}

impl Day {
    pub fn is_fatal(self) -> bool {
        self.place == self.explosion
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Answer {
    Hide(Day),
    PlayAgain,
    Stop,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    Survived,
    Died,
    BeganAgain,
    Stopped,
}

/// The answer doesn't fit the question.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct InvalidChoice;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hiding {
    seed: u32,
    days_played: usize,
    /// One a table, and never none.
    runs: Vec<Vec<Day>>,
    state: State,
}

impl Hiding {
    /// The answer that hides in `place`, with today's explosion drawn.
    pub fn hide(&self, place: u32) -> Answer {
        let explosion = Dice::for_event(self.seed, self.days_played).below(PLACES as usize) as u32 + 1;
        Answer::Hide(Day { place, explosion })
    }

    pub fn runs(&self) -> &[Vec<Day>] {
        &self.runs
    }

    /// The days of the latest table.
    pub fn run(&self) -> &[Day] {
        &self.runs[self.runs.len() - 1]
    }
}

/// The days survived in a run that has ended.
pub fn survived(run: &[Day]) -> Option<u32> {
    run.last().filter(|day| day.is_fatal()).map(|_| run.len() as u32 - 1)
}

/// The chance that a run lasts `days` or more.
pub fn chance_of_lasting(days: u32) -> f64 {
    let safe = f64::from(PLACES - 1) / f64::from(PLACES);
    (0..days).fold(1.0, |chance, _| chance * safe)
}

impl Game for Hiding {
    const ID: &'static str = "hiding";

    type Mode = OneMode;
    /// The seed of the explosions.
    type Deal = u32;
    type Move = Answer;
    type Event = Event;
    type Refusal = InvalidChoice;

    fn deal(_: OneMode, dice: &mut Dice) -> u32 {
        dice.seed()
    }

    fn set_up(_: OneMode, seed: u32) -> Option<Self> {
        Some(Self { seed, days_played: 0, runs: vec![Vec::new()], state: State::Playing })
    }

    fn play(&mut self, answer: Answer) -> Result<Event, InvalidChoice> {
        let is_place = |number| (1..=PLACES).contains(&number);
        let (state, event) = match (self.state, answer) {
            (State::Playing, Answer::Hide(day)) if is_place(day.place) && is_place(day.explosion) => {
                let latest = self.runs.len() - 1;
                self.runs[latest].push(day);
                self.days_played += 1;
                if day.is_fatal() { (State::Lost, Event::Died) } else { (State::Playing, Event::Survived) }
            }
            (State::Lost, Answer::PlayAgain) => {
                self.runs.push(Vec::new());
                (State::Playing, Event::BeganAgain)
            }
            (State::Lost, Answer::Stop) => (State::Stopped, Event::Stopped),
            _ => return Err(InvalidChoice),
        };
        self.state = state;
        Ok(event)
    }

    fn state(&self) -> State {
        self.state
    }

    fn outcome(&self) -> Option<Outcome> {
        let score = Some(survived(self.run())?);
        Some(Outcome { round: self.runs.len() as u32, score, ..Outcome::default() })
    }

    fn measure(_: OneMode) -> Measure {
        Measure::Days
    }

    fn is_over(&self) -> bool {
        self.state == State::Stopped
    }
}

impl fmt::Display for Answer {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Hide(day) => f.write_str(&notation::write(&[day.place, day.explosion])),
            Self::PlayAgain => f.write_str("y"),
            Self::Stop => f.write_str("n"),
        }
    }
}

impl FromStr for Answer {
    type Err = Unreadable;

    fn from_str(word: &str) -> Result<Self, Unreadable> {
        match word {
            "y" => Ok(Self::PlayAgain),
            "n" => Ok(Self::Stop),
            _ => notation::numbers(word).map(|[place, explosion]| Self::Hide(Day { place, explosion })),
        }
    }
}
