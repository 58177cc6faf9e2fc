use super::paint::Canvases;
use super::{pointers::Pointers, state::TableState, words};
use crate::input::wheel::{Scroll, Unit, WheelReader};
use crate::rules::table::{Spread, cut::TAB_REACH};
use crate::ui::hooks::{client_point, use_gestures};
use kurbo::{Rect, Size, Vec2};
use leptos::prelude::*;
use leptos_use::use_resize_observer;
use web_sys::WheelEvent;

/// The table itself, which takes the pointer's events.
#[component]
pub fn Surface(on_drawn: Callback<()>) -> impl IntoView {
    let state = expect_context::<TableState>();
    let measure = move || {
        let Some(Some(surface)) = state.surface.try_get_untracked() else { return };
        let size = Size::new(surface.client_width().max(1).into(), surface.client_height().max(1).into());
        if size != state.viewport.read_untracked().camera.size {
            state.viewport.write().resize(size, state.spread(Spread::extent));
        }
    };
    // At once, as the first painting comes before the observer's first report.
    Effect::new(measure);
    use_resize_observer(state.surface, move |_, _| measure());

    let pointers = Pointers::new(state);
    let touch_move = use_gestures(state.surface, Callback::new(move |gesture| pointers.gesture(gesture)));
    let mut reader = WheelReader::default();
    let wheel = move |event: WheelEvent| {
        event.prevent_default();
        pointers.wheel(reader.read(scroll_of(&event)), client_point(&event));
    };

    // Tabs may hang over the places that pieces can be put.
    let edge = Signal::derive(move || Some(state.viewport.read().table.inflate(TAB_REACH, TAB_REACH)));
    let frame =
        Signal::derive(move || state.lead_square().map(|square| square.inflate(TAB_REACH, TAB_REACH)));
    view! {
        <div
            node_ref=state.surface
            class="surface"
            role="application"
            aria-label=words::SURFACE
            tabindex="0"
            on:wheel=wheel
            on:touchmove=touch_move
            on:contextmenu=|event| event.prevent_default()
        >
            <Outline area=edge class="cloth" />
            <Canvases on_drawn />
            <Outline area=frame class="frame" is_selection=true />
            <Outline area=state.lasso class="lasso" />
        </div>
    }
}

fn scroll_of(event: &WheelEvent) -> Scroll {
    // Asked first, or Firefox turns its lines into pixels.
    let unit = match event.delta_mode() {
        WheelEvent::DOM_DELTA_LINE => Unit::Lines,
        WheelEvent::DOM_DELTA_PAGE => Unit::Pages,
        _ => Unit::Pixels,
    };
    Scroll {
        delta: Vec2::new(event.delta_x(), event.delta_y()),
        unit,
        ctrl: event.ctrl_key(),
        time: event.time_stamp(),
    }
}

/// An element that lies over an area of the table, and follows the camera.
#[component]
fn Outline(
    #[prop(into)] area: Signal<Option<Rect>>,
    class: &'static str,
    #[prop(optional)] is_selection: bool,
) -> impl IntoView {
    let state = expect_context::<TableState>();
    let pixels = Memo::new(move |_| {
        // Nothing has a place until the surface has been measured.
        let camera = Some(state.camera()).filter(|camera| camera.size.width > 1.0)?;
        // Close up, the whole table would be too large an element to draw.
        let near = camera.size.to_rect().inflate(camera.size.width, camera.size.height);
        Some(camera.rect_to_pixels(area.get()?).intersect(near).round())
    });
    let style = move |write: fn(Rect) -> String| move || pixels.get().map(write);
    view! {
        <div
            class=class
            data-selection=is_selection
            hidden=move || pixels.read().is_none()
            style:width=style(|rect| format!("{}px", rect.width() as i32))
            style:height=style(|rect| format!("{}px", rect.height() as i32))
            style:transform=style(|rect| format!("translate({}px, {}px)", rect.x0 as i32, rect.y0 as i32))
        ></div>
    }
}
