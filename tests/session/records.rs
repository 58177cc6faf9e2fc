use crate::Device;
use recess::rules::{hiding::Hiding, jigsaw::Jigsaw, mowers::Chase};

#[test]
fn a_game_counts_once_whatever_is_reloaded_or_restored() {
    let device = Device::default();
    let mut session = device.play::<Hiding>("", "1,2 1,1 y 2,2 n");
    device.play::<Hiding>("", "");
    session.new_game();
    session.restore();
    let record = device.record::<Hiding>();
    assert_eq!((record.played, record.best, record.scores), (2, Some(1), vec![1, 0]));
}

#[test]
fn a_repeated_deal_or_a_board_sets_no_best() {
    let device = Device::default();
    device.play::<Hiding>("seed=a", "1,1 n").try_again();
    device.play::<Hiding>("", "1,2 1,2 1,1");
    assert_eq!((device.record::<Hiding>().played, device.record::<Hiding>().best), (2, Some(0)));
    device.play::<Chase>("board=P.RM-....-....", "s");
    assert_eq!((device.record::<Chase>().won, device.record::<Chase>().best), (1, None));
}

#[test]
fn keep_trying_replaces_the_earlier_result() {
    let device = Device::default();
    let mut session = device.play::<Jigsaw>("", "d");
    session.pass_time(9000);
    assert_eq!((device.record::<Jigsaw>().played, session.seconds()), (1, 0));
    session.play("k").unwrap();
    session.pass_time(67_000);
    device.play::<Jigsaw>("", &((0..12).map(|tile| format!("p{tile},{tile} ")).collect::<String>() + "d"));
    let record = device.record::<Jigsaw>();
    assert_eq!((record.played, record.won, record.best), (1, 1, Some(67)));
}

#[test]
fn a_streak_is_current_until_a_whole_day_is_missed() {
    let device = Device::default();
    let streaks_after = |days: &[&str]| {
        days.iter().for_each(|day| _ = device.play::<Hiding>(&format!("daily={day}"), "1,1 y 1,1"));
        (device.record::<Hiding>().streak, device.record::<Hiding>().longest_streak)
    };
    assert_eq!(streaks_after(&["2026-12-20", "2026-12-21", "2026-12-22", "2026-12-31"]), (0, 3));
    assert_eq!(streaks_after(&["2027-01-01"]), (2, 3));
    assert_eq!(streaks_after(&["2027-01-02", "2026-12-30"]), (4, 4));
}
