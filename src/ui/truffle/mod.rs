//! Truffle Hunt's page.

#[cfg(not(target_arch = "wasm32"))]
pub mod help;

use super::widgets::{Grid, Look, Pick, Text, Toggle, WAY_CLASSES, focus_square};
use super::{catalogue::Card, game_page::GamePage, seat::SeatAt};
use crate::browser::{setting::Setting, sound};
use crate::rules::truffle::Hunt;
use crate::rules::truffle::coach::{self, Patch, Slip};
use crate::rules::{Game, Square, State, count};
use leptos::prelude::*;

pub const CARD: Card = Card {
    about: Hunt::ABOUT,
    short_name: "Truffle",
    pitch: "Dig, sniff and dig again. Four tries are always enough, if you are clever.",
};

const COACH: Setting = Setting("coach");

type Seat = SeatAt<Hunt>;

pub fn page(query: &str) -> AnyView {
    let seat = Seat::open(query);
    view! {
        <GamePage seat=*seat>
            <Plot seat />
        </GamePage>
    }
    .into_any()
}

#[component]
fn Plot(seat: Seat) -> impl IntoView {
    let side = seat.game(|hunt| hunt.plot().side);
    // The index of the square that a finger has chosen and not yet confirmed.
    let chosen = RwSignal::new(None);
    let dig = move |Pick { square, is_unsure, .. }| {
        let index = square.index(side);
        if is_unsure && seat.state() == State::Playing && chosen.get_untracked() != Some(index) {
            chosen.set(Some(index));
            seat.say(format!("Tap {} again to dig there.", square.spoken()));
        } else {
            chosen.set(None);
            seat.play(&square, &sound::MISS);
        }
    };
    let looks = move || {
        let mut looks = seat.game(|hunt| looks(hunt, COACH.is_on()));
        if let Some(index) = chosen.get() {
            looks[index].classes[2] = "chosen";
        }
        looks
    };
    let tries = move || format!("{} left", count(seat.game(Hunt::tries_left), "try", "tries"));
    let advice = move || if COACH.is_on() { seat.game(advice) } else { String::new() };
    Effect::new(move || focus_square("plot", Square::new(side / 2, side / 2), false));
    view! {
        <div class="stage board">
            <Grid name="plot" label="The plot" rows=side cols=side looks on_pick=dig />
        </div>
        <div class="panel">
            <div class="row">
                <Text class="score" text=Signal::derive(tries) />
                <Toggle label="Coach" setting=COACH />
            </div>
            <Text class="advice" text=Signal::derive(advice) />
        </div>
    }
}

fn looks(hunt: &Hunt, with_coach: bool) -> Vec<Look> {
    let side = hunt.plot().side;
    let patch = Some(Patch::left_in(hunt)).filter(|_| with_coach && !hunt.is_over());
    let slip = coach::slip(hunt).filter(|_| with_coach && hunt.is_over());
    let look = |square: Square| {
        let mut look = Look::default();
        match (hunt.digs().contains(&square), hunt.truffle() == Some(square)) {
            (true, true) => (look.holds, look.words[0]) = (Some("hit"), "The truffle, found, "),
            (false, true) => (look.holds, look.words[0]) = (Some("truffle"), "The truffle, "),
            (true, false) => {
                let clue = hunt.clue(square);
                (look.holds, look.words) = (Some("miss"), ["Miss, go ", clue.name(), ", ", ""]);
                look.classes[0] = WAY_CLASSES[clue.index()];
            }
            (false, false) => {}
        }
        (look.classes[1], look.words[3]) = match slip {
            Some(slip) if slip.dug == square => ("slip", "the slip, "),
            Some(slip) if slip.better == square => ("better", "the better dig, "),
            _ if patch.is_some_and(|patch| patch.holds(square)) => ("possible", "possible, "),
            _ => ("", ""),
        };
        look
    };
    Square::all(side, side).map(look).collect()
}

fn advice(hunt: &Hunt) -> String {
    match coach::slip(hunt) {
        _ if !hunt.is_over() => "The truffle is in one of the pale squares.".into(),
        None => "Every dig kept the win certain.".into(),
        Some(Slip { try_number, dug, better }) => format!(
            "Try {try_number}, at {}, gave up a certain win. The starred square, {}, would have kept it.",
            dug.spoken(),
            better.spoken()
        ),
    }
}
