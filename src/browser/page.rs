//! The document: its events, focus and root element.

use super::LIVE;
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, HtmlElement};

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

pub fn focus(selector: &str) {
    if let Some(element) = find(selector) {
        _ = element.unchecked_ref::<HtmlElement>().focus();
    }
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
pub fn has(object: &wasm_bindgen::JsValue, feature: &str) -> bool {
    js_sys::Reflect::get(object, &feature.into()).is_ok_and(|value| value.is_truthy())
}
