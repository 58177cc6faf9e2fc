//! The solver's benchmark, built as the site's wasm is. `scripts/bench solver` runs it.

use recess::rules::mowers::{Chase, Lawn, Mode, Stage, dealer, solver};
use recess::rules::{Dice, Game, GameMode};
use wasm_bindgen::prelude::wasm_bindgen;

const SEEDS: usize = 1000;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = performance)]
    fn now() -> f64;
    #[wasm_bindgen(js_namespace = console)]
    fn log(line: &str);
}

fn time<T>(name: &str, runs: usize, work: impl Fn(&mut Dice) -> T) {
    let once = |seed| {
        let (mut dice, start) = (Dice::new(&format!("bench {seed}")), now());
        std::hint::black_box(work(&mut dice));
        now() - start
    };
    let mut times: Vec<f64> = (0..runs).map(once).collect();
    times.sort_by(f64::total_cmp);
    log(&format!(
        "{name:<44}{:>8.2}{:>8.2}{:>8.2}",
        times[runs / 2],
        times[runs * 99 / 100],
        times[runs - 1]
    ));
}

fn main() {
    log(&format!("{:<44}{:>8}{:>8}{:>8}", "ms", "median", "99th", "worst"));
    for &mode in Mode::LISTED {
        time(&format!("{mode:?} deal with its par"), SEEDS, |dice| Chase::deal(mode, dice));
    }
    time("Solving any random standard lawn", SEEDS, |dice| solver::solve(&dealer::STANDARD.scatter(dice)));
    for mowers in [5, 15, 40, 300] {
        let scatter = |dice: &mut Dice| -> Lawn {
            dealer::Recipe { side: 40, mowers, ..dealer::STANDARD }.scatter(dice)
        };
        time(&format!("Par of a 40×40 board with {mowers} mowers"), 100, |dice| {
            Stage::solved(scatter(dice))
        });
    }
}
