use crate::rules::mowers::{Chase, Mode};
use crate::rules::{Game, GameMode, Measure};
use crate::session::{Stats, results};
use crate::ui::context::Storage;
use crate::ui::play::use_game;
use leptos::{prelude::*, task::spawn_local};

/// The campaign's best score, as it stood when this game began. 0 with none.
#[derive(Clone, Copy)]
pub struct Best(pub RwSignal<u32>);

/// Shows nothing, and keeps [`Best`] true.
#[component]
pub fn BestReader() -> impl IntoView {
    let (game, storage, Best(best)) = (use_game::<Chase>(), expect_context::<Storage>(), expect_context());
    Effect::new(move || {
        game.id.track();
        spawn_local(async move {
            let results =
                storage.store().read(|store| results::all(store, Chase::ID, &Mode::Campaign.query())).await;
            best.try_set(Stats::best(&results, Measure::Points).unwrap_or(0));
        });
    });
}
