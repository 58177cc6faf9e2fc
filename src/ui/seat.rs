//! A session made reactive: what a game's components read from and play through.

use super::{notices, stopwatch::Stopwatch};
use crate::browser::sound::{self, Sound};
use crate::browser::{LIVE, address, clock, focus, page, storage};
use crate::rules::{Game, State};
use crate::session::{Kind, Session, Store, Unplayed, World};
use leptos::{prelude::*, reactive::diagnostics::SpecialNonReactiveZone};
use std::{fmt::Display, marker::PhantomData, ops::Deref, rc::Rc};
use web_sys::Event;

#[derive(Clone, Copy)]
pub struct Seat {
    session: StoredValue<Session, LocalStorage>,
    changed: Trigger,
    /// What the status area says.
    pub message: RwSignal<String>,
    /// More for the status area to speak, which a game shows somewhere with more room.
    pub detail: RwSignal<String>,
    /// What is wrong with the address, if anything.
    pub wrong: RwSignal<String>,
    /// Changes when the game on the page is another, or was played elsewhere.
    pub generation: RwSignal<u32>,
    /// Whether the player switched to this game on this page, rather than finding it so.
    is_own_choice: StoredValue<bool>,
    pub stopwatch: Stopwatch,
}

impl Seat {
    /// Opens the game that a query asks for, and keeps it in step with other tabs and the clock.
    pub fn open(kind: &'static Kind, saves: Rc<dyn Store>, query: &str) -> Self {
        let (request, wrong) = address::read_request(kind, query);
        let session = Session::open(world(saves), kind, request);
        let message = RwSignal::new(session.game().message());
        let session = StoredValue::new_local(session);
        let seat = Self {
            session,
            message,
            detail: RwSignal::new(String::new()),
            changed: Trigger::new(),
            wrong: RwSignal::new(wrong.unwrap_or_default()),
            generation: RwSignal::new(0),
            is_own_choice: StoredValue::new(false),
            stopwatch: Stopwatch::new(session),
        };
        if LIVE {
            page::listen("storage", move |_: &Event| seat.catch_up());
            page::listen("visibilitychange", move |_: &Event| {
                seat.stopwatch.read();
                // A page that was frozen has heard of nothing.
                if !document().hidden() {
                    seat.catch_up();
                }
            });
            on_cleanup(move || seat.stopwatch.read());
            seat.stopwatch.read();
        }
        seat
    }

    /// Reads the session, and subscribes to its changes.
    pub fn with<T>(self, read: impl FnOnce(&Session) -> T) -> T {
        read(&self.read())
    }

    fn read(self) -> impl Deref<Target = Session> {
        // Handlers read it too, where there is nothing to subscribe and nothing to warn of.
        let _quiet = SpecialNonReactiveZone::enter();
        self.changed.track();
        self.session.read_value()
    }

    pub fn state(self) -> State {
        self.with(|session| session.game().state())
    }

    pub fn say(self, message: impl Into<String>) {
        self.message.set(message.into());
        self.detail.set(String::new());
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
        self.stopwatch.read();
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
        self.stopwatch.read();
        change(&mut self.session.write_value());
        self.begin_again();
        self.is_own_choice.set_value(true);
        // Off the button, where Space would press it again in the middle of the game.
        focus::to("h1");
    }

    /// Opens another deal as a link to it would.
    pub fn follow(self, query: &str) {
        let kind = self.with(Session::kind);
        match address::read_request(kind, query) {
            (_, Some(wrong)) => self.wrong.set(wrong),
            (request, None) => {
                self.switch(&|session| session.reopen(request.clone()));
                address::show(&address::game_href(kind.about.id, query), false);
            }
        }
    }

    pub fn catch_up(self) {
        let clock = || self.session.read_value().save().milliseconds;
        let before = clock();
        let has_changed = self.session.write_value().catch_up();
        if has_changed {
            self.begin_again();
        } else if clock() != before {
            // The other tab has counted the time until now.
            self.stopwatch.skip();
        }
    }

    pub fn is_own_choice(self) -> bool {
        self.is_own_choice.get_value()
    }

    fn begin_again(self) {
        self.is_own_choice.set_value(false);
        self.stopwatch.skip();
        self.stopwatch.pause(false);
        self.wrong.set(String::new());
        self.generation.update(|generation| *generation += 1);
        self.refresh();
        self.with(|session| {
            address::show(&address::game_href(session.kind().about.id, &session.save().mode), false)
        });
    }

    fn refresh(self) {
        self.changed.notify();
        self.say(self.with(|session| session.game().message()));
        self.stopwatch.read();
        focus::keep();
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
