//! A session made reactive: what a game's components read from and play through.

use super::notices;
use crate::browser::clock::{self, Timer};
use crate::browser::sound::{self, Sound};
use crate::browser::{LIVE, address, page, storage};
use crate::rules::{Game, Measure, State};
use crate::session::{Kind, Session, Store, Unplayed, World};
use leptos::prelude::*;
use std::{fmt::Display, marker::PhantomData, ops::Deref, rc::Rc};
use web_sys::Event;

#[derive(Clone, Copy)]
pub struct Seat {
    session: StoredValue<Session, LocalStorage>,
    changed: Trigger,
    /// What the status area says.
    pub message: RwSignal<String>,
    /// What is wrong with the address, if anything.
    pub wrong: RwSignal<String>,
    /// Changes when the game on the page is another, or was played elsewhere.
    pub generation: RwSignal<u32>,
    /// Whether the player switched to this game on this page, rather than finding it so.
    is_own_choice: StoredValue<bool>,
    pub seconds: RwSignal<u32>,
    paused: RwSignal<bool>,
    /// When the running clock was last read.
    since: StoredValue<Option<f64>>,
    tick: Timer,
}

impl Seat {
    /// Opens the game that a query asks for, and keeps it in step with other tabs and the clock.
    pub fn open(kind: &'static Kind, saves: Rc<dyn Store>, query: &str) -> Self {
        let (request, wrong) = address::read_request(kind, query);
        let session = Session::open(world(saves), kind, request);
        let seat = Self {
            message: RwSignal::new(session.game().message()),
            wrong: RwSignal::new(wrong.unwrap_or_default()),
            generation: RwSignal::new(0),
            seconds: RwSignal::new(session.seconds()),
            paused: RwSignal::new(false),
            is_own_choice: StoredValue::new(false),
            session: StoredValue::new_local(session),
            changed: Trigger::new(),
            since: StoredValue::new(None),
            tick: Timer::default(),
        };
        if LIVE {
            page::listen("storage", move |_: &Event| seat.catch_up());
            page::listen("pagehide", move |_: &Event| seat.read_clock());
            page::listen("visibilitychange", move |_: &Event| {
                seat.read_clock();
                // A page that was frozen has heard of nothing.
                if !document().hidden() {
                    seat.catch_up();
                }
            });
            on_cleanup(move || seat.read_clock());
            seat.read_clock();
        }
        seat
    }

    /// Reads the session, and subscribes to its changes.
    pub fn with<T>(self, read: impl FnOnce(&Session) -> T) -> T {
        read(&self.read())
    }

    fn read(self) -> impl Deref<Target = Session> {
        self.changed.track();
        self.session.read_value()
    }

    pub fn state(self) -> State {
        self.with(|session| session.game().state())
    }

    pub fn say(self, message: impl Into<String>) {
        self.message.set(message.into());
    }

    /// Makes a move, or says why not. `sound` is for a move that doesn't end the game.
    pub fn play(self, turn: &dyn Display, sound: &'static Sound) -> bool {
        let is_made = self.play_quietly(turn);
        if is_made {
            self.sound(sound);
        }
        is_made
    }

    pub fn play_quietly(self, turn: &dyn Display) -> bool {
        self.read_clock();
        let result = self.session.write_value().play(&turn.to_string());
        match &result {
            Ok(()) => {
                self.refresh();
                storage::ask_to_persist();
            }
            Err(Unplayed::Refused(reason)) => self.say(reason.clone()),
            Err(Unplayed::CaughtUp) => {
                self.begin_again();
                self.say("This game moved on in another tab, and has caught up here.");
            }
        }
        result.is_ok()
    }

    pub fn sound(self, sound: &'static Sound) {
        sound::play(match self.state() {
            State::Won => &sound::WIN,
            State::Lost => &sound::LOSS,
            State::Playing | State::Stopped => sound,
        });
    }

    /// Puts another game on the page, and takes the old deal out of the address.
    pub fn switch(self, change: &dyn Fn(&mut Session)) {
        self.read_clock();
        change(&mut self.session.write_value());
        self.begin_again();
        self.is_own_choice.set_value(true);
        // Off the button, where Space would press it again in the middle of the game.
        page::focus("h1");
    }

    /// Opens another deal as a link to it would.
    pub fn follow(self, query: &str) {
        let kind = self.with(Session::kind);
        match address::read_request(kind, query) {
            (_, Some(wrong)) => self.wrong.set(wrong),
            (request, None) => {
                self.switch(&|session| session.reopen(request.clone()));
                address::show(&address::game_href(kind.about.id, query, ""), false);
            }
        }
    }

    pub fn catch_up(self) {
        let id = || self.session.read_value().save().id;
        let before = id();
        let has_changed = self.session.write_value().catch_up();
        if has_changed {
            self.begin_again();
            if id() != before {
                self.say(format!("Another tab has changed the game.\n{}", self.message.get_untracked()));
            }
        } else {
            // The other tab has counted the time until now.
            self.since.update_value(|since| *since = since.map(|_| clock::now()));
        }
    }

    pub fn is_own_choice(self) -> bool {
        self.is_own_choice.get_value()
    }

    pub fn is_paused(self) -> bool {
        self.paused.get()
    }

    pub fn pause(self, paused: bool) {
        self.paused.set(paused);
        self.read_clock();
    }

    fn begin_again(self) {
        self.is_own_choice.set_value(false);
        self.since.set_value(None);
        self.paused.set(false);
        self.wrong.set(String::new());
        self.generation.update(|generation| *generation += 1);
        self.refresh();
        self.with(|session| {
            address::show(&address::game_href(session.kind().about.id, &session.save().mode, ""), false)
        });
    }

    fn refresh(self) {
        self.changed.notify();
        self.say(self.with(|session| session.game().message()));
        self.read_clock();
        keep_focus();
    }

    /// Adds the time since the clock was last read, and runs it on or stops it.
    fn read_clock(self) {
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
            true => self.tick.set(1001 - session.save().milliseconds % 1000, move || self.read_clock()),
            false => self.tick.cancel(),
        }
    }
}

fn world(saves: Rc<dyn Store>) -> World {
    World {
        saves,
        results: Rc::new(storage::Local),
        random: Rc::new(clock::random),
        warn: Rc::new(notices::warn),
    }
}

/// If a move takes away the focused control, focus goes to the one that comes next.
fn keep_focus() {
    let Some(focused) = document().active_element() else { return };
    clock::soon(Box::new(move || {
        let is_lost = !focused.is_connected() || focused.has_attribute("disabled");
        if is_lost && page::find(":focus:not(:disabled)").is_none() {
            page::focus(if page::find(".next:enabled").is_some() { ".next:enabled" } else { "h1" });
        }
    }));
}

/// A [`Seat`] that knows which game it holds.
pub struct SeatAt<G>(Seat, PhantomData<fn() -> G>);

impl<G: Game> SeatAt<G> {
    /// Opens a game that is saved in `localStorage`.
    pub fn open(query: &str) -> Self {
        Self::open_in(Rc::new(storage::Local), query)
    }

    pub fn open_in(saves: Rc<dyn Store>, query: &str) -> Self {
        Self(Seat::open(Kind::of::<G>(), saves, query), PhantomData)
    }

    /// Reads the game, and subscribes to its changes.
    pub fn game<T>(self, read: impl FnOnce(&G) -> T) -> T {
        self.0.with(|session| read(session.game().typed()))
    }
}

impl<G> Clone for SeatAt<G> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<G> Copy for SeatAt<G> {}

impl<G> Deref for SeatAt<G> {
    type Target = Seat;

    fn deref(&self) -> &Seat {
        &self.0
    }
}
