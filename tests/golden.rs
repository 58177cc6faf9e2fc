//! Deals that must never change, as links to them are out in the world. They run both natively
//! and in wasm, so the two are known to agree.

use recess::rules::table::{Table, cut::Side};
use recess::rules::{Game, fingerprint, hiding::Hiding, jigsaw::Jigsaw, mowers::Chase, truffle::Hunt};
use recess::session::{Day, Origin};
#[cfg(target_arch = "wasm32")]
use wasm_bindgen_test::{wasm_bindgen_test as test, wasm_bindgen_test_configure};

#[cfg(target_arch = "wasm32")]
wasm_bindgen_test_configure!(run_in_browser);

fn daily<G: Game>(mode: &str) -> (String, G) {
    let deal = G::deal(mode, &mut Origin::daily(Day::read("2027-01-01").unwrap()).dice(G::ABOUT.id, mode));
    let game = G::set_up(mode, &deal).unwrap();
    (deal, game)
}

#[test]
fn deals_and_their_luck_are_as_recorded() {
    let mut lines = Vec::new();
    let (deal, mut hiding) = daily::<Hiding>("");
    lines.push(deal);
    for _ in 0..4 {
        lines.push(hiding.hide(1).to_string());
        hiding.play(Hiding::read_move("1,2").unwrap()).unwrap();
    }
    lines.extend(Hunt::ABOUT.modes.iter().map(|mode| daily::<Hunt>(mode.query).0));
    for mode in Chase::ABOUT.modes {
        let (deal, chase) = daily::<Chase>(mode.query);
        lines.push(format!("{} {} {}", fingerprint(&deal), chase.lawn(), chase.burrow()));
    }
    lines.push(daily::<Jigsaw>("").0);
    for mode in ["", "pieces=5000"] {
        let (deal, table) = daily::<Table>(mode);
        lines.push(format!(
            "{deal} {:?} {:?}",
            table.spread().square(7),
            table.spread().cut.edge(7, Side::Right).unwrap()[1].p1
        ));
    }
    assert_eq!(lines.join("\n") + "\n", include_str!("fixtures/deals.txt"));
}
