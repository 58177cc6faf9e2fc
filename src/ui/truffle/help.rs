use crate::rules::truffle::{Hunt, coach::Patch};
use crate::rules::{Game, Square};
use crate::ui::widgets::figure::{Diagram, Illustration, Keys};
use leptos::prelude::*;

const CAPTIONS: [&str; 4] = [
    "1. Dig in the middle. Southeast leaves 5 by 5.",
    "2. Dig the middle of those. Northeast leaves 2 by 2.",
    "3. Any of the four will do. Southeast leaves one.",
    "4. There it is.",
];

pub fn help() -> AnyView {
    let mut hunt = Hunt::set_up("", &Square::new(6, 9).to_string()).expect("the square is on the plot");
    let halving = CAPTIONS.map(|caption| {
        hunt.play(Patch::left_in(&hunt).middle()).expect("halving needs four tries here");
        view! { <Diagram name="plot" side=hunt.plot().side looks=super::looks(&hunt, true) caption /> }
    });
    view! {
        <Illustration file="card-truffle.svg" alt="Three holes with arrows point the mole to a truffle." />
        <p>"A truffle is buried in one square. Dig a square, and a miss tells you the way to it: one of the eight points of the compass, with north up."</p>
        <p>"“Go north” means that it is in the same column. “Go northeast” means anywhere above and to the right, not only on the diagonal."</p>
        <h2>"Halving always wins"</h2>
        <p>"Dig in the middle of the squares that are still possible, shown pale here. Each clue halves both the rows and the columns."</p>
        <div class="diagrams">{Vec::from(halving)}</div>
        <p>"That finds it in 3 tries on the 7×7 plot, and in 4 on the 10×10 and 15×15 plots. No method can promise fewer."</p>
        <h2>"The coach"</h2>
        <p>"Turn on Coach to see the possible squares as you play. After a game it shows which dig gave up a certain win, and stars a better one."</p>
        <p>"Where the squares are small for a finger, the first tap chooses and a second digs."</p>
        <Keys rows=&[("Arrows", "Move over the plot"), ("Enter or Space", "Dig")] />
    }
    .into_any()
}
