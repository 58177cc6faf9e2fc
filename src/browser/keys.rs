//! The keys that are meant for a game.

use super::{page, setting::Setting};
use crate::rules::Way;
use js_sys::RegExp;
use web_sys::KeyboardEvent;

/// When on, games leave letters and digits to screen readers and speech input.
pub const LETTERS_OFF: Setting = Setting("letters-off");

pub struct Key {
    /// What it types, or its name.
    pub name: String,
    /// Its place on the keyboard.
    pub code: String,
    pub is_repeat: bool,
    pub shift: bool,
}

impl Key {
    pub fn is_letter_or_digit(&self) -> bool {
        RegExp::new(r"^[\p{L}\p{N}]$", "u").test(&self.name)
    }

    /// The way that it points, if it is an arrow.
    pub fn arrow(&self) -> Option<Way> {
        match self.name.as_str() {
            "ArrowUp" => Some(Way::NORTH),
            "ArrowLeft" => Some(Way::WEST),
            "ArrowRight" => Some(Way::EAST),
            "ArrowDown" => Some(Way::SOUTH),
            _ => None,
        }
    }

    pub fn is_press(&self) -> bool {
        self.name == "Enter" || self.name == " "
    }
}

/// Gives `handler` every key but shortcuts and typing. It says whether it used the key.
pub fn on_key(handler: impl Fn(&Key) -> bool + 'static) {
    on_key_boxed(Box::new(handler));
}

fn on_key_boxed(handler: Box<dyn Fn(&Key) -> bool>) {
    page::listen("keydown", move |event: &KeyboardEvent| {
        let is_shortcut = event.ctrl_key() || event.meta_key() || event.alt_key();
        let field = page::target_within(event, "input:not([readonly],[type=file]),textarea,select,dialog");
        if is_shortcut || field.is_some() || event.default_prevented() {
            return;
        }
        let key = Key {
            name: event.key(),
            code: event.code(),
            is_repeat: event.repeat(),
            shift: event.shift_key(),
        };
        let is_character = key.name.chars().count() == 1 && key.name != " ";
        // A held Enter would press the focused button again and again.
        if key.is_repeat && key.name == "Enter" || !(is_character && LETTERS_OFF.is_on()) && handler(&key) {
            event.prevent_default();
        }
    });
}
