//! The table itself: its elements, and the events that reach the hand.

use super::art::Gallery;
use super::keys::Keys;
use super::tools::{Lid, Tools};
use super::{Seat, hand::Hand, pointers::Pointers, pointers::Press};
use crate::browser::page::SizeWatch;
use crate::browser::{LIVE, keys, page};
use crate::rules::table::Subject;
use crate::rules::{State, clock_face};
use crate::ui::notices;
use crate::ui::widgets::{Text, Thunk, When};
use kurbo::{Point, Size};
use leptos::{html::Div, prelude::*, task::spawn_local};
use wasm_bindgen::JsValue;
use web_sys::{Element, MouseEvent, PointerEvent, WheelEvent};

/// Everything at the table that isn't reactive. It exists once the picture has loaded.
pub struct Parts {
    pub hand: Hand,
    pub pointers: Pointers,
    pub keys: Keys,
    /// The felt's top left in the window, read once a gesture.
    corner: Point,
    awaits_frame: bool,
    _watch: SizeWatch,
}

#[derive(Clone, Copy)]
pub struct Handle(StoredValue<Option<Parts>, LocalStorage>);

impl Handle {
    /// Acts at the table, and then sees that the canvases catch up.
    pub fn act<T: Default>(self, action: impl FnOnce(&mut Parts) -> T) -> T {
        let Some(mut guard) = self.0.try_write_value() else { return T::default() };
        let Some(parts) = guard.as_mut() else { return T::default() };
        let result = untrack(|| action(parts));
        let is_moving = parts.hand.is_behind() || parts.pointers.drift(&parts.hand).is_some();
        if is_moving && !std::mem::replace(&mut parts.awaits_frame, true) {
            request_animation_frame(move || self.frame());
        }
        result
    }

    fn frame(self) {
        self.act(|parts| {
            parts.awaits_frame = false;
            if let Some(by) = parts.pointers.drift(&parts.hand) {
                parts.hand.pan(by);
                parts.pointers.hold_on(&mut parts.hand);
            }
            parts.hand.catch_up();
        });
    }
}

fn size_of(felt: &Element) -> Size {
    Size::new(felt.client_width().max(1).into(), felt.client_height().max(1).into())
}

fn corner_of(felt: &Element) -> Point {
    let rect = felt.get_bounding_client_rect();
    Point::new(rect.left(), rect.top())
}

fn spot(event: &MouseEvent, corner: Point) -> Point {
    Point::new(f64::from(event.client_x()) - corner.x, f64::from(event.client_y()) - corner.y)
}

async fn lay_out(
    seat: Seat,
    gallery: Gallery,
    handle: Handle,
    felt: Element,
    loading: RwSignal<String>,
) -> Result<(), JsValue> {
    let (subject, cut) = untrack(|| seat.game(|table| (table.subject(), table.spread().cut)));
    let progress = move |percent| loading.try_set(format!("Cutting… {percent}%")).is_none();
    let art = match gallery.load(subject, cut, progress).await {
        Err(_) if progress(0) => {
            notices::warn("This puzzle's picture can't be loaded, so a meadow stands in for it.");
            gallery.load(Subject::Meadow, cut, progress).await
        }
        loaded => loaded,
    }?;
    // Another puzzle may have been chosen in the meantime.
    if !progress(100) {
        return Err(JsValue::NULL);
    }
    let part = |selector| felt.query_selector(selector)?.ok_or(JsValue::NULL);
    let watched = felt.clone();
    handle.0.set_value(Some(Parts {
        hand: untrack(|| {
            Hand::new(seat, art, &part(".canvases")?, part("[data-selection]")?, size_of(&felt))
        })?,
        pointers: Pointers::new(part(".lasso")?),
        keys: Keys::default(),
        corner: Point::ZERO,
        awaits_frame: false,
        _watch: SizeWatch::new(&felt, move || handle.act(|parts| parts.hand.resize(size_of(&watched))))?,
    }));
    loading.set(String::new());
    Ok(())
}

#[component]
pub fn Felt(seat: Seat, gallery: Gallery, #[prop(into)] on_drawn: Thunk) -> impl IntoView {
    let (felt, handle) = (NodeRef::<Div>::new(), Handle(StoredValue::new_local(None)));
    let loading = RwSignal::new("Cutting…".to_string());
    let (selecting, shows_picture) = (RwSignal::new(false), RwSignal::new(false));
    if LIVE {
        spawn_local(async move {
            let Some(Some(felt)) = felt.try_get_untracked() else { return };
            match lay_out(seat, gallery, handle, felt.into(), loading).await {
                Ok(()) => on_drawn.run(),
                Err(_) => {
                    _ = loading.try_set(
                        "This browser has no room to draw the table. Close some tabs and reload.".into(),
                    )
                }
            }
        });
    }

    let press = move |event: PointerEvent| {
        let Some(felt) = felt.get_untracked() else { return };
        _ = felt.set_pointer_capture(event.pointer_id());
        handle.act(|Parts { hand, pointers, corner, .. }| {
            *corner = corner_of(&felt);
            let press = Press {
                id: event.pointer_id(),
                at: spot(&event, *corner),
                by_finger: event.pointer_type() != "mouse",
                is_adding: event.shift_key() || selecting.get(),
                only_pans: event.button() != 0,
            };
            pointers.press(hand, press);
        });
    };
    let while_down = move |name, then: fn(&mut Pointers, &mut Hand, i32, Point)| {
        page::listen(name, move |event: &PointerEvent| {
            handle.act(|Parts { hand, pointers, corner, .. }| {
                if pointers.is_down(event.pointer_id()) {
                    then(pointers, hand, event.pointer_id(), spot(event, *corner));
                }
            });
        });
    };
    while_down("pointermove", Pointers::slide);
    while_down("pointerup", Pointers::release);
    while_down("pointercancel", |pointers, hand, id, _| pointers.cancel(hand, id));
    let wheel = move |event: WheelEvent| {
        event.prevent_default();
        if let Some(felt) = felt.get_untracked() {
            handle.act(|Parts { hand, pointers, .. }| {
                pointers.wheel(hand, &event, spot(&event, corner_of(&felt)))
            });
        }
    };
    keys::on_key(move |key| {
        let toggles_picture =
            key.name.eq_ignore_ascii_case("p") || key.name == "Escape" && shows_picture.get_untracked();
        if toggles_picture && !key.is_repeat {
            shows_picture.update(|shows| *shows = !*shows);
        }
        toggles_picture
            || handle.act(|parts| !parts.pointers.is_carrying() && parts.keys.press(&mut parts.hand, key))
    });

    view! {
        <div class="stage" class:paused=move || seat.stopwatch.paused.get()>
            <div node_ref=felt class="felt" role="application" aria-label="The table. N selects a piece, the arrows carry it and Enter puts it down."
                tabindex="0" on:pointerdown=press on:wheel=wheel on:touchmove=|event| { if event.cancelable() { event.prevent_default() } } on:contextmenu=|event| event.prevent_default()>
                <div class="canvases"></div>
                <div data-selection="" hidden=true></div>
                <div class="lasso" hidden=true></div>
            </div>
            <Text class="veil" text=Signal::derive(move || if seat.stopwatch.paused.get() { "Paused".into() } else { loading.get() }) />
            <When test=move || shows_picture.get() && loading.get().is_empty()>
                <Lid seat handle />
            </When>
            <When test=move || seat.state() == State::Won>
                <p class="finished">{seat.game(|table| format!("{} pieces in {}", table.spread().cut.pieces(), clock_face(seat.stopwatch.seconds.get())))}</p>
            </When>
        </div>
        <Tools seat handle selecting shows_picture />
    }
}
