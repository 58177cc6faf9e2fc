//! What can be done at the table. Pointers, keys and buttons all work through here.

use super::selection::{Phase, Selection};
use super::{state::TableState, words};
use crate::browser::sound;
use crate::rules::Game;
use crate::rules::table::{Event, Move, Piece, Spread, Table};
use kurbo::Vec2;
use leptos::prelude::*;

const ZOOM_STEP: f64 = 1.5;

#[derive(Clone, Copy)]
pub struct Controller(pub TableState);

impl Controller {
    /// Selects these pieces' clumps and no others.
    pub fn select(self, pieces: Vec<Piece>, phase: Phase) {
        self.put_back();
        self.0.selection.set(self.0.spread(|spread| Selection::of(spread, pieces, phase)));
    }

    pub fn select_none(self) {
        self.select(Vec::new(), Phase::Chosen);
    }

    /// Lifts the selection, and holds it so far from where it lay. The table's edge stops it.
    pub fn carry(self, by: Vec2) {
        let bounds = self.0.selection.read().bounds();
        self.0.carried.set(bounds.map(|bounds| self.0.spread(|spread| spread.keep_on_table(bounds, by))));
    }

    pub fn put_back(self) {
        self.0.carried.set(None);
    }

    /// Puts down what is carried, where it is. If it hasn't moved, that is a move only if it joins.
    pub fn put_down(self) {
        let (game, pieces) = (self.0.game, self.0.selection.read().pieces().to_vec());
        let Some(by) = self.0.carried.write().take() else { return };
        let turn = game.with(|table| table.carry(&pieces, by));
        let joins = matches!(&turn, Move::Drop(_, joins) if !joins.is_empty());
        if by == Vec2::ZERO && !joins {
            return;
        }
        let Some(Event::Moved { joined, .. }) = game.play(turn) else { return };
        if game.with(Table::is_over) {
            game.sound(&sound::WIN);
            self.select_none();
            self.fit();
        } else {
            game.sound(if joined { &sound::SNAP } else { &sound::STEP });
            self.select(pieces, Phase::Moved);
        }
    }

    pub fn fit(self) {
        self.0.viewport.write().fit(self.0.spread(Spread::extent));
    }

    /// Zooms about the selected piece, or with none about the middle.
    pub fn zoom(self, inwards: bool) {
        let camera = self.0.camera();
        let lead =
            self.0.lead_square().map(|square| square.center()).filter(|&lead| camera.area().contains(lead));
        let pixel = lead.map_or(camera.middle(), |lead| camera.to_pixels(lead));
        self.0.viewport.write().pinch(if inwards { ZOOM_STEP } else { 1.0 / ZOOM_STEP }, pixel, pixel);
    }

    /// Brings the selected piece into view.
    pub fn follow_lead(self) {
        if let Some(square) = self.0.lead_square() {
            self.0.viewport.write().show(square);
        }
    }

    pub fn tidy(self) {
        self.select_none();
        if self.0.game.play(Move::Tidy).is_some() {
            self.0.game.sound(&sound::RUMBLE);
            self.fit();
        }
    }

    pub fn toggle_edges(self) {
        self.select_none();
        self.0.shows_edges_only.update(|is_on| *is_on = !*is_on);
        self.0.game.say(words::edges(self.0.shows_edges_only.get()));
    }

    pub fn toggle_pause(self) {
        self.put_back();
        self.0.is_paused.update(|is_paused| *is_paused = !*is_paused);
        self.0.game.say(words::pause(self.0.is_paused.get()));
    }

    /// Selects the next loose piece, or when there are none the next clump.
    pub fn select_next(self, backwards: bool) {
        let state = self.0;
        let is_kept = state.selection.read().phase == Phase::Kept;
        self.put_down();
        let found =
            state.spread(|spread| next_in_deal(spread, state.browsed.get(), backwards, state.filter()));
        let Some((place, piece)) = found.filter(|_| state.can_play()) else { return };
        let mut pieces = if is_kept { state.selection.read().pieces().to_vec() } else { Vec::new() };
        pieces.push(piece);
        self.select(pieces, Phase::AwaitingPlace);
        self.follow_lead();
        state.browsed.set(Some(place));
        state.hinted.set(None);
        state.game.say(state.spread(|spread| words::selected_next(spread, piece)));
    }

    /// Says how far the selected piece is from its nearest neighbour. Asked again, takes it there.
    pub fn hint(self) {
        let state = self.0;
        if state.selection.read().pieces().len() != 1 {
            self.put_down();
            self.select_none();
            self.select_next(false);
        }
        let (lead, carried) = (state.selection.read().lead(), state.carried.get().unwrap_or_default());
        let Some(lead) = lead.filter(|_| state.game.play(Move::Hint).is_some()) else { return };
        let Some(way) = state.game.with(|table| table.way_to_fit(lead, carried)) else { return };
        if state.hinted.get() == Some(lead) {
            state.hinted.set(None);
            self.carry(carried + way);
            self.follow_lead();
            self.put_down();
        } else {
            state.hinted.set(Some(lead));
            state.game.say(words::hint(way));
        }
    }
}

/// The piece to go to after one place in the dealt order, and its own place.
fn next_in_deal(
    spread: &Spread,
    after: Option<u32>,
    backwards: bool,
    is_shown: impl Fn(&Spread, Piece) -> bool,
) -> Option<(u32, Piece)> {
    let (dealt, count) = (spread.dealt(), spread.cut.pieces());
    let mut pieces = (1..=count)
        .map(|step| (after.unwrap_or(count - 1) + if backwards { count - step } else { step }) % count)
        .map(|place| (place, dealt[place as usize]));
    let loose = pieces.clone().find(|&(_, piece)| spread.is_loose(piece) && is_shown(spread, piece));
    loose.or_else(|| pieces.find(|&(_, piece)| !spread.is_loose(piece) && spread.id(piece) == piece))
}
