//! Several sessions on one store.

use crate::{Device, play};
use recess::rules::{hiding::Hiding, jigsaw::Jigsaw, table::Table};
use recess::session::{Applied, shelf};

#[test]
fn a_stale_tab_overwrites_nothing_and_catches_up() {
    let device = Device::default();
    let mut stale = device.play::<Jigsaw>("", "p0,0");
    device.play::<Jigsaw>("", "p1,1");
    let stored = device.snapshot();
    stale.pass_time(1000);
    play(&mut stale, "d");
    assert_eq!((device.last_applied.get(), device.snapshot()), (Some(Applied::Overtaken), stored));
    assert!(device.catch_up(&mut stale));
    play(&mut stale, "p2,2");
    assert_eq!((device.kept(), device.stats::<Jigsaw>().played), (vec!["p0,0 p1,1 p2,2".into()], 0));
}

#[test]
fn several_moves_that_could_not_be_stored_are_kept_beside_the_other_tabs() {
    let device = Device::default();
    let mut unlucky = device.play::<Hiding>("", "1,2");
    device.unsaved.replace(Some(Vec::new()));
    play(&mut unlucky, "2,1 2,3");
    let unsaved = device.unsaved.take().unwrap();
    device.play::<Hiding>("", "4,1");
    device.apply(unsaved.last().unwrap());
    assert_eq!(device.kept(), ["1,2 2,1 2,3", "1,2 4,1"]);
}

#[test]
fn another_tabs_clock_does_not_cost_a_move() {
    let device = Device::default();
    let mut first = device.play::<Jigsaw>("", "p1,1");
    device.play::<Jigsaw>("", "").pass_time(5000);
    play(&mut first, "p0,0");
    let opened = device.play::<Jigsaw>("", "");
    assert_eq!((opened.seconds(), opened.head().moves.as_str()), (5, "p1,1 p0,0 "));
}

#[test]
fn each_tab_keeps_its_game_and_a_move_but_no_tick_puts_it_in_front() {
    let device = Device::default();
    let mut first = device.play::<Jigsaw>("seed=a", "p0,0");
    device.play::<Jigsaw>("seed=b", "p1,1");
    first.pass_time(1000);
    assert!(!device.catch_up(&mut first));
    assert_eq!(device.play::<Jigsaw>("", "").head().moves, "p1,1 ");
    play(&mut first, "p2,2");
    assert_eq!(device.play::<Jigsaw>("", "").head().moves, "p0,0 p2,2 ");
}

#[test]
fn a_follower_reads_only_the_head_and_keeps_up_through_a_snapshot() {
    let device = Device::default();
    let mut leader = device.play::<Table>("pieces=300", &"d0,900,900 t ".repeat(50));
    let mut follower = device.play::<Table>("", "");
    play(&mut leader, "d1,900,900");
    assert!(device.cost(|| assert!(device.catch_up(&mut follower))) < 500);
    play(&mut leader, "t d2,900,900");
    assert!(device.catch_up(&mut follower));
    assert_eq!(follower.game().spread().square(2), leader.game().spread().square(2));
}

#[test]
fn an_emptied_store_gets_the_whole_game_back_with_its_results() {
    let device = Device::default();
    let mut session = device.play::<Hiding>("", &("1,2 ".repeat(2000) + "1,1 y"));
    device.texts.take();
    play(&mut session, "1,3");
    assert_eq!(device.last_applied.get(), Some(Applied::WrittenBack));
    assert_eq!(
        (device.play::<Hiding>("", "").save(), device.stats::<Hiding>().scores),
        (session.save(), vec![2000])
    );
}

#[test]
fn a_game_that_was_deleted_comes_back_with_a_move_but_not_with_a_tick() {
    let device = Device::default();
    let mut session = device.play::<Jigsaw>("", "p0,0");
    device.run(|store| shelf::delete(store, &session.head().key));
    session.pass_time(1000);
    assert!(device.kept().is_empty());
    play(&mut session, "p1,1");
    assert_eq!(device.kept(), ["p0,0 p1,1"]);
}
