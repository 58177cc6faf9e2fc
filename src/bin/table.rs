//! The wasm of the jigsaw table.

use recess::ui::{app::TableApp, mount};

fn main() {
    mount::replace_html_with(TableApp);
}
