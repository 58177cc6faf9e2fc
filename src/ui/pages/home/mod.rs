//! The games, what is in progress, and today's dailies.

pub mod words;

use crate::browser::{IN_BROWSER, clock};
use crate::session::{Date, DealSource, Head, Transaction, results, shelf};
use crate::ui::context::Site;
use crate::ui::games::NAMERS;
use crate::ui::hooks::{Timer, use_ready, use_stored};
use crate::ui::play::{BackupOffer, Namer};
use crate::ui::widgets::Heading;
use leptos::prelude::*;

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
    let (progress, refresh) = use_stored(read_progress);
    // The date may turn while the page is open.
    let midnight = Timer::new();
    Effect::new(move || {
        progress.track();
        midnight.set(clock::until_midnight(), move || refresh.run(()));
    });
    use_ready(Signal::derive(move || progress.read().is_some()));

    let card = |(index, &namer): (usize, _)| {
        view! {
            <GameCard
                namer
                progress=Memo::new(move |_| {
                    progress.read().as_ref().map_or_else(Progress::default, |all| all[index].clone())
                })
            />
        }
    };
    view! {
        <div class="home">
            <Heading text=words::HEADING title=words::TITLE.into() />
            <p>{words::PITCH}</p>
            <ul class="cards">{NAMERS.iter().enumerate().map(card).collect_view()}</ul>
            <BackupOffer />
        </div>
    }
}

fn read_progress(store: &mut Transaction) -> Vec<Progress> {
    let (unfinished, today) = (shelf::in_progress(store), clock::today());
    let of_game = |namer: &Namer| {
        let link = |head: &Head| (head.mode.clone(), words::in_progress((namer.name_save)(head)));
        let own = unfinished.iter().filter(|head| shelf::game_of(&head.key) == namer.card.id);
        let dailies = results::on_deal(store, namer.card.id, "", DealSource::Daily(today).fingerprint());
        Progress {
            unfinished: own.map(link).collect(),
            today: Some(today),
            is_daily_done: dailies.iter().any(|result| result.daily == Some(today)),
        }
    };
    NAMERS.iter().map(of_game).collect()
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
