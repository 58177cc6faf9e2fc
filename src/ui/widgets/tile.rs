//! A tile that can be dragged by mouse, finger or pen.

use super::Call;
use crate::browser::page;
use crate::rules::notation;
use leptos::prelude::*;
use web_sys::{Element, PointerEvent};

/// A press that moves fewer pixels than this is a tap.
const THRESHOLD: i32 = 5;

/// `piece` and `cell` count from 0.
#[component]
pub fn Tile(piece: usize, cell: Option<usize>) -> impl IntoView {
    let number = |index: usize| format!("{}", index + 1);
    view! { <div class="tile" data-piece=number(piece) data-in=cell.map(number)></div> }
}

struct Drag {
    tile: Element,
    pointer: i32,
    /// On the page rather than the window, so that scrolling doesn't part tile and pointer.
    from: (i32, i32),
    has_started: bool,
}

/// Lets the page's tiles be dragged. `on_drop` gets the piece and what it was let go over.
pub fn use_drag(on_drop: Call<(usize, Element)>) {
    let drag = StoredValue::<Option<Drag>, _>::new_local(None);
    let let_go = move || {
        let held = drag.write_value().take();
        if let Some(Drag { tile, .. }) = &held {
            _ = tile.remove_attribute("data-dragged");
            page::set_position(tile, "transform", "");
        }
        held
    };
    page::listen("pointerdown", move |event: &PointerEvent| {
        // A second finger makes a pinch, which is no move.
        let_go();
        if let Some(tile) = page::target_within(event, "[data-state=playing] .tile")
            .filter(|_| event.is_primary() && event.button() == 0)
        {
            let from = (event.page_x(), event.page_y());
            drag.set_value(Some(Drag { tile, pointer: event.pointer_id(), from, has_started: false }));
        }
    });
    page::listen("pointermove", move |event: &PointerEvent| {
        if let Some(drag) = drag.write_value().as_mut().filter(|drag| drag.pointer == event.pointer_id()) {
            let (x, y) = (event.page_x() - drag.from.0, event.page_y() - drag.from.1);
            if !drag.has_started && x.abs().max(y.abs()) >= THRESHOLD {
                drag.has_started = true;
                _ = drag.tile.set_attribute("data-dragged", "");
            }
            if drag.has_started {
                page::translate(&drag.tile, x, y);
            }
        }
    });
    page::listen("pointerup", move |event: &PointerEvent| {
        // Asked first, while the dragged tile still lets hits through.
        let under = document().element_from_point(event.client_x() as f32, event.client_y() as f32);
        if let (Some(Drag { tile, has_started: true, .. }), Some(under)) = (let_go(), under)
            && let Some(number) = tile.get_attribute("data-piece").and_then(|piece| notation::number(&piece))
        {
            on_drop.run((number as usize - 1, under));
        }
    });
    page::listen("pointercancel", move |_: &PointerEvent| _ = let_go());
}
