//! Dates, timers and fresh randomness.

use super::LIVE;
use crate::session::Day;
use gloo_timers::{callback::Timeout, future::TimeoutFuture};
use js_sys::{Date, Math};
use leptos::prelude::*;

const HOUR: f64 = 3_600_000.0;
const EPOCH: Day = Day(2_440_588);

/// The date at so many hours ahead of UTC.
fn day_at(offset: f64) -> Day {
    Day(EPOCH.0 + ((Date::now() + offset * HOUR) / (24.0 * HOUR)) as u32)
}

fn local_offset() -> f64 {
    -Date::new_0().get_timezone_offset() / 60.0
}

/// The player's own date.
pub fn today() -> Day {
    if LIVE { day_at(local_offset()) } else { EPOCH }
}

/// The date in the time zone that is furthest ahead.
pub fn latest_day() -> Day {
    day_at(14.0)
}

/// Milliseconds on a clock that setting the date doesn't move.
pub fn now() -> f64 {
    window().performance().map_or(0.0, |performance| performance.now())
}

pub fn random() -> u32 {
    if LIVE { (Math::random() * f64::from(u32::MAX)) as u32 } else { 0 }
}

/// One pending timeout, which ends with the component that made it.
#[derive(Clone, Copy)]
pub struct Timer(StoredValue<Option<Timeout>, LocalStorage>);

impl Default for Timer {
    fn default() -> Self {
        Self(StoredValue::new_local(None))
    }
}

impl Timer {
    /// Replaces whatever was pending.
    pub fn set(self, milliseconds: u32, then: impl FnOnce() + 'static) {
        self.set_boxed(milliseconds, Box::new(then));
    }

    fn set_boxed(self, milliseconds: u32, then: Box<dyn FnOnce()>) {
        if LIVE {
            self.0.try_set_value(Some(Timeout::new(milliseconds, then)));
        }
    }

    pub fn cancel(self) {
        self.0.try_set_value(None);
    }
}

/// Runs something once the present input has been dealt with.
pub fn soon(then: Box<dyn FnOnce()>) {
    if LIVE {
        Timeout::new(0, then).forget();
    }
}

/// Runs something once the present input has been shown.
pub fn after_paint(then: Box<dyn FnOnce()>) {
    if LIVE {
        request_animation_frame(move || soon(then));
    }
}

/// Milliseconds until just after the player's date next turns.
pub fn until_midnight() -> u32 {
    let local = if LIVE { Date::now() + local_offset() * HOUR } else { 0.0 };
    let day = 24 * HOUR as u64;
    (day - local as u64 % day) as u32 + 500
}

/// Lets the browser show what has changed, and take input.
pub async fn breathe() {
    TimeoutFuture::new(0).await;
}
