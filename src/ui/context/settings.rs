use super::Storage;
use crate::browser::IN_BROWSER;
use crate::session::Store;
use leptos::{ev, prelude::*};

/// What the player has chosen on this device, for every game. Setting one stores it.
#[derive(Clone, Copy)]
pub struct Settings {
    pub theme: RwSignal<Theme>,
    pub is_muted: RwSignal<bool>,
    /// Games then leave letters and digits to screen readers and speech input.
    pub are_letters_off: RwSignal<bool>,
    /// Whether the dialog is showing, when no key is meant for a game.
    pub is_open: RwSignal<bool>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Theme {
    System,
    Light,
    Dark,
}

/// Each theme as it is stored, and as `data-theme` has it. `boot.js` reads it before the first paint.
const THEMES: [(Theme, &str); 3] = [(Theme::System, ""), (Theme::Light, "light"), (Theme::Dark, "dark")];

impl Settings {
    pub(super) fn load() -> Self {
        let theme = stored_choice("theme", &THEMES);
        Effect::new(move |_| {
            let name = text_of(&THEMES, theme.get());
            document().document_element().map(|root| root.set_attribute("data-theme", name))
        });
        Self {
            theme,
            is_muted: stored_switch("mute"),
            are_letters_off: stored_switch("letters-off"),
            is_open: RwSignal::new(false),
        }
    }
}

/// A signal that is stored on this device, and is off until the player turns it on.
pub fn stored_switch(name: &str) -> RwSignal<bool> {
    stored_choice(name, &[(false, ""), (true, "on")])
}

/// A signal that is stored under a name, and follows other tabs. The first choice is the default.
fn stored_choice<T>(name: &str, choices: &'static [(T, &str)]) -> RwSignal<T>
where
    T: Copy + PartialEq + Send + Sync + 'static,
{
    let (storage, key) = (expect_context::<Storage>(), StoredValue::new(format!("setting/{name}")));
    let stored = move || {
        let text = storage.local().get(&key.read_value()).unwrap_or_default();
        choices.iter().find(|choice| choice.1 == text).unwrap_or(&choices[0]).0
    };
    let choice = RwSignal::new(stored());
    Effect::new(move || {
        if choice.get() != stored() {
            storage.local().set(&key.read_value(), text_of(choices, choice.get()));
        }
    });
    if IN_BROWSER {
        let listener = window_event_listener(ev::storage, move |_| choice.set(stored()));
        on_cleanup(move || listener.remove());
    }
    choice
}

fn text_of<T: PartialEq>(choices: &[(T, &'static str)], chosen: T) -> &'static str {
    choices.iter().find(|choice| choice.0 == chosen).map_or("", |choice| choice.1)
}
