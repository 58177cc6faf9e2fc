//! The Hiding Game's page.

#[cfg(not(target_arch = "wasm32"))]
pub mod help;
mod luck;
mod tables;

use super::widgets::{Button, When};
use super::{catalogue::Card, game_page::GamePage, seat::SeatAt};
use crate::browser::{keys, sound};
use crate::rules::hiding::{Answer, Hiding, INVALID};
use crate::rules::{Game, State, notation};
use leptos::prelude::*;

pub const CARD: Card = Card {
    about: Hiding::ABOUT,
    short_name: "Hiding",
    pitch: "Four places to hide, and one bursts every day. How long can your luck last?",
};

const PLACES: [(&str, &str, &str); 4] = [
    ("Hiding place 1", "place shed next", "1"),
    ("Hiding place 2", "place barrel", "2"),
    ("Hiding place 3", "place hedge", "3"),
    ("Hiding place 4", "place haystack", "4"),
];

type Seat = SeatAt<Hiding>;

pub fn page(query: &str) -> AnyView {
    let seat = Seat::open(query);
    keys::on_key(move |key| {
        let is_answer = key.is_letter_or_digit() && seat.state() != State::Stopped;
        if is_answer && !key.is_repeat {
            typed(seat, &key.name);
        }
        is_answer
    });
    view! {
        <GamePage seat=*seat>
            <div class="stage">
                <Garden seat />
                <div class="row answers">
                    <When test=move || seat.state() == State::Lost>
                        <Button class="main next" label="Yes" key="Y" on_press=move || typed(seat, "y") />
                        <Button label="No" key="N" on_press=move || typed(seat, "n") />
                    </When>
                </div>
            </div>
            <div class="panel">
                <When test=move || seat.state() != State::Playing>
                    <luck::Luck seat />
                </When>
                <tables::Tables seat />
            </div>
        </GamePage>
    }
    .into_any()
}

/// Keys and buttons both answer through here.
fn typed(seat: Seat, answer: &str) {
    let place = notation::number(answer).filter(|place| (1..=PLACES.len() as u32).contains(place));
    match (seat.state(), answer, place) {
        (State::Lost, "y" | "Y", _) => _ = seat.play(&Answer::PlayAgain, &sound::STEP),
        (State::Lost, ..) => _ = seat.play_quietly(&Answer::Stop),
        (_, _, Some(place)) => _ = seat.play(&seat.game(|game| game.hide(place)), &sound::CRASH),
        _ => seat.say(format!("{INVALID}\n{}", seat.game(Hiding::question))),
    }
}

#[component]
fn Garden(seat: Seat) -> impl IntoView {
    let disabled = Signal::derive(move || seat.state() != State::Playing);
    let place =
        |(label, class, key)| view! { <Button label class key disabled on_press=move || typed(seat, key) /> };
    // `odd` and `even` name two copies of one animation, so that it plays again each day.
    let class = move || {
        seat.game(|game| match game.run().last() {
            Some(day) => {
                let beat = if game.run().len() % 2 == 1 { "odd" } else { "even" };
                format!("board garden {beat} hid-{} burst-{}", day.place, day.explosion)
            }
            None => "board garden".into(),
        })
    };
    view! { <div class=class>{PLACES.into_iter().map(place).collect_view()}</div> }
}
