//! The Hiding Game: four hiding places, and each day one explodes.

use super::{About, Dice, Game, Measure, Mode, Outcome, State, count, notation};
use std::fmt;

pub const PLACES: u32 = 4;
pub const INVALID: &str = "That is not a valid choice";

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

impl fmt::Display for Answer {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Hide(day) => f.write_str(&notation::write(&[day.place, day.explosion])),
            Self::PlayAgain => f.write_str("y"),
            Self::Stop => f.write_str("n"),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hiding {
    luck: u32,
    days_played: usize,
    /// One a table, and never none.
    runs: Vec<Vec<Day>>,
    state: State,
}

impl Hiding {
    /// The answer that hides in `place`, with today's explosion drawn.
    pub fn hide(&self, place: u32) -> Answer {
        let explosion = Dice::for_event(self.luck, self.days_played).below(PLACES as usize) as u32 + 1;
        Answer::Hide(Day { place, explosion })
    }

    pub fn runs(&self) -> &[Vec<Day>] {
        &self.runs
    }

    /// The days of the latest table.
    pub fn run(&self) -> &[Day] {
        &self.runs[self.runs.len() - 1]
    }

    /// What the game is waiting to be told.
    pub fn question(&self) -> String {
        match self.state {
            State::Playing => {
                let day = self.run().len() + 1;
                format!("It is day {day}. Where will you hide (1, 2, 3, or 4)?")
            }
            State::Lost => "Do you want to play again (Y/N)?".into(),
            State::Won | State::Stopped => String::new(),
        }
    }
}

/// The days survived in a run that has ended.
pub fn survived(run: &[Day]) -> Option<usize> {
    run.last().filter(|day| day.is_fatal()).map(|_| run.len() - 1)
}

pub fn days(number: usize) -> String {
    count(number, "day", "days")
}

/// The chance that a run lasts `days` or more.
pub fn chance_of_lasting(days: usize) -> f64 {
    let safe = f64::from(PLACES - 1) / f64::from(PLACES);
    (0..days).fold(1.0, |chance, _| chance * safe)
}

/// How rare a run was, in words.
pub fn rarity(survived: usize) -> String {
    let chance = chance_of_lasting(survived);
    let lasting = days(survived);
    if survived == 0 {
        format!("1 run in {PLACES} ends on the first day.")
    } else if chance > 0.1 {
        let percent = (chance * 100.0 + 0.5) as u32;
        format!("{percent}% of runs last {lasting} or more.")
    } else {
        let odds = (1.0 / chance + 0.5) as u32;
        format!("Only 1 run in {odds} lasts {lasting} or more.")
    }
}

impl Game for Hiding {
    type Move = Answer;
    type Refusal = &'static str;

    const ABOUT: About = About {
        id: "hiding",
        name: "Hiding Game",
        modes: &[Mode { query: "", label: "Standard", measure: Measure::Most("day", "days") }],
        save_per_mode: true,
    };

    fn deal(_mode: &str, dice: &mut Dice) -> String {
        notation::write(&[dice.luck()])
    }

    fn set_up(_mode: &str, deal: &str) -> Option<Self> {
        let luck = notation::number(deal)?;
        Some(Self { luck, days_played: 0, runs: vec![Vec::new()], state: State::Playing })
    }

    fn read_move(word: &str) -> Option<Answer> {
        match word {
            "y" => Some(Answer::PlayAgain),
            "n" => Some(Answer::Stop),
            _ => notation::numbers(word).map(|[place, explosion]| Answer::Hide(Day { place, explosion })),
        }
    }

    fn play(&mut self, answer: Answer) -> Result<(), &'static str> {
        let is_place = |number| (1..=PLACES).contains(&number);
        match (self.state, answer) {
            (State::Playing, Answer::Hide(day)) if is_place(day.place) && is_place(day.explosion) => {
                let latest = self.runs.len() - 1;
                self.runs[latest].push(day);
                self.days_played += 1;
                if day.is_fatal() {
                    self.state = State::Lost;
                }
            }
            (State::Lost, Answer::PlayAgain) => {
                self.runs.push(Vec::new());
                self.state = State::Playing;
            }
            (State::Lost, Answer::Stop) => self.state = State::Stopped,
            _ => return Err(INVALID),
        }
        Ok(())
    }

    fn state(&self) -> State {
        self.state
    }

    fn message(&self) -> String {
        let Some(today) = self.run().last() else {
            return self.question();
        };
        let fate = match survived(self.run()) {
            Some(total) => format!("You have died. You survived for a total of {}.", days(total)),
            None => "You have survived!".into(),
        };
        format!("Hiding place {} has exploded! {fate}\n{}", today.explosion, self.question())
    }

    fn outcome(&self) -> Option<Outcome> {
        let score = Some(survived(self.run())? as u32);
        Some(Outcome { round: self.runs.len() as u32, score, ..Outcome::default() })
    }

    fn is_over(&self) -> bool {
        self.state == State::Stopped
    }
}
