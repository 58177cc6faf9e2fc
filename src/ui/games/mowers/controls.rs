//! The buttons under the lawn.

use super::keys::{Command, KEYS};
use super::{Controller, button::CommandButton, describer::Describer, review::Review, words};
use crate::input::keys::shortcut;
use crate::rules::mowers::Chase;
use crate::rules::{Direction, State};
use crate::ui::hooks::use_keys;
use crate::ui::lazy::{Later, lazy_view};
use crate::ui::play::use_game;
use crate::ui::widgets::{Button, Toggle};
use leptos::prelude::*;

lazy_view!(DESCRIBER in extras = Describer);
lazy_view!(REVIEW in extras = Review);

/// The pad stays where it is when a lawn ends, and what comes next is offered beside it. So a
/// finger that is still tapping on the pad presses nothing.
#[component]
pub fn Controls() -> impl IntoView {
    let (game, controller) = (use_game::<Chase>(), expect_context::<Controller>());
    let is_between_lawns = game.memo(Chase::is_between_lawns);
    let has_ended = game.memo(|chase| !chase.is_in_play());
    let is_lost = move || game.state() == State::Lost;
    use_keys(KEYS, move |command, _| {
        if command == Command::NextLawn && !is_between_lawns.get() {
            // Space on the lawn would only scroll it out of sight.
            return controller.lawn.has_focus();
        }
        controller.run(command);
        true
    });
    let step = |direction: Direction| {
        view! { <CommandButton command=Command::Step(direction) class=direction.abbreviation() disabled=has_ended /> }.into_any()
    };
    view! {
        <div class="controls">
            <div class="pad">{Direction::all().map(step).collect_view()}</div>
            <Show when=move || !is_lost() && !is_between_lawns.get()>
                <Aids disabled=has_ended />
            </Show>
            <Show when=is_lost>
                <div class="beside-pad">
                    <Later view=REVIEW />
                </div>
            </Show>
            <Show when=move || is_between_lawns.get()>
                <div class="beside-pad">
                    <CommandButton command=Command::NextLawn class="main" />
                </div>
            </Show>
        </div>
        <div class="row toggles">
            <Toggle label=words::MARK_DANGER is_on=controller.marks_danger />
            <Button
                class="toggle"
                label=words::button(Command::LookAround)
                shortcut=shortcut(KEYS, Command::LookAround)
                pressed=controller.is_looking
                on_press=move || controller.run(Command::LookAround)
            />
            <Toggle label=words::DESCRIBE is_on=controller.describes />
        </div>
        <Later view=DESCRIBER />
    }
}

/// A used trick stays pressable, so that it can say why it is refused.
#[component]
fn Aids(disabled: Memo<bool>) -> impl IntoView {
    let game = use_game::<Chase>();
    view! {
        <div
            class="aids"
            class:no-sinkhole=move || !game.with(Chase::has_sinkhole)
            class:no-burrow=move || !game.with(Chase::has_burrow)
        >
            <Show
                when=move || !game.mode().is_puzzle()
                fallback=move || view! { <CommandButton command=Command::Undo class="undo" disabled /> }
            >
                <CommandButton command=Command::Sinkhole class="sinkhole" disabled />
                <CommandButton command=Command::Burrow class="burrow" disabled />
            </Show>
            <CommandButton command=Command::Hint disabled />
            <CommandButton command=Command::WaitItOut disabled />
        </div>
    }
}
