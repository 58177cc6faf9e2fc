//! The jigsaw table's page.
//!
//! What the player is doing is in the signals of a [`state::TableState`]. `pointers`, `keys` and
//! `tools` change them through the `controller`. The components follow them, and so does `paint`,
//! which alone knows of the canvases.

mod camera;
mod controller;
mod cutter;
mod cutter_form;
mod gallery;
pub mod keys;
mod paint;
mod pointers;
mod preview;
mod selection;
mod state;
mod surface;
mod tools;
mod viewport;
pub mod words;

use crate::browser::IN_BROWSER;
use crate::rules::State;
use crate::rules::table::Table;
use crate::session::Session;
use crate::ui::hooks::{signal_reset_by, use_ready};
use crate::ui::lazy::lazy_view;
use crate::ui::play::{GamePage, extras, find_game, provide_game, use_game};
use crate::ui::widgets::Text;
use cutter::Cutter;
use cutter_form::{CutterForm, PhotoButton};
use gallery::{ArtProgress, Gallery};
use leptos::{prelude::*, task::spawn_local_scoped};
use preview::Preview;
use state::TableState;
use surface::Surface;
use tools::Tools;

lazy_view!("split-table": EXTRAS in extras = extras::<Table>);

/// It is no route, so it waits for the store itself. The generator has nothing to wait for.
#[component]
pub fn TablePage() -> impl IntoView {
    let is_found = RwSignal::new(!IN_BROWSER);
    if IN_BROWSER {
        spawn_local_scoped(async move {
            find_game::<Table>().await;
            is_found.set(true);
        });
    }
    view! {
        <Show when=move || is_found.get()>
            <TableGame />
        </Show>
    }
}

#[component]
fn TableGame() -> impl IntoView {
    let game = provide_game::<Table>();
    let gallery = Gallery::new(game);
    provide_context(gallery);
    provide_context(Cutter::new(game, gallery));

    let drawn = RwSignal::new(None);
    let is_drawn = Memo::new(move |_| drawn.get() == Some(game.id.get()));
    let is_paused = signal_reset_by::<bool, _>(game.id);
    let data =
        vec![
            (
                "data-pieces",
                game.memo(move |table| {
                    if is_drawn.get() { table.spread().cut.pieces().to_string() } else { String::new() }
                }),
            ),
            ("data-groups", game.memo(|table| table.spread().clump_count().to_string())),
        ];
    // Each puzzle has its own view, selection and canvases. The inner closure has Leptos build
    // them afresh, where it would patch a plain view's old elements.
    let puzzle = move || {
        let id = game.id.get();
        move || {
            view! {
                <Puzzle is_paused on_drawn=move || drawn.set(Some(id)) />
                <CutterForm />
            }
        }
    };
    view! {
        <GamePage game extras=EXTRAS data is_shown=Signal::derive(move || is_drawn.get() && !is_paused.get())>
            {puzzle}
            <PhotoButton />
        </GamePage>
    }
}

#[component]
fn Puzzle(is_paused: RwSignal<bool>, #[prop(into)] on_drawn: Callback<()>) -> impl IntoView {
    let game = use_game::<Table>();
    let state = TableState::new(game, is_paused);
    let (art, progress) = expect_context::<Gallery>().use_art(game);
    provide_context(state);
    provide_context(art);
    keys::use_table_keys(state);
    // The rest of the page works without the pieces.
    use_ready(Signal::derive(move || progress.get() == ArtProgress::OutOfMemory));

    let veil = move || if is_paused.get() { words::PAUSED.into() } else { words::progress(progress.get()) };
    let pieces = game.with_untracked(|table| table.spread().cut.pieces());
    let finished = move || words::finished(pieces, game.with_session(Session::seconds));
    view! {
        <div class="stage" class:paused=move || is_paused.get()>
            <Surface on_drawn />
            <Text class="veil" text=Signal::derive(veil) />
            <Show when=move || state.shows_picture.get()>
                <Preview />
            </Show>
            <Show when=move || game.state() == State::Won>
                <p class="finished">{finished}</p>
            </Show>
        </div>
        <Tools />
    }
}
