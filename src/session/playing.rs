use super::save::words;
use super::{
    Category, Cause, Change, DealSource, Found, GameResult, Head, Platform, Request, Save, results, shelf,
};
use crate::rules::{Game, GameMode, Measure, Outcome, State, fingerprint};
use std::cmp::Ordering;

/// Tells one moment of one game from every other, cheaply.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Position {
    /// Tells this save from the others.
    pub game: u32,
    /// A fingerprint of the moves that it was opened with. It changes when another tab moves.
    pub opened_with: u32,
    pub moves_since: usize,
}

impl Position {
    fn of(head: &Head) -> Self {
        Self {
            game: fingerprint(&head.key),
            opened_with: fingerprint(&head.moves) ^ head.past,
            moves_since: 0,
        }
    }
}

/// One game. It never waits for the store: it is opened from what was [`Found`] there, and hands
/// back a [`Change`] for each move.
pub struct Session<G: Game> {
    platform: Platform,
    mode: G::Mode,
    save: Save,
    game: G,
    position: Position,
    last_event: Option<G::Event>,
    /// Whether the save's moves are slow to replay, and so should give way to a snapshot.
    is_slow: bool,
    /// The key of the game that this one replaced.
    previous: Option<String>,
    /// The results of every game on this deal, this one's too.
    tries: Vec<GameResult>,
}

/// Opening.
impl<G: Game> Session<G> {
    /// Resumes the game that was found. Gives nothing if there was none, or it breaks the rules.
    pub fn resume(platform: &Platform, found: &Found) -> Option<Self> {
        let mut session = Self::replay(platform, found.save.clone()?)?;
        (session.previous, session.tries) = (found.previous.clone(), found.tries.clone());
        // A result that is missing, as a damaged one is, follows from the save.
        let has_news = session.record(session.outcome());
        if session.fold() || has_news || !found.is_in_front {
            session.keep(Cause::Choice);
        }
        Some(session)
    }

    /// Deals what was asked for, as the store had no such game.
    pub fn deal(platform: &Platform, request: &Request<G::Mode>, found: &Found) -> Self {
        let mode = request.mode.unwrap_or_default();
        let source = request.source.clone().unwrap_or_else(|| DealSource::fresh((platform.random)()));
        let mut session = Self::dealt(platform, mode, source.deal::<G>(mode), source);
        (session.previous, session.tries) = (found.previous.clone(), found.tries.clone());
        session.tries.retain(|result| result.fingerprint == session.save.head.source.fingerprint());
        session.keep(Cause::Choice);
        session
    }

    /// Starts a game on a fresh deal.
    pub fn new_game(&mut self) {
        let source = DealSource::fresh((self.platform.random)());
        self.start(self.mode, source.deal::<G>(self.mode), source);
    }

    /// Starts the same deal over, as another game.
    pub fn try_again(&mut self) {
        if let Ok(deal) = self.head().deal.parse() {
            self.start(self.mode, deal, self.head().source.clone());
        }
    }

    /// Starts a game on this one's deal, or on one that has never been played.
    pub fn start(&mut self, mode: G::Mode, deal: G::Deal, source: DealSource) {
        let old = std::mem::replace(self, Self::dealt(&self.platform, mode, deal, source));
        let Self { save: Save { head, .. }, previous, tries, .. } = old;
        if head.source == self.head().source {
            self.tries = tries;
        }
        self.previous =
            if head.is_begun() && !head.is_recut_as(self.head()) { Some(head.key) } else { previous };
        self.keep(Cause::Choice);
    }

    fn dealt(platform: &Platform, mode: G::Mode, deal: G::Deal, source: DealSource) -> Self {
        let head =
            Head::new(&shelf::of::<G>(mode), (platform.random)(), mode.query(), source, deal.to_string());
        // By way of the save, so that no game is played that could not be opened again.
        let save = Save::new(Head { played_at: (platform.now)(), ..head });
        Self::replay(platform, save).expect("a game can set up what it deals")
    }

    fn replay(platform: &Platform, save: Save) -> Option<Self> {
        // A past that is all moves has not yet had its chance to become a snapshot.
        let (mut last_event, mut is_slow) = (None, save.head.has_past() && save.snapshot().is_none());
        let game = save.replay::<G>(|event| {
            last_event = Some(event);
            is_slow |= G::is_slow_to_replay(event);
        })?;
        Some(Self {
            platform: platform.clone(),
            mode: G::Mode::from_query(&save.head.mode),
            position: Position::of(&save.head),
            save,
            game,
            last_event,
            is_slow,
            previous: None,
            tries: Vec::new(),
        })
    }

    /// Takes up what [`Wanted::again`](super::Wanted::again) found for this game as it now stands.
    /// Says whether another tab had moved.
    pub fn catch_up(&mut self, found: Found) -> bool {
        let Some(stored) = found.save else { return false };
        let has_moved = match found.lead {
            Some(Ordering::Less) => return false,
            Some(Ordering::Equal) => {
                self.save.head.milliseconds = self.head().milliseconds.max(stored.head.milliseconds);
                false
            }
            Some(Ordering::Greater) if stored.head.past == self.head().past => {
                for turn in words(&stored.head.moves[self.head().moves.len()..]).flat_map(str::parse) {
                    _ = self.apply(turn);
                }
                (self.position, self.save) = (Position::of(&stored.head), stored);
                true
            }
            _ => Self::replay(&self.platform, stored).map(|session| *self = session).is_some(),
        };
        (self.previous, self.tries) = (found.previous, found.tries);
        has_moved
    }
}

/// Reading.
impl<G: Game> Session<G> {
    pub fn game(&self) -> &G {
        &self.game
    }

    pub fn mode(&self) -> G::Mode {
        self.mode
    }

    pub fn category(&self) -> Category<G::Mode> {
        Category::of::<G>(self.head())
    }

    pub fn save(&self) -> &Save {
        &self.save
    }

    pub fn head(&self) -> &Head {
        &self.save.head
    }

    pub fn platform(&self) -> &Platform {
        &self.platform
    }

    pub fn position(&self) -> Position {
        self.position
    }

    /// What the last move brought about, unless that move is now part of a snapshot.
    pub fn last_event(&self) -> Option<G::Event> {
        self.last_event
    }

    /// Asks for the game that this one replaced.
    pub fn previous(&self) -> Option<Request<G::Mode>> {
        let saved = Some(shelf::split(self.previous.as_ref()?).1.into());
        Some(Request { saved, ..Request::in_progress::<G>(self.mode) })
    }

    /// How the player's other games on this deal ended.
    pub fn earlier_tries(&self) -> impl Iterator<Item = &GameResult> {
        self.tries.iter().filter(|result| result.id != self.head().id)
    }

    /// Whether the player had finished this deal before this game first had a result.
    pub fn is_repeat(&self) -> bool {
        let own = self.tries.iter().find(|result| result.id == self.head().id);
        own.map_or(!self.tries.is_empty(), |own| own.is_repeat)
    }

    /// Whether an earlier try at this deal had help, which the player can't forget.
    pub fn was_helped_before(&self) -> bool {
        self.is_repeat() && self.earlier_tries().any(|result| result.outcome.aided)
    }

    pub fn seconds(&self) -> u32 {
        self.head().milliseconds / 1000
    }

    pub fn outcome(&self) -> Option<Outcome> {
        let mut outcome = self.game.outcome()?;
        outcome.aided |= self.was_helped_before();
        if outcome.won && G::measure(self.mode) == Measure::Time {
            outcome.score = Some(self.seconds());
        }
        Some(outcome)
    }
}

/// Playing.
impl<G: Game> Session<G> {
    /// Makes a move and saves it, or says why not.
    pub fn play(&mut self, turn: G::Move) -> Result<G::Event, G::Refusal> {
        let word = format!("{turn} ");
        let event = self.apply(turn)?;
        self.position.moves_since += 1;
        let head = &mut self.save.head;
        head.moves += &word;
        (head.over, head.played_at) = (self.game.is_over(), (self.platform.now)());
        self.fold();
        self.record(self.outcome());
        self.keep(Cause::Move);
        Ok(event)
    }

    /// Notes that the player of a lost game has been shown how to win it.
    pub fn reveal_answer(&mut self) {
        if self.record(self.outcome().map(|outcome| Outcome { aided: true, ..outcome })) {
            self.keep(Cause::Move);
        }
    }

    /// Runs the clock on. It is saved only once there is a move, so an untouched puzzle starts from nought again.
    pub fn pass_time(&mut self, milliseconds: u32) {
        if self.game.state() == State::Playing {
            self.save.head.milliseconds = self.head().milliseconds.saturating_add(milliseconds);
            if self.head().is_played() {
                self.keep(Cause::Tick);
            }
        }
    }

    /// Writes the whole game again, as the store may have been emptied.
    pub fn write_back(&self) {
        self.keep(Cause::Move);
    }

    fn apply(&mut self, turn: G::Move) -> Result<G::Event, G::Refusal> {
        let event = self.game.play(turn)?;
        self.last_event = Some(event);
        self.is_slow |= G::is_slow_to_replay(event);
        Ok(event)
    }

    /// Keeps the save quick to write and to open. Says whether it had to do anything.
    fn fold(&mut self) -> bool {
        let is_long = self.save.has_long_tail();
        let snapshot = (std::mem::take(&mut self.is_slow) || is_long).then(|| self.game.snapshot()).flatten();
        (is_long || snapshot.is_some()).then(|| self.save.fold(snapshot)).is_some()
    }

    /// Says whether the result is news.
    fn record(&mut self, outcome: Option<Outcome>) -> bool {
        let Some(outcome) = outcome else { return false };
        let Head { id, source, .. } = self.head();
        let is_settled = |old: &GameResult| {
            old.id == *id && old.outcome.round == outcome.round && old.outcome.score.is_some()
        };
        let result = GameResult {
            id: *id,
            fingerprint: source.fingerprint(),
            daily: source.daily().filter(|_| self.game.finishes_daily()),
            outcome,
            is_repeat: self.is_repeat(),
        };
        !self.tries.iter().any(is_settled) && results::add(&mut self.tries, result)
    }

    fn keep(&self, cause: Cause) {
        let mut save = self.save.clone();
        if !save.head.is_played() {
            save.head.milliseconds = 0;
        }
        let key = results::key(G::ID, &self.category().key(), save.head.source.fingerprint());
        let own = self.tries.iter().filter(|result| result.id == save.head.id).copied().collect();
        (self.platform.keep)(Change { save, results: (key, own), cause });
    }
}
