use super::button::CommandButton;
use super::{keys::Command, replay::Replay, words};
use crate::rules::mowers::Chase;
use crate::session::Session;
use crate::ui::play::use_game;
use crate::ui::widgets::Button;
use leptos::prelude::*;

/// The buttons for after a loss.
#[component]
pub fn Review() -> impl IntoView {
    let game = use_game::<Chase>();
    let replay = Replay::new(game, expect_context());
    let is_puzzle = move || game.mode().is_puzzle();
    view! {
        <div class="review" class:with-undo=is_puzzle>
            <Button
                class="main"
                label=words::TRY_AGAIN
                is_next_step=true
                on_press=move || game.switch(Session::try_again)
            />
            <Show when=is_puzzle>
                <CommandButton command=Command::Undo />
            </Show>
            <Button label=words::STEP_BACK on_press=move || replay.step_through_game(-1) />
            <Button label=words::STEP_FORWARD on_press=move || replay.step_through_game(1) />
            <Button label=words::FIND_SLIP on_press=move || _ = replay.show_slip() />
            <Button label=words::WATCH_WIN on_press=move || replay.watch_win() />
        </div>
    }
}
