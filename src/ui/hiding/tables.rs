//! One table a run, a row a day.

use super::Seat;
use crate::browser::clock;
use crate::rules::hiding::{self, Day};
use crate::ui::widgets::{Cell, Keyed, Row, Table};
use leptos::prelude::*;

/// A long game's tables are put on the page this many a frame, newest first.
const AT_A_TIME: u32 = 8;

fn reach_back(earliest: RwSignal<u32>) {
    if earliest.try_get_untracked().is_some_and(|earliest| earliest > 0) {
        clock::after_paint(Box::new(move || {
            earliest.try_update(|earliest| *earliest = earliest.saturating_sub(AT_A_TIME));
            reach_back(earliest);
        }));
    }
}

#[component]
pub fn Tables(seat: Seat) -> impl IntoView {
    let runs = Memo::new(move |_| seat.game(|game| game.runs().len() as u32));
    let earliest = RwSignal::new(runs.get_untracked().saturating_sub(AT_A_TIME));
    reach_back(earliest);
    let table = move |run: u32| {
        let days = move || seat.game(|game| game.runs().get(run as usize).cloned().unwrap_or_default());
        // Only the latest table can change, so the others needn't hear of each move.
        let keys = move || {
            let days = if run + 1 == runs.get_untracked() { days() } else { untrack(days) };
            (0..(days.len() + usize::from(hiding::survived(&days).is_some())) as u32).collect()
        };
        view! {
            <div><Table caption=format!("Run {}", run + 1) headings=&["Day", "Hiding Place", "Explosion"]>
                <Keyed keys view=move |index| view! { <Row cells=cells(&days(), index as usize) /> }.into_any() />
            </Table></div>
        }
        .into_any()
    };
    view! {
        <div class="runs">
            <Keyed keys=move || (earliest.get()..runs.get()).collect() view=table />
        </div>
    }
}

/// A day's row, or past the last day the closing row.
fn cells(run: &[Day], index: usize) -> Vec<Cell> {
    let Some(day) = run.get(index) else {
        let text = format!("Survived for {}", hiding::days(index.saturating_sub(1)));
        return vec![Cell { text, class: Some("closing"), columns: Some("3") }];
    };
    let cell = |number: u32, is_fatal: bool| Cell {
        text: format!("{number}"),
        class: is_fatal.then_some("fatal"),
        columns: None,
    };
    vec![cell(index as u32 + 1, false), cell(day.place, day.is_fatal()), cell(day.explosion, day.is_fatal())]
}
