//! Draws the pieces. There are too many to be elements, so effects paint them on canvases.

mod art;
mod layers;
mod meadow;
mod painter;
mod renderer;

pub use art::Art;

use super::state::TableState;
use crate::browser::canvas::Canvas;
use crate::ui::hooks::use_visibility;
use leptos::{html, prelude::*};
use leptos_use::use_device_pixel_ratio;
use renderer::Renderer;
use std::rc::Rc;
use web_sys::Event;

/// The puzzle's picture, once it has loaded.
#[derive(Clone, Copy)]
pub struct PuzzleArt {
    pub loaded: RwSignal<Option<Rc<Art>>, LocalStorage>,
    /// Loads it again, for when the browser has dropped its pixels.
    pub reload: Callback<()>,
}

#[component]
pub fn Canvases(
    /// Called when the pieces are first there to see.
    on_drawn: Callback<()>,
) -> impl IntoView {
    let (state, art) = (expect_context::<TableState>(), expect_context::<PuzzleArt>());
    let canvases = [(); 3].map(|()| NodeRef::<html::Canvas>::new());
    let renderer = Renderer::new(state);

    let pixel_ratio = use_device_pixel_ratio();
    Effect::new(move || {
        pixel_ratio.get();
        renderer.repaint_all();
    });
    Effect::new(move |_| {
        let picture = art.loaded.get()?;
        if renderer.has_started() {
            renderer.replace_art(picture);
        } else {
            let [front, back, carried] = canvases.map(|canvas| Canvas::wrap(canvas.get_untracked()?).ok());
            renderer.start([front?, back?, carried?], picture);
            on_drawn.run(());
        }
        Some(())
    });
    Effect::new(move || renderer.follow_pieces());
    Effect::new(move || renderer.follow_camera());

    // A browser may drop any canvas's pixels, after a GPU reset or while the tab is in the
    // background. Only some say so.
    let recover = move || {
        if art.loaded.with(|art| art.as_ref().is_some_and(|art| art.is_lost())) {
            art.reload.run(());
        } else {
            renderer.repaint_all();
        }
    };
    use_visibility(move |is_visible| {
        if is_visible {
            recover();
        }
    });
    let canvas = |canvas| {
        view! { <canvas node_ref=canvas on:contextrestored=move |_: Event| recover()></canvas> }.into_any()
    };
    canvases.map(canvas).collect_view()
}
