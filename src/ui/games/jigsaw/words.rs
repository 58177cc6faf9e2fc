//! All that the jigsaw says. `pictures.txt` has the words for its pictures.

use super::KEYS;
use crate::input::keys::{Binding, Key};
use crate::rules::jigsaw::{Event, Jigsaw, Picture, Refusal, TILES};
use crate::rules::{Game, Square, State};
use crate::session::Save;
use crate::ui::play::{Glance, Wording};
use crate::ui::widgets::grid::{GRID_KEYS, GridCommand};
use crate::ui::widgets::{Illustration, KeyTable};
use crate::ui::words::{clock_face, square};
use leptos::prelude::*;
use std::convert::Infallible;

/// One picture a line: its name, its title, and what each of its tiles shows.
const PICTURES: &str = include_str!("pictures.txt");

pub const CELLS: &str = "The picture";
pub const TRAY: &str = "The tray";
pub const DONE: &str = "Done";
pub const KEEP_TRYING: &str = "Keep trying";
pub const TIME_TAKEN: &str = "Time Taken";
pub const BIGGER: &str = "Want a bigger one? Go to the jigsaw table";
pub const CHOOSE_A_TILE: &str = "Choose a tile first.";
pub const LET_GO: &str = "The tile is back where it was.";
pub const NO_PICTURE: &str = "The picture failed to load, so the clock is stopped. Check your connection.";

fn field(picture: Picture, index: usize) -> &'static str {
    let line = PICTURES.split('\n').find(|line| line.split('|').next() == Some(picture.name()));
    line.and_then(|line| line.split('|').nth(index)).unwrap_or_default()
}

pub fn title(picture: Picture) -> &'static str {
    field(picture, 1)
}

/// A few words on a tile, for a player who can't see it.
pub fn detail(picture: Picture, tile: usize) -> &'static str {
    field(picture, tile + 2)
}

pub fn holding(picture: Picture, tile: usize, has_empty_cell: bool) -> String {
    match has_empty_cell {
        true => format!("Holding: {}. Choose an empty cell.", detail(picture, tile)),
        false => format!("Holding: {}. Put it in the tray to make room.", detail(picture, tile)),
    }
}

/// A cell also says what belongs there, which a sighted player works out from the tiles' edges.
pub fn label(picture: Picture, tile: Option<usize>, cell: Option<usize>, place: Square) -> String {
    let holds = tile.map_or("Empty", |tile| detail(picture, tile));
    match cell {
        Some(cell) => format!("{holds}, where the picture has {}, {}", detail(picture, cell), square(place)),
        None => format!("{holds}, {}", square(place)),
    }
}

fn key_list() -> Vec<Binding<&'static str>> {
    let grid = GRID_KEYS.iter().map(|binding| {
        Binding::new(
            binding.keys,
            match binding.command {
                GridCommand::Move(_) => "Move over the cells or tiles",
                GridCommand::RowStart | GridCommand::RowEnd => "Go to either end of the row",
                GridCommand::Pick => "Pick a tile up, or put it down",
            },
        )
    });
    let own = KEYS.iter().map(|binding| Binding::new(binding.keys, "Let go"));
    let tab = Binding::new(&[Key::Named("Tab")], "Go from the grid to the tray, or with Shift back again");
    grid.chain(own).chain([tab]).collect()
}

impl Wording for Jigsaw {
    const NAME: &'static str = "Jig-Saw Puzzle";
    const SHORT_NAME: &'static str = "Jigsaw";
    const PITCH: &'static str = "Twelve tiles, one garden picture, and a clock. A minute of fun.";

    fn message(&self, last: Option<Event>) -> String {
        let left = self.empty_cells().count();
        match last {
            None => "Drag the tiles onto the grid to make the picture, then press Done.".into(),
            Some(Event::Placed { .. }) if left == 0 => {
                "Every tile is placed. Press Done when it looks right.".into()
            }
            Some(Event::Placed { cell }) => format!("Placed in cell {}. {left} to go.", cell + 1),
            Some(Event::Returned) => format!("Back in the tray. {left} to go."),
            Some(Event::Solved) => "Congratulations! You got it".into(),
            Some(Event::Unsolved) => "Better luck next time".into(),
            Some(Event::Resumed) => "The clock is running again.".into(),
        }
    }

    fn refusal(&self, refusal: Refusal) -> Option<String> {
        match refusal {
            Refusal::Occupied if self.empty_cells().next().is_none() => {
                Some("Every cell is taken, so the tile went back. Put one in the tray to make room.".into())
            }
            Refusal::Occupied => Some("That cell is taken, so the tile went back.".into()),
            Refusal::Ended | Refusal::Impossible => None,
        }
    }

    fn wrong_value(never: Infallible) -> String {
        match never {}
    }

    fn glance(save: &Save) -> Option<Glance> {
        let jigsaw = save.replay::<Self>(drop)?;
        let progress = match jigsaw.state() {
            State::Won => format!("Solved in {}", clock_face(save.head.milliseconds / 1000)),
            _ => format!("{} of {TILES} tiles placed", TILES - jigsaw.empty_cells().count()),
        };
        Some(Glance { progress, thumbnail: super::picture::thumbnail(&jigsaw) })
    }

    fn help() -> AnyView {
        view! {
            <Illustration
                file="card-jigsaw.svg"
                alt="Square tiles go into a grid to make a picture of the mole."
            />
            <p>
                "Twelve tiles make one picture. Drag each from the tray to an empty cell, or tap a tile and then a cell. You can move a placed tile again, or put it back in the tray."
            </p>
            <p>
                "Press Done to stop the clock and check the picture. If it isn't right, Keep trying carries on with the same tiles and clock. The daily is done once its picture is right."
            </p>
            <p>
                "The clock starts when the picture appears, and stands still while you are away. A puzzle that you left untouched starts from nought again."
            </p>
            <p>
                "With a screen reader, each tile says what it shows, and each cell says what the picture has there."
            </p>
            <KeyTable bindings=key_list() describe=String::from />
        }
        .into_any()
    }
}
