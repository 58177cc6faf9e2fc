//! All that Truffle Hunt says.

use super::looks::{self, Coaching, Ground, PlotLook};
use crate::rules::truffle::coach::{self, Slip, Verdict};
use crate::rules::truffle::{Event, Hunt, Plot, Refusal, WrongSize};
use crate::rules::{Game, Measure, Square, State};
use crate::session::Save;
use crate::ui::play::{Glance, Wording};
use crate::ui::widgets::grid::{GRID_KEYS, GridCommand};
use crate::ui::widgets::{Diagram, Illustration, KeyTable};
use crate::ui::words::{direction, score, square};
use leptos::prelude::*;

pub const PLOT: &str = "The plot";
pub const COACH: &str = "Coach";

fn tries(number: usize) -> String {
    score(Measure::Tries, number as u32)
}

pub fn tries_left(number: usize) -> String {
    format!("{} left", tries(number))
}

pub fn confirm(chosen: Square) -> String {
    format!("Tap {} again to dig there.", square(chosen))
}

pub fn advice(hunt: &Hunt) -> String {
    match coach::verdict(hunt) {
        None => "The truffle is in one of the pale squares.".into(),
        Some(Verdict::Certain) => "Every dig kept the win certain.".into(),
        Some(Verdict::LuckyFind) => {
            "A lucky find! To be sure of one, dig in the middle of the pale squares.".into()
        }
        Some(Verdict::WonDespite(Slip { try_number, dug, better })) => format!(
            "You were lucky: try {try_number}, at {}, was a gamble. The starred square, {}, was a sure way.",
            square(dug),
            square(better)
        ),
        Some(Verdict::LostBy(Slip { try_number, dug, better })) => format!(
            "Try {try_number}, at {}, gave up a certain win. The starred square, {}, would have kept it.",
            square(dug),
            square(better)
        ),
    }
}

pub fn label(look: &PlotLook, place: Square) -> String {
    let ground = match look.ground {
        Ground::Undug => String::new(),
        Ground::Miss(clue) => format!("Miss, go {}, ", direction(clue)),
        Ground::Hit => "The truffle, found, ".into(),
        Ground::Truffle => "The truffle, ".into(),
    };
    let coaching = look.coaching.map_or("", |coaching| match coaching {
        Coaching::Possible => "possible, ",
        Coaching::Slip => "the slip, ",
        Coaching::Better => "the better dig, ",
    });
    ground + coaching + &square(place)
}

fn describe(command: GridCommand) -> String {
    String::from(match command {
        GridCommand::Move(_) => "Move over the plot",
        GridCommand::RowStart | GridCommand::RowEnd => "Go to either end of the row",
        GridCommand::Pick => "Dig",
    })
}

impl Wording for Hunt {
    const NAME: &'static str = "Truffle Hunt";
    const SHORT_NAME: &'static str = "Truffle";
    const PITCH: &'static str = "Dig, sniff and dig again. Four tries are always enough, if you are clever.";

    fn message(&self, last: Option<Event>) -> String {
        match last {
            Some(Event::Found) => "You found the truffle!".into(),
            Some(Event::OutOfTries) => "You are out of tries".into(),
            Some(Event::Missed(clue)) => format!("Go {}", direction(clue)),
            None => format!(
                "Find the buried truffle in {}. Dig a square: each miss points the way.",
                tries(self.plot().tries)
            ),
        }
    }

    fn refusal(&self, refusal: Refusal) -> Option<String> {
        match refusal {
            Refusal::Over => None,
            Refusal::OffThePlot => Some("That square is not on the plot.".into()),
            Refusal::AlreadyTried(clue) => {
                Some(format!("You have dug there already. Go {}", direction(clue)))
            }
        }
    }

    fn wrong_value(_: WrongSize) -> String {
        "size takes 7, 10 or 15.".into()
    }

    fn mode_name(Plot { side, .. }: Plot) -> Option<String> {
        Some(format!("{side}×{side}"))
    }

    fn glance(save: &Save) -> Option<Glance> {
        let hunt = save.replay::<Self>(drop)?;
        let progress = match hunt.state() {
            State::Playing => format!("{} left", tries(hunt.tries_left())),
            State::Won => format!("Found in {}", tries(hunt.digs().len())),
            State::Lost | State::Stopped => "Out of tries".into(),
        };
        Some(Glance { progress, thumbnail: super::looks::thumbnail(&hunt) })
    }

    fn help() -> AnyView {
        let captions = [
            "1. Dig in the middle. Southeast leaves 5 by 5.",
            "2. Dig the middle of those. Northeast leaves 2 by 2.",
            "3. Any of the four will do. Southeast leaves one.",
            "4. There it is.",
        ];
        let halving = looks::halving()
            .into_iter()
            .zip(captions)
            .map(|(board, caption)| view! { <Diagram class="plot" board caption /> });
        view! {
            <Illustration
                file="card-truffle.svg"
                alt="Three holes with arrows point the mole to a truffle."
            />
            <p>
                "A truffle is buried in one square. Dig a square, and a miss tells you the way to it: one of the eight points of the compass, with north up."
            </p>
            <p>
                "“Go north” means that it is in the same column. “Go northeast” means anywhere above and to the right, not only on the diagonal."
            </p>
            <p>"Where the squares are small for a finger, the first tap chooses and a second digs."</p>
            <h2>"Halving always wins"</h2>
            <p>
                "Dig in the middle of the squares that are still possible, shown pale here. Each clue halves both the rows and the columns."
            </p>
            <div class="diagrams">{halving.collect_view()}</div>
            <p>
                "That finds it in 3 tries on the 7×7 plot, and in 4 on the 10×10 and 15×15 plots. No method can promise fewer."
            </p>
            <h2>"The coach"</h2>
            <p>
                "Turn on Coach to see the possible squares as you play. After a game it says whether you left anything to luck. If a miss did, it marks that dig and stars a better one."
            </p>
            <KeyTable bindings=GRID_KEYS.to_vec() describe />
        }
        .into_any()
    }
}
