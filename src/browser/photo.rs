//! The player's photo, decoded by the browser and reduced to what a puzzle needs.

use super::canvas::{self, Canvas};
use super::files::{self, MEGABYTE};
use wasm_bindgen::JsValue;
use web_sys::{File, Url};

const LARGEST_FILE: f64 = 100.0 * MEGABYTE;

/// Half of what iOS allows a canvas, and 20 pixels a side for each of 20,000 pieces.
const MOST_PIXELS: f64 = 8_388_608.0;
const LONGEST_SIDE: f64 = 8192.0;
/// A tiny picture is enlarged, so that no piece is cut from less than a pixel.
const SHORTEST_LONG_SIDE: f64 = 1024.0;

/// What shows through a transparent picture.
const GROUND: &str = "#f4efe4";
const QUALITY: f64 = 0.88;

/// The photo on a canvas, or a sentence on why not.
pub async fn reduce(file: &File) -> Result<Canvas, String> {
    let name = file.name();
    if file.size() > LARGEST_FILE {
        return Err(format!("{name} is larger than the limit of 100 MB."));
    }
    draw(file).await.map_err(|_| {
        let said = format!("{} {name}", file.type_()).to_ascii_lowercase();
        if said.starts_with("image/hei") || said.ends_with(".heic") || said.ends_with(".heif") {
            format!("{name} is a HEIC photo, which this browser can't open. Save or export it as a JPEG, or use Safari.")
        } else {
            format!("{name} is not a picture that this browser can open. Try a JPEG, PNG or WebP file.")
        }
    })
}

async fn draw(file: &File) -> Result<Canvas, JsValue> {
    let url = Url::create_object_url_with_blob(file)?;
    let image = canvas::image(&url).await;
    Url::revoke_object_url(&url)?;
    let image = image?;
    let (width, height) = (f64::from(image.natural_width().max(1)), f64::from(image.natural_height().max(1)));
    let long = width.max(height);
    let scale = (MOST_PIXELS / (width * height))
        .sqrt()
        .min(LONGEST_SIDE / long)
        .min((SHORTEST_LONG_SIDE / long).max(1.0));
    let canvas =
        Canvas::new((width * scale).round().max(1.0) as u32, (height * scale).round().max(1.0) as u32)?;
    canvas.pen.set_fill_style_str(GROUND);
    canvas.pen.fill_rect(0.0, 0.0, LONGEST_SIDE, LONGEST_SIDE);
    canvas.cover_with(&image)?;
    Ok(canvas)
}

/// The reduced photo as text to store, unless an add-on blocks or fakes canvas reads.
pub async fn encode(photo: &Canvas) -> Option<String> {
    let probe = Canvas::new(8, 8).ok()?;
    let mut readings = Vec::new();
    for colour in ["#c33", "#c33", "#36c"] {
        probe.pen.set_fill_style_str(colour);
        probe.pen.fill_rect(0.0, 0.0, 8.0, 8.0);
        readings.push(read_back(&probe).await?);
    }
    // True reads follow what is drawn. Blank ones never change, and noise always does.
    if readings[0] != readings[1] || readings[1] == readings[2] {
        return None;
    }
    read_back(photo).await
}

async fn read_back(canvas: &Canvas) -> Option<String> {
    files::data_url(&canvas.jpeg(QUALITY).await.ok()?).await.ok()?.as_string()
}
