//! The wasm of the jigsaw table, which the small games needn't download.

use recess::ui::{island, table};

fn main() {
    island::prepare();
    wasm_bindgen_futures::spawn_local(table::start());
}
