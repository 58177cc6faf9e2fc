//! The ways to change game, and to share one.

use super::seed_form::SeedForm;
use super::{GameHandle, Wording};
use crate::browser::share::{self, Sharing};
use crate::browser::{address, clock};
use crate::rules::GameMode;
use crate::session::{DealSource, Session};
use crate::ui::context::Site;
use crate::ui::hooks::signal_reset_by;
use crate::ui::widgets::{Button, Note, Text};
use crate::ui::words::{self, Shareable};
use leptos::{prelude::*, task::spawn_local};

#[component]
pub fn Actions<G: Wording>(game: GameHandle<G>) -> impl IntoView {
    let site = expect_context::<Site>();
    let has_previous = Memo::new(move |_| game.with_session(Session::has_previous));
    let (note, to_copy) = (signal_reset_by(game.position), signal_reset_by::<String, _>(game.position));
    let share = move || {
        let (text, source) = game.with_session(|session| (share_text(session), session.save().source.clone()));
        let caveat = game.with(G::share_caveat).map_or(String::new(), |caveat| format!("{caveat} "));
        let link = location().origin().unwrap_or_default() + &site.page(G::ID, &query_for(game, &source));
        spawn_local(async move {
            let text = caveat.clone() + &text;
            let how = share::share(&text, &link).await;
            note.try_set(caveat + words::shared(how));
            to_copy.try_set(if how == Sharing::Unavailable { format!("{text} {link}") } else { String::new() });
        });
    };
    let daily = move || game.set_query.run(query_for(game, &DealSource::Daily(clock::today())));
    view! {
        <div class="actions">
            <Button class="new" label=words::NEW_GAME on_press=move || game.switch(Session::new_game) />
            <Button label=words::SHARE on_press=share />
            <Button label=words::DAILY on_press=daily />
            <Show when=move || has_previous.get()>
                <Button label=words::RESTORE on_press=move || game.switch(Session::restore) />
            </Show>
            <SeedForm game />
            <Note text=note />
            <Show when=move || !to_copy.read().is_empty()>
                <Text class="copy" text=to_copy />
            </Show>
        </div>
    }
}

/// The query that deals from that source, in the mode that is being played.
fn query_for<G: Wording>(game: GameHandle<G>, source: &DealSource) -> String {
    let (name, value) = source.param();
    address::with_param(&game.mode().query(), name, &value)
}

/// The line that goes with a shared link.
pub fn share_text<G: Wording>(session: &Session<G>) -> String {
    words::share_text(Shareable {
        game: G::NAME,
        mode: G::category_name(session.category()),
        daily: session.save().source.daily(),
        outcome: session.outcome(),
        measure: G::measure(session.mode()),
        is_repeat: session.is_repeat(),
    })
}
