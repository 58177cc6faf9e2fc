use super::{Category, Damage, DealSource, GameResult, Platform, Request, Save, results, shelf};
use crate::rules::{Game, GameMode, Measure, Outcome, State, fingerprint};

/// Why a move was not made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unplayed<R> {
    Refused(R),
    /// Another tab was ahead, and the session now holds that tab's game.
    CaughtUp,
}

/// Tells one moment of one game from every other, cheaply.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Position {
    /// Tells this save from the others.
    pub game: u32,
    /// A fingerprint of the moves that it was opened with. It changes when another tab moves.
    pub opened_with: u32,
    pub moves_since: usize,
}

/// One game, kept in step with its save.
pub struct Session<G: Game> {
    platform: Platform,
    mode: G::Mode,
    save: Save,
    game: G,
    position: Position,
    last_event: Option<G::Event>,
    has_previous: bool,
    /// How the player's other games on this deal ended.
    earlier_tries: Vec<Outcome>,
}

impl<G: Game> Session<G> {
    /// Resumes the game that was asked for, or deals it.
    pub fn open(platform: Platform, request: Request<G::Mode>) -> Self {
        let mode = request.mode.unwrap_or_default();
        let saves = platform.shelf(&shelf::prefix::<G>(mode)).saves;
        let mut wanted = saves.into_iter().filter(|save| request.is_met_by(save));
        let mut session = wanted.find_map(|save| Self::resume(&platform, save)).unwrap_or_else(|| {
            let source = request.source.clone().unwrap_or_else(|| DealSource::fresh((platform.random)()));
            Self::dealt(&platform, mode, source.deal::<G>(mode), source)
        });
        session.take_over();
        session
    }

    fn resume(platform: &Platform, mut save: Save) -> Option<Self> {
        // A puzzle that was left untouched starts from nought again.
        if !save.is_played() {
            save.milliseconds = 0;
        }
        let key = save.key.clone();
        Self::replay(platform, save).or_else(|| {
            platform.set_aside(&key, Damage::Unreadable);
            None
        })
    }

    fn dealt(platform: &Platform, mode: G::Mode, deal: G::Deal, source: DealSource) -> Self {
        let id = (platform.random)();
        let save = Save {
            key: format!("{}{id}", shelf::prefix::<G>(mode)),
            id,
            rank: 0,
            mode: mode.query(),
            source,
            deal: deal.to_string(),
            moves: String::new(),
            milliseconds: 0,
            over: false,
            pages: 0,
        };
        // By way of the save, so that no game is played that could not be opened again.
        Self::replay(platform, save).expect("a game can set up what it deals")
    }

    fn replay(platform: &Platform, save: Save) -> Option<Self> {
        let mode = G::Mode::from_query(&save.mode);
        let mut game = G::set_up(mode, save.deal.parse().ok()?)?;
        let mut last_event = None;
        for word in save.moves.split(' ').filter(|word| !word.is_empty()) {
            last_event = Some(game.play(word.parse().ok()?).ok()?);
        }
        let position =
            Position { game: fingerprint(&save.key), opened_with: fingerprint(&save.moves), moves_since: 0 };
        let (platform, earlier_tries) = (platform.clone(), Vec::new());
        Some(Self { platform, mode, save, game, position, last_event, has_previous: false, earlier_tries })
    }

    /// Makes this the game in progress on its shelf.
    fn take_over(&mut self) {
        let shelf = self.platform.shelf(&shelf::prefix::<G>(self.mode));
        if shelf.saves.first() != Some(&self.save) {
            shelf.put_on_top(&mut self.save);
        }
        self.has_previous = shelf.saves.iter().any(|other| other.key != self.save.key && other.is_played());

        let deal = self.save.source.fingerprint();
        let near = results::near(&*self.platform.results, G::ID, &self.category().key(), deal);
        let earlier = near.iter().filter(|result| result.fingerprint == deal && result.id != self.save.id);
        self.earlier_tries = earlier.map(|result| result.outcome).collect();
        // In case the page closed between saving the last move and recording it.
        self.record(self.outcome());
    }

    pub fn game(&self) -> &G {
        &self.game
    }

    pub fn mode(&self) -> G::Mode {
        self.mode
    }

    pub fn category(&self) -> Category<G::Mode> {
        Category::of::<G>(&self.save)
    }

    pub fn save(&self) -> &Save {
        &self.save
    }

    pub fn position(&self) -> Position {
        self.position
    }

    /// What the last move brought about, whenever it was made.
    pub fn last_event(&self) -> Option<G::Event> {
        self.last_event
    }

    pub fn has_previous(&self) -> bool {
        self.has_previous
    }

    /// Whether the player has finished this deal before.
    pub fn is_repeat(&self) -> bool {
        !self.earlier_tries.is_empty()
    }

    /// Whether an earlier try at this deal had help, which the player can't forget.
    pub fn was_helped_before(&self) -> bool {
        self.earlier_tries.iter().any(|outcome| outcome.aided)
    }

    pub fn seconds(&self) -> u32 {
        self.save.milliseconds / 1000
    }

    pub fn outcome(&self) -> Option<Outcome> {
        let mut outcome = self.game.outcome()?;
        outcome.aided |= self.was_helped_before();
        if outcome.won && G::measure(self.mode) == Measure::Time {
            outcome.score = Some(self.seconds());
        }
        Some(outcome)
    }

    /// Makes a move and saves it, or says why not.
    pub fn play(&mut self, turn: G::Move) -> Result<G::Event, Unplayed<G::Refusal>> {
        if !self.is_as_stored() && self.catch_up() {
            return Err(Unplayed::CaughtUp);
        }
        let word = format!("{turn} ");
        let event = self.game.play(turn).map_err(Unplayed::Refused)?;
        self.last_event = Some(event);
        self.position.moves_since += 1;
        self.save.moves += &word;
        self.save.over = self.game.is_over();
        self.save.write(&*self.platform.saves);
        self.record(self.outcome());
        Ok(event)
    }

    /// Notes that the player of a lost game has been shown how to win it.
    pub fn reveal_answer(&self) {
        self.record(self.outcome().map(|outcome| Outcome { aided: true, ..outcome }));
    }

    /// Runs the clock on. A clock is never a reason to write over anything.
    pub fn pass_time(&mut self, milliseconds: u32) {
        if !self.is_as_stored() {
            match Save::read(&*self.platform.saves, &self.save.key) {
                Ok(stored) if stored.moves == self.save.moves => self.save = stored,
                _ => return,
            }
        }
        if self.game.state() == State::Playing {
            self.save.milliseconds = self.save.milliseconds.saturating_add(milliseconds);
            self.save.write(&*self.platform.saves);
        }
    }

    pub fn reopen(&mut self, request: Request<G::Mode>) {
        *self = Self::open(self.platform.clone(), request);
    }

    /// Starts a game on a fresh deal.
    pub fn new_game(&mut self) {
        let source = DealSource::fresh((self.platform.random)());
        self.start(self.mode, source.deal::<G>(self.mode), source);
    }

    /// Starts the same deal over, as another game.
    pub fn try_again(&mut self) {
        if let Ok(deal) = self.save.deal.parse() {
            self.start(self.mode, deal, self.save.source.clone());
        }
    }

    pub fn start(&mut self, mode: G::Mode, deal: G::Deal, source: DealSource) {
        *self = Self::dealt(&self.platform, mode, deal, source);
        self.take_over();
    }

    /// Goes back to the game that this one replaced.
    pub fn restore(&mut self) {
        self.platform.shelf(&shelf::prefix::<G>(self.mode)).move_top_underneath();
        self.catch_up();
    }

    /// Follows what is stored, which another tab may have changed. Says whether the game changed.
    pub fn catch_up(&mut self) -> bool {
        let saves = self.platform.shelf(&shelf::prefix::<G>(self.mode)).saves;
        match saves.split_first() {
            Some((top, others)) if top.key == self.save.key && top.moves == self.save.moves => {
                self.save = top.clone();
                self.has_previous = others.iter().any(Save::is_played);
                false
            }
            _ => {
                // As it is stored, clock and all: a write from here could undo the other tab's next move.
                match saves.first().and_then(|top| Self::replay(&self.platform, top.clone())) {
                    Some(session) => {
                        *self = session;
                        self.take_over();
                    }
                    None => self.reopen(Request::in_progress::<G>(self.mode)),
                }
                true
            }
        }
    }

    fn is_as_stored(&self) -> bool {
        self.platform.saves.get(&self.save.key) == Some(self.save.head())
    }

    fn record(&self, outcome: Option<Outcome>) {
        let Some(outcome) = outcome else { return };
        let Save { id, source, moves, mode, .. } = &self.save;
        let result = GameResult {
            id: *id,
            fingerprint: source.fingerprint(),
            daily: source.daily().filter(|_| self.game.finishes_daily()),
            outcome,
            length: moves.len() as u32,
        };
        let (store, category) = (&*self.platform.results, self.category().key());
        results::record(store, G::ID, &category, result);
        // Version 0.1.0 stored every result under its save's mode, and a game counts once.
        if category != *mode {
            results::remove(store, G::ID, mode, result);
        }
    }
}
