//! The parts of a help page.

use super::grid::{Board, Grid, Look};
use crate::input::keys::Binding;
use crate::ui::{context::Site, words};
use leptos::prelude::*;

/// A position, drawn by the same grid as the game.
#[component]
pub fn Diagram<L: Look>(class: &'static str, board: Board<L>, caption: &'static str) -> impl IntoView {
    view! {
        <figure>
            <div class="board" inert=true>
                <Grid
                    class
                    label=caption
                    board=Memo::new(move |_| board.clone())
                    on_pick=Callback::new(|_| ())
                />
            </div>
            <figcaption>{caption}</figcaption>
        </figure>
    }
}

#[component]
pub fn Illustration(file: &'static str, alt: &'static str) -> impl IntoView {
    let site = expect_context::<Site>();
    view! { <img class="illustration" src=site.picture(file) alt=alt /> }
}

/// A game's keys and what they do. Commands that are described alike share a row.
#[component]
pub fn KeyTable<C: Copy + 'static>(bindings: Vec<Binding<C>>, describe: fn(C) -> String) -> impl IntoView {
    let rows = bindings.chunk_by(|a, b| describe(a.command) == describe(b.command)).map(|alike| {
        let keys: Vec<_> =
            alike.iter().flat_map(|binding| binding.keys).map(|&key| words::key(key)).collect();
        view! {
            <tr>
                <th scope="row">{keys.join(", ")}</th>
                <td>{describe(alike[0].command)}</td>
            </tr>
        }
    });
    view! {
        <h2>{words::KEYS}</h2>
        <table>
            <tbody>{rows.collect_view()}</tbody>
        </table>
    }
}
