//! Canvases, and pictures to draw on them.

use super::await_callback;
use js_sys::Reflect;
use leptos::prelude::document;
use wasm_bindgen::prelude::*;
use web_sys::{Blob, CanvasRenderingContext2d, HtmlCanvasElement, HtmlImageElement};

pub type Pen = CanvasRenderingContext2d;

pub struct Canvas {
    pub element: HtmlCanvasElement,
    pub pen: Pen,
}

fn new_element() -> Result<HtmlCanvasElement, JsValue> {
    Ok(document().create_element("canvas")?.unchecked_into())
}

impl Canvas {
    pub fn new(width: u32, height: u32) -> Result<Self, JsValue> {
        let canvas = Self::wrap(new_element()?)?;
        canvas.reset(width, height);
        Ok(canvas)
    }

    pub fn wrap(element: HtmlCanvasElement) -> Result<Self, JsValue> {
        let pen = element.get_context("2d")?.ok_or(JsValue::NULL)?.unchecked_into();
        Ok(Self { element, pen })
    }

    pub fn size(&self) -> (f64, f64) {
        (self.element.width().into(), self.element.height().into())
    }

    /// Makes it blank, at that size.
    pub fn reset(&self, width: u32, height: u32) {
        if (self.element.width(), self.element.height()) == (width, height) {
            _ = self.pen.reset_transform();
            self.pen.clear_rect(0.0, 0.0, width.into(), height.into());
        } else {
            self.element.set_width(width);
            self.element.set_height(height);
        }
    }

    /// Stretches a picture over the whole canvas.
    pub fn cover_with(&self, image: &HtmlImageElement) -> Result<(), JsValue> {
        let (width, height) = self.size();
        Reflect::set(&self.pen, &"imageSmoothingQuality".into(), &"high".into())?;
        self.pen.draw_image_with_html_image_element_and_dw_and_dh(image, 0.0, 0.0, width, height)
    }

    pub fn scaled(&self, by: f64) -> Result<Self, JsValue> {
        self.scale_onto(new_element()?, by)
    }

    /// Makes an element a scaled copy of it.
    pub fn scale_onto(&self, element: HtmlCanvasElement, by: f64) -> Result<Self, JsValue> {
        let (width, height) = self.size();
        let (width, height) = ((width * by).round().max(1.0), (height * by).round().max(1.0));
        let copy = Self::wrap(element)?;
        copy.reset(width as u32, height as u32);
        copy.pen.draw_image_with_html_canvas_element_and_dw_and_dh(&self.element, 0.0, 0.0, width, height)?;
        Ok(copy)
    }

    /// Has the browser draw now what it would otherwise save up for one long frame.
    pub fn flush(&self) {
        // Copying from it does that, and dropping the copy lets go of the pixels again.
        _ = self.scaled(0.0);
    }

    /// Whether it holds nothing, as after the browser has dropped its pixels. An add-on that
    /// blocks canvas reads makes every canvas seem so.
    pub fn is_blank(&self) -> bool {
        let pixel = self.scaled(0.0).and_then(|copy| copy.pen.get_image_data(0.0, 0.0, 1.0, 1.0));
        !pixel.is_ok_and(|pixel| pixel.data()[3] > 0)
    }

    pub async fn jpeg(&self, quality: f64) -> Result<Blob, JsValue> {
        let encoded = await_callback(|resolve, reject| {
            if let Err(error) =
                self.element.to_blob_with_type_and_encoder_options(resolve, "image/jpeg", &quality.into())
            {
                _ = reject.call1(&JsValue::NULL, &error);
            }
        });
        encoded.await?.dyn_into()
    }
}

impl Drop for Canvas {
    /// Gives the pixels back at once: Safari has a small allowance, and collects late.
    fn drop(&mut self) {
        self.element.set_width(0);
    }
}

/// The browser decodes it, and turns it upright.
pub async fn image(url: &str) -> Result<HtmlImageElement, JsValue> {
    let image = HtmlImageElement::new()?;
    let loaded = await_callback(|load, error| {
        image.set_onload(Some(load));
        image.set_onerror(Some(error));
    });
    image.set_src(url);
    loaded.await?;
    Ok(image)
}
