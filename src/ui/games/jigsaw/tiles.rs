use super::controller::{Area, Controller};
use super::words;
use crate::rules::jigsaw::{Jigsaw, Picture};
use crate::rules::{Square, State};
use crate::ui::play::use_game;
use crate::ui::widgets::Tile;
use crate::ui::widgets::grid::{Board, Grid, Look};
use leptos::prelude::*;

#[derive(Clone, Copy, Debug, PartialEq)]
struct TileLook {
    picture: Picture,
    tile: Option<usize>,
    /// Which cell this is, unless it is in the tray.
    cell: Option<usize>,
    is_held: bool,
}

impl Look for TileLook {
    fn class(&self) -> String {
        String::from(if self.is_held { "chosen" } else { "" })
    }

    fn label(&self, square: Square) -> String {
        words::label(self.picture, self.tile, self.cell, square)
    }
}

/// The cells or the tray, with the tiles that lie there.
#[component]
pub fn Tiles(area: Area) -> impl IntoView {
    let (game, controller) = (use_game::<Jigsaw>(), expect_context::<Controller>());
    let (rows, cols) = area.size();
    let cell = move |index| (area == Area::Cells).then_some(index);
    let board = game.memo(move |jigsaw| {
        Board::new(rows, cols, |square| {
            let tile = area.tile(jigsaw, square.index(cols));
            let is_held = tile.is_some() && tile == controller.held.get();
            TileLook { picture: jigsaw.picture(), tile, cell: cell(square.index(cols)), is_held }
        })
    });
    let contents = Callback::new(move |index: usize| {
        let tile = Memo::new(move |_| board.read().looks[index].tile);
        let dragged = Memo::new(move |_| {
            controller.dragged.get().filter(|&(own, _)| Some(own) == tile.get()).map(|(_, by)| by)
        });
        (move || tile.get().map(|piece| view! { <Tile piece cell=cell(index) dragged /> })).into_any()
    });
    // Asked afresh at each key. With neither grid focused, the first arrow key finds the tiles.
    let takes_keys =
        Signal::derive(move || controller.grid(Area::Cells).has_focus() == (area == Area::Cells));
    let (class, label) = match area {
        Area::Cells => ("cells", words::CELLS),
        Area::Tray => ("tray", words::TRAY),
    };
    view! {
        <Grid
            class
            label
            board
            contents
            takes_keys
            lets_page_scroll=Signal::derive(move || game.state() != State::Playing)
            handle=controller.grid(area)
            numbered=area == Area::Cells
            on_pick=Callback::new(move |pick| controller.pick(area, pick))
            on_drag=Callback::new(move |drag| controller.drag(area, drag))
        />
    }
}
