//! The root components, and the routes.

use super::context::Site;
use super::games::{self, table::TablePage};
use super::lazy::lazy_view;
use super::pages;
use super::play::find_game;
use super::shell::Shell;
use crate::rules::{hiding::Hiding, jigsaw::Jigsaw, mowers::Chase, truffle::Hunt};
use leptos::prelude::*;
use leptos_router::components::{FlatRoutes, Route, Router};

lazy_view!(HOME in home = pages::home::HomePage);
lazy_view!(HIDING in hiding = games::hiding::HidingPage, after find_game::<Hiding>);
lazy_view!(TRUFFLE in truffle = games::truffle::TrufflePage, after find_game::<Hunt>);
lazy_view!(MOWERS in mowers = games::mowers::MowersPage, after find_game::<Chase>);
lazy_view!(JIGSAW in jigsaw = games::jigsaw::JigsawPage, after find_game::<Jigsaw>);
lazy_view!(SAVED in saved = pages::saved::SavedPage);
lazy_view!(RECORDS in records = pages::records::RecordsPage);

/// The home page, the small games, the shelf and the records, which share one document.
#[component]
pub fn Arcade() -> impl IntoView {
    for page in [HOME, HIDING, TRUFFLE, MOWERS, JIGSAW, SAVED, RECORDS] {
        page.prefetch_when_ready();
    }
    let site = expect_context::<Site>();
    view! {
        <Router>
            <Shell>
                // The host answers any other address with the static `404.html`.
                <FlatRoutes fallback=|| ()>
                    <Route path=site.route("") view=HOME />
                    <Route path=site.route("hiding") view=HIDING />
                    <Route path=site.route("truffle") view=TRUFFLE />
                    <Route path=site.route("mowers") view=MOWERS />
                    <Route path=site.route("jigsaw") view=JIGSAW />
                    <Route path=site.route("saved") view=SAVED />
                    <Route path=site.route("records") view=RECORDS />
                </FlatRoutes>
            </Shell>
        </Router>
    }
}

/// The jigsaw table is a program of its own. It shares little with the small games, and as one of
/// their routes it made a larger download of every page. Its router leaves links that lead out
/// of its folder to the browser.
#[component]
pub fn TableApp() -> impl IntoView {
    let base = expect_context::<Site>().base + "table";
    view! {
        <Router base>
            <Shell>
                <TablePage />
            </Shell>
        </Router>
    }
}
