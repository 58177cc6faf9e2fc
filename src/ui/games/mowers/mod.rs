//! Mole and Mowers' page.

mod best;
mod button;
mod controller;
mod controls;
mod describer;
pub mod keys;
mod looks;
mod replay;
mod review;
pub mod words;

use crate::rules::State;
use crate::rules::mowers::{Chase, Mode};
use crate::session::Session;
use crate::ui::lazy::{Later, lazy_view};
use crate::ui::play::{GamePage, extras, provide_game, use_game};
use crate::ui::widgets::Text;
use crate::ui::widgets::grid::Grid;
use best::{Best, BestReader};
use controller::Controller;
use controls::Controls;
use leptos::prelude::*;
use replay::Replayed;

lazy_view!(EXTRAS in extras = extras::<Chase>);
lazy_view!(BEST in extras = BestReader);

#[component]
pub fn MowersPage() -> impl IntoView {
    let game = provide_game::<Chase>();
    provide_context(Controller::new(game));
    provide_context(Replayed::default());
    let data = vec![
        ("data-turn", game.memo(|chase| chase.turns_taken().to_string())),
        ("data-par", game.memo(|chase| chase.par().to_string())),
    ];
    view! {
        <GamePage game extras=EXTRAS data>
            <LawnView />
            <div class="panel">
                <Score />
                <Controls />
            </div>
        </GamePage>
    }
}

#[component]
fn LawnView() -> impl IntoView {
    let (game, controller, replay) =
        (use_game::<Chase>(), expect_context::<Controller>(), expect_context::<Replayed>());
    let board = game.memo(move |chase| {
        replay.board().unwrap_or_else(|| looks::now(chase, controller.marks_danger.get()))
    });
    let takes_keys = game.memo(move |chase| controller.is_looking.get() && !chase.is_between_lawns());
    let is_dead = move || game.state() == State::Lost && replay.shown_turn().is_none();
    // The banner stands across the half of the lawn that the mole isn't in.
    let is_mole_high = move || game.with(|chase| chase.lawn().mole().row < chase.lawn().rows() / 2);
    view! {
        <div class="stage board">
            <Grid
                class="lawn"
                label=words::LAWN
                board
                takes_keys
                handle=controller.lawn
                on_pick=Callback::new(move |pick| controller.pick(pick))
            />
            <Show when=is_dead>
                <p class="banner rip" class:low=is_mole_high>
                    {words::RIP}
                </p>
            </Show>
            <Show when=move || game.mode() == Mode::Campaign && game.state() == State::Won>
                <p class="banner ending">{words::ENDING}</p>
            </Show>
        </div>
    }
}

#[component]
fn Score() -> impl IntoView {
    let (game, replay) = (use_game::<Chase>(), expect_context::<Replayed>());
    let best = Best(RwSignal::new(0));
    provide_context(best);
    let text = game.memo(move |chase| {
        let is_aided = chase.is_aided() || game.with_session(Session::was_helped_before);
        words::score(chase, replay.shown_turn().unwrap_or(chase.turns_taken()), best.0.get(), is_aided)
    });
    view! {
        <Text class="score" text />
        <Later view=BEST />
    }
}
