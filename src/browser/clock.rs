//! Dates, time and fresh randomness. In the generator, each stands still at nought.

use super::IN_BROWSER;
use crate::session::Date;
use gloo_timers::future::TimeoutFuture;
use js_sys::Math;
use leptos::prelude::{request_animation_frame, window};

const HOUR: f64 = 3_600_000.0;
const DAY: f64 = 24.0 * HOUR;
const EPOCH: Date = Date(2_440_588);

/// Milliseconds since 1970 by the player's own wall clock.
fn local_time(time: f64) -> f64 {
    time - js_sys::Date::new(&time.into()).get_timezone_offset() / 60.0 * HOUR
}

fn date_at(time: impl FnOnce() -> f64) -> Date {
    if IN_BROWSER { Date(EPOCH.0 + (time() / DAY) as u32) } else { EPOCH }
}

/// The player's own date.
pub fn today() -> Date {
    date_at(|| local_time(js_sys::Date::now()))
}

/// The date in the time zone that is furthest ahead.
pub fn latest_date() -> Date {
    date_at(|| js_sys::Date::now() + 14.0 * HOUR)
}

/// Milliseconds until just after the player's date next turns.
pub fn until_midnight() -> u32 {
    (DAY as u64 - local_time(js_sys::Date::now()) as u64 % DAY as u64) as u32 + 500
}

pub fn seconds_since_1970() -> u32 {
    if IN_BROWSER { (js_sys::Date::now() / 1000.0) as u32 } else { 0 }
}

/// The player's own date, hour and minute at a time that [`seconds_since_1970`] gave.
pub fn local(seconds: u32) -> (Date, u32, u32) {
    let time = local_time(f64::from(seconds) * 1000.0);
    let minutes = (time / 60_000.0) as u32;
    (date_at(|| time), minutes / 60 % 24, minutes % 60)
}

/// Milliseconds on a clock that setting the date doesn't move.
pub fn now() -> f64 {
    window().performance().map_or(0.0, |performance| performance.now())
}

pub fn random() -> u32 {
    if IN_BROWSER { (Math::random() * f64::from(u32::MAX)) as u32 } else { 0 }
}

/// Lets the browser take input, and show what has changed.
pub async fn yield_now() {
    TimeoutFuture::new(0).await;
}

/// Runs something once the present input has been shown.
pub fn after_paint(then: impl FnOnce() + 'static) {
    let then: Box<dyn FnOnce()> = Box::new(then);
    request_animation_frame(move || _ = gloo_timers::callback::Timeout::new(0, then).forget());
}
