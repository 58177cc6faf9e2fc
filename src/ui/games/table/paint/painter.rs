//! Draws the pieces in a part of the table, in as much detail as their size on screen deserves.

use super::art::Art;
use crate::browser::canvas::Pen;
use crate::rules::table::cut::TAB_REACH;
use crate::rules::table::{Piece, Spread};
use crate::ui::games::table::camera::Camera;
use kurbo::{Affine, BezPath, PathEl, Rect};
use wasm_bindgen::JsValue;

/// Widths of a piece, in pixels, from which it gets its tabs and its shadow.
const TABS_FROM: f64 = 11.0;
const SHADOW_FROM: f64 = 36.0;

/// How far the largest level is stretched before the original is drawn instead.
const MOST_STRETCH: f64 = 1.2;

/// No outline or shadow reaches more pixels than this beyond its piece.
pub const FRINGE: f64 = 4.0;

/// What is to be drawn.
pub struct Scene<'a> {
    pub spread: &'a Spread,
    pub art: &'a Art,
    pub is_shown: &'a dyn Fn(Piece) -> bool,
    pub is_marked: &'a dyn Fn(Piece) -> bool,
}

/// The painting of an area, which can be done a part at a time.
pub struct Painting {
    camera: Camera,
    area: Rect,
    /// From the bottom up, with each clump's pieces together.
    pieces: Vec<Piece>,
    done: usize,
}

impl Painting {
    pub fn new(scene: &Scene, camera: Camera, pixels: Rect) -> Self {
        // The margin keeps the cut edge of a partly drawn clump out of sight.
        let area = camera.rect_to_table(pixels.inflate(FRINGE, FRINGE));
        let mut pieces: Vec<Piece> =
            scene.spread.within(area).filter(|&piece| (scene.is_shown)(piece)).collect();
        pieces.sort_by_cached_key(|&piece| scene.spread.height(piece));
        Self { camera, area, pieces, done: 0 }
    }

    pub fn finish(mut self, scene: &Scene, pen: &Pen) {
        self.advance(scene, pen, usize::MAX);
    }

    /// Paints until `effort` is spent, where a plain square costs 1. Says whether all is done.
    ///
    /// The browser records drawing and does it later, so a clock here would see none of the cost.
    pub fn advance(&mut self, scene: &Scene, pen: &Pen, mut effort: usize) -> bool {
        let spread = scene.spread;
        for clump in self.pieces[self.done..].chunk_by(|&a, &b| spread.id(a) == spread.id(b)) {
            if effort == 0 {
                return false;
            }
            effort = effort.saturating_sub(self.paint(scene, pen, clump).unwrap_or(1));
            self.done += clump.len();
        }
        true
    }

    /// Paints the pieces of one clump as one shape, and gives the effort that it took.
    fn paint(&self, scene: &Scene, pen: &Pen, pieces: &[Piece]) -> Result<usize, JsValue> {
        let (spread, camera, first) = (scene.spread, self.camera, pieces[0]);
        let (cols, rows) = (f64::from(spread.cut.cols), f64::from(spread.cut.rows));
        let level = scene.art.level(camera.zoom * cols);
        // From pieces to the level's pixels.
        let grain = Affine::scale_non_uniform(level.width / cols, level.height / rows);
        let (has_tabs, is_marked) = (camera.zoom >= TABS_FROM, (scene.is_marked)(first));

        if pieces.len() == 1 && !has_tabs && !is_marked {
            let (from, to) = (
                grain.transform_rect_bbox(spread.cut.home(first)),
                camera.rect_to_pixels(spread.square(first)).round(),
            );
            pen.draw_image_with_html_canvas_element_and_sw_and_sh_and_dx_and_dy_and_dw_and_dh(
                &level.canvas.element,
                from.x0,
                from.y0,
                from.width(),
                from.height(),
                to.x0,
                to.y0,
                to.width().max(1.0),
                to.height().max(1.0),
            )?;
            return Ok(1);
        }

        let is_member = |piece| spread.id(piece) == spread.id(first) && spread.touches(piece, self.area);
        let outline = grain * spread.cut.outline_of(pieces, &is_member, has_tabs);
        let corner = camera.to_pixels(spread.clump(first).offset.to_point());
        let (wide, tall) = (camera.scale().x * cols / level.width, camera.scale().y * rows / level.height);
        let trace = |dx: f64, dy: f64| {
            pen.set_transform(wide, 0.0, 0.0, tall, corner.x + dx, corner.y + dy)
                .map(|()| follow(pen, &outline))
        };
        let mut effort =
            outline.elements().len() / 2 + pieces.len() * (camera.zoom * camera.zoom / 400.0) as usize;

        if camera.zoom >= SHADOW_FROM {
            trace(1.0, 2.0)?;
            pen.set_fill_style_str("#0006");
            pen.fill();
        }
        trace(0.0, 0.0)?;
        match scene.art.original.as_ref().filter(|_| wide > MOST_STRETCH) {
            Some(original) => {
                let homes = pieces.iter().map(|&piece| spread.cut.home(piece));
                let needed = homes
                    .fold(spread.cut.home(first), |all, home| all.union(home))
                    .inflate(TAB_REACH, TAB_REACH);
                pen.save();
                pen.clip();
                let painted =
                    original.paint(pen, level.width, level.height, grain.transform_rect_bbox(needed));
                pen.restore();
                painted?;
                trace(0.0, 0.0)?;
                effort += 60 + 15 * pieces.len();
            }
            None => {
                pen.set_fill_style_canvas_pattern(&level.pattern);
                pen.fill();
            }
        }
        if has_tabs || is_marked {
            // At most one pixel wide, a line takes the browser's quick path.
            pen.set_line_width(if is_marked { 3.0 } else { 0.99 } / wide.max(tall));
            pen.set_line_join("round");
            pen.set_stroke_style_str(if is_marked { "#f6c445" } else { "#20140a99" });
            pen.stroke();
        }
        pen.reset_transform()?;
        Ok(effort)
    }
}

fn follow(pen: &Pen, path: &BezPath) {
    pen.begin_path();
    for element in path.elements() {
        match *element {
            PathEl::MoveTo(to) => pen.move_to(to.x, to.y),
            PathEl::LineTo(to) => pen.line_to(to.x, to.y),
            PathEl::QuadTo(by, to) => pen.quadratic_curve_to(by.x, by.y, to.x, to.y),
            PathEl::CurveTo(a, b, to) => pen.bezier_curve_to(a.x, a.y, b.x, b.y, to.x, to.y),
            PathEl::ClosePath => pen.close_path(),
        }
    }
}
