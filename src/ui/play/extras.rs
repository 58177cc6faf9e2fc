//! What every game's page does that its first move doesn't need.

use super::{GameHandle, Wording, sharing::Sharer, use_game};
use crate::browser::{address, store::News};
use crate::ui::context::Site;
use crate::ui::hooks::use_news;
use crate::ui::words;
use leptos::prelude::*;

/// Each game declares a lazy view of this, and hands it to its `<GamePage>`.
pub fn extras<G: Wording>() -> impl IntoView {
    let game = use_game::<G>();
    follow_other_tabs(game);
    recall_daily(game);
    view! { <Sharer game /> }
}

fn follow_other_tabs<G: Wording>(game: GameHandle<G>) {
    let page = expect_context::<Site>().page(G::ID, "");
    let follow = move |news| {
        // A reload opens the game that is in front, and another tab may have put its own there. The
        // note lasts until this tab changes game, which is a navigation.
        address::note(&page, &game.session.read_untracked().head().key);
        game.catch_up(news);
    };
    // For whatever happened while this code was on its way.
    follow(News::Elsewhere);
    use_news(follow);
}

/// A finished daily opens as it ended. If its save has been deleted, its result can still be told.
fn recall_daily<G: Wording>(game: GameHandle<G>) {
    Effect::new(move || {
        game.id.track();
        let session = game.session.read_untracked();
        let first = session.earlier_tries().find(|result| result.daily.is_some() && !result.is_repeat);
        if let Some(first) = first.filter(|_| !session.head().is_played()) {
            let message = session.game().message(None);
            game.say(words::daily_played(G::measure(session.mode()), first.outcome) + "\n" + &message);
        }
    });
}
