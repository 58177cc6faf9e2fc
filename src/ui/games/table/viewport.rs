use super::camera::Camera;
use crate::rules::table::Spread;
use kurbo::{Point, Rect, Size, Vec2};

/// Room round the pieces when they are fitted to the view, in pieces.
const MARGIN: f64 = 0.5;

/// A selected piece is shown at least this many pixels wide.
const COMFORTABLE: f64 = 48.0;

/// A camera that pans, zooms and fits, within limits that keep the table in sight.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Viewport {
    pub camera: Camera,
    /// The whole table.
    pub table: Rect,
    /// Whether it shows all the pieces, rather than a view that the player chose.
    pub is_fitted: bool,
}

impl Viewport {
    pub fn new(spread: &Spread) -> Self {
        let size = Size::new(1.0, 1.0);
        let camera = Camera { corner: Point::ZERO, zoom: 1.0, tallness: spread.cut.tallness, size };
        let mut viewport = Self { camera, table: spread.bounds, is_fitted: true };
        viewport.fit(spread.extent());
        viewport
    }

    pub fn fit(&mut self, pieces: Rect) {
        self.camera = self.camera.fitted(pieces.inflate(MARGIN, MARGIN));
        self.is_fitted = true;
    }

    /// Goes to that zoom, with a point of the table at a pixel.
    pub fn look(&mut self, zoom: f64, point: Point, pixel: Point) {
        let Self { camera, table, .. } = *self;
        let (furthest, closest) = (camera.fitted(table).zoom * 0.8, camera.size.max_side() / 2.0);
        let camera = camera.pinned(zoom.min(closest).max(furthest), point, pixel);
        let middle = camera.area().center();
        let kept = Point::new(middle.x.clamp(table.x0, table.x1), middle.y.clamp(table.y0, table.y1));
        self.camera = Camera { corner: camera.corner + (kept - middle), ..camera };
        self.is_fitted = false;
    }

    /// Zooms by a factor, and takes what was at one pixel to another.
    pub fn pinch(&mut self, scale: f64, from: Point, to: Point) {
        self.look(self.camera.zoom * scale, self.camera.to_table(from), to);
    }

    pub fn pan(&mut self, pixels: Vec2) {
        self.pinch(1.0, Point::ZERO, pixels.to_point());
    }

    /// `pieces` is where they all lie now, for a view that is fitted to them.
    pub fn resize(&mut self, size: Size, pieces: Rect) {
        let middle = self.camera.area().center();
        self.camera.size = size;
        if self.is_fitted {
            self.fit(pieces)
        } else {
            self.look(self.camera.zoom, middle, self.camera.middle())
        }
    }

    /// Brings a piece's square into view, large enough to see.
    pub fn show(&mut self, square: Rect) {
        let camera = self.camera;
        let zoom = camera.zoom.max(COMFORTABLE / camera.tallness.max(1.0));
        if zoom > camera.zoom || !camera.area().contains_rect(square.inflate(0.4, 0.4)) {
            self.look(zoom, square.center(), camera.middle());
        }
    }
}
