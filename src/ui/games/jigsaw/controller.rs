//! Picking tiles up and putting them down, by tap, key or drag.

use super::words;
use crate::browser::sound;
use crate::rules::jigsaw::{COLS, Jigsaw, Move, ROWS, TILES};
use crate::rules::{Square, State};
use crate::ui::hooks::signal_reset_by;
use crate::ui::play::GameHandle;
use crate::ui::widgets::grid::{GridHandle, Pick, SquareDrag};
use kurbo::Vec2;
use leptos::{html, prelude::*};

const TRAY_COLS: u8 = 6;

/// One of the page's two grids.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Area {
    Cells,
    Tray,
}

impl Area {
    pub fn size(self) -> (u8, u8) {
        match self {
            Self::Cells => (ROWS, COLS),
            Self::Tray => (TILES as u8 / TRAY_COLS, TRAY_COLS),
        }
    }

    pub fn tile(self, jigsaw: &Jigsaw, index: usize) -> Option<usize> {
        match self {
            Self::Cells => jigsaw.in_cell(index),
            Self::Tray => jigsaw.in_tray(index),
        }
    }
}

#[derive(Clone, Copy)]
pub struct Controller {
    game: GameHandle<Jigsaw>,
    /// The tile that a first tap chose.
    pub held: RwSignal<Option<usize>>,
    /// The tile that is being dragged, and how many pixels it has come.
    pub dragged: RwSignal<Option<(usize, Vec2)>>,
    cells: GridHandle,
    tray: GridHandle,
    pub done: NodeRef<html::Button>,
}

impl Controller {
    pub fn new(game: GameHandle<Jigsaw>) -> Self {
        Self {
            game,
            held: signal_reset_by(game.position),
            dragged: RwSignal::new(None),
            cells: GridHandle::default(),
            tray: GridHandle::default(),
            done: NodeRef::new(),
        }
    }

    pub fn grid(self, area: Area) -> GridHandle {
        if area == Area::Cells { self.cells } else { self.tray }
    }

    pub fn pick(self, area: Area, Pick { square, by_key, .. }: Pick) {
        if self.game.state() != State::Playing {
            return;
        }
        // The second tap of a double tap would undo the first.
        if !by_key {
            self.game.ignore_repeat();
        }
        match (self.held.get(), self.tile_at(area, square)) {
            (None, None) => self.game.say(words::CHOOSE_A_TILE),
            (None, Some(tile)) => self.hold(tile, by_key),
            (held, there) if held == there => _ = self.let_go(),
            // Among the tray's tiles, a second tap is a change of mind.
            (Some(held), Some(tile)) if area == Area::Tray && !self.is_placed(held) => {
                self.hold(tile, by_key)
            }
            (Some(held), _) => {
                if self.put(held, area, square) && by_key {
                    self.focus_next_tile();
                }
            }
        }
    }

    pub fn drag(self, area: Area, drag: SquareDrag) {
        let tile = |square| self.tile_at(area, square).filter(|_| self.game.state() == State::Playing);
        match drag {
            SquareDrag::Moved(from, by) => return self.dragged.set(tile(from).map(|tile| (tile, by))),
            SquareDrag::Dropped(from, at) => {
                let under = |area| Some((area, self.grid(area).square_at(at)?));
                if let (Some(tile), Some((area, square))) =
                    (tile(from), under(Area::Cells).or(under(Area::Tray)))
                {
                    self.put(tile, area, square);
                }
            }
            SquareDrag::Cancelled => {}
        }
        self.dragged.set(None);
    }

    /// Says whether there was a tile to let go of.
    pub fn let_go(self) -> bool {
        let was_holding = self.held.write().take().is_some();
        if was_holding {
            self.game.say(words::LET_GO);
        }
        was_holding
    }

    fn hold(self, tile: usize, by_key: bool) {
        let (picture, empty_cell) = self.game.with(|jigsaw| (jigsaw.picture(), jigsaw.empty_cells().next()));
        self.held.set(Some(tile));
        self.game.say(words::holding(picture, tile, empty_cell.is_some()));
        match empty_cell {
            _ if !by_key => {}
            Some(cell) => self.cells.focus(Square::nth(cell, COLS)),
            None => self.tray.focus(Square::default()),
        }
    }

    /// Every way of putting a tile down ends here. Says whether it moved.
    fn put(self, tile: usize, area: Area, square: Square) -> bool {
        let (turn, sound) = match area {
            Area::Cells => (Move::Place { tile, cell: square.index(COLS) }, &sound::SNAP),
            Area::Tray if self.is_placed(tile) => (Move::ToTray { tile }, &sound::STEP),
            Area::Tray => {
                self.let_go();
                return false;
            }
        };
        self.held.set(None);
        self.game.play(turn).map(|_| self.game.sound(sound)).is_some()
    }

    fn focus_next_tile(self) {
        match self.game.with(|jigsaw| (0..TILES).find(|&place| jigsaw.in_tray(place).is_some())) {
            Some(place) => self.tray.focus(Square::nth(place, TRAY_COLS)),
            None => {
                if let Some(done) = self.done.get() {
                    _ = done.focus();
                }
                self.game.ignore_repeat();
            }
        }
    }

    fn tile_at(self, area: Area, square: Square) -> Option<usize> {
        self.game.with(|jigsaw| area.tile(jigsaw, square.index(area.size().1)))
    }

    fn is_placed(self, tile: usize) -> bool {
        self.game.with(|jigsaw| jigsaw.is_placed(tile))
    }
}
