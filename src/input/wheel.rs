//! A wheel zooms, two fingers on a trackpad pan, and a pinch on one zooms. Browsers report all
//! three as `wheel` events, and don't say which it was.

use kurbo::Vec2;

/// A mouse on a Mac scrolls by whole multiples of this, and a trackpad never does.
const MAC_TICK: f64 = 4.000244140625;

/// Any other wheel scrolls at least this many pixels a notch. A trackpad starts more gently.
const SMALLEST_NOTCH: f64 = 40.0;

/// Events this many milliseconds apart, or closer, are one movement.
const ONE_MOVEMENT: f64 = 250.0;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Unit {
    #[default]
    Pixels,
    Lines,
    Pages,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Scroll {
    pub delta: Vec2,
    pub unit: Unit,
    /// Browsers set it for a pinch on a trackpad.
    pub ctrl: bool,
    /// In milliseconds.
    pub time: f64,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Intent {
    /// By this factor.
    Zoom(f64),
    /// By so many pixels.
    Pan(Vec2),
}

#[derive(Clone, Copy, Debug, Default)]
pub struct WheelReader {
    /// When the last event came, and whether it was a trackpad's.
    last: Option<(f64, bool)>,
}

impl WheelReader {
    pub fn read(&mut self, Scroll { delta, unit, ctrl, time }: Scroll) -> Intent {
        let is_mac_wheel = delta.y != 0.0 && (delta.y / MAC_TICK).fract() == 0.0;
        let is_trackpad = match self.last {
            _ if unit != Unit::Pixels || is_mac_wheel => false,
            Some((then, was_trackpad)) if time - then <= ONE_MOVEMENT => was_trackpad,
            _ => delta.x != 0.0 || delta.y.abs() < SMALLEST_NOTCH,
        };
        self.last = Some((time, is_trackpad));
        let pixels = match unit {
            Unit::Pixels => delta,
            Unit::Lines => delta * 33.0,
            Unit::Pages => delta * 100.0,
        };
        match (is_trackpad, ctrl) {
            (true, true) => Intent::Zoom((-pixels.y.clamp(-30.0, 30.0) / 100.0).exp()),
            (false, _) if pixels.y != 0.0 => {
                let notches = pixels.y.abs().clamp(SMALLEST_NOTCH, 600.0).copysign(pixels.y);
                Intent::Zoom((-notches / 450.0).exp())
            }
            _ => Intent::Pan(-pixels),
        }
    }
}
