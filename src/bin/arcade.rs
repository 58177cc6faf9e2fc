//! The wasm of the home page, the four small games and the records.

use leptos::prelude::*;
use recess::ui::{arcade::Arcade, island};

fn main() {
    island::prepare();
    island::mount(|| view! { <Arcade /> }.into_any());
}
