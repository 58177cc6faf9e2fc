//! A game in progress: its deal, moves, clock, save, link and result. Written once for every
//! [`Game`](crate::rules::Game). It sees the browser only as a [`Store`].

pub mod archive;
mod day;
mod kind;
mod record;
mod request;
pub mod results;
mod save;
pub mod shelf;
mod store;

pub use day::Day;
pub use kind::{AnyGame, Kind};
pub use record::Record;
pub use request::{Address, LONGEST_SEED, Origin, Request};
pub use save::{Damage, Save, print_without_clock};
pub use store::{Memory, Store};

use crate::rules::{Measure, Outcome, State};
use results::Entry;
use shelf::Shelf;
use std::rc::Rc;

/// Why a move was not made.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Unplayed {
    Refused(String),
    /// Another tab was ahead, and the session now holds that tab's game.
    CaughtUp,
}

/// What a session needs from outside.
#[derive(Clone)]
pub struct World {
    pub saves: Rc<dyn Store>,
    pub results: Rc<dyn Store>,
    pub random: Rc<dyn Fn() -> u32>,
    /// Tells the player of something that went wrong.
    pub warn: Rc<dyn Fn(&str)>,
}

pub struct Session {
    world: World,
    kind: &'static Kind,
    save: Save,
    game: Box<dyn AnyGame>,
    has_previous: bool,
}

impl Session {
    /// Resumes the game that was asked for, or deals it.
    pub fn open(world: World, kind: &'static Kind, request: Request) -> Self {
        let any_mode = request.mode.is_none() && request.origin.is_none() && !kind.about.save_per_mode;
        let mode = request.mode.unwrap_or_default();
        let shelf = read_shelf(&world, kind, &mode);
        let is_wanted = |save: &&Save| {
            (any_mode || save.mode == mode)
                && request.origin.as_ref().is_none_or(|origin| origin.print == save.origin.print)
        };
        let resumed = shelf.saves.iter().filter(is_wanted).find_map(|save| Self::resume(&world, kind, save));
        let mut session = resumed.unwrap_or_else(|| {
            let origin = request.origin.clone().unwrap_or_else(|| Origin::fresh((world.random)()));
            Self::dealt(&world, kind, &mode, origin, None)
        });
        session.take_over();
        session
    }

    fn resume(world: &World, kind: &'static Kind, save: &Save) -> Option<Self> {
        let replayed = (kind.set_up)(&save.mode, &save.deal).and_then(|mut game| {
            let mut words = save.moves.split(' ').filter(|word| !word.is_empty());
            words.all(|word| game.play_word(word).is_ok()).then_some(game)
        });
        if replayed.is_none() {
            set_aside(world, &save.key, Damage::Unreadable);
        }
        Some(Self { world: world.clone(), kind, save: save.clone(), game: replayed?, has_previous: false })
    }

    fn dealt(world: &World, kind: &'static Kind, mode: &str, origin: Origin, deal: Option<String>) -> Self {
        let mut dice = origin.dice(kind.about.id, mode);
        let deal = deal.unwrap_or_else(|| match origin.is_board() {
            true => (kind.deal_board)(&origin.value, &mut dice),
            false => (kind.deal)(mode, &mut dice),
        });
        let Some(game) = (kind.set_up)(mode, &deal) else {
            unreachable!("a game can set up what it deals");
        };
        let id = (world.random)();
        let key = format!("{}{id}", shelf::prefix(&kind.about, mode));
        let (mode, moves) = (mode.into(), String::new());
        let save =
            Save { key, id, rank: 0, mode, origin, deal, moves, milliseconds: 0, over: false, pages: 0 };
        Self { world: world.clone(), kind, save, game, has_previous: false }
    }

    /// Makes this the game in progress on its shelf.
    fn take_over(&mut self) {
        let shelf = read_shelf(&self.world, self.kind, &self.save.mode);
        if shelf.saves.first() != Some(&self.save) {
            shelf.put_on_top(&mut self.save);
        }
        self.has_previous = shelf.saves.iter().any(|other| other.key != self.save.key && other.is_played());
        // In case the page closed between saving the last move and recording it.
        self.record();
    }

    pub fn kind(&self) -> &'static Kind {
        self.kind
    }

    pub fn save(&self) -> &Save {
        &self.save
    }

    pub fn game(&self) -> &dyn AnyGame {
        &*self.game
    }

    pub fn has_previous(&self) -> bool {
        self.has_previous
    }

    pub fn measure(&self) -> Measure {
        self.kind.about.mode(&self.save.mode).measure
    }

    pub fn seconds(&self) -> u32 {
        self.save.milliseconds / 1000
    }

    /// Makes a written move and saves it, or says why not.
    pub fn play(&mut self, word: &str) -> Result<(), Unplayed> {
        if !self.is_as_stored() && self.catch_up() {
            return Err(Unplayed::CaughtUp);
        }
        self.game.play_word(word).map_err(Unplayed::Refused)?;
        self.save.moves += word;
        self.save.moves.push(' ');
        self.save.over = self.game.is_over();
        self.save.write(&*self.world.saves);
        self.record();
        Ok(())
    }

    /// Runs the clock on. A clock is never a reason to write over anything.
    pub fn pass_time(&mut self, milliseconds: u32) {
        if !self.is_as_stored() {
            match Save::read(&*self.world.saves, &self.save.key) {
                Ok(stored) if stored.moves == self.save.moves => self.save = stored,
                _ => return,
            }
        }
        if self.game.state() == State::Playing {
            self.save.milliseconds = self.save.milliseconds.saturating_add(milliseconds);
            self.save.write(&*self.world.saves);
        }
    }

    pub fn reopen(&mut self, request: Request) {
        *self = Self::open(self.world.clone(), self.kind, request);
    }

    /// Starts a game on a fresh deal.
    pub fn new_game(&mut self) {
        self.start(&self.save.mode.clone(), Origin::fresh((self.world.random)()), None);
    }

    /// Starts the same deal over, as another game.
    pub fn try_again(&mut self) {
        let Save { mode, origin, deal, .. } = self.save.clone();
        self.start(&mode, origin, Some(deal));
    }

    /// Starts a game, on the given deal or else on the origin's.
    pub fn start(&mut self, mode: &str, origin: Origin, deal: Option<String>) {
        *self = Self::dealt(&self.world, self.kind, mode, origin, deal);
        self.take_over();
    }

    /// Goes back to the game that this one replaced. This one goes underneath the rest, so
    /// restoring again and again comes round to every game that is kept.
    pub fn restore(&mut self) {
        let world = self.world.clone();
        let mut shelf = read_shelf(&world, self.kind, &self.save.mode);
        let underneath = shelf.rank_underneath();
        if !shelf.saves.is_empty() {
            let mut current = shelf.saves.remove(0);
            for unplayed in shelf.saves.iter().chain([&current]).filter(|save| !save.is_played()) {
                unplayed.remove(&*world.saves);
            }
            if current.is_played() {
                current.rank = underneath;
                current.write(&*world.saves);
            }
        }
        self.catch_up();
    }

    /// Follows what is stored, which another tab may have changed. Says whether the game changed.
    pub fn catch_up(&mut self) -> bool {
        let world = self.world.clone();
        let shelf = read_shelf(&world, self.kind, &self.save.mode);
        match shelf.saves.first() {
            Some(top) if top.key == self.save.key && top.moves == self.save.moves => {
                self.save = top.clone();
                self.has_previous = shelf.saves[1..].iter().any(Save::is_played);
                false
            }
            _ => {
                let mode = self.kind.about.save_per_mode.then(|| self.save.mode.clone());
                self.reopen(Request { mode, origin: None });
                true
            }
        }
    }

    fn is_as_stored(&self) -> bool {
        self.world.saves.get(&self.save.key) == Some(self.save.head())
    }

    pub fn outcome(&self) -> Option<Outcome> {
        let mut outcome = self.game.outcome()?;
        if outcome.won && self.measure() == Measure::Time {
            outcome.score = Some(self.seconds());
        }
        Some(outcome)
    }

    fn record(&self) {
        if let Some(outcome) = self.outcome() {
            results::record(
                &*self.world.results,
                self.kind.about.id,
                &self.save.mode,
                Entry::of(&self.save, outcome),
            );
        }
    }

    /// A line to share, which says how it went and nothing of the deal.
    pub fn boast(&self) -> String {
        let about = &self.kind.about;
        let mut text = format!("Recess: {}", about.name);
        if about.has_modes() {
            text += &format!(", {}", about.label(&self.save.mode));
        }
        if let Some(day) = self.save.origin.day() {
            text += &format!(", daily {day}");
        }
        let Some(Outcome { won, score, aided, .. }) = self.outcome() else {
            return text + ". Play the same game:";
        };
        let result = match (score, self.measure()) {
            (Some(score), measure @ Measure::Most(..)) => format!("I reached {}", measure.show(score)),
            (Some(score), measure) => format!("I won in {}", measure.show(score)),
            (None, _) => if won { "I won" } else { "It beat me" }.into(),
        };
        format!("{text}. {result}{}. Your turn:", if aided { ", with help" } else { "" })
    }
}

fn read_shelf<'a>(world: &'a World, kind: &Kind, mode: &str) -> Shelf<'a> {
    let shelf = Shelf::read(&*world.saves, &shelf::prefix(&kind.about, mode));
    for (key, damage) in &shelf.damaged {
        set_aside(world, key, *damage);
    }
    shelf
}

fn set_aside(world: &World, key: &str, damage: Damage) {
    shelf::set_aside(&*world.saves, key);
    let cause = match damage {
        Damage::Unreadable => "is damaged and can't be read",
        Damage::Newer => "is from a newer version of Recess",
    };
    (world.warn)(&format!(
        "A saved game {cause}. It has been set aside whole, and is in any export you make."
    ));
}
