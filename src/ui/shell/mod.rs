//! What is round every page.

mod header;
mod notices;
mod presses;
mod settings;

pub use header::Header;

use super::context::{in_place, join_query};
use super::hooks::use_window_event;
use leptos::{ev, prelude::*};
use leptos_router::hooks::{use_navigate, use_url};
use notices::NoticeBar;
use presses::PressWatcher;
use settings::SettingsButton;

#[component]
pub fn Shell(children: Children) -> impl IntoView {
    keep_router_in_step();
    view! {
        <PressWatcher>
            <Header>
                <SettingsButton />
            </Header>
            <main id="main">
                <NoticeBar />
                {children()}
            </main>
        </PressWatcher>
    }
}

/// The router keeps its own list of the addresses visited, and loses its place in it after Back
/// and then Forward. It would then take a link to the page before for one to this page, and
/// leave the address bar as it is. Navigating to where we already are puts the list right.
fn keep_router_in_step() {
    let (url, navigate) = (use_url(), use_navigate());
    use_window_event(ev::popstate, move |_| {
        let here = url.with(|url| join_query(url.path(), url.search()) + url.hash());
        navigate(&here, in_place());
    });
}
