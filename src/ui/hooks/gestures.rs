use super::use_window_event;
use crate::input::gesture::{Gesture, Press, Recognizer};
use crate::ui::context::Presses;
use kurbo::Point;
use leptos::{ev, html::Div, prelude::*};
use web_sys::{MouseEvent, TouchEvent};

/// Where a pointer is in the window.
pub fn client_point(event: &MouseEvent) -> Point {
    Point::new(event.client_x().into(), event.client_y().into())
}

/// Reports the taps, drags and pinches that begin on an element, in the window's pixels.
///
/// Gives a handler for the element's `touchmove`. Without it, a swipe starts a fling that scrolls
/// nothing and swallows the next tap.
pub fn use_gestures(area: NodeRef<Div>, on_gesture: Callback<Gesture>) -> impl Fn(TouchEvent) + Copy {
    let (recognizer, presses) = (StoredValue::new(Recognizer::default()), expect_context::<Presses>());
    let report = move |gesture: Option<Gesture>| match gesture {
        Some(Gesture::Tap(_)) if presses.is_surplus() => on_gesture.run(Gesture::Cancel),
        Some(gesture) => on_gesture.run(gesture),
        None => {}
    };
    let feed = move |event: &dyn Fn(&mut Recognizer) -> Option<Gesture>| {
        let gesture = event(&mut recognizer.write_value());
        report(gesture);
    };

    // On the window, as a pointer may leave the element, and a second finger may land anywhere.
    use_window_event(ev::pointerdown, move |event| {
        let press = Press {
            at: client_point(&event),
            time: event.time_stamp(),
            by_finger: event.pointer_type() != "mouse",
            is_extra: !event.is_primary(),
            by_other_button: event.button() != 0,
            shift: event.shift_key(),
        };
        let is_inside =
            || area.get().is_some_and(|area| area.contains(Presses::element_at(press.at).as_deref()));
        if press.is_extra && recognizer.read_value().is_active() || is_inside() {
            feed(&|recognizer| Some(recognizer.down(event.pointer_id(), press)));
        }
    });
    use_window_event(ev::pointermove, move |event| {
        // A button that was let go unseen, over a menu or outside a frame, ends its drag.
        feed(&|recognizer| match event.pointer_type() == "mouse" && event.buttons() == 0 {
            true => recognizer.cancel(event.pointer_id()),
            false => recognizer.moved(event.pointer_id(), client_point(&event), event.time_stamp()),
        });
    });
    use_window_event(ev::pointerup, move |event| feed(&|recognizer| recognizer.up(event.pointer_id())));
    use_window_event(ev::pointercancel, move |event| {
        feed(&|recognizer| recognizer.cancel(event.pointer_id()))
    });

    move |event: TouchEvent| {
        if recognizer.read_value().is_dragging() && event.cancelable() {
            event.prevent_default();
        }
    }
}
