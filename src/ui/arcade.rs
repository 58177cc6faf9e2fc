//! The router, and the page that each of its addresses shows.

use super::catalogue::{CARDS, PAGES};
use super::widgets::Keyed;
use super::{header::Header, home::Home, island, notices::Notices, records::Records};
use crate::browser::{LIVE, address, clock::Timer, focus, setting::Setting};
use leptos::prelude::*;
use leptos_router::components::Router;
use leptos_router::hooks::use_url;
use leptos_router::location::{BrowserUrl, LocationProvider};

#[derive(Clone, Copy)]
pub enum Route {
    Home,
    Records,
    /// An index into the catalogue.
    Game(usize),
}

impl Route {
    pub fn all() -> impl Iterator<Item = Self> {
        [Self::Home, Self::Records].into_iter().chain((0..PAGES.len()).map(Self::Game))
    }

    /// Its folder, below the site's base.
    pub fn folder(self) -> &'static str {
        match self {
            Self::Home => "",
            Self::Records => "records",
            Self::Game(index) => CARDS[index].about.id,
        }
    }

    pub fn title(self) -> String {
        match self {
            Self::Home => "Recess: small garden games".into(),
            Self::Records => "Records · Recess".into(),
            Self::Game(index) => format!("{} · Recess", CARDS[index].about.name),
        }
    }

    fn at(path: &str) -> Self {
        let folder = path.strip_prefix(&address::href("")).and_then(|rest| rest.split('/').next());
        Self::all().find(|route| Some(route.folder()) == folder).unwrap_or(Self::Home)
    }

    fn view(self, query: &str) -> AnyView {
        match self {
            Self::Home => view! { <Home /> }.into_any(),
            Self::Records => view! { <Records /> }.into_any(),
            Self::Game(index) => PAGES[index](query),
        }
    }
}

#[component]
pub fn Arcade() -> impl IntoView {
    let mut base = address::href("");
    base.pop();
    view! {
        <Router base>
            <Pages />
        </Router>
    }
}

/// Stands in for `<Routes>`, whose nested matching a flat list of folders has no use for.
#[component]
fn Pages() -> impl IntoView {
    let url = use_url();
    // Every navigation is a new visit, even to the same address: a game may have changed the
    // address bar since the router last looked.
    let visits = StoredValue::new(0);
    let visit = move || {
        url.track();
        visits.update_value(|visits| *visits += 1);
        vec![visits.get_value()]
    };
    let page = move |visit| {
        let (path, query) = url.with_untracked(|url| (url.path().to_string(), url.search().to_string()));
        let route = Route::at(&path);
        // Its trigger remembers the last page's readers until it next fires.
        Setting::reread_all();
        let view = route.view(&query);
        if LIVE {
            arrive(route, visit > 1, path, query);
        }
        view
    };
    view! {
        <Header current=Signal::derive(move || Route::at(url.read().path()).folder().to_string()) />
        <main id="main">
            <Notices />
            <Keyed keys=visit view=page />
        </main>
    }
}

fn arrive(route: Route, has_moved: bool, path: String, query: String) {
    document().set_title(&route.title());
    if let Some(location) = use_context::<BrowserUrl>() {
        location.ready_to_complete();
    }
    if !matches!(route, Route::Records) {
        // An effect, so that it follows those that fill the page in.
        Effect::new(island::mark_ready);
    }
    if !has_moved {
        return;
    }
    let query = if query.is_empty() { query } else { format!("?{query}") };
    // The timer ends with the page, in case another navigation comes first.
    Timer::default().set(0, move || {
        focus::to("h1");
        // After Back and then Forward, the router takes a link to the page before for this one.
        if address::path() != path || address::query() != query {
            address::show(&(path + &query), true);
        }
    });
}
