//! One table a run, a row a day.

use super::words;
use crate::browser::clock;
use crate::rules::hiding::{self, Day, Hiding};
use crate::ui::play::use_game;
use crate::ui::widgets::DataTable;
use leptos::prelude::*;

/// A long game's tables are put on the page this many a frame, newest first.
const AT_A_TIME: usize = 8;

#[component]
pub fn Tables() -> impl IntoView {
    let game = use_game::<Hiding>();
    let runs = game.memo(|hiding| hiding.runs().len());
    let (shown, set_shown) = signal(AT_A_TIME);
    Effect::new(move || {
        if shown.get() <= runs.get() {
            clock::after_paint(move || _ = set_shown.try_update(|shown| *shown += AT_A_TIME));
        }
    });
    let each = move || {
        let id = game.id.get();
        (runs.get().saturating_sub(shown.get())..runs.get()).map(move |run| (id, run))
    };
    view! {
        <div class="runs">
            <For each key=|key| *key let((_, run))>
                <RunTable run />
            </For>
        </div>
    }
}

#[component]
fn RunTable(run: usize) -> impl IntoView {
    let game = use_game::<Hiding>();
    let days = Memo::new(move |_| {
        let read = |hiding: &Hiding| hiding.runs().get(run).cloned().unwrap_or_default();
        // A run that has ended never changes, so hundreds of old tables needn't subscribe to the game.
        match game.with_untracked(read) {
            days if hiding::survived(&days).is_some() => days,
            _ => game.with(read),
        }
    });
    let closing = move |survived| {
        view! {
            <tr>
                <td class="closing" colspan="3">
                    {words::closing_row(survived)}
                </td>
            </tr>
        }
    };
    view! {
        <div>
            <DataTable label=words::run(run + 1) headings=&words::HEADINGS>
                <For each=move || (1..).zip(days.get()) key=|(number, _)| *number let((number, day))>
                    <DayRow number day />
                </For>
                {move || hiding::survived(&days.read()).map(closing)}
            </DataTable>
        </div>
    }
}

#[component]
fn DayRow(number: usize, day: Day) -> impl IntoView {
    let class = day.is_fatal().then_some("fatal");
    view! {
        <tr>
            <td>{number}</td>
            <td class=class>{day.place as usize}</td>
            <td class=class>{day.explosion as usize}</td>
        </tr>
    }
}
