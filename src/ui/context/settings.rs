use super::Storage;
use crate::browser::IN_BROWSER;
use leptos::{ev, prelude::*};

/// What the player has chosen on this device, for every game. Setting one stores it.
#[derive(Clone, Copy)]
pub struct Settings {
    pub is_muted: RwSignal<bool>,
    /// Games then leave letters and digits to screen readers and speech input.
    pub are_letters_off: RwSignal<bool>,
    /// Whether the player has asked for the dialog, whose code may still be loading.
    pub is_wanted: RwSignal<bool>,
    /// Whether it is showing, when no key is meant for a game.
    pub is_open: RwSignal<bool>,
}

impl Settings {
    pub(super) fn load() -> Self {
        Self {
            is_muted: stored_switch("mute"),
            are_letters_off: stored_switch("letters-off"),
            is_wanted: RwSignal::new(false),
            is_open: RwSignal::new(false),
        }
    }
}

/// A signal that is stored on this device, and is off until the player turns it on.
pub fn stored_switch(name: &'static str) -> RwSignal<bool> {
    stored_choice(name, &[(false, ""), (true, "on")])
}

/// A signal that is stored under a name, and follows other tabs. The first choice is the default.
pub fn stored_choice<T>(name: &'static str, choices: &'static [(T, &str)]) -> RwSignal<T>
where
    T: Copy + PartialEq + Send + Sync + 'static,
{
    let (storage, key) = (expect_context::<Storage>(), move || format!("setting/{name}"));
    let stored = move || {
        let text = storage.local().get(&key()).unwrap_or_default();
        choices.iter().find(|choice| choice.1 == text).unwrap_or(&choices[0]).0
    };
    let choice = RwSignal::new(stored());
    Effect::new(move || {
        if choice.get() != stored() {
            let chosen = choices.iter().find(|(listed, _)| *listed == choice.get());
            storage.local().set(&key(), chosen.map_or("", |(_, text)| text));
        }
    });
    if IN_BROWSER {
        let listener = window_event_listener(ev::storage, move |_| choice.set(stored()));
        on_cleanup(move || listener.remove());
    }
    choice
}
