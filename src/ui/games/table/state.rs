use super::{camera::Camera, selection::Selection, viewport::Viewport};
use crate::rules::State;
use crate::rules::table::{Piece, Spread, Table};
use crate::ui::play::GameHandle;
use kurbo::{Rect, Vec2};
use leptos::{html::Div, prelude::*};

/// What the player is doing at one puzzle. None of it is saved.
#[derive(Clone, Copy)]
pub struct TableState {
    pub game: GameHandle<Table>,
    pub viewport: RwSignal<Viewport>,
    pub selection: RwSignal<Selection>,
    /// How far the selection has been carried, while it is off the table.
    pub carried: RwSignal<Option<Vec2>>,
    /// Whether a pointer has hold of it. Keys then leave it alone.
    pub is_gripped: RwSignal<bool>,
    /// The box that is being drawn round pieces, on the table.
    pub lasso: RwSignal<Option<Rect>>,
    /// The piece that the last hint was about.
    pub hinted: RwSignal<Option<Piece>>,
    /// The last piece that N went to, by its place in the dealt order.
    pub browsed: RwSignal<Option<u32>>,
    pub shows_edges_only: RwSignal<bool>,
    /// Whether taps and boxes gather pieces, as with Shift held.
    pub is_selecting: RwSignal<bool>,
    pub shows_picture: RwSignal<bool>,
    pub is_paused: RwSignal<bool>,
    pub surface: NodeRef<Div>,
}

impl TableState {
    pub fn new(game: GameHandle<Table>, is_paused: RwSignal<bool>) -> Self {
        let state = Self {
            game,
            viewport: RwSignal::new(game.with_untracked(|table| Viewport::new(table.spread()))),
            selection: RwSignal::default(),
            carried: RwSignal::default(),
            is_gripped: RwSignal::default(),
            lasso: RwSignal::default(),
            hinted: RwSignal::default(),
            browsed: RwSignal::default(),
            shows_edges_only: RwSignal::default(),
            is_selecting: RwSignal::default(),
            shows_picture: RwSignal::default(),
            is_paused,
            surface: NodeRef::new(),
        };
        // When another tab moves pieces, they may be these very ones.
        let opened_with = Memo::new(move |_| game.position.get().opened_with);
        Effect::new(move || {
            opened_with.get();
            state.carried.set(None);
            state.selection.set(Selection::default());
            state
                .viewport
                .update(|viewport| viewport.resize(viewport.camera.size, state.spread(Spread::extent)));
        });
        state
    }

    /// Reads where the pieces lie, and subscribes to nothing.
    pub fn spread<T>(self, read: impl FnOnce(&Spread) -> T) -> T {
        self.game.with_untracked(|table| read(table.spread()))
    }

    pub fn camera(self) -> Camera {
        self.viewport.read().camera
    }

    pub fn can_play(self) -> bool {
        self.game.state() == State::Playing && !self.is_paused.get()
    }

    /// Tells the pieces that are in sight from those that Edges hides.
    pub fn filter(self) -> impl Fn(&Spread, Piece) -> bool + Copy {
        let shows_all = !self.shows_edges_only.get();
        move |spread, piece| shows_all || !spread.is_loose(piece) || spread.cut.is_edge(piece)
    }

    /// Where the leading piece of the selection is shown.
    pub fn lead_square(self) -> Option<Rect> {
        Some(self.selection.read().lead_square()? + self.carried.get().unwrap_or_default())
    }
}
