//! Truffle Hunt's page.

mod looks;
pub mod words;

use crate::browser::sound;
use crate::rules::truffle::{Event, Hunt};
use crate::rules::{Square, State};
use crate::ui::context::stored_switch;
use crate::ui::hooks::signal_reset_by;
use crate::ui::lazy::lazy_view;
use crate::ui::play::{GamePage, extras, provide_game};
use crate::ui::widgets::grid::{Grid, GridHandle, Pick};
use crate::ui::widgets::{Text, Toggle};
use leptos::prelude::*;

lazy_view!(EXTRAS in extras = extras::<Hunt>);

#[component]
pub fn TrufflePage() -> impl IntoView {
    let game = provide_game::<Hunt>();
    let has_coach = stored_switch("coach");
    // The square that a finger has chosen and not yet confirmed.
    let chosen = signal_reset_by::<Option<Square>, _>(game.position);

    let board = game.memo(move |hunt| looks::board(hunt, has_coach.get(), chosen.get()));
    let tries = game.memo(|hunt| words::tries_left(hunt.tries_left()));
    let advice = game.memo(move |hunt| if has_coach.get() { words::advice(hunt) } else { String::new() });

    let dig = Callback::new(move |Pick { square, is_unsure, .. }| {
        let is_new = game.state() == State::Playing && game.with(|hunt| !hunt.digs().contains(&square));
        if is_new && is_unsure && chosen.get() != Some(square) {
            chosen.set(Some(square));
            return game.say(words::confirm(square));
        }
        chosen.set(None);
        let Some(event) = game.play(square) else { return };
        game.ignore_repeat();
        game.sound(match event {
            Event::Missed(_) => &sound::MISS,
            Event::Found => &sound::WIN,
            Event::OutOfTries => &sound::LOSS,
        });
    });

    view! {
        <GamePage game extras=EXTRAS>
            <div class="stage board">
                <Grid class="plot" label=words::PLOT board on_pick=dig handle=GridHandle::centred() />
            </div>
            <div class="panel">
                <div class="row">
                    <Text class="score" text=tries />
                    <Toggle label=words::COACH is_on=has_coach />
                </div>
                <Text class="advice" text=advice />
            </div>
        </GamePage>
    }
}
