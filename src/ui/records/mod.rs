//! The records page: what each game's results add up to, and the player's data as a file.

mod backup;

use super::catalogue::{CARDS, Card};
use super::island;
use super::widgets::{Alert, Cell, Chart, Keyed, Row, Table};
use crate::browser::{LIVE, clock, program, storage, storage::Local};
use crate::rules::{Measure, count};
use crate::session::{Record, results};
use leptos::{html::Div, prelude::*, task::spawn_local};

/// The arcade's part of the page: a heading, and a place for the records program.
#[component]
pub fn Records() -> impl IntoView {
    let (host, wrong) = (NodeRef::<Div>::new(), RwSignal::new(String::new()));
    let mounted = StoredValue::new_local(None);
    if LIVE {
        island::mark_waiting();
        spawn_local(async move {
            match (program::load("records").await, host.try_get_untracked()) {
                (Ok(records), Some(Some(host))) => mounted.set_value(Some(records.mount(&host))),
                (Err(_), Some(_)) => wrong.set("The records failed to load. Reload to try again.".into()),
                // The player has gone on to another page.
                _ => return,
            }
            island::mark_ready();
        });
    }
    view! {
        <div class="records">
            <h1 tabindex="-1">"Records"</h1>
            <Alert text=wrong />
            <div node_ref=host></div>
        </div>
    }
}

/// What the records program shows. No game needs it, so the arcade loads it on demand.
#[component]
pub fn Ledger() -> impl IntoView {
    let reading = RwSignal::new(0_u32);
    storage::on_result(move || reading.update(|reading| *reading += 1));
    let games = |_| CARDS.iter().map(|card| view! { <GameRecords card /> }).collect_view().into_any();
    view! {
        <backup::Backup reading />
        <div class="cards">
            <Keyed keys=move || vec![reading.get()] view=games />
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
