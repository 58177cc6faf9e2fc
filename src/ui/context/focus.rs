use gloo_timers::callback::Timeout;
use leptos::{html, prelude::*};
use web_sys::{Element, FocusOptions, HtmlElement};

/// Keeps the keyboard's place as the page changes.
#[derive(Clone, Copy, Default)]
pub struct Focus {
    /// The current page's heading.
    pub heading: NodeRef<html::H1>,
    /// The buttons on the page that are the natural next step, when they are enabled.
    next_steps: StoredValue<Vec<NodeRef<html::Button>>>,
}

impl Focus {
    pub fn to_heading(self) {
        if let Some(heading) = self.heading.get_untracked() {
            _ = heading.focus();
        }
    }

    /// Lets [`Focus::keep`] choose this button.
    pub fn offer(self, button: NodeRef<html::Button>) {
        let mut next_steps = self.next_steps.write_value();
        next_steps.retain(|other| other.try_get_untracked().is_some());
        next_steps.push(button);
    }

    /// If the change under way removes or disables the focused control, moves the focus to the
    /// next step, or else to the heading.
    pub fn keep(self) {
        let Some(focused) = document().active_element() else { return };
        // The page changes once this handler has returned.
        Timeout::new(0, move || {
            let has_moved_on = document()
                .active_element()
                .is_some_and(|now| now != focused && document().body().is_some_and(|body| **body != *now));
            if !is_usable(&focused) && !has_moved_on {
                self.rescue();
            }
        })
        .forget();
    }

    fn rescue(self) {
        let buttons = self.next_steps.try_get_value().unwrap_or_default();
        let next =
            buttons.iter().filter_map(|button| button.try_get_untracked()?).find(|button| is_usable(button));
        let heading = || self.heading.try_get_untracked()?.map(HtmlElement::from);
        // Scrolling would move the page under a finger.
        let options = FocusOptions::new();
        options.set_prevent_scroll(true);
        if let Some(target) = next.map(HtmlElement::from).or_else(heading) {
            _ = target.focus_with_options(&options);
        }
    }
}

fn is_usable(element: &Element) -> bool {
    element.is_connected() && !element.has_attribute("disabled")
}
