use super::words;
use crate::rules::hiding::{self, Hiding};
use crate::rules::{Game, Measure};
use crate::session::results;
use crate::ui::context::Storage;
use crate::ui::play::use_game;
use crate::ui::widgets::{BARS, Chart, Text};
use leptos::{prelude::*, task::spawn_local};

const DAYS_A_BAR: u32 = 2;

/// After a death: how rare the run was, and the player's runs against what chance expects.
#[component]
pub fn Luck() -> impl IntoView {
    let (game, storage) = (use_game::<Hiding>(), expect_context::<Storage>());
    let rarity = game.memo(|hiding| hiding::survived(hiding.run()).map(words::rarity).unwrap_or_default());

    let scores = RwSignal::new(None);
    spawn_local(async move {
        let results = storage.store().read(|store| results::all(store, Hiding::ID, "")).await;
        scores.try_set(Some(results.iter().filter_map(|result| result.outcome.score).collect::<Vec<_>>()));
    });
    let reaching =
        |bar: usize| if bar < BARS { hiding::chance_of_lasting(bar as u32 * DAYS_A_BAR) } else { 0.0 };
    let expected = std::array::from_fn(|bar| reaching(bar) - reaching(bar + 1));
    let chart = move |scores| view! { <Chart scores measure=Measure::Days width=DAYS_A_BAR expected /> };
    view! {
        <div class="luck">
            <Text text=rarity />
            {move || scores.get().map(chart)}
        </div>
    }
}
