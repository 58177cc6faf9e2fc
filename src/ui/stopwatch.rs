//! The clock of a game that is played against time. It stands still while the page is hidden.

use crate::browser::clock::{self, Timer};
use crate::rules::{Measure, State};
use crate::session::Session;
use leptos::prelude::*;

#[derive(Clone, Copy)]
pub struct Stopwatch {
    session: StoredValue<Session, LocalStorage>,
    pub seconds: RwSignal<u32>,
    pub paused: RwSignal<bool>,
    /// When it was last read, if it is running.
    since: StoredValue<Option<f64>>,
    tick: Timer,
}

impl Stopwatch {
    pub fn new(session: StoredValue<Session, LocalStorage>) -> Self {
        let (seconds, paused) = (RwSignal::new(0), RwSignal::new(false));
        Self { session, seconds, paused, since: StoredValue::new(None), tick: Timer::default() }
    }

    pub fn pause(self, paused: bool) {
        self.paused.set(paused);
        self.read();
    }

    /// Forgets the time since it was last read, which belongs to another game or another tab.
    pub fn skip(self) {
        self.since.set_value(None);
        self.read();
    }

    /// Gives the session the time since it was last read, and runs on or stops.
    pub fn read(self) {
        let Some(mut session) =
            self.session.try_write_value().filter(|session| session.measure() == Measure::Time)
        else {
            return;
        };
        let now = clock::now();
        let passed = self.since.get_value().map_or(0, |since| (now - since + 0.5) as u32);
        if passed > 0 {
            session.pass_time(passed);
        }
        let runs =
            session.game().state() == State::Playing && !document().hidden() && !self.paused.get_untracked();
        self.since.set_value(runs.then_some(now));
        if self.seconds.get_untracked() != session.seconds() {
            self.seconds.set(session.seconds());
        }
        match runs {
            true => self.tick.set(1001 - session.save().milliseconds % 1000, move || self.read()),
            false => self.tick.cancel(),
        }
    }
}
