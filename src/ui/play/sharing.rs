//! Sharing a link to the game on the page, with a line on how it went.

use super::{GameHandle, Wording};
use crate::browser::address;
use crate::browser::share::{self, Sharing};
use crate::rules::GameMode;
use crate::session::{Position, Session};
use crate::ui::context::Site;
use crate::ui::hooks::signal_reset_by;
use crate::ui::lazy::{Later, lazy_view};
use crate::ui::widgets::{Note, Text, kept_in_view};
use crate::ui::words::{self, Shareable};
use leptos::{prelude::*, task::spawn_local};

lazy_view!(SHARER in extras = Sharer);

/// What the sharer needs of the game. It is loaded later, once for all games, so it can't be generic.
#[derive(Clone, Copy)]
struct ShareContext {
    is_wanted: RwSignal<bool>,
    position: Memo<Position>,
    read: Callback<(), Shareable>,
}

/// Shares the game whenever `is_wanted` is set, and says how that went.
#[component]
pub fn ShareNote<G: Wording>(game: GameHandle<G>, is_wanted: RwSignal<bool>) -> impl IntoView {
    let read = Callback::new(move |()| game.with_session(shareable));
    provide_context(ShareContext { is_wanted, position: game.position, read });
    view! { <Later view=SHARER /> }
}

pub fn shareable<G: Wording>(session: &Session<G>) -> Shareable {
    Shareable {
        id: G::ID,
        name: G::NAME,
        query: session.mode().query(),
        source: session.save().source.clone(),
        mode: G::category_name(session.category()),
        outcome: session.outcome(),
        measure: G::measure(session.mode()),
        is_repeat: session.is_repeat(),
        caveat: session.game().share_caveat(),
    }
}

#[component]
fn Sharer() -> impl IntoView {
    let (ShareContext { is_wanted, position, read }, site) = (expect_context(), expect_context::<Site>());
    let (note, to_copy) = (signal_reset_by(position), signal_reset_by::<String, _>(position));
    Effect::new(move || {
        if !is_wanted.get() {
            return;
        }
        is_wanted.set(false);
        let game = untrack(|| read.run(()));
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
