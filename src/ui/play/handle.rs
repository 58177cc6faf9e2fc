use super::Wording;
use crate::browser::sound::{self, Sound};
use crate::browser::{address, clock, store::News};
use crate::rules::{Game, GameMode, State};
use crate::session::{Damage, DealSource, Found, Platform, Position, Request, Session, Wanted};
use crate::ui::context::{Focus, Notices, Presses, Settings, Storage};
use crate::ui::words;
use leptos::{prelude::*, task::spawn_local};

/// The game on this page, from the nearest [`provide_game`](super::provide_game).
pub fn use_game<G: Game>() -> GameHandle<G> {
    expect_context()
}

/// Resumes what was found, or else deals what was asked for. Warns of a save that should have opened.
pub(super) fn open_session<G: Game>(
    platform: &Platform,
    request: &Request<G::Mode>,
    found: &Found,
    notices: Notices,
) -> Session<G> {
    let resumed = Session::resume(platform, found);
    let breaks_the_rules = found.save.is_some() && resumed.is_none();
    match found.damage.or(breaks_the_rules.then_some(Damage::Unreadable)) {
        Some(damage) => notices.warn(words::damage(damage)),
        None if request.saved.is_some() && resumed.is_none() => notices.warn(words::NOT_KEPT),
        None => {}
    }
    resumed.unwrap_or_else(|| Session::deal(platform, request, found))
}

/// A game in progress, as reactive state. Like a signal, it is `Copy`.
pub struct GameHandle<G: Game> {
    /// Local, as a session holds the browser's store, which isn't `Send`.
    pub(super) session: RwSignal<Session<G>, LocalStorage>,
    /// Changes when another game is put on the page.
    pub id: Memo<u32>,
    /// Changes with every move too, whether it was made here or in another tab.
    pub position: Memo<Position>,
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
    notices: Notices,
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
            detail: RwSignal::default(),
            wrong_link,
            remark: RwSignal::default(),
            clock_since: StoredValue::new(None),
            set_query,
            focus: expect_context(),
            notices: expect_context(),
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
        let state = self.with_untracked(G::state);
        let played = self.session.write().play(turn);
        match played {
            Ok(event) => {
                self.clear_remark();
                self.focus.keep();
                if self.with_untracked(G::state) != state {
                    self.ignore_repeat();
                }
                return Some(event);
            }
            Err(refusal) => {
                if let Some(reason) = self.with_untracked(|game| game.refusal(refusal)) {
                    self.say(reason);
                }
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
        self.session.write().reveal_answer();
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

    /// Goes back to the game that this one replaced.
    pub(super) fn restore(self) {
        if let Some(previous) = self.session.read_untracked().previous() {
            self.open(previous);
        }
    }

    /// Opens what is asked for, unless it is on the page already.
    pub(super) fn open(self, request: Request<G::Mode>) {
        let is_by_name = request.saved.is_some();
        let wanted = Wanted::of::<G>(&request);
        let is_open = wanted.is_met_by(self.session.read_untracked().head());
        spawn_local(async move {
            if !is_open {
                let found = self.storage.store().find(&wanted).await;
                if self.session.is_disposed() {
                    return;
                } else if is_by_name && found.save.is_none() {
                    self.notices.warn(found.damage.map_or(words::NOT_KEPT, words::damage));
                } else {
                    let notices = self.notices;
                    self.replace(|session| {
                        *session = open_session(session.platform(), &request, &found, notices)
                    });
                }
            }
            // A save's name means nothing on another device, so it doesn't stay where it might be copied.
            if is_by_name && !self.session.is_disposed() {
                untrack(|| self.update_address());
            }
        });
    }

    /// Takes up any moves that another tab has made in this game.
    pub(super) fn catch_up(self, news: News) {
        if news == News::Emptied {
            return self.session.read_untracked().write_back();
        }
        let (wanted, position) =
            (Wanted::again::<G>(self.session.read_untracked().save()), self.position.get_untracked());
        spawn_local(async move {
            let found = self.storage.store().find(&wanted).await;
            // After a move here the answer is out of date. If that move is overtaken, there will be news.
            if self.position.try_get_untracked() != Some(position) {
                return;
            }
            // Time that both tabs have counted is counted once.
            self.flush_clock();
            if self.session.write().catch_up(found) {
                self.say(if news == News::Overtaken { words::CAUGHT_UP } else { "" });
                self.focus.keep();
            }
        });
    }

    fn replace(self, change: impl FnOnce(&mut Session<G>)) {
        self.flush_clock();
        change(&mut self.session.write());
        // The time that dealing took is nobody's.
        self.lap();
        self.clear_remark();
        self.ignore_repeat();
        // Off the button, where Space would press it again in the middle of the game.
        self.focus.to_heading();
    }

    /// Takes the old deal out of the address, so that a reload opens the game that is showing.
    fn update_address(self) {
        let query = self.session.with_untracked(|session| match &session.head().source {
            DealSource::Board(board) => address::with_param(&session.mode().query(), "board", board),
            _ => session.mode().query(),
        });
        self.set_query.run(query);
    }
}
