use kurbo::Vec2;
use recess::input::wheel::{Intent, Scroll, Unit, WheelReader};

/// Reads one movement, an event a frame.
fn read(unit: Unit, ctrl: bool, deltas: &[(f64, f64)]) -> Vec<Intent> {
    let mut reader = WheelReader::default();
    let scroll = |(frame, &delta): (usize, &(f64, f64))| Scroll {
        delta: delta.into(),
        unit,
        ctrl,
        time: frame as f64 * 16.0,
    };
    deltas.iter().enumerate().map(|event| reader.read(scroll(event))).collect()
}

#[test]
fn every_wheel_zooms_by_enough_to_see() {
    let mac = [-1.0, -3.0, -28.0].map(|ticks| (0.0, ticks * 4.000244140625));
    let wheels = [
        read(Unit::Pixels, false, &mac),
        read(Unit::Pixels, false, &[(0.0, -100.0), (0.0, -53.0)]),
        read(Unit::Lines, false, &[(0.0, -1.0), (0.0, -3.0)]),
        read(Unit::Pages, false, &[(0.0, -1.0)]),
    ];
    for intent in wheels.concat() {
        assert!(matches!(intent, Intent::Zoom(1.05..2.0)), "{intent:?}");
    }
}

#[test]
fn two_fingers_pan_however_fast_they_get() {
    let pans = [(0.0, -4.0), (0.0, -120.0), (-3.0, -200.0)].map(|by| Intent::Pan(Vec2::from(by)));
    assert_eq!(read(Unit::Pixels, false, &[(0.0, 4.0), (0.0, 120.0), (3.0, 200.0)]), pans);
}

#[test]
fn a_pinch_on_a_trackpad_zooms_smoothly() {
    assert!(matches!(read(Unit::Pixels, true, &[(0.0, 1.5)])[..], [Intent::Zoom(0.98..0.99)]));
}
