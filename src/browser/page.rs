//! The document: its events, elements and positions.

use super::LIVE;
use leptos::prelude::*;
use wasm_bindgen::{JsCast, JsValue, closure::Closure};
use web_sys::{Element, Event, HtmlElement, ResizeObserver};

/// Listens on the window for as long as the calling component lives.
pub fn listen<E: JsCast>(name: &str, handler: impl Fn(&E) + 'static) {
    listen_boxed(name, Box::new(move |event| handler(event.unchecked_ref())));
}

// Boxed so that the plumbing is compiled once rather than once a handler.
fn listen_boxed(name: &str, handler: Box<dyn Fn(Event)>) {
    if LIVE {
        let listener = window_event_listener_untyped(name, handler);
        on_cleanup(move || listener.remove());
    }
}

pub fn find(selector: &str) -> Option<Element> {
    document().query_selector(selector).ok()?
}

/// The nearest element round an event's target that matches.
pub fn target_within(event: &Event, selector: &str) -> Option<Element> {
    event.target()?.dyn_ref::<Element>()?.closest(selector).ok()?
}

pub fn root_attribute(name: &str) -> String {
    document().document_element().and_then(|root| root.get_attribute(name)).unwrap_or_default()
}

pub fn set_root_attribute(name: &str, value: &str) {
    if let Some(root) = document().document_element() {
        _ = root.set_attribute(name, value);
    }
}

/// Moves an element from its place. Positions are all that running code may style.
pub fn translate(element: &Element, x: i32, y: i32) {
    set_position(element, "transform", &format!("translate({x}px,{y}px)"));
}

/// Lays an absolutely positioned element over a rectangle of its parent.
pub fn set_box(element: &Element, rect: kurbo::Rect) {
    set_position(element, "width", &format!("{}px", rect.width().round() as i32));
    set_position(element, "height", &format!("{}px", rect.height().round() as i32));
    translate(element, rect.x0.round() as i32, rect.y0.round() as i32);
}

pub fn set_position(element: &Element, property: &str, value: &str) {
    _ = HtmlElement::style(element.unchecked_ref()).set_property(property, value);
}

/// Whether an object has a feature, as some exist only in some browsers or over HTTPS.
pub fn has(object: &JsValue, feature: &str) -> bool {
    js_sys::Reflect::get(object, &feature.into()).is_ok_and(|value| value.is_truthy())
}

/// Calls back whenever an element changes size, until it is dropped.
pub struct SizeWatch(
    ResizeObserver,
    #[expect(dead_code, reason = "kept alive for the observer")] Closure<dyn Fn()>,
);

impl SizeWatch {
    pub fn new(element: &Element, on_resize: impl Fn() + 'static) -> Result<Self, JsValue> {
        let callback = Closure::<dyn Fn()>::new(on_resize);
        let observer = ResizeObserver::new(callback.as_ref().unchecked_ref())?;
        observer.observe(element);
        Ok(Self(observer, callback))
    }
}

impl Drop for SizeWatch {
    fn drop(&mut self) {
        self.0.disconnect();
    }
}
