use crate::ui::widgets::figure::{Illustration, Keys};
use leptos::prelude::*;

pub fn help() -> AnyView {
    view! {
        <Illustration file="card-jigsaw.svg" alt="Square tiles go into a grid to make a picture of the mole." />
        <p>"Twelve tiles make one picture. Drag each from the tray to an empty cell, or tap a tile and then a cell. You can move a placed tile again, or put it back in the tray."</p>
        <p>"Press Done to stop the clock and check the picture. If it isn't right, Keep trying carries on with the same tiles and clock. The clock stands still while you are away."</p>
        <p>"With a screen reader, each tile says what it shows, and each cell says what the picture has there."</p>
        <Keys rows=&[
            ("Tab", "Go between the grid and the tray"),
            ("Arrows", "Move over the cells or tiles"),
            ("Enter or Space", "Pick a tile up, or put it down"),
            ("Escape", "Let go"),
        ] />
    }
    .into_any()
}
