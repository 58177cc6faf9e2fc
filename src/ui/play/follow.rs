//! Opens a page's game, and keeps it in step with the address and with other tabs.

use super::{GameHandle, Wording};
use crate::browser::{address, clock};
use crate::rules::{Game, WrongValue};
use crate::session::{Platform, Request, Session, Store, WrongParam};
use crate::ui::context::{Notices, Site, Storage, in_place};
use crate::ui::hooks::{use_visibility, use_window_event};
use crate::ui::words;
use leptos::{ev, prelude::*};
use leptos_router::hooks::{use_navigate, use_url};
use std::rc::Rc;

/// Opens the game that the address asks for, saved in `localStorage`, and provides it as context.
pub fn provide_game<G: Wording>() -> GameHandle<G> {
    provide_game_in(expect_context::<Storage>().local())
}

/// The same, for a game that is saved somewhere else.
pub fn provide_game_in<G: Wording>(saves: Rc<dyn Store>) -> GameHandle<G> {
    let url = use_url();
    let query = Memo::new(move |_| url.read().search().to_string());
    let request = move || read_query::<G>(&query.get()).0;
    let wrong_link =
        Signal::derive(move || read_query::<G>(&query.get()).1.map(explain::<G>).unwrap_or_default());

    let session = Session::open(platform(saves), untrack(request));
    let game = GameHandle::new(session, wrong_link, query_setter(G::ID));
    Effect::new(move || game.open(request()));

    use_window_event(ev::storage, move |_| game.catch_up());
    // A page that was frozen has heard of nothing.
    use_visibility(move |is_visible| {
        if is_visible {
            game.catch_up();
        }
    });
    provide_context(game);
    game
}

/// What to open, and what is wrong with the query if anything is.
pub(super) fn read_query<G: Game>(query: &str) -> (Request<G::Mode>, Option<WrongParam<WrongValue<G>>>) {
    address::decode(query, |address| match Request::read::<G>(address) {
        Ok(request) => (request, None),
        Err(wrong) => (Request::despite_error::<G>(address), Some(wrong)),
    })
}

fn explain<G: Wording>(wrong: WrongParam<WrongValue<G>>) -> String {
    words::wrong_link(&match wrong {
        WrongParam::Seed => words::seed_takes(),
        WrongParam::Daily { latest } => words::daily_takes(latest),
        WrongParam::Own(wrong) => G::wrong_value(wrong),
    })
}

fn platform(saves: Rc<dyn Store>) -> Platform {
    let notices = expect_context::<Notices>();
    Platform {
        saves,
        results: expect_context::<Storage>().local(),
        random: Rc::new(clock::random),
        on_damage: Rc::new(move |damage| notices.warn(words::damage(damage))),
    }
}

/// Replaces the address rather than adding to the history, so that Back leaves the game.
fn query_setter(folder: &'static str) -> Callback<String> {
    let (site, navigate) = (expect_context::<Site>(), use_navigate());
    Callback::new(move |query: String| navigate(&site.page(folder, &query), in_place()))
}
