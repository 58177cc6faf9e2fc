//! After a death: how rare the run was, and the player's runs against what chance expects.

use super::Seat;
use crate::browser::{clock, storage::Local};
use crate::rules::Game;
use crate::rules::hiding::{self, Hiding};
use crate::session::{Record, results};
use crate::ui::widgets::{BARS, Chart, When};
use leptos::prelude::*;

const DAYS_A_BAR: usize = 2;

#[component]
pub fn Luck(seat: Seat) -> impl IntoView {
    let survived = seat.game(|game| hiding::survived(game.run())).unwrap_or(0);
    // Reading every run ever played can wait until the death is on screen.
    let has_painted = RwSignal::new(false);
    clock::after_paint(Box::new(move || _ = has_painted.try_set(true)));
    view! {
        <div class="luck">
            <p>{hiding::rarity(survived)} " The line is what luck expects of your runs: 3 days on average."</p>
            <When test=move || has_painted.get()>{chart()}</When>
        </div>
    }
}

fn chart() -> impl IntoView {
    let measure = Hiding::ABOUT.modes[0].measure;
    let record = Record::of(&results::all(&Local, Hiding::ABOUT.id, ""), measure, clock::today());
    let reaching = |bar: usize| if bar < BARS { hiding::chance_of_lasting(bar * DAYS_A_BAR) } else { 0.0 };
    let expected = std::array::from_fn(|bar| reaching(bar) - reaching(bar + 1));
    view! { <Chart scores=record.scores measure width=DAYS_A_BAR as u32 expected /> }
}
