use super::use_window_event;
use crate::input::keys::{Binding, Key, Keystroke, binding_for};
use crate::ui::context::{Presses, Settings};
use leptos::{ev, prelude::*};
use std::cell::Cell;
use web_sys::KeyboardEvent;

const FIELDS: &str = "input:not([readonly],[type=file]), textarea, select";
const CONTROLS: &str = "a, button, summary, input";

/// Reads the keys of a list, wherever the focus is. `on_command` says whether it used the key,
/// which is otherwise left to the next listener and to the browser.
pub fn use_keys<C: Copy>(
    bindings: &'static [Binding<C>],
    on_command: impl Fn(C, &Keystroke) -> bool + 'static,
) {
    let (settings, presses) = (expect_context::<Settings>(), expect_context::<Presses>());
    // A held key counts once. Its repeats are kept from the browser only if its first press was.
    let was_used = Cell::new(false);
    use_window_event(ev::keydown, move |event| {
        let Some(stroke) = meant_for_a_game(&event, settings, presses) else { return };
        let Some(binding) = binding_for(bindings, &stroke) else { return };
        if binding.repeats || !event.repeat() {
            was_used.set(on_command(binding.command, &stroke));
        }
        if was_used.get() {
            event.prevent_default();
        }
    });
}

fn meant_for_a_game(event: &KeyboardEvent, settings: Settings, presses: Presses) -> Option<Keystroke> {
    let stroke = Keystroke { key: event.key(), code: event.code(), shift: event.shift_key() };
    let focused =
        |selector| document().active_element().filter(|element| element.matches(selector) == Ok(true));

    let is_shortcut = event.ctrl_key() || event.meta_key() || event.alt_key();
    let is_turned_off = stroke.is(Key::Any) && settings.are_letters_off.get();
    // Enter and Space press a control that the player went to, not one that a click left focused.
    let is_for_a_control =
        stroke.is(Key::Confirm) && focused(CONTROLS).is_some_and(|control| !presses.was_clicked(&control));
    let is_taken = event.default_prevented() || settings.is_open.get() || focused(FIELDS).is_some();
    (!is_shortcut && !is_turned_off && !is_for_a_control && !is_taken).then_some(stroke)
}
