//! Opens a page's game, and keeps it in step with the address.

use super::{GameHandle, Wording, handle::open_session};
use crate::browser::{address, clock};
use crate::rules::{Game, WrongValue};
use crate::session::{Platform, Request, Wanted, WrongParam};
use crate::ui::context::{Site, Storage, in_place};
use crate::ui::words;
use leptos::prelude::*;
use leptos_router::hooks::{use_navigate, use_url};
use std::rc::Rc;

/// Looks in the store for the game that the address asks for, so that [`provide_game`] needn't wait.
pub async fn find_game<G: Game>() {
    let request = read_query::<G>(use_url().read_untracked().search()).0;
    let mut wanted = Wanted::of::<G>(&request);
    wanted.shown = address::noted();
    provide_context(expect_context::<Storage>().store().find(&wanted).await);
}

/// Opens the game that [`find_game`] found, or deals one, and provides it as context.
pub fn provide_game<G: Wording>() -> GameHandle<G> {
    let url = use_url();
    let query = Memo::new(move |_| url.read().search().to_string());
    let request = move || read_query::<G>(&query.get()).0;
    let wrong_link =
        Signal::derive(move || read_query::<G>(&query.get()).1.map(explain::<G>).unwrap_or_default());

    let found = take_context().unwrap_or_default();
    let session = open_session(&platform(), &untrack(request), &found, expect_context());
    let game = GameHandle::new(session, wrong_link, query_setter(G::ID));
    Effect::new(move || game.open(request()));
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

fn platform() -> Platform {
    let store = expect_context::<Storage>().store();
    Platform {
        keep: Rc::new(move |change| store.keep(change)),
        random: Rc::new(clock::random),
        now: Rc::new(clock::seconds_since_1970),
    }
}

/// Replaces the address rather than adding to the history, so that Back leaves the game.
fn query_setter(folder: &'static str) -> Callback<String> {
    let (site, navigate) = (expect_context::<Site>(), use_navigate());
    Callback::new(move |query: String| navigate(&site.page(folder, &query), in_place()))
}
