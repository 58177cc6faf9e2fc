use crate::{Device, each_game, message, play, restorable};
use recess::rules::{hiding::Hiding, jigsaw::Jigsaw, mowers::Chase, table::Table, truffle::Hunt};
use recess::session::{Damage, DealSource, Store, Unplayed, shelf};
use recess::ui::play::Wording;

#[test]
fn a_game_resumes_exactly_with_its_clock_and_its_luck() {
    let device = Device::default();
    let mut before = device.play::<Jigsaw>("", "p3,4");
    before.pass_time(61_500);
    assert_eq!(device.play::<Jigsaw>("", "").save(), before.save());

    let luck = || device.play::<Chase>("", "").game().burrow();
    assert_eq!(luck(), luck());
}

#[test]
fn a_puzzle_that_was_left_untouched_starts_from_nought() {
    let device = Device::default();
    device.play::<Jigsaw>("seed=a", "").pass_time(9000);
    device.play::<Table>("seed=a", "").pass_time(9000);
    assert_eq!(
        (device.play::<Jigsaw>("seed=a", "").seconds(), device.play::<Table>("", "").seconds()),
        (0, 0)
    );
}

#[test]
fn each_mode_has_its_own_save_but_the_table_has_one() {
    let device = Device::default();
    device.play::<Hiding>("", "1,2");
    device.play::<Hunt>("size=7", "0,0");
    assert_eq!(device.play::<Hunt>("", "").save().moves, "");
    assert_eq!(device.play::<Hunt>("size=7", "").save().moves, "0,0 ");
    device.play::<Table>("pieces=12", "t");
    assert_eq!(device.play::<Table>("", "").save().mode, "pieces=12");
    assert_eq!(restorable(device.play::<Table>("pieces=24", "h")), ["h", "t"]);
}

#[test]
fn every_unfinished_game_can_be_restored_and_unplayed_deals_displace_none() {
    let device = Device::default();
    device.play::<Hiding>("", "1,2").new_game();
    device.play::<Hiding>("seed=unplayed", "");
    let mut session = device.play::<Hiding>("seed=b", "1,3");
    session.new_game();
    session.new_game();
    assert!(session.has_previous());
    assert_eq!(restorable(session), ["", "1,3", "1,2"]);
    assert_eq!(device.store.keys("save/").len(), 2);
}

#[test]
fn a_finished_game_is_kept_until_another_replaces_it() {
    let device = Device::default();
    device.play::<Hiding>("", "1,1 n").new_game();
    assert!(device.play::<Hiding>("", "").has_previous());
    device.play::<Hiding>("", "2,2 n").new_game();
    assert_eq!(restorable(device.play::<Hiding>("", "")), ["", "2,2 n"]);
}

#[test]
fn a_link_to_a_kept_deal_resumes_it() {
    let device = Device::default();
    device.play::<Hiding>("seed=Class 4B", "1,2").new_game();
    assert_eq!(device.play::<Hiding>("seed= class  4b", "").save().moves, "1,2 ");
}

#[test]
fn a_save_that_cannot_be_read_is_set_aside_whole() {
    type Spoil = fn(&str) -> String;
    let damages: [(Spoil, Damage); 5] = [
        (|text| text[..text.len() - 3].into(), Damage::Unreadable),
        (|text| text.replace("1,2 ", "1,3 "), Damage::Unreadable),
        (|_| r#"{"x":1}"#.into(), Damage::Unreadable),
        (|_| String::new(), Damage::Unreadable),
        (|text| text.replace("recess 1", "recess 2"), Damage::Newer),
    ];
    for (damage, cause) in damages {
        let device = Device::default();
        let (other, save) =
            (device.play::<Jigsaw>("", "p0,0"), device.play::<Hiding>("", "1,2").save().clone());
        let text = damage(&save.head());
        device.store.set(&save.key, &text);
        device.play::<Hiding>("", "2,3");
        device.play::<Hiding>("", "2,3");
        assert_eq!(*device.warnings.borrow(), [cause]);
        assert!(device.holds_text(&text) && device.holds_text(&other.save().head()));
    }
}

#[test]
fn a_save_whose_moves_break_the_rules_is_set_aside_too() {
    let device = Device::default();
    let mut save = device.play::<Hiding>("", "1,2").save().clone();
    save.moves += "9,9 ";
    save.write(&*device.store);
    assert!(!device.play::<Hiding>("", "").save().is_played());
    assert!(device.holds_text(&save.head()) && device.warnings.borrow().len() == 1);
}

#[test]
fn a_stale_tab_catches_up_and_overwrites_nothing() {
    let device = Device::default();
    let mut stale = device.play::<Jigsaw>("", "p0,0");
    device.play::<Jigsaw>("", "p1,1");
    let stored = device.snapshot();
    stale.pass_time(1000);
    assert_eq!(stale.play("p2,2".parse().unwrap()), Err(Unplayed::CaughtUp));
    assert_eq!((device.snapshot(), stale.save().moves.as_str()), (stored, "p0,0 p1,1 "));
    play(&mut stale, "p2,2");
}

#[test]
fn another_tabs_clock_does_not_cost_a_move() {
    let device = Device::default();
    let mut first = device.play::<Jigsaw>("", "p1,1");
    device.play::<Jigsaw>("", "").pass_time(5000);
    play(&mut first, "p0,0");
    assert_eq!(first.seconds(), 5);
}

#[test]
fn a_long_game_writes_no_more_for_a_move_than_a_short_one() {
    let device = Device::default();
    let session = device.play::<Hiding>("", &"1,2 ".repeat(5000));
    assert!(device.store.keys("").iter().all(|key| device.store.get(key).unwrap().len() < 4300));
    assert_eq!(device.play::<Hiding>("", "").save(), session.save());
}

/// The fixture is never regenerated: it is what players of version 1 have.
#[test]
fn saves_of_version_1_still_open() {
    let fixture: serde_json::Value = serde_json::from_str(include_str!("../fixtures/export-1.json")).unwrap();
    let device = Device::default();
    for (key, text) in ["local", "database"].iter().flat_map(|section| fixture[section].as_object().unwrap())
    {
        device.store.set(key, text.as_str().unwrap());
    }
    let stored = device.snapshot();
    fn opened<G: Wording>(device: &Device) -> String {
        message(&device.play::<G>("", ""))
    }
    let messages = each_game!(opened(&device));
    assert_eq!(messages.join("\n") + "\n", include_str!("../fixtures/export-1.txt"));
    assert_eq!(device.snapshot(), stored);
    assert_eq!(device.stats::<Hiding>().best, Some(2));
}

#[test]
fn a_photo_is_kept_while_any_save_names_it() {
    let device = Device::default();
    let mut session = device.play::<Table>("", "");
    session.start(Default::default(), "photo/1 4,3,3,2,7".parse().unwrap(), DealSource::fresh(0));
    for (key, text) in
        [("aside/5/save/table//9", "recess 2 photo/2"), ("photo/1", ""), ("photo/2", ""), ("photo/3", "")]
    {
        device.store.set(key, text);
    }
    shelf::drop_unused_photos(&*device.store);
    assert_eq!(
        ["photo/1", "photo/2", "photo/3"].map(|key| device.store.get(key).is_some()),
        [true, true, false]
    );
}

#[test]
fn a_tab_that_takes_up_an_untouched_puzzle_leaves_its_save_alone() {
    use recess::rules::jigsaw::Jigsaw;
    let device = Device::default();
    let mut follower = device.play::<Jigsaw>("seed=a", "");
    let mut leader = device.play::<Jigsaw>("seed=b", "");
    leader.pass_time(5000);
    let stored = || device.store.get(&leader.save().key);
    let before = stored();
    assert!(follower.catch_up());
    assert_eq!((stored(), follower.save().milliseconds), (before, 5000));
}
