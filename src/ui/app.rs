//! The root component, and the routes.

use super::context::{self, PageStatus, Site};
use super::games::{hiding, jigsaw, mowers, table, truffle};
use super::hooks::{Timer, use_window_event};
use super::lazy::lazy_routes;
use super::pages::{home, not_found::NotFoundPage, records};
use super::shell::{Header, NoticeBar, PressWatcher, SettingsDialog};
use leptos::{ev, prelude::*};
use leptos_router::components::{FlatRoutes, Route, Router};
use leptos_router::hooks::{use_navigate, use_url};
use leptos_router::{Lazy, NavigateOptions, path};

/// Milliseconds from the first page being ready to loading the others' code.
const PRELOAD_AFTER: u32 = 300;

lazy_routes! {
    home: HomeRoute => home::HomePage,
    hiding: HidingRoute => hiding::HidingPage,
    truffle: TruffleRoute => truffle::TrufflePage,
    mowers: MowersRoute => mowers::MowersPage,
    jigsaw: JigsawRoute => jigsaw::JigsawPage,
    table: TableRoute => table::TablePage,
    records: RecordsRoute => records::RecordsPage,
}

#[component]
pub fn App(
    site: Site,
    /// Called once, when the first route has something to show.
    #[prop(optional)]
    on_first_page: Option<UnsyncCallback<()>>,
) -> impl IntoView {
    let base = site.base.trim_end_matches('/').to_string();
    context::provide_all(site, on_first_page);
    preload_when_ready();
    view! {
        <Router base>
            <HistoryKeeper />
            <PressWatcher>
                <Header>
                    <SettingsDialog />
                </Header>
                <main id="main">
                    <NoticeBar />
                    <FlatRoutes fallback=NotFoundPage>
                        <Route path=path!("/") view={Lazy::<HomeRoute>::new()} />
                        <Route path=path!("/hiding") view={Lazy::<HidingRoute>::new()} />
                        <Route path=path!("/truffle") view={Lazy::<TruffleRoute>::new()} />
                        <Route path=path!("/mowers") view={Lazy::<MowersRoute>::new()} />
                        <Route path=path!("/jigsaw") view={Lazy::<JigsawRoute>::new()} />
                        <Route path=path!("/table") view={Lazy::<TableRoute>::new()} />
                        <Route path=path!("/records") view={Lazy::<RecordsRoute>::new()} />
                    </FlatRoutes>
                </main>
            </PressWatcher>
        </Router>
    }
}

/// Loads every route's code once a page is ready, so that switching games doesn't wait for it.
fn preload_when_ready() {
    let (status, timer) = (expect_context::<PageStatus>(), Timer::new());
    Effect::new(move || {
        if status.is_ready.get() {
            timer.set(PRELOAD_AFTER, preload_all);
        }
    });
}

/// The router keeps its own list of the addresses visited, and loses its place in it after Back
/// and then Forward. It would then take a link to the page before for one to this page, and
/// leave the address bar as it is. Navigating to where we already are puts the list right.
#[component]
fn HistoryKeeper() -> impl IntoView {
    let (url, navigate) = (use_url(), use_navigate());
    use_window_event(ev::popstate, move |_| {
        let here = url.with(|url| context::join_query(url.path(), url.search()) + url.hash());
        navigate(&here, NavigateOptions { resolve: false, replace: true, scroll: false, ..Default::default() });
    });
}
