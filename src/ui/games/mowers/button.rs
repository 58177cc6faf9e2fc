use super::keys::{Command, KEYS};
use super::{Controller, words};
use crate::input::keys::shortcut;
use crate::ui::context::Presses;
use crate::ui::widgets::Button;
use leptos::prelude::*;

/// The button for a command, with its name and its key.
#[component]
pub fn CommandButton(
    command: Command,
    #[prop(default = "")] class: &'static str,
    #[prop(into, default = false.into())] disabled: Signal<bool>,
) -> impl IntoView {
    let controller = expect_context::<Controller>();
    let presses = expect_context::<Presses>();
    let on_press = move || {
        controller.run(command);
        // A double tap would replace what the trick did with the news that it is spent.
        if matches!(command, Command::Sinkhole | Command::Burrow) {
            presses.ignore_repeat();
        }
    };
    view! {
        <Button
            class
            disabled
            label=words::button(command)
            shortcut=shortcut(KEYS, command)
            is_next_step=command == Command::NextLawn
            on_press
        />
    }
}
