use crate::input::repeat::{Pressed, RepeatGuard};
use kurbo::Point;
use leptos::prelude::*;
use web_sys::Element;

/// What the player last pressed, anywhere on the page. `<PressWatcher>` keeps it up to date.
#[derive(Clone, Copy)]
pub struct Presses {
    guard: StoredValue<RepeatGuard<Option<Element>>, LocalStorage>,
    /// What the pointer last came down on, unless Tab has moved the focus since.
    clicked: StoredValue<Option<Element>, LocalStorage>,
}

impl Default for Presses {
    fn default() -> Self {
        Self { guard: StoredValue::new_local(RepeatGuard::default()), clicked: StoredValue::new_local(None) }
    }
}

impl Presses {
    /// What is really at a point of the window. A touch event's own target may be whatever nearby
    /// thing the browser thinks more likely.
    pub fn element_at(point: Point) -> Option<Element> {
        document().element_from_point(point.x as f32, point.y as f32)
    }

    pub fn pointer_down(self, at: Point, time: f64) {
        let under = Self::element_at(at);
        self.clicked.set_value(under.clone());
        self.guard.write_value().press(Pressed::Spot(at, under), time, Self::element_at);
    }

    pub fn pointer_up(self, at: Point, time: f64) {
        self.guard.write_value().release(at, time);
    }

    pub fn key_down(self, code: String, time: f64) {
        if code == "Tab" {
            self.clicked.set_value(None);
        }
        self.guard.write_value().press(Pressed::Key(code), time, Self::element_at);
    }

    /// Has the press under way ignored if it is repeated at once, as it would now do something else.
    pub fn ignore_repeat(self) {
        self.guard.write_value().change_meaning();
    }

    /// Whether the press under way is one too many.
    pub fn is_surplus(self) -> bool {
        self.guard.read_value().is_surplus()
    }

    /// Whether a control has the focus only because it was clicked.
    pub fn was_clicked(self, control: &Element) -> bool {
        self.clicked.read_value().as_ref().is_some_and(|clicked| control.contains(Some(clicked)))
    }
}
