//! The games, what is in progress, and today's dailies.

use super::catalogue::{CARDS, Card};
use super::widgets::{Keyed, Link, Text};
use crate::browser::address::{art, game_href};
use crate::browser::clock::{self, Timer};
use crate::browser::{LIVE, database, page, storage, storage::Local};
use crate::session::shelf::{self, Shelf};
use crate::session::{Day, Origin, Store, results};
use leptos::{prelude::*, task::spawn_local};
use web_sys::Event;

#[component]
pub fn Home() -> impl IntoView {
    // The date may turn while the page is open, and a game be played in another tab.
    let reading = RwSignal::new(0_u32);
    watch_date(reading, Timer::default());
    let read_again = move || reading.update(|reading| *reading += 1);
    page::listen("visibilitychange", move |_: &Event| read_again());
    storage::on_result(read_again);
    let cards = |_| {
        CARDS.iter().map(|card| view! { <GameCard card today=clock::today() /> }).collect_view().into_any()
    };
    view! {
        <div class="home">
            <h1 tabindex="-1">"Come out to play"</h1>
            <p>"Small garden games. No adverts and no account, and every move is saved on this device."</p>
            <ul class="cards">
                <Keyed keys=move || vec![reading.get()] view=cards />
            </ul>
        </div>
    }
}

fn watch_date(reading: RwSignal<u32>, timer: Timer) {
    timer.set(clock::until_midnight(), move || {
        reading.update(|reading| *reading += 1);
        watch_date(reading, timer);
    });
}

#[component]
fn GameCard(card: &'static Card, today: Day) -> impl IntoView {
    let id = card.about.id;
    let progress = RwSignal::new(in_progress(card, &Local));
    if LIVE && card.is_table() {
        spawn_local(
            async move { _ = progress.try_set(in_progress(card, &database::read(shelf::SAVES).await)) },
        );
    }
    let print = Origin::daily(today).print;
    let is_done = results::near(&Local, id, "", print).iter().any(|entry| entry.daily == Some(today));
    let (class, daily) =
        if is_done { ("daily done", "Today's daily: done") } else { ("daily", "Today's daily: to play") };
    let query = if LIVE { format!("daily={today}") } else { String::new() };
    view! {
        <li class="card">
            <img src=art(&format!("card-{id}.svg")) alt="" />
            <h2>
                <Link href=game_href(id, "") label=card.about.name rel=card.rel() />
            </h2>
            <p>{card.pitch}</p>
            <Text class="progress" text=progress />
            <Link class href=game_href(id, &query) label=daily rel=card.rel() />
        </li>
    }
}

fn in_progress(card: &Card, store: &dyn Store) -> String {
    let about = &card.about;
    let mut text = String::new();
    for mode in about.modes {
        let shelf = Shelf::read(store, &shelf::prefix(about, mode.query));
        if let Some(save) = shelf.saves.first().filter(|save| save.is_played() && !save.over) {
            text += if text.is_empty() { "In progress" } else { "" };
            if about.has_modes() {
                text += &format!(" · {}", about.label(&save.mode));
            }
        }
    }
    text
}
