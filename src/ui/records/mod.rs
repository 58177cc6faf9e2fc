//! The records page: what each game's results add up to, and the player's data as a file.

mod backup;

use super::catalogue::{CARDS, Card};
use super::widgets::{Cell, Chart, Keyed, Row, Table};
use crate::browser::{clock, page, storage::Local};
use crate::rules::{Measure, count};
use crate::session::{Record, results};
use leptos::prelude::*;
use web_sys::Event;

#[component]
pub fn Records() -> impl IntoView {
    let reading = RwSignal::new(0_u32);
    page::listen("storage", move |_: &Event| reading.update(|reading| *reading += 1));
    let games = |_| CARDS.iter().map(|card| view! { <GameRecords card /> }).collect_view().into_any();
    view! {
        <div class="records">
            <h1 tabindex="-1">"Records"</h1>
            <backup::Backup reading />
            <div class="cards">
                <Keyed keys=move || vec![reading.get()] view=games />
            </div>
        </div>
    }
}

#[component]
fn GameRecords(card: &'static Card) -> impl IntoView {
    let about = &card.about;
    let mut modes = results::modes(&Local, about.id);
    if modes.is_empty() {
        modes.push(String::new());
    }
    let mode = |mode: &String| {
        let measure = about.mode(mode).measure;
        let record = Record::of(&results::all(&Local, about.id, mode), measure, clock::today());
        let days = |streak: u32| count(streak as usize, "day", "days");
        let cells = [
            format!("{}", record.played),
            // A game that can only be survived is never won.
            if record.won == 0 && matches!(measure, Measure::Most(..)) {
                "–".into()
            } else {
                format!("{}", record.won)
            },
            record.best.map_or("–".into(), |best| measure.show(best)),
            days(record.streak),
            days(record.longest_streak),
        ];
        let cells = cells.into_iter().map(|text| Cell { text, ..Cell::default() }).collect();
        view! {
            <h3>{about.label(mode)}</h3>
            <Table caption=format!("{}, {}", about.name, about.label(mode)) headings=&["Played", "Won", "Best", "Daily streak", "Longest streak"]>
                <Row cells />
            </Table>
            {(!record.scores.is_empty()).then(|| view! { <Chart scores=record.scores measure /> })}
        }
    };
    view! {
        <div class="card">
            <h2>{about.name}</h2>
            {modes.iter().map(mode).collect_view()}
        </div>
    }
}
