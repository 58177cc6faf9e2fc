//! The jigsaw table's page: a document and a program of its own.
//!
//! Signals carry only what the controls show. Pieces are drawn on canvases, outside Leptos:
//! `pointers` and `keys` turn events into calls on a [`hand::Hand`], which plays moves and tells the
//! `layers` what to repaint.

mod art;
mod camera;
mod cutter;
mod felt;
mod hand;
#[cfg(not(target_arch = "wasm32"))]
pub mod help;
mod keys;
mod layers;
mod meadow;
mod painter;
mod pointers;
mod tools;

use super::{catalogue::Card, game_page::GamePage, header::Header, island, notices::Notices, seat::SeatAt};
use crate::browser::{address, database::Database};
use crate::rules::Game;
use crate::rules::table::{Subject, Table};
use crate::session::Memory;
use cutter::{Cutter, CutterForm, PhotoButton};
use felt::Felt;
use leptos::prelude::*;
use std::rc::Rc;

pub const CARD: Card = Card {
    about: Table::ABOUT,
    short_name: "Table",
    pitch: "Real interlocking pieces, from 6 to 20,000. Our pictures or your own photo.",
};

type Seat = SeatAt<Table>;

pub async fn start() {
    let database = Database::open().await;
    island::mount(move || {
        let seat = Seat::open_in(Rc::new(database.clone()), &address::query());
        database.follow(move || seat.catch_up());
        page(seat, Some(database))
    });
}

/// The page as the generator shows it.
pub fn preview() -> AnyView {
    page(Seat::open_in(Rc::new(Memory::default()), ""), None)
}

fn page(seat: Seat, database: Option<Database>) -> AnyView {
    let cutter = Cutter::new(seat, database);
    // Which of the page's games has been drawn.
    let drawn = RwSignal::new(None);
    let pieces = move || match drawn.get() == Some(seat.generation.get()) {
        true => seat.game(|table| table.spread().cut.pieces()).to_string(),
        false => String::new(),
    };
    let data = vec![
        ("data-pieces", Signal::derive(pieces)),
        ("data-groups", Signal::derive(move || seat.game(|table| table.spread().groups()).to_string())),
    ];
    let share_note = Signal::derive(move || match seat.game(Table::subject) {
        Subject::Photo(_) => {
            "The photo is not in the link, which opens one of Recess's own pictures. ".into()
        }
        _ => String::new(),
    });
    let on_drawn = move || drawn.set(Some(seat.generation.get_untracked()));
    Effect::new(move || {
        if drawn.get().is_some() {
            island::mark_ready();
        }
    });
    view! {
        <Header current=CARD.about.id />
        <main id="main" class="wide">
            <Notices />
            <GamePage seat=*seat data share_note lasting=view! { <PhotoButton cutter /> }.into_any()>
                <Felt seat gallery=cutter.gallery on_drawn />
                <CutterForm cutter />
            </GamePage>
        </main>
    }
    .into_any()
}
