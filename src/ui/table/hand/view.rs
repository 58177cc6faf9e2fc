//! Panning, zooming and fitting the view.

use super::{Camera, Hand};
use crate::rules::table::Spread;
use kurbo::{Point, Size, Vec2};

/// Room round the pieces when they are fitted to the view, in pieces.
const MARGIN: f64 = 0.5;

/// A selected piece is shown at least this many pixels wide.
const COMFORTABLE: f64 = 48.0;

const ZOOM_STEP: f64 = 1.5;

impl Hand {
    /// Changes the view, within limits that keep the table in sight.
    pub fn look(&mut self, zoom: f64, point: Point, pixel: Point) {
        let bounds = self.spread(|spread| spread.bounds);
        let furthest = self.view.fitted(bounds).zoom * 0.8;
        let view = self.view.pinned(zoom.min(self.view.size.max_side() / 2.0).max(furthest), point, pixel);
        let middle = view.area().center();
        let kept = Point::new(middle.x.clamp(bounds.x0, bounds.x1), middle.y.clamp(bounds.y0, bounds.y1));
        self.show(Camera { corner: view.corner + (kept - middle), ..view });
        self.has_moved_view = true;
    }

    pub fn zoom(&mut self, by: f64, pixel: Point) {
        self.look(self.view.zoom * by, self.view.to_table(pixel), pixel);
    }

    /// Zooms about the selected piece, or with none about the middle.
    pub fn zoom_by_step(&mut self, inwards: bool) {
        let lead = self.lead_square().filter(|square| self.view.area().contains(square.center()));
        let pixel = lead.map_or(self.view.middle(), |square| self.view.to_pixels(square.center()));
        self.zoom(if inwards { ZOOM_STEP } else { 1.0 / ZOOM_STEP }, pixel);
    }

    pub fn pan(&mut self, pixels: Vec2) {
        self.look(self.view.zoom, self.view.corner, pixels.to_point());
    }

    pub fn fit(&mut self) {
        self.show(self.spread(|spread| whole(spread, self.view)));
        self.has_moved_view = false;
    }

    pub fn resize(&mut self, size: Size) {
        if size == self.view.size {
            return;
        }
        let middle = self.view.area().center();
        self.view.size = size;
        if self.has_moved_view { self.look(self.view.zoom, middle, self.view.middle()) } else { self.fit() }
    }

    fn show(&mut self, view: Camera) {
        self.view = view;
        self.layers.place(view);
        self.place_selection();
    }

    /// Brings the selected piece into view, large enough to see.
    pub fn follow_lead(&mut self) {
        let Some(square) = self.lead_square() else { return };
        let zoom = self.view.zoom.max(COMFORTABLE / self.view.tallness.max(1.0));
        if zoom > self.view.zoom || !self.view.area().contains_rect(square.inflate(0.4, 0.4)) {
            self.look(zoom, square.center(), self.view.middle());
        }
    }
}

pub fn whole(spread: &Spread, view: Camera) -> Camera {
    view.fitted(spread.extent().inflate(MARGIN, MARGIN))
}
