//! What the player is doing at the table: the view, the selection and what is being carried.
//! Every kind of input works through here.

mod view;

use super::art::Art;
use super::painter::Scene;
use super::{Seat, camera::Camera, layers::Layers};
use crate::browser::{page, sound};
use crate::rules::table::{ClumpId, Move, Piece, Spread, Table};
use crate::rules::{Game, State};
use kurbo::{Point, Rect, Size, Vec2};
use leptos::prelude::GetUntracked;
use rustc_hash::FxHashSet;
use std::rc::Rc;
use wasm_bindgen::JsValue;
use web_sys::Element;

/// Selected clumps, each by one of its pieces. The frame goes round the last.
#[derive(Default)]
struct Selection {
    pieces: Vec<Piece>,
    clumps: FxHashSet<ClumpId>,
}

pub struct Hand {
    pub seat: Seat,
    pub view: Camera,
    /// Whether the view is the player's own choice, to be kept when the window changes.
    pub has_moved_view: bool,
    pub art: Rc<Art>,
    layers: Layers,
    frame: Element,
    selection: Selection,
    /// How far the selection has been carried, while it is off the table.
    pub carried: Option<Vec2>,
    edges_only: bool,
}

impl Hand {
    pub fn new(
        seat: Seat,
        art: Rc<Art>,
        canvases: &Element,
        frame: Element,
        size: Size,
    ) -> Result<Self, JsValue> {
        let view = seat.game(|table| {
            view::whole(
                table.spread(),
                Camera { corner: Point::ZERO, zoom: 1.0, tallness: table.spread().cut.tallness, size },
            )
        });
        let layers = Layers::new(canvases, view)?;
        let selection = Selection::default();
        let mut hand = Self {
            seat,
            view,
            has_moved_view: false,
            art,
            layers,
            frame,
            selection,
            carried: None,
            edges_only: false,
        };
        hand.draw(false, |layers, scene| layers.paint(scene, view));
        Ok(hand)
    }

    pub fn spread<T>(&self, read: impl FnOnce(&Spread) -> T) -> T {
        self.seat.game(|table| read(table.spread()))
    }

    pub fn can_play(&self) -> bool {
        self.seat.state() == State::Playing && !self.seat.stopwatch.paused.get_untracked()
    }

    pub fn is_shown(&self, spread: &Spread, piece: Piece) -> bool {
        passes(self.edges_only, spread, piece)
    }

    /// Hands the layers either what is carried or all the rest.
    fn draw(&mut self, carried: bool, work: impl FnOnce(&mut Layers, &Scene)) {
        let Self { seat, layers, art, selection, edges_only, .. } = self;
        let is_lifted = self.carried.is_some();
        seat.game(|table| {
            let spread = table.spread();
            let is_selected = |piece| selection.clumps.contains(&spread.id(piece));
            let is_shown =
                &|piece| passes(*edges_only, spread, piece) && (is_lifted && is_selected(piece)) == carried;
            work(
                layers,
                &Scene {
                    spread,
                    art,
                    is_shown,
                    is_marked: &|piece| selection.pieces.len() > 1 && is_selected(piece),
                },
            );
        });
    }

    /// Whether the view has still to be painted in full.
    pub fn is_behind(&self) -> bool {
        !self.layers.is_showing(self.view)
    }

    /// Does a frame's worth of that painting.
    pub fn catch_up(&mut self) {
        let view = self.view;
        if self.is_behind() {
            self.draw(false, |layers, scene| layers.advance(scene, view));
            if !self.is_behind() {
                self.paint_carried();
            }
        }
    }

    pub fn show_edges_only(&mut self, edges_only: bool) {
        self.select(Vec::new());
        self.edges_only = edges_only;
        self.seat.say(if edges_only {
            "The loose inner pieces are hidden."
        } else {
            "Every piece is shown."
        });
        self.layers.outdate();
    }

    pub fn piece_at(&self, pixel: Point) -> Option<Piece> {
        let point = self.view.to_table(pixel);
        self.spread(|spread| {
            // The framed piece can be picked up even from under another.
            let framed =
                spread.piece_at(point, &|piece| Some(piece) == self.lead() && spread.is_loose(piece));
            framed.or_else(|| spread.piece_at(point, &|piece| self.is_shown(spread, piece)))
        })
    }

    /// The piece whose middle is nearest, within so many pixels.
    pub fn piece_near(&self, pixel: Point, reach: f64) -> Option<Piece> {
        self.spread(|spread| {
            let distance = |piece| self.view.to_pixels(spread.square(piece).center()).distance(pixel);
            let near = spread
                .within(self.view.rect_to_table(Rect::from_center_size(pixel, (2.0 * reach, 2.0 * reach))));
            let near = near.filter(|&piece| self.is_shown(spread, piece) && distance(piece) <= reach);
            near.min_by(|&a, &b| distance(a).total_cmp(&distance(b)))
        })
    }

    pub fn selected(&self) -> &[Piece] {
        &self.selection.pieces
    }

    pub fn is_selected(&self, piece: Piece) -> bool {
        self.selection.clumps.contains(&self.spread(|spread| spread.id(piece)))
    }

    pub fn lead(&self) -> Option<Piece> {
        self.selection.pieces.last().copied()
    }

    pub fn lead_square(&self) -> Option<Rect> {
        self.lead().map(|lead| self.spread(|spread| spread.square(lead)) + self.carried.unwrap_or_default())
    }

    /// Selects these pieces' clumps and no others.
    pub fn select(&mut self, mut pieces: Vec<Piece>) {
        self.put_back();
        let mut clumps = FxHashSet::default();
        // Backwards, so that the last piece still leads.
        pieces.reverse();
        self.spread(|spread| pieces.retain(|&piece| clumps.insert(spread.id(piece))));
        pieces.reverse();
        if pieces.len().max(self.selection.pieces.len()) > 1 {
            self.layers.outdate();
        }
        self.selection = Selection { pieces, clumps };
        _ = self.frame.toggle_attribute_with_force("hidden", self.lead().is_none());
        self.place_selection();
    }

    fn selection_bounds(&self) -> Option<Rect> {
        self.spread(|spread| {
            self.selected().iter().map(|&piece| spread.clump(piece).bounds()).reduce(|a, b| a.union(b))
        })
    }

    fn place_selection(&self) {
        if let Some(by) = self.carried {
            self.layers.place_carried(self.view, by);
        }
        if let Some(square) = self.lead_square() {
            page::set_box(&self.frame, self.view.rect_to_pixels(square.inflate(0.3, 0.3)));
        }
    }

    fn paint_carried(&mut self) {
        if let (Some(by), Some(bounds), view) = (self.carried, self.selection_bounds(), self.view) {
            self.draw(true, |layers, scene| layers.paint_carried(scene, view, bounds, by));
            self.place_selection();
        }
    }

    fn repaint(&mut self, area: Option<Rect>) {
        if let Some(area) = area {
            self.draw(false, |layers, scene| layers.repaint(scene, area));
        }
    }

    /// Lifts the selection if need be, and holds it so far from where it lay.
    pub fn carry(&mut self, by: Vec2) {
        let Some(lead) = self.lead() else { return };
        let by = self.spread(|spread| {
            let offset = spread.clump(lead).offset;
            spread.on_table(lead, offset + by) - offset
        });
        if self.carried.replace(by).is_some() {
            self.place_selection();
        } else {
            self.repaint(self.selection_bounds());
            self.paint_carried();
        }
    }

    pub fn put_back(&mut self) {
        if self.carried.take().is_some() {
            self.layers.clear_carried();
            self.repaint(self.selection_bounds());
            self.place_selection();
        }
    }

    /// Puts down what is carried, where it is.
    pub fn put_down(&mut self) {
        let Some(by) = self.carried.filter(|&by| by != Vec2::ZERO) else {
            return self.put_back();
        };
        let turn = self.seat.game(|table| table.carry(self.selected(), by));
        let joins = matches!(&turn, Move::Drop(_, joins) if !joins.is_empty());
        // Wide enough for a snap.
        let landed = self.selection_bounds().map(|bounds| (bounds + by).inflate(1.0, 1.0));
        if !self.seat.play(&turn, if joins { &sound::SNAP } else { &sound::STEP }) {
            return;
        }
        self.carried = None;
        self.layers.clear_carried();
        self.select(self.selected().to_vec());
        self.repaint(landed);
        if joins {
            // Further off, a joined clump may have shifted, or now lie under what it lay over.
            self.layers.outdate();
        }
        if self.seat.game(Table::is_over) {
            self.select(Vec::new());
            self.fit();
        }
    }

    pub fn tidy(&mut self) {
        self.select(Vec::new());
        if self.seat.play(&Move::Tidy, &sound::RUMBLE) {
            self.layers.outdate();
            self.fit();
        }
    }
}

fn passes(edges_only: bool, spread: &Spread, piece: Piece) -> bool {
    !edges_only || !spread.is_loose(piece) || spread.cut.is_edge(piece)
}
