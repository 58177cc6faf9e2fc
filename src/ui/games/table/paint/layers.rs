//! The table's three canvases.
//!
//! The front shows the pieces at rest, and is repainted only where something changed. Panning
//! and zooming just transform it, while the back is painted for the new view over a few frames
//! and then swapped in. What is being carried has a canvas of its own, so a drag paints nothing.

use super::painter::{FRINGE, Painting, Scene};
use crate::browser::canvas::Canvas;
use crate::rules::table::cut::TAB_REACH;
use crate::ui::games::table::camera::Camera;
use kurbo::{Point, Rect, Vec2};
use leptos::prelude::window;

/// About half a frame's worth of painting with no GPU.
const EFFORT_A_FRAME: usize = 1000;

/// Under the 16,777,216 pixels that iOS allows a canvas.
const MOST_PIXELS: f64 = 12_000_000.0;

struct Layer {
    canvas: Canvas,
    /// The view that it was painted for, in its own pixels.
    camera: Camera,
}

impl Layer {
    /// Blanks it for a view that is in CSS pixels, and starts on its painting.
    fn begin(&mut self, scene: &Scene, view: Camera) -> Painting {
        self.camera =
            view.magnified(window().device_pixel_ratio().min((MOST_PIXELS / view.size.area()).sqrt()));
        self.canvas.reset(self.camera.size.width as u32, self.camera.size.height as u32);
        Painting::new(scene, self.camera, self.camera.size.to_rect())
    }

    /// Puts it where `view` would see it, after a move of `by`.
    fn place(&self, view: Camera, by: Vec2) {
        // On whole device pixels, where the browser needn't resample it.
        let ratio = window().device_pixel_ratio();
        let at = (view.to_pixels(self.camera.corner + by).to_vec2() * ratio).round() / ratio;
        let scale = view.zoom / self.camera.zoom;
        // In millionths, which spares the download Rust's code for printing floats.
        let [scale, x, y] = [scale, at.x, at.y].map(|number| format!("{}e-6", (number * 1e6).round() as i64));
        let transform = format!("matrix({scale},0,0,{scale},{x},{y})");
        _ = self.canvas.element.style().set_property("transform", &transform);
    }
}

pub struct Layers {
    front: Layer,
    back: Layer,
    carried: Layer,
    /// The back's painting, and the view that it is for.
    painting: Option<(Painting, Camera)>,
    /// The view that the front is a whole and true picture of.
    shown: Option<Camera>,
}

impl Layers {
    pub fn new(canvases: [Canvas; 3], camera: Camera) -> Self {
        let [front, back, carried] = canvases.map(|canvas| Layer { canvas, camera });
        back.canvas.element.set_hidden(true);
        Self { front, back, carried, painting: None, shown: None }
    }

    /// Paints the whole view at once.
    pub fn paint(&mut self, scene: &Scene, view: Camera) {
        self.front.begin(scene, view).finish(scene, &self.front.canvas.pen);
        self.front.place(view, Vec2::ZERO);
        (self.painting, self.shown) = (None, Some(view));
    }

    /// Repaints a part of the table at once.
    pub fn repaint(&mut self, scene: &Scene, area: Rect) {
        self.painting = None;
        let Layer { canvas: Canvas { pen, .. }, camera } = &self.front;
        let pixels = with_fringe(*camera, area).intersect(camera.size.to_rect());
        pen.save();
        pen.begin_path();
        pen.rect(pixels.x0, pixels.y0, pixels.width(), pixels.height());
        pen.clip();
        pen.clear_rect(pixels.x0, pixels.y0, pixels.width(), pixels.height());
        Painting::new(scene, *camera, pixels).finish(scene, pen);
        pen.restore();
    }

    /// Says that more has changed than is worth repainting at once.
    pub fn outdate(&mut self) {
        (self.painting, self.shown) = (None, None);
    }

    pub fn is_showing(&self, view: Camera) -> bool {
        self.shown == Some(view)
    }

    /// Does a frame's work towards showing `view`.
    pub fn advance(&mut self, scene: &Scene, view: Camera) {
        let (painting, painted) = self.painting.get_or_insert_with(|| (self.back.begin(scene, view), view));
        if !painting.advance(scene, &self.back.canvas.pen, EFFORT_A_FRAME) {
            return self.back.canvas.flush();
        }
        self.shown = Some(*painted);
        self.painting = None;
        std::mem::swap(&mut self.front, &mut self.back);
        self.front.canvas.element.set_hidden(false);
        self.back.canvas.element.set_hidden(true);
        self.front.place(view, Vec2::ZERO);
    }

    /// Paints what is carried, as far round the view as one drag can bring into it.
    pub fn paint_carried(&mut self, scene: &Scene, view: Camera, bounds: Rect, by: Vec2) {
        let view = Camera { corner: view.corner - by, ..view };
        let reach = view.size.to_rect().inflate(view.size.width, view.size.height);
        let pixels = with_fringe(view, bounds).intersect(reach);
        let window =
            Camera { corner: view.to_table(Point::new(pixels.x0, pixels.y0)), size: pixels.size(), ..view };
        self.carried.begin(scene, window).finish(scene, &self.carried.canvas.pen);
    }

    pub fn clear_carried(&self) {
        self.carried.canvas.reset(0, 0);
    }

    pub fn place(&self, view: Camera) {
        self.front.place(view, Vec2::ZERO);
    }

    pub fn place_carried(&self, view: Camera, by: Vec2) {
        self.carried.place(view, by);
    }
}

/// The whole pixels that pieces with their squares in `area` can touch.
fn with_fringe(camera: Camera, area: Rect) -> Rect {
    camera.rect_to_pixels(area.inflate(TAB_REACH, TAB_REACH)).inflate(FRINGE, FRINGE).expand()
}
