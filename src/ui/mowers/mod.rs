//! Mole and Mowers' page.

mod controls;
#[cfg(not(target_arch = "wasm32"))]
pub mod help;
mod looks;
mod review;

use super::widgets::{Grid, Keyed, Text, When};
use super::{catalogue::Card, game_page::GamePage, seat::SeatAt};
use crate::browser::{clock, storage::Local};
use crate::rules::mowers::{Chase, Style};
use crate::rules::{Game, State};
use crate::session::{Record, results};
use controls::{Controls, MARKS, Player};
use leptos::prelude::*;
use review::{Replay, Review};

pub const CARD: Card = Card {
    about: Chase::ABOUT,
    short_name: "Mowers",
    pitch: "Runaway mowers chase the mole. Lure them into rocks, and into each other.",
};

type Seat = SeatAt<Chase>;

pub fn page(query: &str) -> AnyView {
    let seat = Seat::open(query);
    let data = vec![
        ("data-turn", Signal::derive(move || format!("{}", seat.game(Chase::turns_taken)))),
        ("data-par", Signal::derive(move || format!("{}", seat.game(Chase::par)))),
    ];
    view! {
        <GamePage seat=*seat data>
            <Garden seat />
        </GamePage>
    }
    .into_any()
}

#[component]
fn Garden(seat: Seat) -> impl IntoView {
    let (player, replay) = (Player::new(seat), Replay::new(seat));
    let lawn = move |_| {
        let (rows, cols) = seat.game(|chase| (chase.lawn().rows(), chase.lawn().cols()));
        let looks =
            move || replay.looks().unwrap_or_else(|| seat.game(|chase| looks::now(chase, MARKS.is_on())));
        view! {
            <Grid name="lawn" label="The lawn" rows cols looks on_pick=move |pick| player.pick(pick) takes_arrows=player.looking />
        }
        .into_any()
    };
    let is_lost = move || seat.state() == State::Lost;
    let is_campaign = seat.game(Chase::style) == Style::Campaign;
    let best = seat.with(|session| {
        let entries = if is_campaign {
            results::all(&Local, Chase::ABOUT.id, &session.save().mode)
        } else {
            Vec::new()
        };
        Record::of(&entries, session.measure(), clock::today()).best
    });
    view! {
        <div class="stage board">
            <Keyed keys=move || vec![seat.game(|chase| chase.progress().0 as u32)] view=lawn />
            <When test=move || is_lost() && !replay.is_showing()>
                <p class="banner rip">"R.I.P."</p>
            </When>
            <When test=move || is_campaign && seat.state() == State::Won>
                <p class="banner ending">"The garden is safe. Time for a party!"</p>
            </When>
        </div>
        <div class="panel">
            <Text class="score" text=Signal::derive(move || seat.game(|chase| score(chase, best))) />
            <When test=move || !is_lost()>
                <Controls player />
            </When>
            <When test=is_lost>
                <Review replay player />
            </When>
        </div>
    }
}

fn score(chase: &Chase, best: Option<u32>) -> String {
    let mut text = format!("Turn {} · Par {}", chase.turns_taken(), chase.par());
    if chase.style() == Style::Campaign {
        let (stage, stages) = chase.progress();
        text = format!("Lawn {}/{stages} · {text} · Score {}", stage + 1, chase.points());
    }
    if let Some(best) = best {
        text += &format!(" · Best {best}");
    }
    if chase.is_aided() {
        text += " · With help";
    }
    text
}
