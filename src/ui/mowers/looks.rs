//! How the lawn is drawn: what is on each square, and where it has just come from.

use crate::rules::mowers::{Action, Advice, Chase, SINKHOLE_REACH, Thing, Turn};
use crate::rules::{Game, Square, Way};
use crate::ui::widgets::{Look, WAY_CLASSES};

/// The classes that glide a picture in, after a step in each of [`Way::ALL`].
const GLIDES: [&str; 9] = ["go-nw", "go-n", "go-ne", "go-w", "", "go-e", "go-sw", "go-s", "go-se"];

/// On a lawn that began with more mowers than this, they neither turn nor glide: so many
/// moving pictures would hold up the next move.
const MOST_TO_ANIMATE: usize = 40;

pub fn now(chase: &Chase, with_marks: bool) -> Vec<Look> {
    let lawn = chase.lawn();
    let mut looks = after(chase.turns());
    if with_marks && !chase.is_over() {
        for square in Way::ALL.map(|way| lawn.mole().step(way)) {
            if lawn.holds(square)
                && lawn.is_fatal(square)
                && matches!(lawn.thing_at(square), None | Some(Thing::Mole))
            {
                let look = &mut looks[square.index(lawn.cols())];
                (look.classes[3], look.words[1]) = ("fatal", "fatal, ");
            }
        }
    }
    if let Some(Advice::Go(way)) = chase.advice() {
        hint(&mut looks, lawn.mole().step(way), lawn.cols());
    }
    looks
}

pub fn hint(looks: &mut [Look], square: Square, cols: u8) {
    if let Some(look) = looks.get_mut(square.index(cols)) {
        (look.is_hint, look.words[2]) = (true, "hint, ");
    }
}

/// The lawn after the last of these turns.
pub fn after(turns: &[Turn]) -> Vec<Look> {
    let Some(turn) = turns.last() else { return Vec::new() };
    let (lawn, cols) = (&turn.lawn, turn.lawn.cols());
    let look = |thing| match thing {
        None => Look::default(),
        Some(thing) => {
            let (holds, word) = match thing {
                Thing::Mole => ("mole", "Mole, "),
                Thing::Mower => ("mower", "Mower, "),
                Thing::Rock => ("rock", "Rock, "),
            };
            Look { holds: Some(holds), words: [word, "", "", ""], ..Look::default() }
        }
    };
    let mut looks: Vec<Look> = lawn.things().into_iter().map(look).collect();
    if turns[0].lawn.mowers().len() > MOST_TO_ANIMATE {
        looks.iter_mut().for_each(|look| look.classes[0] = "flat");
        return looks;
    }
    for mower in lawn.mowers() {
        looks[mower.index(cols)].classes[0] = WAY_CLASSES[mower.way_to(lawn.mole()).index()];
    }
    if let [.., before, _] = turns {
        add_motion(&mut looks, before, turn, if turns.len() % 2 == 1 { "odd" } else { "even" });
    }
    looks
}

/// `beat` alternates between two copies of each animation, so that it plays again each turn.
fn add_motion(looks: &mut [Look], before: &Turn, turn: &Turn, beat: &'static str) {
    let (lawn, cols) = (&turn.lawn, turn.lawn.cols());
    let mole = &mut looks[lawn.mole().index(cols)].classes;
    (mole[0], mole[1]) = match turn.action {
        Some(Action::Step(way)) => (WAY_CLASSES[way.index()], GLIDES[way.index()]),
        Some(Action::Sinkhole) => ("", "sinkhole"),
        _ => ("", "burrow"),
    };
    mole[2] = beat;
    if turn.caught {
        return;
    }
    let has_sunk = |mower: &&Square| {
        turn.action == Some(Action::Sinkhole) && mower.distance(lawn.mole()) <= SINKHOLE_REACH
    };
    for &mower in before.lawn.mowers().iter().filter(|mower| !has_sunk(mower)) {
        let to = lawn.charge_of(mower);
        let look = &mut looks[to.index(cols)];
        look.classes[1] = if look.holds == Some("rock") { "crash" } else { GLIDES[mower.way_to(to).index()] };
        look.classes[2] = beat;
    }
}
