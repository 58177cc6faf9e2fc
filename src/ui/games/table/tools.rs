use super::keys::{Command, KEYS};
use super::{state::TableState, words};
use crate::input::keys::shortcut;
use crate::rules::State;
use crate::session::Session;
use crate::ui::widgets::{Button, Text};
use leptos::prelude::*;

/// The clock, the progress and the buttons beside the table.
#[component]
pub fn Tools() -> impl IntoView {
    let state = expect_context::<TableState>();
    let game = state.game;
    let score = game.memo(move |table| words::score(table.spread(), game.with_session(Session::seconds)));
    view! {
        <div class="panel">
            <Text class="score" text=score />
            <div class="tools">
                <Tool command=Command::ZoomIn class="zoom in" />
                <Tool command=Command::ZoomOut class="zoom out" />
                <Tool command=Command::Fit />
                <Tool command=Command::Picture is_on=state.shows_picture />
                <Tool command=Command::Pause is_on=state.is_paused />
                <Tool command=Command::Edges is_on=state.shows_edges_only />
                <Tool command=Command::Select is_on=state.is_selecting />
                <Tool command=Command::Tidy />
                <Tool command=Command::Next />
                <Tool command=Command::Hint />
            </div>
        </div>
    }
}

#[component]
fn Tool(
    command: Command,
    #[prop(default = "")] class: &'static str,
    /// For a tool that stays down.
    #[prop(optional)]
    is_on: Option<RwSignal<bool>>,
) -> impl IntoView {
    let state = expect_context::<TableState>();
    let disabled = Signal::derive(move || match command {
        Command::Pause => state.game.state() != State::Playing,
        _ => command.needs_play() && !state.can_play(),
    });
    let (label, shortcut) = (words::button(command), shortcut(KEYS, command));
    let on_press = move || command.run(state, false);
    match is_on {
        Some(pressed) => view! { <Button class label shortcut disabled on_press pressed /> }.into_any(),
        None => view! { <Button class label shortcut disabled on_press /> }.into_any(),
    }
}
