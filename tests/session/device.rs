//! One browser, with a store in memory that is worked as the real one is.

use crate::{play, request, today};
use recess::rules::{Game, GameMode};
use recess::session::archive::{Archive, Gained};
use recess::session::{
    Applied, Change, Entry, Found, Head, Platform, Request, Session, Stats, Transaction, Wanted, is_folder,
    results, shelf,
};
use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::rc::Rc;

pub type Texts = BTreeMap<String, String>;

#[derive(Clone, Default)]
pub struct Device(Rc<State>);

#[derive(Default)]
pub struct State {
    pub texts: RefCell<Texts>,
    /// The bytes that have been read and written.
    pub traffic: Cell<usize>,
    pub last_applied: Cell<Option<Applied>>,
    /// While this is something, changes wait in it.
    pub unsaved: RefCell<Option<Vec<Change>>>,
    ticks: Cell<u32>,
}

impl std::ops::Deref for Device {
    type Target = State;

    fn deref(&self) -> &State {
        &self.0
    }
}

impl Device {
    /// One whose random numbers differ from a default one's.
    pub fn another() -> Self {
        Self(Rc::new(State { ticks: Cell::new(1_000_000), ..State::default() }))
    }

    pub fn run<T>(&self, mut work: impl FnMut(&mut Transaction) -> T) -> T {
        let (mut transaction, mut answer, mut texts) =
            (Transaction::default(), None, self.texts.borrow_mut());
        loop {
            let lacking = transaction.attempt(&mut |store| answer = Some(work(store)));
            if lacking.is_empty() {
                break;
            }
            for name in lacking {
                let is_named = |key: &String| *key == name || is_folder(&name) && key.starts_with(&name);
                let found = texts.range(name.clone()..).take_while(|(key, _)| is_named(key));
                let entries: Vec<Entry> = found.map(|(key, text)| (key.clone(), text.clone())).collect();
                self.traffic
                    .update(|bytes| bytes + entries.iter().map(|(_, text)| text.len()).sum::<usize>());
                transaction.supply(name, entries);
            }
        }
        for (key, text) in transaction.changes() {
            self.traffic.update(|bytes| bytes + text.map_or(0, str::len));
            match text {
                Some(text) => texts.insert(key.into(), text.into()),
                None => texts.remove(key),
            };
        }
        answer.unwrap()
    }

    pub fn apply(&self, change: &Change) {
        self.last_applied.set(Some(self.run(|store| change.apply(store))));
    }

    pub fn find<G: Game>(&self, request: &Request<G::Mode>) -> Found {
        self.run(|store| Found::read(store, &Wanted::of::<G>(request)))
    }

    pub fn open<G: Game>(&self, request: &Request<G::Mode>) -> Session<G> {
        let (device, ticking) = (self.clone(), self.clone());
        let keep = move |change| match device.unsaved.borrow_mut().as_mut() {
            Some(unsaved) => unsaved.push(change),
            None => device.apply(&change),
        };
        let tick = Rc::new(move || ticking.ticks.replace(ticking.ticks.get() + 1) + 1);
        let platform = Platform { keep: Rc::new(keep), random: tick.clone(), now: tick };
        let found = self.find::<G>(request);
        Session::resume(&platform, &found).unwrap_or_else(|| Session::deal(&platform, request, &found))
    }

    /// Opens a game, and makes moves that are parted by spaces.
    pub fn play<G: Game>(&self, query: &str, moves: &str) -> Session<G> {
        let mut session = self.open(&request::<G>(query));
        play(&mut session, moves);
        session
    }

    pub fn restore<G: Game>(&self, session: &Session<G>) -> Session<G> {
        self.open(&session.previous().expect("there is a game to restore"))
    }

    pub fn catch_up<G: Game>(&self, session: &mut Session<G>) -> bool {
        session.catch_up(self.run(|store| Found::read(store, &Wanted::again::<G>(session.save()))))
    }

    /// The last moves of each game that the shelf would list, in alphabetical order.
    pub fn kept(&self) -> Vec<String> {
        let heads = self.run(|store| shelf::heads(store, shelf::SAVES));
        let mut kept: Vec<_> =
            heads.into_iter().filter(Head::is_begun).map(|head| head.moves.trim().into()).collect();
        kept.sort();
        kept
    }

    pub fn stats<G: Game>(&self) -> Stats {
        self.stats_of::<G>("")
    }

    pub fn stats_of<G: Game>(&self, category: &str) -> Stats {
        let results = self.run(|store| results::all(store, G::ID, category));
        Stats::of(&results, G::measure(G::Mode::from_query(category)), today())
    }

    pub fn snapshot(&self) -> Texts {
        self.texts.borrow().clone()
    }

    pub fn export(&self) -> Archive {
        Archive::read(self.snapshot().into_iter().collect())
    }

    /// Imports twice, as the second time must change nothing.
    pub fn import(&self, archive: &Archive) -> Gained {
        let gained = self.run(|store| archive.merge_into(store));
        let once = self.snapshot();
        assert_eq!((self.run(|store| archive.merge_into(store)), self.snapshot()), (Gained::default(), once));
        gained
    }

    pub fn change(&self, key: &str, change: impl FnOnce(&str) -> String) -> String {
        let text = change(&self.texts.borrow()[key]);
        self.texts.borrow_mut().insert(key.into(), text.clone());
        text
    }

    pub fn holds_text(&self, text: &str) -> bool {
        self.texts.borrow().values().any(|stored| stored.contains(text))
    }

    /// The bytes that something reads and writes.
    pub fn cost<T>(&self, of: impl FnOnce() -> T) -> usize {
        self.traffic.set(0);
        of();
        self.traffic.get()
    }
}
