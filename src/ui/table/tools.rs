//! The buttons beside the table, and the picture on the lid of the box.

use super::{Seat, felt::Handle};
use crate::browser::canvas::Canvas;
use crate::rules::table::Table;
use crate::rules::{State, clock_face};
use crate::ui::widgets::{Button, Text};
use leptos::{html::Div, prelude::*};

/// The picture's longest side in pixels, whole and close up.
const LID_SIDES: [f64; 2] = [1400.0, 3200.0];

#[component]
pub fn Tools(
    seat: Seat,
    handle: Handle,
    selecting: RwSignal<bool>,
    shows_picture: RwSignal<bool>,
) -> impl IntoView {
    let edges = RwSignal::new(false);
    let flip = |signal: RwSignal<bool>| signal.update(|on| *on = !*on);
    let zoom = move |inwards| handle.act(|parts| parts.hand.zoom_by_step(inwards));
    let is_over = Signal::derive(move || seat.state() != State::Playing);
    let rests = Signal::derive(move || is_over.get() || seat.stopwatch.paused.get());
    let progress = move || {
        let (pieces, groups) = seat.game(|table| (table.spread().cut.pieces(), table.spread().groups()));
        format!(
            "{} · {pieces} pieces · {}% joined",
            clock_face(seat.stopwatch.seconds.get()),
            100 * (pieces - groups) / (pieces - 1)
        )
    };
    let show_edges = move || {
        flip(edges);
        handle.act(|parts| parts.hand.show_edges_only(edges.get()));
    };
    let next = move || {
        handle.act(|parts| {
            parts.keys.next(&mut parts.hand, false);
            parts.pointers.await_place();
        });
    };
    let pause = move || {
        handle.act(|parts| parts.hand.put_back());
        seat.stopwatch.pause(!seat.stopwatch.paused.get());
        seat.say(if seat.stopwatch.paused.get() {
            "Paused. The clock is stopped."
        } else {
            "The clock is running again."
        });
    };
    view! {
        <div class="panel">
            <Text class="score" text=Signal::derive(progress) />
            <div class="tools">
                <Button class="zoom in" label="Zoom in" on_press=move || zoom(true) />
                <Button class="zoom out" label="Zoom out" on_press=move || zoom(false) />
                <Button label="Fit" key="F" on_press=move || handle.act(|parts| parts.hand.fit()) />
                <Button label="Picture" key="P" pressed=shows_picture on_press=move || flip(shows_picture) />
                <Button label="Pause" disabled=is_over pressed=Signal::derive(move || seat.stopwatch.paused.get()) on_press=pause />
                <Button label="Edges" disabled=rests pressed=edges on_press=show_edges />
                <Button label="Select" disabled=rests pressed=selecting on_press=move || flip(selecting) />
                <Button label="Tidy" disabled=rests on_press=move || handle.act(|parts| parts.hand.tidy()) />
                <Button label="Next" key="N" disabled=rests on_press=next />
                <Button label="Hint" key="H" disabled=rests on_press=move || handle.act(|parts| parts.keys.hint(&mut parts.hand)) />
            </div>
        </div>
    }
}

/// The whole picture, or close up a part of it that scrolls.
#[component]
pub fn Lid(seat: Seat, handle: Handle) -> impl IntoView {
    let (frame, is_close) = (NodeRef::<Div>::new(), RwSignal::new(false));
    let title = seat.game(Table::subject).title();
    // Each run hands its canvas to the next, which lets it go.
    Effect::new(move |_: Option<Option<Canvas>>| {
        let (frame, side) = (frame.get()?, LID_SIDES[usize::from(is_close.get())]);
        let picture = handle.act(|parts| {
            let level = parts.hand.art.level(side);
            level.canvas.scaled(side / level.width.max(level.height)).ok()
        })?;
        for (name, value) in [("data-picture", ""), ("role", "img"), ("aria-label", title)] {
            _ = picture.element.set_attribute(name, value);
        }
        frame.replace_children_with_node_1(&picture.element);
        Some(picture)
    });
    view! {
        <div class="lid" class:close=is_close>
            <div node_ref=frame tabindex=move || is_close.get().then_some("0")></div>
            <Button label="Closer" pressed=is_close on_press=move || is_close.update(|is_close| *is_close = !*is_close) />
        </div>
    }
}
