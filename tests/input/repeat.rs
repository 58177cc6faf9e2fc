use kurbo::Point;
use recess::input::repeat::{Pressed, RepeatGuard};

/// Taps what is at `x`, on a page that shows the same thing everywhere. Says whether the tap counts.
fn tap(guard: &mut RepeatGuard<&'static str>, x: f64, time: f64, showing: &'static str) -> bool {
    guard.press(Pressed::Spot(Point::new(x, 0.0), showing), time, |_| showing);
    guard.release(Point::new(x, 0.0), time + 50.0);
    !guard.is_surplus()
}

fn key(guard: &mut RepeatGuard<&'static str>, code: &str, time: f64) -> bool {
    guard.press(Pressed::Key(code.into()), time, |_| "");
    !guard.is_surplus()
}

#[test]
fn quick_presses_all_count_while_they_mean_the_same() {
    let mut guard = RepeatGuard::default();
    assert!([0.0, 100.0, 200.0].into_iter().all(|time| tap(&mut guard, 0.0, time, "Wait")));
    assert!([300.0, 400.0].into_iter().all(|time| key(&mut guard, "KeyS", time)));
}

#[test]
fn a_control_that_has_just_come_under_the_finger_is_not_pressed() {
    for (x, time, counts) in
        [(0.0, 100.0, false), (15.0, 550.0, false), (0.0, 800.0, true), (60.0, 100.0, true)]
    {
        let mut guard = RepeatGuard::default();
        tap(&mut guard, 0.0, 0.0, "Next lawn");
        assert_eq!(tap(&mut guard, x, time, "Sinkhole"), counts, "{x} px, {time} ms");
    }
}

#[test]
fn a_press_whose_meaning_has_changed_is_not_repeated_but_its_neighbour_counts() {
    let mut guard = RepeatGuard::default();
    tap(&mut guard, 0.0, 0.0, "a square");
    guard.change_meaning();
    assert!(!tap(&mut guard, 2.0, 200.0, "a square") && !tap(&mut guard, 2.0, 400.0, "a square"));
    guard.press(Pressed::Spot(Point::new(15.0, 0.0), "the next"), 500.0, |_| "a square");
    assert!(!guard.is_surplus());

    key(&mut guard, "Enter", 1000.0);
    guard.change_meaning();
    assert_eq!([key(&mut guard, "Enter", 1200.0), key(&mut guard, "KeyN", 1300.0)], [false, true]);
}

#[test]
fn a_tap_where_a_drag_began_counts() {
    let mut guard = RepeatGuard::default();
    guard.press(Pressed::Spot(Point::ZERO, "a tile"), 0.0, |_| "a tile");
    guard.release(Point::new(100.0, 0.0), 200.0);
    assert!(tap(&mut guard, 0.0, 300.0, "the tray"));
}
