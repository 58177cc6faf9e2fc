use super::looks;
use crate::rules::Way;
use crate::rules::mowers::campaign::{POINTS_FOR_PAR, POINTS_PER_MOWER, POINTS_PER_TRICK, POINTS_PER_TURN};
use crate::rules::mowers::{Lawn, Turn};
use crate::ui::widgets::figure::{Diagram, Illustration, Keys};
use leptos::prelude::*;

const CAPTIONS: [&str; 3] = [
    "Three mowers head for the mole.",
    "It waits. Two meet, and leave a rock.",
    "It waits again. The third hits that rock.",
];

pub fn help() -> AnyView {
    let mut lawn =
        Lawn::read("...M...-..M.M..-.......-.......-.......-...P...-.......").expect("a whole board");
    let crash = CAPTIONS.map(|caption| {
        let looks = looks::after(&[Turn { lawn: lawn.clone(), action: None, caught: false }]);
        lawn = lawn.after(Way::STAY);
        view! { <Diagram name="lawn" side=lawn.cols() looks caption /> }
    });
    view! {
        <Illustration file="card-mowers.svg" alt="Mowers close in on the mole, and two of them crash." />
        <p>"Each turn the mole steps one square in any direction, or waits. Then every mower steps one square straight at it. Wreck them all to win."</p>
        <ul>
            <li>"A mower that drives into a rock is wrecked."</li>
            <li>"Mowers that meet are wrecked, and leave a rock."</li>
            <li>"End your move beside a mower and it runs you down, before any crash."</li>
        </ul>
        <div class="diagrams">{Vec::from(crash)}</div>
        <h2>"Two tricks, once each"</h2>
        <p>"Sinkhole swallows every mower and rock within 3 squares. Burrow brings you up on a random empty square, perhaps beside a mower."</p>
        <h2>"Every lawn can be won"</h2>
        <p>"Each lawn that is dealt can be won with no trick, and its par is the fewest turns that do it. After a loss you can step through the game, see where it became hopeless, and watch the win that was there."</p>
        <ul>
            <li>"Hint marks a move on a shortest win. A game with a hint or an undo sets no best."</li>
            <li>"Mark danger crosses out the fatal squares round the mole."</li>
            <li>"Wait it out waits for as long as that is safe."</li>
            <li>"Look around lets the arrows explore the squares. Describe adds the nearest mowers and the safe steps to each turn's message."</li>
        </ul>
        <h2>"Puzzles"</h2>
        <p>"Easy, Medium and Hard are puzzles, with no tricks and free undo. Always taking the safe move that wrecks most mowers wins an easy puzzle, may win a medium one, and loses a hard one."</p>
        <h2>"Campaign"</h2>
        <p>{format!(
            "Twenty lawns that grow harder, with both tricks on each. A fatal move is refused while you have a safe move or a trick. \
             You score {POINTS_PER_MOWER} a mower and {POINTS_PER_TRICK} an unused trick, and {POINTS_FOR_PAR} a lawn, less {POINTS_PER_TURN} for each turn over par."
        )}</p>
        <h2>"Your own lawn"</h2>
        <p>"Add " <code>"?board=M...M-.....-.....-..P..-....."</code> " to the game's address: rows from the top, with P for the mole, M for a mower and R for a rock, 3 to 40 squares a side."</p>
        <Keys rows=&[
            ("Q W E, A D, Z X C", "Step. They go by place, so the block is the same on any keyboard"),
            ("Arrows, number pad", "Step"),
            ("S", "Wait"),
            ("K", "Sinkhole"),
            ("B", "Burrow"),
            ("H", "Hint"),
            ("U", "Undo, in a puzzle"),
            ("L", "Look around"),
        ] />
        <p>"A click or tap on the lawn steps towards it, and on the mole waits."</p>
    }
    .into_any()
}
