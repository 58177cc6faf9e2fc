//! The 12-tile jigsaw's page.

#[cfg(not(target_arch = "wasm32"))]
pub mod help;

use super::widgets::{Button, Grid, Keyed, Link, Look, Pick, Tile, When, focus_square, use_drag};
use super::{catalogue::Card, game_page::GamePage, seat::SeatAt};
use crate::browser::{LIVE, address, focus, keys, sound};
use crate::rules::jigsaw::{COLS, Jigsaw, Move, ROWS, TILES};
use crate::rules::{Game, Square, State, clock_face, notation};
use leptos::prelude::*;
use web_sys::Element;

pub const CARD: Card = Card {
    about: Jigsaw::ABOUT,
    short_name: "Jigsaw",
    pitch: "Twelve tiles, one garden picture, and a clock. A minute of fun.",
};

const TRAY_COLS: u8 = 6;

type Seat = SeatAt<Jigsaw>;

pub fn page(query: &str) -> AnyView {
    let seat = Seat::open(query);
    view! {
        <GamePage seat=*seat>
            <Puzzle seat />
        </GamePage>
    }
    .into_any()
}

#[derive(Clone, Copy, PartialEq)]
enum Spot {
    Cell(usize),
    Tray(usize),
}

impl Spot {
    fn tile(self, jigsaw: &Jigsaw) -> Option<usize> {
        match self {
            Self::Cell(cell) => jigsaw.in_cell(cell),
            Self::Tray(place) => jigsaw.in_tray(place),
        }
    }
}

/// Drags, taps and keys all put a tile down through [`Hand::put`].
#[derive(Clone, Copy)]
struct Hand {
    seat: Seat,
    /// The tile that a first tap chose.
    held: RwSignal<Option<usize>>,
}

impl Hand {
    fn put(self, tile: usize, spot: Spot) -> bool {
        self.held.set(None);
        let is_placed = self.seat.game(|jigsaw| (0..TILES).any(|cell| jigsaw.in_cell(cell) == Some(tile)));
        match spot {
            Spot::Cell(cell) if self.seat.game(|jigsaw| jigsaw.in_cell(cell)) != Some(tile) => {
                self.seat.play(&Move::Place { tile, cell }, &sound::SNAP)
            }
            Spot::Tray(_) if is_placed => self.seat.play(&Move::ToTray { tile }, &sound::STEP),
            _ => false,
        }
    }

    fn pick(self, spot: Spot, by_key: bool) {
        if self.seat.state() != State::Playing {
            return;
        }
        let held = self.held.get_untracked();
        let (picture, there) = self.seat.game(|jigsaw| (jigsaw.picture(), spot.tile(jigsaw)));
        let is_from_tray = self.first(|jigsaw, place| jigsaw.in_tray(place) == held).is_some();
        match (there, spot) {
            (Some(_), _) if there == held => self.let_go(),
            // Among the tray's tiles, a second tap is a change of mind.
            (Some(tile), _) if held.is_none() || is_from_tray && matches!(spot, Spot::Tray(_)) => {
                self.held.set(there);
                self.seat.say(format!("Holding: {}. Choose an empty cell.", picture.detail(tile)));
                if let Some(cell) =
                    self.first(|jigsaw, cell| jigsaw.in_cell(cell).is_none()).filter(|_| by_key)
                {
                    focus_square("cells", Square::nth(cell, COLS), true);
                }
            }
            _ if held.is_none() => self.seat.say("Choose a tile first."),
            _ if held.is_some_and(|held| self.put(held, spot)) && by_key => {
                match self.first(|jigsaw, place| jigsaw.in_tray(place).is_some()) {
                    Some(place) => focus_square("tray", Square::nth(place, TRAY_COLS), true),
                    None => focus::to(".done"),
                }
            }
            _ => {}
        }
    }

    fn first(self, test: impl Fn(&Jigsaw, usize) -> bool) -> Option<usize> {
        self.seat.game(|jigsaw| (0..TILES).find(|&index| test(jigsaw, index)))
    }

    fn let_go(self) {
        self.held.set(None);
        self.seat.say("The tile is back where it was.");
    }

    fn drop_on(self, tile: usize, under: &Element) {
        let within = |selector| under.closest(selector).ok().flatten();
        match within("[data-cell]").and_then(|cell| notation::number(&cell.get_attribute("data-cell")?)) {
            Some(number) => _ = self.put(tile, Spot::Cell(number as usize - 1)),
            None if within(".tray").is_some() => _ = self.put(tile, Spot::Tray(0)),
            None => {}
        }
    }

    fn looks(self, spot: fn(usize) -> Spot) -> Vec<Look> {
        let held = self.held.get();
        self.seat.game(|jigsaw| {
            let picture = jigsaw.picture();
            let look = |index| {
                let tile = spot(index).tile(jigsaw);
                let holds = tile.map_or("Empty", |tile| picture.detail(tile));
                // What a sighted player works out from the tiles' edges has to be told.
                let words = match spot(index) {
                    Spot::Cell(cell) => [holds, ", where the picture has ", picture.detail(cell), ", "],
                    Spot::Tray(_) => [holds, ", ", "", ""],
                };
                Look {
                    words,
                    classes: [if tile.is_some() && tile == held { "chosen" } else { "" }, "", "", ""],
                    ..Look::default()
                }
            };
            (0..TILES).map(look).collect()
        })
    }

    fn tile(self, spot: Spot) -> AnyView {
        let cell = if let Spot::Cell(cell) = spot { Some(cell) } else { None };
        let keys =
            move || self.seat.game(|jigsaw| spot.tile(jigsaw)).map_or(Vec::new(), |tile| vec![tile as u32]);
        view! { <Keyed keys view=move |piece| view! { <Tile piece=piece as usize cell /> }.into_any() /> }
            .into_any()
    }
}

#[component]
fn Puzzle(seat: Seat) -> impl IntoView {
    let hand = Hand { seat, held: RwSignal::new(None) };
    use_drag((move |(tile, under): (usize, Element)| hand.drop_on(tile, &under)).into());
    keys::on_key(move |key| {
        let lets_go = key.name == "Escape" && hand.held.get_untracked().is_some();
        if lets_go {
            hand.let_go();
        }
        lets_go
    });
    let grid = move |name, label, rows, cols, spot: fn(usize) -> Spot| {
        view! {
            <Grid
                name label rows cols
                numbered=cols == COLS
                looks=move || hand.looks(spot)
                on_pick=move |pick: Pick| hand.pick(spot(pick.square.index(cols)), pick.by_key)
                contents=move |index| hand.tile(spot(index))
            />
        }
    };
    // Made first, so that the first arrow key finds the tiles.
    let tray = grid("tray", "The tray", TILES as u8 / TRAY_COLS, TRAY_COLS, Spot::Tray);
    // The generator's deal is not the player's, and its picture would be a wasted download.
    let picture = if LIVE { seat.game(|jigsaw| jigsaw.picture().name()) } else { "" };
    let end = move |turn: Move| {
        hand.held.set(None);
        seat.play(&turn, &sound::STEP);
    };
    view! {
        <div class="stage board" data-picture-name=picture>{grid("cells", "The picture", ROWS, COLS, Spot::Cell)}</div>
        <label class="clock">
            "Time Taken"
            <input readonly value=move || clock_face(seat.stopwatch.seconds.get()) />
        </label>
        <div class="finish">
            <Button class="main done" label="Done" disabled=Signal::derive(move || seat.state() != State::Playing) on_press=move || end(Move::Done) />
        </div>
        <div class="retry">
            <When test=move || seat.state() == State::Lost>
                <Button class="main next" label="Keep trying" on_press=move || end(Move::KeepTrying) />
            </When>
        </div>
        <div class="tiles" data-picture-name=picture>{tray}</div>
        <Link class="bigger" href=address::href("table/") label="Want a bigger one? Go to the jigsaw table" rel=Some("external") />
    }
}
