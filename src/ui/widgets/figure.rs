//! Illustrations for the help pages, drawn by the same grid as the games.

use super::{Grid, Look};
use crate::browser::address::art;
use leptos::prelude::*;

#[component]
pub fn Diagram(name: &'static str, side: u8, looks: Vec<Look>, caption: &'static str) -> impl IntoView {
    view! {
        <figure>
            <div class="board" inert=true>
                <Grid name label=caption rows=side cols=side looks=move || looks.clone() on_pick=|_| () />
            </div>
            <figcaption>{caption}</figcaption>
        </figure>
    }
}

#[component]
pub fn Illustration(file: &'static str, alt: &'static str) -> impl IntoView {
    view! { <img class="illustration" src=art(file) alt=alt /> }
}

/// A table of keys and what they do.
#[component]
pub fn Keys(rows: &'static [(&'static str, &'static str)]) -> impl IntoView {
    let row = |&(key, does): &(&'static str, &'static str)| view! { <tr><th scope="row">{key}</th><td>{does}</td></tr> };
    view! {
        <h2>"Keys"</h2>
        <table>
            <tbody>{rows.iter().map(row).collect_view()}</tbody>
        </table>
    }
}
