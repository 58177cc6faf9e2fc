//! Functions for a component to call as it is built. What each sets up ends with the component.

mod gestures;
mod keys;
mod stored;
mod timer;

pub use gestures::{client_point, use_gestures};
pub use keys::use_keys;
pub use stored::{use_news, use_stored};
pub use timer::Timer;

use super::context::PageStatus;
use crate::browser::IN_BROWSER;
use leptos::{ev, prelude::*};
use wasm_bindgen::JsCast;

pub fn use_window_event<E>(event: E, handler: impl Fn(E::EventType) + 'static)
where
    E: ev::EventDescriptor<EventType: JsCast> + 'static,
{
    if IN_BROWSER {
        let listener = window_event_listener(event, handler);
        on_cleanup(move || listener.remove());
    }
}

/// Calls back when the tab is hidden or shown, with whether it is now visible.
pub fn use_visibility(on_change: impl Fn(bool) + 'static) {
    use_window_event(ev::visibilitychange, move |_| on_change(!document().hidden()));
}

/// Marks the page as ready, as soon as `when` holds. Every page must, as what loads later waits for it.
pub fn use_ready(when: impl Into<Signal<bool>>) {
    let (when, status) = (when.into(), expect_context::<PageStatus>());
    Effect::new(move |was_ready: Option<bool>| {
        let is_ready = was_ready == Some(true) || when.get();
        if is_ready && was_ready != Some(true) {
            status.is_ready.set(true);
        }
        is_ready
    });
}

/// A signal that goes back to its default whenever `source` changes. It suits what the page
/// holds about one game or one position, such as a tile in the hand.
pub fn signal_reset_by<T, S>(source: Memo<S>) -> RwSignal<T>
where
    T: Default + Send + Sync + 'static,
    S: Clone + Send + Sync + 'static,
{
    let signal = RwSignal::new(T::default());
    Effect::watch(move || source.get(), move |_, _, _| signal.set(T::default()), false);
    signal
}
