use crate::{Device, play};
use recess::rules::table::{Count, Table};
use recess::rules::{hiding::Hiding, jigsaw::Jigsaw, mowers::Chase};
use recess::session::DealSource;

#[test]
fn a_game_counts_once_whatever_is_reloaded_or_restored() {
    let device = Device::default();
    let mut session = device.play::<Hiding>("", "1,2 1,1 y 2,2 n");
    device.play::<Hiding>("", "");
    session.new_game();
    device.restore(&session);
    let stats = device.stats::<Hiding>();
    assert_eq!((stats.played, stats.best, stats.scores), (2, Some(1), vec![1, 0]));
}

#[test]
fn a_repeated_deal_sets_no_best() {
    let device = Device::default();
    device.play::<Hiding>("seed=a", "1,1 n").try_again();
    device.play::<Hiding>("", "1,2 1,2 1,1");
    assert_eq!((device.stats::<Hiding>().played, device.stats::<Hiding>().best), (2, Some(0)));
}

#[test]
fn a_board_is_counted_apart_from_the_mode_that_it_is_played_in() {
    let device = Device::default();
    device.play::<Chase>("board=P.RM-....-....", "s");
    assert_eq!((device.stats::<Chase>().played, device.stats_of::<Chase>("board").won), (0, 1));
}

#[test]
fn a_photo_is_counted_under_the_pieces_that_it_was_cut_into() {
    let mut session = Device::default().play::<Table>("", "");
    session.start(Count::About(50), "photo/1 900,600,9,6,7".parse().unwrap(), DealSource::fresh(0));
    assert_eq!(session.category().key(), "cut=54");
}

#[test]
fn a_jigsaw_finishes_the_daily_only_when_it_is_solved() {
    let device = Device::default();
    device.play::<Jigsaw>("daily=2027-01-02", "d");
    assert_eq!((device.stats::<Jigsaw>().played, device.stats::<Jigsaw>().streak), (1, 0));
    device.play::<Jigsaw>(
        "",
        &format!("k {}d", (0..12).map(|tile| format!("p{tile},{tile} ")).collect::<String>()),
    );
    assert_eq!((device.stats::<Jigsaw>().played, device.stats::<Jigsaw>().streak), (1, 1));
}

#[test]
fn keep_trying_replaces_the_earlier_result() {
    let device = Device::default();
    let mut session = device.play::<Jigsaw>("", "d");
    session.pass_time(9000);
    assert_eq!((device.stats::<Jigsaw>().played, session.seconds()), (1, 0));
    play(&mut session, "k");
    session.pass_time(67_000);
    device.play::<Jigsaw>("", &((0..12).map(|tile| format!("p{tile},{tile} ")).collect::<String>() + "d"));
    let stats = device.stats::<Jigsaw>();
    assert_eq!((stats.played, stats.won, stats.best), (1, 1, Some(67)));
}

#[test]
fn a_streak_is_current_until_a_whole_day_is_missed() {
    let device = Device::default();
    let streaks_after = |days: &[&str]| {
        days.iter().for_each(|day| _ = device.play::<Hiding>(&format!("daily={day}"), "1,1 y 1,1"));
        (device.stats::<Hiding>().streak, device.stats::<Hiding>().longest_streak)
    };
    assert_eq!(streaks_after(&["2026-12-20", "2026-12-21", "2026-12-22", "2026-12-31"]), (0, 3));
    assert_eq!(streaks_after(&["2027-01-01"]), (2, 3));
    assert_eq!(streaks_after(&["2027-01-02", "2026-12-30"]), (4, 4));
}
