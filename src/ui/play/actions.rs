use super::{GameHandle, Wording, seed_form::SeedForm, sharing::ShareWanted};
use crate::browser::{address, clock};
use crate::rules::GameMode;
use crate::session::Session;
use crate::ui::lazy::{Later, LazyView};
use crate::ui::widgets::Button;
use crate::ui::words;
use leptos::prelude::*;

/// The ways to change game, and to share one.
#[component]
pub fn Actions<G: Wording>(game: GameHandle<G>, extras: LazyView) -> impl IntoView {
    let is_wanted = RwSignal::new(false);
    provide_context(ShareWanted(is_wanted));
    let daily = move || {
        game.set_query.run(address::with_param(&game.mode().query(), "daily", &clock::today().to_string()));
    };
    view! {
        <div class="actions">
            <Button class="new" label=words::NEW_GAME on_press=move || game.switch(Session::new_game) />
            <Button label=words::SHARE on_press=move || is_wanted.set(true) />
            <Button label=words::DAILY on_press=daily />
            <Show when=move || game.with_session(|session| session.previous().is_some())>
                <Button label=words::RESTORE on_press=move || game.restore() />
            </Show>
            <SeedForm game />
            <Later view=extras />
        </div>
    }
}
