//! Sharing a link to the game on the page, with a line on how it went.

use super::{GameHandle, Wording};
use crate::browser::address;
use crate::browser::share::{self, Sharing};
use crate::rules::GameMode;
use crate::session::Session;
use crate::ui::context::Site;
use crate::ui::hooks::signal_reset_by;
use crate::ui::widgets::{Note, Text, kept_in_view};
use crate::ui::words::{self, Shareable};
use leptos::{prelude::*, task::spawn_local};

/// Set by the Share button, which is there before the code that shares is.
#[derive(Clone, Copy)]
pub struct ShareWanted(pub RwSignal<bool>);

pub fn shareable<G: Wording>(session: &Session<G>) -> Shareable {
    Shareable {
        id: G::ID,
        name: G::NAME,
        query: session.mode().query(),
        source: session.head().source.clone(),
        mode: G::category_name(session.category()),
        outcome: session.outcome(),
        measure: G::measure(session.mode()),
        is_repeat: session.is_repeat(),
        caveat: session.game().share_caveat(),
    }
}

/// Shares the game whenever that is asked for, and says how it went.
#[component]
pub fn Sharer<G: Wording>(game: GameHandle<G>) -> impl IntoView {
    let (ShareWanted(is_wanted), site, position) =
        (expect_context(), expect_context::<Site>(), game.position);
    let (note, to_copy) = (signal_reset_by(position), signal_reset_by::<String, _>(position));
    Effect::new(move || {
        if !is_wanted.get() {
            return;
        }
        is_wanted.set(false);
        let game = untrack(|| game.with_session(shareable));
        let (name, value) = game.source.param();
        let page = site.page(game.id, &address::with_param(&game.query, name, &value));
        let (text, link) = (words::share_text(&game), location().origin().unwrap_or_default() + &page);
        spawn_local(async move {
            let how = share::share(&text, &link).await;
            note.try_set(words::shared(&game, how));
            to_copy.try_set(if how == Sharing::Unavailable {
                format!("{text} {link}")
            } else {
                String::new()
            });
        });
    });
    view! {
        <Note text=note />
        <Show when=move || !to_copy.read().is_empty()>
            <Text node_ref=kept_in_view(to_copy.into()) class="copy" text=to_copy />
        </Show>
    }
}
