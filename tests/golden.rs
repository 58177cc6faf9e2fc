//! Deals that must never change, as links to them are out in the world. They run both natively
//! and in wasm, so the two are known to agree.

use recess::rules::mowers::{Chase, Mode, Move};
use recess::rules::table::{Count, Table, cut::Side};
use recess::rules::{
    Game, GameMode, OneMode, fingerprint,
    hiding::Hiding,
    jigsaw::Jigsaw,
    truffle::{Hunt, Plot},
};
use recess::session::DealSource;
#[cfg(target_arch = "wasm32")]
use wasm_bindgen_test::{wasm_bindgen_test as test, wasm_bindgen_test_configure};

#[cfg(target_arch = "wasm32")]
wasm_bindgen_test_configure!(run_in_browser);

fn daily<G: Game>(mode: G::Mode) -> (String, G) {
    let deal = DealSource::Daily("2027-01-01".parse().unwrap()).deal::<G>(mode);
    (deal.to_string(), G::set_up(mode, deal).unwrap())
}

#[test]
fn deals_and_their_luck_are_as_recorded() {
    let mut lines = Vec::new();
    let (deal, mut hiding) = daily::<Hiding>(OneMode);
    lines.push(deal);
    for _ in 0..4 {
        lines.push(hiding.hide(1).to_string());
        hiding.play("1,2".parse().unwrap()).unwrap();
    }
    lines.extend(Plot::LISTED.iter().map(|&plot| daily::<Hunt>(plot).0));
    for &mode in Mode::LISTED {
        let (deal, chase) = daily::<Chase>(mode);
        lines.push(format!("{} {} {}", fingerprint(&deal), chase.lawn(), Move::Act(chase.burrow())));
    }
    lines.push(daily::<Jigsaw>(OneMode).0);
    for mode in [Count::default(), Count::About(5000)] {
        let (deal, table) = daily::<Table>(mode);
        lines.push(format!(
            "{deal} {:?} {:?}",
            table.spread().square(7),
            table.spread().cut.edge(7, Side::Right).unwrap()[1].p1
        ));
    }
    assert_eq!(lines.join("\n") + "\n", include_str!("fixtures/deals.txt"));
}
