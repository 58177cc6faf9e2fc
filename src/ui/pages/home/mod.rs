//! The games, what is in progress, and today's dailies.

pub mod words;

use super::use_results_of_other_tabs;
use crate::browser::{IN_BROWSER, clock, database};
use crate::session::{Date, DealSource, Memory, Save, Store, results, shelf};
use crate::ui::context::{Site, Storage};
use crate::ui::games::NAMERS;
use crate::ui::hooks::{Timer, use_ready, use_visibility};
use crate::ui::play::Namer;
use crate::ui::widgets::Heading;
use leptos::{prelude::*, task::spawn_local};

/// What a game's card shows of the player's own games.
#[derive(Clone, Debug, Default, PartialEq)]
struct Progress {
    /// The query and the label of each link to a game in progress.
    unfinished: Vec<(String, String)>,
    /// Today's date, which the generator doesn't know.
    today: Option<Date>,
    is_daily_done: bool,
}

#[component]
pub fn HomePage() -> impl IntoView {
    let storage = expect_context::<Storage>();
    let read = move |database: &Memory| {
        NAMERS.iter().map(|namer| read_progress(namer, &*storage.local(), database)).collect::<Vec<_>>()
    };
    // `localStorage` answers at once, and the table's puzzles follow.
    let (progress, set_progress) = signal(read(&Memory::default()));
    let refresh = move || {
        spawn_local(async move {
            let database = database::read(&storage.local(), shelf::SAVES).await;
            set_progress.try_set(read(&database));
        });
    };
    // The date may turn while the page is open, and a game be played in another tab.
    let midnight = Timer::new();
    Effect::new(move || {
        progress.track();
        midnight.set(clock::until_midnight(), refresh);
    });
    Effect::new(refresh);
    use_visibility(move |_| refresh());
    use_results_of_other_tabs(refresh);
    use_ready(true);

    let card = |(index, &namer)| {
        view! { <GameCard namer progress=Memo::new(move |_| progress.with(|all| Progress::clone(&all[index]))) /> }
    };
    view! {
        <div class="home">
            <Heading text=words::HEADING title=words::TITLE.into() />
            <p>{words::PITCH}</p>
            <ul class="cards">{NAMERS.iter().enumerate().map(card).collect_view()}</ul>
        </div>
    }
}

fn read_progress(namer: &Namer, local: &dyn Store, database: &dyn Store) -> Progress {
    let (id, today) = (namer.card.id, clock::today());
    let link = |save: Save| (save.mode.clone(), words::in_progress((namer.name_save)(&save)));
    let dailies = results::near(local, id, "", DealSource::Daily(today).fingerprint());
    Progress {
        unfinished: [local, database]
            .into_iter()
            .flat_map(|store| shelf::in_progress(store, id))
            .map(link)
            .collect(),
        today: IN_BROWSER.then_some(today),
        is_daily_done: dailies.iter().any(|result| result.daily == Some(today)),
    }
}

#[component]
fn GameCard(namer: Namer, progress: Memo<Progress>) -> impl IntoView {
    let (card, site) = (namer.card, StoredValue::new(expect_context::<Site>()));
    let href = move |query: &str| site.read_value().page(card.id, query);
    let daily = move || href(&progress.read().today.map_or(String::new(), |today| format!("daily={today}")));
    let target = Site::target(card.id);
    let is_daily_done = move || progress.read().is_daily_done;
    view! {
        <li class="card">
            <img src=site.read_value().picture(&format!("card-{}.svg", card.id)) alt="" />
            <h2>
                <a href=href("") target=target>
                    {card.name}
                </a>
            </h2>
            <p>{card.pitch}</p>
            <div class="progress">
                <For each=move || progress.get().unfinished key=|link| link.clone() let((query, label))>
                    <a href=href(&query) target=target>
                        {label}
                    </a>
                </For>
            </div>
            // Set whole, for the same reason as `<Text>`.
            <a
                class="daily"
                class:done=is_daily_done
                href=daily
                target=target
                prop:textContent=move || words::daily(is_daily_done())
            >
                {(!IN_BROWSER).then(|| words::daily(false))}
            </a>
        </li>
    }
}
