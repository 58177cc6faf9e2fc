//! The wasm of the home page, the small games and the records. The build splits it into a main
//! module and a part for each route.

use recess::ui::{app::Arcade, mount};

fn main() {
    mount::replace_html_with(Arcade);
}
