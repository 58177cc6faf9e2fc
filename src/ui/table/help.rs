use crate::rules::table::MOST_FOR_DRAWINGS;
use crate::ui::widgets::figure::{Illustration, Keys};
use leptos::prelude::*;

pub fn help() -> AnyView {
    view! {
        <Illustration file="card-table.svg" alt="Interlocking pieces lie round a half-made picture of flowers." />
        <p>"Drag a piece beside its true neighbour, anywhere on the table, and they snap together and move as one. Join them all to finish."</p>
        <ul>
            <li>"Drag the bare table to pan. Zoom with the wheel or a pinch. Fit brings everything into view."</li>
            <li>"Edges hides the loose inner pieces. Tidy lays the loose pieces out again, with the edge pieces nearest the middle."</li>
            <li>"To move several at once, turn on Select or hold Shift. Then tap pieces, or drag a box round them."</li>
            <li>"Hint says how far the selected piece is from a neighbour, and asked again, takes it there. A puzzle with hints sets no best."</li>
        </ul>
        <h2>"Pictures and photos"</h2>
        <p>{format!("Cut any count from 6 to 20,000: you get the nearest grid of near-square pieces. The drawn pictures go up to {MOST_FOR_DRAWINGS} pieces. The flower meadow grows to suit any count.")}</p>
        <p>"To use a photo, choose it, drop it on the page or paste it. It can be up to 100 MB, in any format that your browser shows. It never leaves your device, so it is not in a link that you share. It is in an export."</p>
        <Keys rows=&[
            ("N", "Select the next loose piece, or with Shift the one before"),
            ("Arrows", "Carry the selection a quarter of a piece, or with Shift two pieces. With nothing selected, pan"),
            ("Enter or Space", "Put it down"),
            ("Escape", "Put it back, and select nothing"),
            ("M", "Keep this piece selected while N adds another"),
            ("H", "Hint"),
            ("+ and −", "Zoom"),
            ("F", "Fit"),
            ("P", "Picture"),
        ] />
    }
    .into_any()
}
