//! All that the Hiding Game says.

use super::{Command, KEYS};
use crate::rules::hiding::{self, Event, Hiding, InvalidChoice, chance_of_lasting};
use crate::rules::{Game, Measure, State};
use crate::session::Save;
use crate::ui::play::{Glance, Thumbnail, Wording};
use crate::ui::widgets::{Illustration, KeyTable};
use crate::ui::words::{count, score};
use leptos::prelude::*;
use std::convert::Infallible;

pub const PLACES: [&str; 4] = ["Hiding place 1", "Hiding place 2", "Hiding place 3", "Hiding place 4"];
pub const HEADINGS: [&str; 3] = ["Day", "Hiding Place", "Explosion"];
pub const YES: &str = "Yes";
pub const NO: &str = "No";

fn days(number: u32) -> String {
    score(Measure::Days, number)
}

pub fn run(number: usize) -> String {
    format!("Run {number}")
}

pub fn closing_row(survived: u32) -> String {
    format!("Survived for {}", days(survived))
}

/// How rare a run was, and what the chart under it shows.
pub fn rarity(survived: u32) -> String {
    let (chance, lasting) = (chance_of_lasting(survived), days(survived));
    let rarity = if survived == 0 {
        format!("1 run in {} ends on the first day.", hiding::PLACES)
    } else if chance > 0.1 {
        format!("{}% of runs last {lasting} or more.", (chance * 100.0 + 0.5) as u32)
    } else {
        format!("Only 1 run in {} lasts {lasting} or more.", (1.0 / chance + 0.5) as u32)
    };
    rarity + " The line is what luck expects of your runs: 3 days on average."
}

fn question(game: &Hiding) -> String {
    match game.state() {
        State::Playing => format!("It is day {}. Where will you hide (1, 2, 3, or 4)?", game.run().len() + 1),
        State::Lost => "Do you want to play again (Y/N)?".into(),
        State::Won | State::Stopped => String::new(),
    }
}

fn describe(command: Command) -> String {
    String::from(match command {
        Command::Hide(_) => "Hide in that place",
        Command::Yes => "Play again",
        Command::No => "Stop",
        Command::Other => "Stop too, but not in the first second after a death",
    })
}

impl Wording for Hiding {
    const NAME: &'static str = "Hiding Game";
    const SHORT_NAME: &'static str = "Hiding";
    const PITCH: &'static str = "Four places to hide, and one bursts every day. How long can your luck last?";

    fn message(&self, _: Option<Event>) -> String {
        let Some(today) = self.run().last() else { return question(self) };
        let fate = match hiding::survived(self.run()) {
            Some(total) => format!("You have died. You survived for a total of {}.", days(total)),
            None => "You have survived!".into(),
        };
        format!("Hiding place {} has exploded! {fate}\n{}", today.explosion, question(self))
    }

    fn refusal(&self, _: InvalidChoice) -> Option<String> {
        Some(format!("That is not a valid choice\n{}", question(self)))
    }

    fn wrong_value(never: Infallible) -> String {
        match never {}
    }

    fn glance(save: &Save) -> Option<Glance> {
        let hiding = save.replay::<Self>(drop)?;
        let (run, longest) =
            (hiding.runs().len(), hiding.runs().iter().filter_map(|run| hiding::survived(run)).max());
        let progress = match hiding::survived(hiding.run()) {
            Some(_) => format!("{}, the longest {}", count(run, "run", "runs"), days(longest?)),
            None => format!("Run {run}, day {}", hiding.run().len() + 1),
        };
        Some(Glance { progress, thumbnail: Thumbnail::default() })
    }

    fn help() -> AnyView {
        let odds = |survived| {
            view! {
                <tr>
                    <th scope="row">{days(survived)}</th>
                    <td>{format!("{:.1}%", 100.0 * chance_of_lasting(survived))}</td>
                </tr>
            }
        };
        view! {
            <Illustration
                file="card-hiding.svg"
                alt="The mole hides in the barrel while the haystack bursts into leaves."
            />
            <p>
                "Survive as many days as you can. Each day you choose one of four hiding places, and then one of them explodes. If it is yours, the run is over."
            </p>
            <p>
                "Every run gets a table of its days. Answer Yes to start another, and the earlier tables stay for you to compare. No ends the game."
            </p>
            <h2>"Why no place is safer"</h2>
            <p>
                "Each place explodes with a chance of 1 in 4, every day. The game doesn't look at your choice, and it doesn't remember yesterday: a place that has just exploded is as likely to go again, and one that has been quiet for a week is not due."
            </p>
            <p>
                "So whatever you do, you live through a day 3 times in 4. Runs last 3 days on average, and a long one is pure luck:"
            </p>
            <table>
                <thead>
                    <tr>
                        <th scope="col">"Lasting at least"</th>
                        <th scope="col">"Share of runs"</th>
                    </tr>
                </thead>
                <tbody>{Vec::from([1, 2, 3, 5, 10, 20].map(odds))}</tbody>
            </table>
            <KeyTable bindings=KEYS.to_vec() describe />
        }
        .into_any()
    }
}
