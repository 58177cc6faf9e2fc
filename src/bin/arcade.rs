//! The site's wasm. A build splits it into a main module and a part for each lazy route.

fn main() {
    recess::ui::island::mount();
}
