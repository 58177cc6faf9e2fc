//! The player's photo, decoded by the browser and reduced to what a puzzle needs.

use super::canvas::{self, Canvas};
use gloo_file::{File, ObjectUrl, futures::read_as_bytes, futures::read_as_data_url};
use imagesize::{ImageSize, ImageType};
use wasm_bindgen::JsValue;

pub const LARGEST_MEGABYTES: u64 = 100;

/// In megapixels. A browser reduces a JPEG as it decodes it, so that may be a phone's 200-megapixel
/// photo. Any other kind is decoded whole, at four bytes a pixel.
pub const LARGEST_JPEG: usize = 210;
pub const LARGEST_OTHER: usize = 64;

/// Half of what iOS allows a canvas, and 20 pixels a side for each of 20,000 pieces.
const MOST_PIXELS: f64 = 8_388_608.0;
const LONGEST_SIDE: f64 = 8192.0;
/// A tiny picture is enlarged, so that no piece is cut from less than a pixel.
const SHORTEST_LONG_SIDE: f64 = 1024.0;

/// Room for the thumbnails and depth maps that a phone puts before the size.
const HEADER_BYTES: u64 = 4_000_000;

/// What shows through a transparent picture.
const GROUND: &str = "#f4efe4";
const THUMBNAIL_SIDE: u32 = 320;
const QUALITY: f64 = 0.88;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PhotoError {
    TooLarge,
    /// `most` is in megapixels.
    TooManyPixels {
        width: usize,
        height: usize,
        most: usize,
    },
    /// An iPhone's own format, which only Safari opens.
    Heic,
    NotAPicture,
    OutOfMemory,
}

pub async fn reduce(file: &File) -> Result<Canvas, PhotoError> {
    if file.size() > LARGEST_MEGABYTES * 1_000_000 {
        return Err(PhotoError::TooLarge);
    }
    check_pixels(file).await?;
    draw(file).await.map_err(|_| {
        let said = format!("{} {}", file.raw_mime_type(), file.name()).to_ascii_lowercase();
        let is_heic = said.starts_with("image/hei") || said.ends_with(".heic") || said.ends_with(".heif");
        if is_heic { PhotoError::Heic } else { PhotoError::NotAPicture }
    })
}

/// Goes by the file's header, as decoding it may be what takes all the memory.
async fn check_pixels(file: &File) -> Result<(), PhotoError> {
    let start = read_as_bytes(&file.slice(0, file.size().min(HEADER_BYTES))).await.unwrap_or_default();
    let Ok(ImageSize { width, height }) = imagesize::blob_size(&start) else { return Ok(()) };
    let most = if matches!(imagesize::image_type(&start), Ok(ImageType::Jpeg)) {
        LARGEST_JPEG
    } else {
        LARGEST_OTHER
    };
    match width.checked_mul(height) {
        Some(pixels) if pixels <= most * 1_000_000 => Ok(()),
        _ => Err(PhotoError::TooManyPixels { width, height, most }),
    }
}

async fn draw(file: &File) -> Result<Canvas, JsValue> {
    let image = canvas::image(&ObjectUrl::from(file.clone())).await?;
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

/// A small copy of a stored photo, as a `data:` URL.
pub async fn thumbnail(url: &str) -> Option<String> {
    let image = canvas::image(url).await.ok()?;
    let (width, height) = (image.natural_width(), image.natural_height());
    let side = |side: u32| (side * THUMBNAIL_SIDE / width.max(height).max(1)).max(1);
    let small = Canvas::new(side(width), side(height)).ok()?;
    small.cover_with(&image).ok()?;
    small.element.to_data_url_with_type("image/jpeg").ok()
}

async fn read_back(canvas: &Canvas) -> Option<String> {
    read_as_data_url(&canvas.jpeg(QUALITY).await.ok()?.into()).await.ok()
}
