use crate::ui::context::Presses;
use crate::ui::hooks::{client_point, use_window_event};
use leptos::{ev, prelude::*};
use web_sys::{MouseEvent, PointerEvent};

/// Sees every press before its children do, and stops one that is a press too many.
#[component]
pub fn PressWatcher(children: Children) -> impl IntoView {
    let presses = expect_context::<Presses>();
    use_window_event(ev::keydown, move |event| {
        if !event.repeat() {
            presses.key_down(event.code(), event.time_stamp());
        }
        // A held Enter would press the focused button again and again.
        if presses.is_surplus() || event.repeat() && event.key() == "Enter" {
            event.prevent_default();
        }
    });
    let down = move |event: PointerEvent| presses.pointer_down(client_point(&event), event.time_stamp());
    let up = move |event: PointerEvent| presses.pointer_up(client_point(&event), event.time_stamp());
    let click = move |event: MouseEvent| {
        // A click with no count came from a key or a screen reader.
        if event.detail() > 0 && presses.is_surplus() {
            event.prevent_default();
            event.stop_propagation();
        }
    };
    view! {
        <div on:pointerdown:capture=down on:pointerup:capture=up on:click:capture=click>
            {children()}
        </div>
    }
}
