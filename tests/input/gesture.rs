use crate::seeded::cases;
use kurbo::Point;
use proptest::prelude::*;
use recess::input::gesture::{Drag, Gesture, Press, Recognizer};

fn at(x: f64) -> Point {
    Point::new(x, 0.0)
}

fn finger(x: f64) -> Press {
    Press { at: at(x), by_finger: true, ..Press::default() }
}

fn pressed(press: Press) -> Recognizer {
    let mut recognizer = Recognizer::default();
    assert_eq!(recognizer.down(1, press), Gesture::Press(press));
    recognizer
}

#[test]
fn a_finger_may_roll_further_than_a_mouse_may_slip() {
    let is_tap = |by_finger, pixels| {
        let mut recognizer = pressed(Press { by_finger, ..Press::default() });
        recognizer.moved(1, at(pixels), 0.0);
        matches!(recognizer.up(1), Some(Gesture::Tap(_)))
    };
    assert_eq!(
        [is_tap(true, 9.0), is_tap(true, 11.0), is_tap(false, 3.0), is_tap(false, 9.0)],
        [true, false, true, false]
    );
}

#[test]
fn a_drag_loses_none_of_its_way_and_is_no_tap_if_it_comes_back() {
    let mut recognizer = pressed(finger(0.0));
    let drag = |from, to| Drag { press: finger(0.0), from: at(from), to: at(to), was_held: false };
    assert_eq!(recognizer.moved(1, at(6.0), 10.0), None);
    assert_eq!(recognizer.moved(1, at(30.0), 20.0), Some(Gesture::Drag(drag(0.0, 30.0))));
    assert_eq!(recognizer.moved(1, at(0.0), 900.0), Some(Gesture::Drag(drag(30.0, 0.0))));
    assert_eq!(recognizer.up(1), Some(Gesture::Drop(drag(30.0, 0.0))));
}

#[test]
fn a_finger_that_rests_first_was_held() {
    assert!(matches!(
        pressed(finger(0.0)).moved(1, at(30.0), 600.0),
        Some(Gesture::Drag(Drag { was_held: true, .. }))
    ));
}

#[test]
fn a_second_finger_pinches_and_the_one_that_is_left_pans_without_a_jump() {
    let mut recognizer = pressed(finger(0.0));
    assert_eq!(recognizer.down(2, Press { is_extra: true, ..finger(100.0) }), Gesture::Cancel);
    assert_eq!(
        recognizer.moved(2, at(200.0), 0.0),
        Some(Gesture::Pinch { from: at(50.0), to: at(100.0), scale: 2.0 })
    );
    assert_eq!(recognizer.up(1), None);
    assert_eq!(
        recognizer.moved(2, at(205.0), 0.0),
        Some(Gesture::Pinch { from: at(200.0), to: at(205.0), scale: 1.0 })
    );
    assert_eq!((recognizer.up(2), recognizer.is_active()), (None, false));
}

#[test]
fn a_finger_that_lifted_unseen_does_not_make_the_next_a_pinch() {
    assert_eq!(pressed(finger(0.0)).down(2, finger(50.0)), Gesture::Press(finger(50.0)));
}

proptest! {
    #![proptest_config(cases(500))]

    #[test]
    fn only_a_pointer_that_was_alone_throughout_taps_or_drops(events in prop::collection::vec((0..4, 0..3_i32, 0.0..40.0), 0..30)) {
        let (mut recognizer, mut down, mut was_alone) = (Recognizer::default(), Vec::new(), true);
        for (kind, id, x) in events {
            let gesture = match kind {
                0 if !down.contains(&id) => {
                    was_alone = down.is_empty();
                    down.push(id);
                    Some(recognizer.down(id, Press { is_extra: !was_alone, ..finger(x) }))
                }
                0 | 1 => recognizer.moved(id, at(x), 0.0),
                _ => {
                    down.retain(|&other| other != id);
                    if kind == 2 { recognizer.up(id) } else { recognizer.cancel(id) }
                }
            };
            if matches!(gesture, Some(Gesture::Tap(_) | Gesture::Drop(_))) {
                prop_assert!(was_alone && kind == 2 && down.is_empty());
            }
            prop_assert_eq!(recognizer.is_active(), !down.is_empty());
        }
    }
}
