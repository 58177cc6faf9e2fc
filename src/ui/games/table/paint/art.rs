//! A puzzle's picture, ready to draw at any zoom.

use super::meadow::Meadow;
use crate::browser::canvas::{Canvas, Pen};
use crate::browser::clock;
use crate::rules::table::Cut;
use kurbo::Rect;
use wasm_bindgen::JsValue;
use web_sys::{CanvasPattern, HtmlImageElement};

/// The width in pixels at which a drawing is kept. Closer than that, it is drawn afresh.
const DRAWING_WIDTH: u32 = 1600;
const WIDEST_MEADOW: i32 = 3200;
const PIXELS_A_FLOWER: i32 = 64;
/// How many flowers are painted between two looks at the page.
const FLOWERS_A_STRIP: i32 = 700;
const SMALLEST_LEVEL: f64 = 200.0;

/// The picture at one size.
pub struct Level {
    pub canvas: Canvas,
    pub pattern: CanvasPattern,
    pub width: f64,
    pub height: f64,
}

/// What can be drawn sharp at any size.
pub enum Original {
    Drawing(HtmlImageElement),
    Meadow(Meadow),
}

pub struct Art {
    /// From the largest, each half the one before.
    pub levels: Vec<Level>,
    pub original: Option<Original>,
}

impl Art {
    fn new(largest: Canvas, original: Option<Original>) -> Result<Self, JsValue> {
        let (mut levels, mut next) = (Vec::new(), Some(largest));
        while let Some(canvas) = next {
            let (width, height) = canvas.size();
            next = (width.max(height) > SMALLEST_LEVEL).then(|| canvas.scaled(0.5)).transpose()?;
            let pattern = canvas
                .pen
                .create_pattern_with_html_canvas_element(&canvas.element, "repeat")?
                .ok_or(JsValue::NULL)?;
            levels.push(Level { canvas, pattern, width, height });
        }
        Ok(Self { levels, original })
    }

    pub fn of_photo(photo: Canvas) -> Result<Self, JsValue> {
        Self::new(photo, None)
    }

    pub fn of_drawing(drawing: HtmlImageElement) -> Result<Self, JsValue> {
        let largest = Canvas::new(DRAWING_WIDTH, DRAWING_WIDTH * 3 / 4)?;
        largest.cover_with(&drawing)?;
        Self::new(largest, Some(Original::Drawing(drawing)))
    }

    /// Paints a meadow in strips. `progress` is told a percentage, and says whether it is still wanted.
    pub async fn of_meadow(cut: &Cut, progress: impl Fn(i32) -> bool) -> Result<Self, JsValue> {
        let meadow = Meadow::new(cut)?;
        let flower = (WIDEST_MEADOW / meadow.cols).min(PIXELS_A_FLOWER);
        let canvas = Canvas::new((meadow.cols * flower) as u32, (meadow.rows * flower) as u32)?;
        let pen = &canvas.pen;
        pen.scale(flower.into(), flower.into())?;
        let strip = (FLOWERS_A_STRIP / meadow.cols).max(8);
        for top in (0..meadow.rows).step_by(strip as usize) {
            if top > 0 {
                canvas.flush();
                clock::yield_now().await;
            }
            if !progress(100 * top / meadow.rows) {
                return Err(JsValue::NULL);
            }
            let area = Rect::new(0.0, top.into(), meadow.cols.into(), (top + strip).into());
            pen.save();
            pen.begin_path();
            pen.rect(area.x0, area.y0, area.width(), area.height());
            pen.clip();
            meadow.paint(pen, area)?;
            pen.restore();
        }
        Self::new(canvas, Some(Original::Meadow(meadow)))
    }

    /// Whether the browser has dropped any of its pixels, as after a GPU reset.
    pub fn is_lost(&self) -> bool {
        self.levels.iter().any(|level| level.canvas.is_blank())
    }

    /// The smallest level that is at least so wide, or else the largest.
    pub fn level(&self, width: f64) -> &Level {
        self.levels.iter().rfind(|level| level.width >= width).unwrap_or(&self.levels[0])
    }
}

impl Original {
    /// Paints at least `area`, with a pen for which the picture is `width` by `height`.
    pub fn paint(&self, pen: &Pen, width: f64, height: f64, area: Rect) -> Result<(), JsValue> {
        match self {
            Self::Drawing(image) => {
                pen.draw_image_with_html_image_element_and_dw_and_dh(image, 0.0, 0.0, width, height)
            }
            Self::Meadow(meadow) => {
                let flower = width / f64::from(meadow.cols);
                pen.scale(flower, flower)?;
                meadow.paint(pen, area.scale_from_origin(1.0 / flower))
            }
        }
    }
}
