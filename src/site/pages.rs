//! Every address of the site, and what it shows before any script runs.

use super::help;
use crate::browser::address::{art, href};
use crate::ui::arcade::{Arcade, Route};
use crate::ui::catalogue::{CARDS, HELP};
use crate::ui::header::Header;
use crate::ui::table;
use leptos::prelude::*;
use leptos_router::location::RequestUrl;

pub const TAGLINE: &str =
    "Small garden games that never lose your progress. No adverts, no account, and they work offline.";

pub struct Page {
    /// Its address below the base.
    pub path: String,
    pub title: String,
    pub description: String,
    /// The wasm that brings it to life. A static page has none.
    pub program: Option<&'static str>,
    pub body: String,
}

impl Page {
    fn new(
        path: String,
        title: String,
        description: &str,
        program: Option<&'static str>,
        view: impl FnOnce() -> AnyView,
    ) -> Self {
        let body = Owner::new().with(|| {
            provide_context(RequestUrl::new(&href(&path)));
            // Nothing hydrates, so Leptos's markers can go.
            view().to_html().replace("<!>", "")
        });
        Self { path, title, description: description.into(), program, body }
    }

    fn still(path: String, title: &str, description: &str, content: impl FnOnce() -> AnyView) -> Self {
        let current = path.split('/').next().unwrap_or_default().to_string();
        let view = || {
            view! {
                <Header current is_static=true />
                <main id="main" class="prose">
                    <h1>{title.to_string()}</h1>
                    {content()}
                </main>
            }
            .into_any()
        };
        Self::new(path, format!("{title} · Recess"), description, None, view)
    }

    pub fn is_folder(&self) -> bool {
        !self.path.ends_with(".html")
    }

    pub fn file(&self) -> String {
        if self.is_folder() { format!("{}index.html", self.path) } else { self.path.clone() }
    }
}

pub fn all() -> Vec<Page> {
    let mut pages = Vec::new();
    for route in Route::all() {
        let path = format!("{}/", route.folder()).trim_start_matches('/').into();
        let description = if let Route::Game(index) = route { CARDS[index].pitch } else { TAGLINE };
        pages.push(Page::new(path, route.title(), description, Some("arcade"), || {
            view! { <Arcade /> }.into_any()
        }));
    }
    let (about, pitch) = (table::CARD.about, table::CARD.pitch);
    pages.push(Page::new(
        format!("{}/", about.id),
        format!("{} · Recess", about.name),
        pitch,
        Some("table"),
        table::preview,
    ));
    pages.push(Page::still("help/".into(), "How to play", TAGLINE, help::index));
    for (card, content) in CARDS.iter().zip(HELP) {
        let title = format!("How to play: {}", card.about.name);
        pages.push(Page::still(format!("help/{}/", card.about.id), &title, card.pitch, || {
            help::game(card, content())
        }));
    }
    pages.push(Page::still("404.html".into(), "Page not found", TAGLINE, not_found));
    pages
}

fn not_found() -> AnyView {
    view! {
        <img class="illustration" src=art("lost.svg") alt="A puzzled mole among molehills." />
        <p>"The mole has dug everywhere, and there is nothing at this address."</p>
        <p><a class="main" href=href("")>"Back to the games"</a></p>
    }
    .into_any()
}
