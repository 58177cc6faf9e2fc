//! No text given as a save, an import or a query can panic or hang: each ends in a game that plays.

use crate::{Device, each_game, message, seeded::cases};
use proptest::prelude::*;
use recess::rules::table::{Count, Move, Table};
use recess::rules::{Game, Measure, hiding::Hiding};
use recess::session::{Head, Session, Stats, archive::Archive, format1, results};
use recess::ui::play::{Wording, shareable};
use recess::ui::words::share_text;

/// Text that is near enough to the real thing to get past the first check.
const NEARLY: &str = r"([qweasdzxckbhunypt]?((0|1|2|7|40|255|256|65536|4294967295|4294967296),?){0,5}[ :-]?|[.PMR-]{3,12}|pond |meadow |none:|\PC){0,9}";

fn text() -> impl Strategy<Value = String> {
    prop_oneof![NEARLY, any::<String>()]
}

/// Swaps a part of `whole` for `patch`.
fn splice(whole: &str, at: usize, length: usize, patch: &str) -> String {
    let at = at % (whole.chars().count() + 1);
    whole.chars().take(at).chain(patch.chars()).chain(whole.chars().skip(at + length)).collect()
}

fn assert_plays<G: Wording>(mut session: Session<G>) {
    assert!(!message(&session).is_empty() && !share_text(&shareable(&session)).is_empty());
    session.new_game();
    assert!(!message(&session).is_empty());
}

fn check_stored_text<G: Wording>(at: usize, length: usize, patch: &str) {
    let device = Device::default();
    let head = device.play::<G>("pieces=6", "").head().clone();
    let damaged = device.change(&head.key, |text| splice(text, at, length, patch));
    assert_plays(device.play::<G>("pieces=6", ""));
    assert!(damaged == head.text() || device.holds_text(&damaged));
}

/// Written with a true check line, so that the text reaches the rules.
fn check_deal_and_moves<G: Wording>(at: usize, length: usize, patch: Option<&str>, moves: &[String]) {
    let device = Device::default();
    let head = device.play::<G>("pieces=6", "").head().clone();
    if let Some(patch) = patch {
        device.change(&head.key, |_| {
            Head { deal: splice(&head.deal, at, length, patch), ..head.clone() }.text()
        });
    }
    let mut session = device.play::<G>("pieces=6", "");
    for turn in moves.iter().flat_map(|moves| moves.split(' ')).filter_map(|word| word.parse().ok()) {
        _ = session.play(turn);
    }
    let opened = device.play::<G>("", "");
    assert!(opened.save() == session.save() && opened.game().state() == session.game().state());
    assert_plays(session);
}

fn check_query<G: Wording>(query: &str) {
    let device = Device::default();
    let first = device.play::<G>(query, "");
    assert!(device.play::<G>(query, "").save() == first.save(), "what a query deals can be read back");
}

proptest! {
    #![proptest_config(cases(300))]

    #[test]
    fn any_stored_text(at: usize, length in 0..400_usize, patch in text()) {
        each_game!(check_stored_text(at, length, &patch));
    }

    #[test]
    fn any_deal_and_moves(at: usize, length in 0..4_usize, patch in prop::option::of(NEARLY), moves in prop::collection::vec(NEARLY, 0..20)) {
        each_game!(check_deal_and_moves(at, length, patch.as_deref(), &moves));
    }

    #[test]
    fn any_snapshot(at: usize, length in 0..20_usize, patch in "[0-9a-f,; ]{0,20}") {
        let table = Device::default().play::<Table>("pieces=6", "t").game().clone();
        let snapshot = splice(&table.snapshot().unwrap(), at, length, &patch);
        if let Some(mut restored) = Table::set_up(Count::default(), table.dealt()).unwrap().restored(&snapshot) {
            _ = restored.play(Move::Tidy);
            prop_assert_eq!(restored.spread().within(restored.spread().bounds).count(), 6);
        }
    }

    #[test]
    fn any_query(params in prop::collection::vec(("seed|daily|board|mode|level|size|pieces", prop_oneof![text(), "puzzle|campaign|7|[0-9]{4}-[0-9]{2}-[0-9]{2}"]), 0..3)) {
        let query = url::form_urlencoded::Serializer::new(String::new()).extend_pairs(params).finish();
        each_game!(check_query(&query));
    }
}

proptest! {
    #![proptest_config(cases(1500))]

    #[test]
    fn any_import(entries in prop::collection::vec((r"(save/hiding//|results/hiding//|aside/|journal/|past/|front/|save/)?[0-9#/]{0,2}\PC?", prop_oneof![text(), r"(((0|1|4294967295),){8}1\n){1,4}"]), 0..8)) {
        let device = Device::default();
        let kept = device.play::<Hiding>("", "1,2").save().clone();
        device.import(&format1::read(&entries, &|_| true));
        device.import(&Archive::read(entries));
        let results = device.run(|store| results::all(store, "hiding", ""));
        prop_assert_eq!(Stats::of(&results, Measure::Time, crate::today()).played, results.len());
        prop_assert!(device.play::<Hiding>("", "").save() == &kept);
    }
}
