//! The wasm of the jigsaw table.

use recess::ui::{app::TableApp, island};

fn main() {
    island::mount(TableApp);
}
