//! Every address of the site, and what it shows before any script runs.

use crate::browser::{local::Local, store::Store};
use crate::rules::{Game, table::Table};
use crate::ui::app::{Arcade, TableApp};
use crate::ui::context::{self, Site};
use crate::ui::games::{CARDS, HELP};
use crate::ui::pages::help::{self, GameHelpPage, HelpPage};
use crate::ui::pages::{home, not_found, not_found::NotFoundPage, saved};
use crate::ui::shell::Header;
use crate::ui::words::{RECORDS, title};
use leptos::prelude::*;
use leptos_router::{components::Router, location::RequestUrl};

pub use crate::ui::words::TAGLINE;

pub struct Page {
    /// Its address below the base.
    pub path: String,
    pub title: String,
    pub description: &'static str,
    /// The wasm that brings it to life. A static page has none.
    pub program: Option<&'static str>,
    /// The part of that program that its route loads.
    pub part: Option<&'static str>,
    pub body: String,
}

impl Page {
    pub fn is_folder(&self) -> bool {
        !self.path.ends_with(".html")
    }

    pub fn file(&self) -> String {
        if self.is_folder() { format!("{}index.html", self.path) } else { self.path.clone() }
    }
}

pub fn all(site: &Site) -> Vec<Page> {
    let route = |path: String, part, title, description| {
        let (program, part, body) = match part {
            Table::ID => ("table", None, render(site, &path, || TableApp().into_any())),
            _ => ("arcade", Some(part), render(site, &path, || Arcade().into_any())),
        };
        Page { path, title, description, program: Some(program), part, body }
    };
    let still = |path: String, heading: &str, description, content: &dyn Fn() -> AnyView| {
        let body = render(site, &path, || {
            let content = content();
            view! {
                <Router>
                    <Header />
                    <main id="main">{content}</main>
                </Router>
            }
            .into_any()
        });
        Page { path, title: title(heading), description, program: None, part: None, body }
    };

    let mut pages = vec![
        route(String::new(), "home", home::words::TITLE.into(), TAGLINE),
        route("saved/".into(), "saved", title(saved::HEADING), TAGLINE),
        route("records/".into(), "records", title(RECORDS), TAGLINE),
        still("help/".into(), help::HEADING, TAGLINE, &|| HelpPage().into_any()),
        still("404.html".into(), not_found::HEADING, TAGLINE, &|| NotFoundPage().into_any()),
    ];
    for (&card, body) in CARDS.iter().zip(HELP) {
        pages.push(route(format!("{}/", card.id), card.id, title(card.name), card.pitch));
        pages.push(still(format!("help/{}/", card.id), &help::heading_for(card), card.pitch, &|| {
            view! { <GameHelpPage card>{body()}</GameHelpPage> }.into_any()
        }));
    }
    pages
}

fn render(site: &Site, path: &str, view: impl FnOnce() -> AnyView) -> String {
    Owner::new().with(|| {
        provide_context(RequestUrl::new(&format!("{}{path}", site.base)));
        context::provide_all(site.clone(), Store::new(Local::new(&site.base)), None);
        // Nothing hydrates, so Leptos's markers can go.
        view().to_html().replace("<!>", "")
    })
}
