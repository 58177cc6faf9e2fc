use crate::{Device, play, saves::cut_photo, seeded::cases};
use proptest::prelude::*;
use recess::rules::{hiding::Hiding, table::Table};
use recess::session::archive::{Damaged, Gained};
use recess::session::{check, past_key};

fn front_two(device: &Device) -> [String; 2] {
    let session = device.play::<Hiding>("", "");
    [&session, &device.restore(&session)].map(|session| session.head().moves.trim().to_string())
}

#[test]
fn a_new_device_gets_everything_in_order() {
    let (old, new) = (Device::default(), Device::another());
    old.play::<Hiding>("", "1,1").new_game();
    old.play::<Hiding>("", &"1,2 ".repeat(2000));
    assert_eq!(new.import(&old.export()), Gained { saves: 2, results: 1, ..Gained::default() });
    assert_eq!(front_two(&new), front_two(&old));
}

#[test]
fn a_game_in_progress_here_stays_in_front() {
    let (there, here) = (Device::default(), Device::another());
    there.play::<Hiding>("", "4,1 4,4");
    here.play::<Hiding>("", "1,1").new_game();
    here.play::<Hiding>("", "1,3");
    here.import(&there.export());
    assert_eq!(front_two(&here), ["1,3", "4,1 4,4"]);
    assert_eq!((here.kept().len(), here.stats::<Hiding>().played), (3, 2));
}

#[test]
fn a_game_in_progress_goes_in_front_of_a_finished_or_an_untouched_one() {
    let there = Device::default();
    there.play::<Hiding>("seed=a", "4,1");
    there.play::<Hiding>("seed=b", "2,2 n");
    there.play::<Hiding>("seed=c", "");
    for moves in [Some("1,1 n"), Some(""), None] {
        let here = Device::another();
        moves.map(|moves| here.play::<Hiding>("", moves));
        here.import(&there.export());
        assert_eq!(here.play::<Hiding>("", "").head().moves, "4,1 ");
    }
}

#[test]
fn of_two_copies_of_a_game_the_further_is_kept_and_of_two_ways_both() {
    let (there, here) = (Device::default(), Device::another());
    there.play::<Hiding>("", "1,2");
    here.import(&there.export());
    there.play::<Hiding>("", "1,3");
    assert_eq!(there.import(&here.export()), Gained::default());
    here.import(&there.export());
    assert_eq!(here.kept(), ["1,2 1,3"]);

    there.play::<Hiding>("", "2,1");
    here.play::<Hiding>("", "3,1");
    here.import(&there.export());
    there.import(&here.export());
    assert_eq!(front_two(&here), ["1,2 1,3 3,1", "1,2 1,3 2,1"]);
    assert_eq!(there.kept(), here.kept());
}

#[test]
fn copies_of_a_table_are_told_apart_after_their_moves_have_become_a_snapshot() {
    let (there, here) = (Device::default(), Device::another());
    let mut session = there.play::<Table>("pieces=12", "d0,900,900");
    let early = there.export();
    play(&mut session, "t d1,900,900 t");
    assert_eq!(
        [there.import(&early).saves, here.import(&early).saves, here.import(&there.export()).advanced],
        [0, 1, 1]
    );
    assert_eq!(here.kept().len(), 1);
    here.play::<Table>("", "d2,900,900 t");
    play(&mut session, "d3,900,900 t");
    here.import(&there.export());
    assert_eq!(here.kept().len(), 2);
}

#[test]
fn a_best_outlasts_a_later_loss_of_the_same_daily_elsewhere() {
    let (won, lost) = (Device::default(), Device::another());
    won.play::<Hiding>("daily=2027-01-01", "1,2 1,2 1,1 n");
    lost.play::<Hiding>("daily=2027-01-01", "1,1 n");
    lost.import(&won.export());
    won.import(&lost.export());
    assert_eq!((lost.stats::<Hiding>().best, lost.stats::<Hiding>()), (Some(2), won.stats::<Hiding>()));
}

#[test]
fn an_untouched_deal_travels_only_to_a_new_device_but_a_photo_to_any() {
    let (there, empty, busy) = (Device::default(), Device::another(), Device::another());
    let deal = there.play::<Hiding>("seed=unplayed", "").head().deal.clone();
    cut_photo(&mut there.play::<Table>("", ""), 1);
    busy.play::<Hiding>("", "1,2");
    busy.play::<Table>("", "h");
    assert_eq!([empty.import(&there.export()).saves, busy.import(&there.export()).saves], [1, 1]);
    assert_eq!(empty.play::<Hiding>("", "").head().deal, deal);
    assert_eq!(busy.play::<Hiding>("", "").head().moves, "1,2 ");
}

#[test]
fn a_save_from_a_newer_version_is_never_written_over() {
    let device = Device::default();
    let key = device.play::<Hiding>("", "1,2").head().key.clone();
    let backup = device.export();
    let newer = device.change(&key, |_| check::seal(&key, "recess 7\nfrom the future"));
    device.import(&backup);
    assert!(device.holds_text(&newer) && device.kept() == ["1,2"]);
}

#[test]
fn every_changed_character_is_named_and_a_good_copy_mends_it() {
    let device = Device::default();
    device.play::<Hiding>("seed=a", "1,2 1,1 y 2,2 y 1,2");
    let table = device.play::<Table>("pieces=6", "t d0,900,900").head().key.clone();
    let (whole, backup) = (device.snapshot(), device.export());
    assert!(backup.damaged().is_empty() && whole.contains_key(&past_key(&table)));
    for (key, text) in whole.iter().filter(|(key, _)| !key.starts_with("front/")) {
        let name = if key.contains("table") { "table" } else { "hiding" }.to_string();
        let named = if key.starts_with("results/") { Damaged::Result(name) } else { Damaged::Save(name) };
        for (at, letter) in text.char_indices() {
            let other = if letter == '1' { "2" } else { "1" };
            device.change(key, |text| [&text[..at], other, &text[at + 1..]].concat());
            assert_eq!(device.export().damaged(), std::slice::from_ref(&named), "{key} at {at}");
            device.import(&backup);
            assert_eq!(device.snapshot(), whole, "{key} at {at}");
        }
    }
}

proptest! {
    #![proptest_config(cases(200))]

    /// Each step is a device, and a link to play on or else an import from the other.
    #[test]
    fn two_devices_that_have_imported_each_other_show_the_same_records(
        steps in prop::collection::vec((0..2_usize, prop::option::weighted(0.8, ("daily=2027-01-0[12]|seed=a|", "1,2|1,1|y|n"))), 0..40),
    ) {
        let devices = [Device::default(), Device::another()];
        for (own, step) in steps {
            let best = devices[own].stats::<Hiding>().best;
            match step {
                Some((query, turn)) => _ = devices[own].play::<Hiding>(&query, "").play(turn.parse().unwrap()),
                None => _ = devices[own].import(&devices[1 - own].export()),
            }
            prop_assert!(devices[own].stats::<Hiding>().best >= best);
        }
        let exports = devices.each_ref().map(Device::export);
        devices[0].import(&exports[1]);
        devices[1].import(&exports[0]);
        prop_assert_eq!(devices[0].stats::<Hiding>(), devices[1].stats::<Hiding>());
    }
}
