//! No text given as a save, an import or a query can panic or hang: each ends in a game that plays.

use crate::{Device, kinds, seeded::cases};
use proptest::prelude::*;
use recess::rules::Measure;
use recess::session::{Memory, Record, Session, Store, archive, results};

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

fn assert_plays(mut session: Session) {
    assert!(!session.game().message().is_empty() && !session.boast().is_empty());
    session.new_game();
    session.restore();
    assert!(!session.game().message().is_empty());
}

proptest! {
    #![proptest_config(cases(1500))]

    #[test]
    fn any_stored_text(kind in 0..5_usize, at: usize, length in 0..400_usize, patch in text()) {
        let (device, kind) = (Device::default(), kinds()[kind]);
        let save = device.open_kind(kind, "pieces=6").save().clone();
        let damaged = splice(&save.head(), at, length, &patch);
        device.store.set(&save.key, &damaged);
        assert_plays(device.open_kind(kind, "pieces=6"));
        prop_assert!(damaged == save.head() || device.holds_text(&damaged));
    }

    /// Written with a true check line, so that the text reaches the rules.
    #[test]
    fn any_deal_and_moves(kind in 0..5_usize, at: usize, length in 0..4_usize, patch in prop::option::of(NEARLY), moves in prop::collection::vec(NEARLY, 0..20)) {
        let (device, kind) = (Device::default(), kinds()[kind]);
        let mut save = device.open_kind(kind, "pieces=6").save().clone();
        if let Some(patch) = patch {
            save.deal = splice(&save.deal, at, length, &patch);
            save.write(&*device.store);
        }
        let mut session = device.open_kind(kind, "pieces=6");
        for word in moves.iter().flat_map(|moves| moves.split(' ')) {
            _ = session.play(word);
        }
        prop_assert_eq!(device.open_kind(kind, "").game().message(), session.game().message());
        assert_plays(session);
    }

    #[test]
    fn any_import(entries in prop::collection::vec((r"(save/hiding//|results/hiding//|aside/|photo/|save/)?[0-9#/]{0,2}\PC?", prop_oneof![text(), r"(((0|1|4294967295),){8}1\n){1,4}"]), 0..8)) {
        let (device, file) = (Device::default(), Memory::default());
        let kept = device.play::<recess::rules::hiding::Hiding>("", "1,2").save().clone();
        entries.iter().for_each(|(key, text)| _ = file.set(key, text));
        archive::merge(&file, &*device.store);
        let once = device.snapshot();
        archive::merge(&file, &*device.store);
        prop_assert_eq!(device.snapshot(), once);
        let entries = results::all(&*device.store, "hiding", "");
        prop_assert_eq!(Record::of(&entries, Measure::Time, crate::today()).played, entries.len());
        prop_assert!(device.open_kind(kinds()[0], "").save() == &kept);
    }

    #[test]
    fn any_query(kind in 0..5_usize, params in prop::collection::vec(("seed|daily|board|mode|level|size|pieces", prop_oneof![text(), "puzzle|campaign|7|[0-9]{4}-[0-9]{2}-[0-9]{2}"]), 0..3)) {
        let query = url::form_urlencoded::Serializer::new(String::new()).extend_pairs(params).finish();
        let (device, kind) = (Device::default(), kinds()[kind]);
        let first = device.open_kind(kind, &query);
        prop_assert!(device.open_kind(kind, &query).save() == first.save(), "what a query deals can be read back");
    }
}
