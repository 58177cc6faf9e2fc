//! A puzzle's picture, ready to draw at any zoom.

use super::meadow::Meadow;
use crate::browser::canvas::{self, Canvas, Pen};
use crate::browser::{address, clock, database::Database};
use crate::rules::table::{Cut, Subject};
use crate::session::Store;
use kurbo::Rect;
use leptos::prelude::*;
use std::rc::Rc;
use wasm_bindgen::JsValue;
use web_sys::{CanvasPattern, HtmlImageElement};

/// The width in pixels at which a drawing is kept. Closer than that, it is drawn afresh.
const DRAWING_WIDTH: u32 = 1600;
const WIDEST_MEADOW: i32 = 3200;
const PIXELS_A_FLOWER: i32 = 64;
/// How many flowers are painted between two looks at the page.
const FLOWERS_A_BREATH: i32 = 700;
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
    pub fn new(largest: Canvas, original: Option<Original>) -> Result<Self, JsValue> {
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

/// Loads pictures, and keeps the last, so that cutting it again needn't.
#[derive(Clone, Copy)]
pub struct Gallery {
    database: StoredValue<Option<Database>, LocalStorage>,
    last: StoredValue<Option<(Subject, Rc<Art>)>, LocalStorage>,
}

impl Gallery {
    pub fn new(database: Option<Database>) -> Self {
        Self { database: StoredValue::new_local(database), last: StoredValue::new_local(None) }
    }

    /// Where photos are kept. The generator has nowhere.
    pub fn database(self) -> Option<Database> {
        self.database.get_value()
    }

    pub fn keep(self, subject: Subject, art: Rc<Art>) {
        self.last.set_value(Some((subject, art)));
    }

    /// `progress` is told a percentage, and says whether the picture is still wanted.
    pub async fn load(
        self,
        subject: Subject,
        cut: Cut,
        progress: impl Fn(i32) -> bool,
    ) -> Result<Rc<Art>, JsValue> {
        if let Some((_, art)) = self.last.get_value().filter(|(last, _)| *last == subject) {
            return Ok(art);
        }
        let (image, width) = match subject {
            // No two deals have the same meadow, so there is no use in keeping it.
            Subject::Meadow => return Ok(Rc::new(grow(Meadow::new(&cut)?, progress).await?)),
            Subject::Drawing(picture) => (
                canvas::image(&address::art(&format!("pictures/{}.svg", picture.name()))).await?,
                Some(DRAWING_WIDTH),
            ),
            Subject::Photo(_) => {
                let stored = self.database().and_then(|database| database.get(&subject.to_string()));
                (
                    canvas::image(&stored.filter(|url| url.starts_with("data:image/")).ok_or(JsValue::NULL)?)
                        .await?,
                    None,
                )
            }
        };
        let largest = match width {
            Some(width) => Canvas::new(width, width * 3 / 4)?,
            None => Canvas::new(image.natural_width(), image.natural_height())?,
        };
        largest.cover_with(&image)?;
        let art = Rc::new(Art::new(largest, width.map(|_| Original::Drawing(image)))?);
        if progress(100) {
            self.keep(subject, art.clone());
        }
        Ok(art)
    }
}

/// Paints a meadow in strips, so that the page can show progress.
async fn grow(meadow: Meadow, progress: impl Fn(i32) -> bool) -> Result<Art, JsValue> {
    let flower = (WIDEST_MEADOW / meadow.cols).min(PIXELS_A_FLOWER);
    let canvas = Canvas::new((meadow.cols * flower) as u32, (meadow.rows * flower) as u32)?;
    let pen = &canvas.pen;
    pen.scale(flower.into(), flower.into())?;
    let strip = (FLOWERS_A_BREATH / meadow.cols).max(8);
    for top in (0..meadow.rows).step_by(strip as usize) {
        if top > 0 {
            canvas.flush();
            clock::breathe().await;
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
    Art::new(canvas, Some(Original::Meadow(meadow)))
}
