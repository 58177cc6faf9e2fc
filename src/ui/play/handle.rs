use super::Wording;
use crate::browser::sound::{self, Sound};
use crate::browser::{address, clock};
use crate::rules::{Game, GameMode, State};
use crate::session::{DealSource, Position, Request, Session, Unplayed};
use crate::ui::context::{Focus, Presses, Settings, Storage};
use crate::ui::words;
use leptos::prelude::*;

/// The game on this page, from the nearest [`provide_game`](super::provide_game).
pub fn use_game<G: Game>() -> GameHandle<G> {
    expect_context()
}

/// A game in progress, as reactive state. Like a signal, it is `Copy`.
pub struct GameHandle<G: Game> {
    /// Local, as a session holds the browser's stores, which aren't `Send`.
    pub(super) session: RwSignal<Session<G>, LocalStorage>,
    /// Changes when another game is put on the page.
    pub id: Memo<u32>,
    /// Changes with every move too, whether it was made here or in another tab.
    pub position: Memo<Position>,
    /// Whether the player put this game on the page, rather than finding it here or following another tab.
    pub is_own_choice: RwSignal<bool>,
    /// More for a screen reader to say after the message, until the next one.
    pub detail: RwSignal<String>,
    /// What is wrong with the page's address, if anything.
    pub(super) wrong_link: Signal<String>,
    /// Said in place of the game's own message, until the next move.
    remark: RwSignal<String>,
    /// When the clock was last flushed, while it is running.
    pub(super) clock_since: StoredValue<Option<f64>>,
    /// Replaces the address's query.
    pub(super) set_query: Callback<String>,
    focus: Focus,
    presses: Presses,
    storage: Storage,
    is_muted: RwSignal<bool>,
}

impl<G: Game> Clone for GameHandle<G> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<G: Game> Copy for GameHandle<G> {}

/// Reading.
impl<G: Wording> GameHandle<G> {
    pub(super) fn new(session: Session<G>, wrong_link: Signal<String>, set_query: Callback<String>) -> Self {
        let session = RwSignal::new_local(session);
        let position = Memo::new(move |_| session.read().position());
        Self {
            session,
            id: Memo::new(move |_| position.get().game),
            position,
            is_own_choice: RwSignal::new(false),
            detail: RwSignal::default(),
            wrong_link,
            remark: RwSignal::default(),
            clock_since: StoredValue::new(None),
            set_query,
            focus: expect_context(),
            presses: expect_context(),
            storage: expect_context(),
            is_muted: expect_context::<Settings>().is_muted,
        }
    }

    pub fn with<T>(self, read: impl FnOnce(&G) -> T) -> T {
        read(self.session.read().game())
    }

    pub fn with_untracked<T>(self, read: impl FnOnce(&G) -> T) -> T {
        read(self.session.read_untracked().game())
    }

    /// Something worked out from the game, whose readers run again only when it changes.
    pub fn memo<T>(self, read: impl Fn(&G) -> T + Send + Sync + 'static) -> Memo<T>
    where
        T: PartialEq + Send + Sync + 'static,
    {
        Memo::new(move |_| self.with(&read))
    }

    pub fn state(self) -> State {
        self.with(G::state)
    }

    pub fn mode(self) -> G::Mode {
        self.session.read().mode()
    }

    /// Reads what is round the game: its save, its clock and its result.
    pub fn with_session<T>(self, read: impl FnOnce(&Session<G>) -> T) -> T {
        read(&self.session.read())
    }

    /// What the status area says. A screen reader must hear it for every move, even if the words
    /// are the same, and for no tick of the clock. So it follows the position, and is no memo.
    pub fn message(self) -> String {
        self.position.get();
        let own = self.session.with_untracked(|session| session.game().message(session.last_event()));
        Some(self.remark.get()).filter(|remark| !remark.is_empty()).unwrap_or(own)
    }
}

/// Playing.
impl<G: Wording> GameHandle<G> {
    /// Makes a move and saves it. If it is refused, says why.
    pub fn play(self, turn: G::Move) -> Option<G::Event> {
        self.flush_clock();
        let (id, state) = (self.id.get_untracked(), self.with_untracked(G::state));
        let played = self.session.write().play(turn);
        match played {
            Ok(event) => {
                self.clear_remark();
                self.focus.keep();
                self.storage.local().ask_to_persist();
                if self.with_untracked(G::state) != state {
                    self.ignore_repeat();
                }
                return Some(event);
            }
            Err(Unplayed::Refused(refusal)) => {
                if let Some(reason) = self.with_untracked(|game| game.refusal(refusal)) {
                    self.say(reason);
                }
            }
            Err(Unplayed::CaughtUp) => {
                self.after_catching_up(id);
                self.say(words::CAUGHT_UP);
            }
        }
        None
    }

    /// Puts something in the status area until the next move.
    pub fn say(self, remark: impl Into<String>) {
        self.remark.set(remark.into());
        self.detail.set(String::new());
    }

    /// Goes back to the game's own message.
    pub fn clear_remark(self) {
        self.say("");
    }

    /// Notes that the player of a lost game has been shown how to win it.
    pub fn reveal_answer(self) {
        self.session.read_untracked().reveal_answer();
    }

    pub fn sound(self, sound: &'static Sound) {
        if !self.is_muted.get_untracked() {
            sound::play(sound);
        }
    }

    /// Has the press under way ignored if it is repeated at once. The end of a game does so by itself.
    pub fn ignore_repeat(self) {
        self.presses.ignore_repeat();
    }

    /// Gives the session the time that has passed, which saves it.
    pub(super) fn flush_clock(self) {
        if let Some(passed) = self.lap() {
            self.session.write().pass_time(passed);
        }
    }

    /// The milliseconds since the last lap, if the clock is running.
    pub(super) fn lap(self) -> Option<u32> {
        let (since, now) = (self.clock_since.get_value()?, clock::now());
        self.clock_since.set_value(Some(now));
        Some((now - since + 0.5) as u32)
    }
}

/// Changing games.
impl<G: Wording> GameHandle<G> {
    /// Puts another game on the page, such as by [`Session::new_game`].
    pub fn switch(self, change: impl FnOnce(&mut Session<G>)) {
        self.replace(change);
        self.update_address();
    }

    /// Opens what an address asks for, unless it is on the page already.
    pub(super) fn open(self, request: Request<G::Mode>) {
        if !request.is_met_by(self.session.read_untracked().save()) {
            self.replace(|session| session.reopen(request));
        }
    }

    /// Takes up what another tab has saved.
    pub fn catch_up(self) {
        let clock = || self.session.read_untracked().save().milliseconds;
        let (id, before) = (self.id.get_untracked(), clock());
        let has_changed = self.session.write().catch_up();
        if has_changed {
            self.after_catching_up(id);
        } else if clock() != before {
            // The other tab has counted the time until now.
            self.lap();
        }
    }

    fn after_catching_up(self, id_before: u32) {
        self.lap();
        self.clear_remark();
        self.focus.keep();
        if self.id.get_untracked() != id_before {
            self.is_own_choice.set(false);
            self.update_address();
        }
    }

    fn replace(self, change: impl FnOnce(&mut Session<G>)) {
        self.flush_clock();
        change(&mut self.session.write());
        // The time that dealing took is nobody's.
        self.lap();
        self.is_own_choice.set(true);
        self.clear_remark();
        self.ignore_repeat();
        // Off the button, where Space would press it again in the middle of the game.
        self.focus.to_heading();
    }

    /// Takes the old deal out of the address, so that a reload opens the game that is showing.
    fn update_address(self) {
        let query = self.session.with_untracked(|session| match &session.save().source {
            DealSource::Board(board) => address::with_param(&session.mode().query(), "board", board),
            _ => session.mode().query(),
        });
        self.set_query.run(query);
    }
}
