use kurbo::Vec2;
use leptos::prelude::*;

/// A tile of a picture. It lies in a square of a grid, which reports its drags.
#[component]
pub fn Tile(
    /// Its place in the picture, from 0.
    piece: usize,
    /// The cell that it is placed in, from 0.
    cell: Option<usize>,
    /// How many pixels it is from its square, while it is being dragged.
    #[prop(into)]
    dragged: Signal<Option<Vec2>>,
) -> impl IntoView {
    let transform =
        move || dragged.get().map(|by| format!("translate({}px, {}px)", by.x as i32, by.y as i32));
    view! {
        <div
            class="tile"
            data-piece=piece + 1
            data-in=cell.map(|cell| cell + 1)
            data-dragged=move || dragged.read().is_some()
            style:transform=transform
        ></div>
    }
}
