use super::{paint::PuzzleArt, words};
use crate::rules::table::Table;
use crate::ui::play::use_game;
use crate::ui::widgets::Toggle;
use leptos::{html, prelude::*};

/// The picture's longest side in pixels, whole and close up.
const WHOLE: f64 = 1400.0;
const CLOSE: f64 = 3200.0;

/// The picture on the lid of the box: whole, or close up a part of it that scrolls.
#[component]
pub fn Preview() -> impl IntoView {
    let title = words::title(use_game::<Table>().with_untracked(|table| table.dealt().subject));
    let art = expect_context::<PuzzleArt>().loaded;
    let (element, is_close) = (NodeRef::<html::Canvas>::new(), RwSignal::new(false));
    // Each run hands its canvas to the next, which lets go of the pixels.
    Effect::new(move |before: Option<Option<_>>| {
        drop(before);
        let (art, side) = (art.get()?, if is_close.get() { CLOSE } else { WHOLE });
        let level = art.level(side);
        level.canvas.scale_onto(element.get()?, side / level.width.max(level.height)).ok()
    });
    view! {
        <div class="lid" class:close=move || is_close.get() hidden=move || art.read().is_none()>
            <div tabindex=move || is_close.get().then_some("0")>
                <canvas node_ref=element data-picture="" role="img" aria-label=title></canvas>
            </div>
            <Toggle label=words::CLOSER is_on=is_close />
        </div>
    }
}
