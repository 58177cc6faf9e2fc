//! The rules, natively: each rule as an example, and seeded property tests.
#![cfg(not(target_arch = "wasm32"))]

mod hiding;
mod jigsaw;
mod mowers;
#[path = "../common/seeded.rs"]
mod seeded;
mod solver;
mod table;
mod truffle;

use recess::rules::{Dice, Game};
use recess::ui::play::Wording;

fn dealt<G: Game>(mode: G::Mode, seed: u32) -> G {
    G::set_up(mode, G::deal(mode, &mut Dice::new(&seed.to_string()))).expect("a game sets up its own deal")
}

/// Makes a move, and gives what the game then says.
fn said<G: Wording>(game: &mut G, turn: G::Move) -> String {
    let event = game.play(turn).ok().expect("the move is allowed");
    game.message(Some(event))
}

/// Asserts that counts are no further from equal than chance allows, by chi-squared.
fn assert_even(counts: &[u32]) {
    let expected = f64::from(counts.iter().sum::<u32>()) / counts.len() as f64;
    let chi_squared: f64 = counts.iter().map(|&count| (f64::from(count) - expected).powi(2) / expected).sum();
    let freedom = (counts.len() - 1) as f64;
    assert!(chi_squared < freedom + 5.0 * (2.0 * freedom).sqrt(), "uneven: {counts:?}");
}
