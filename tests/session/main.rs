//! Saves, links, records and import, natively, on a store in memory.
#![cfg(not(target_arch = "wasm32"))]

mod archive;
mod hostile;
mod links;
mod records;
mod saves;
#[path = "../common/seeded.rs"]
mod seeded;

use recess::rules::{Game, hiding::Hiding, jigsaw::Jigsaw, mowers::Chase, table::Table, truffle::Hunt};
use recess::session::{Address, Day, Kind, Memory, Record, Request, Session, Store, World, results};
use std::cell::{Cell, RefCell};
use std::rc::Rc;

fn kinds() -> [&'static Kind; 5] {
    [Kind::of::<Hiding>(), Kind::of::<Hunt>(), Kind::of::<Chase>(), Kind::of::<Jigsaw>(), Kind::of::<Table>()]
}

fn today() -> Day {
    Day::read("2027-01-02").unwrap()
}

fn request(kind: &Kind, query: &str) -> (Request, Option<String>) {
    let param = |name: &str| {
        url::form_urlencoded::parse(query.as_bytes())
            .find(|(key, _)| key == name)
            .map(|(_, value)| value.into())
    };
    Request::read(kind, &Address { param: &param, fold: &str::to_lowercase, latest_day: today() })
}

/// One browser: its storage, and what it has been warned of.
#[derive(Default)]
struct Device {
    store: Rc<Memory>,
    warnings: Rc<RefCell<Vec<String>>>,
    draws: Rc<Cell<u32>>,
}

impl Device {
    /// One whose random numbers differ from a default one's.
    fn another() -> Self {
        Self { draws: Rc::new(Cell::new(1000)), ..Self::default() }
    }

    fn open_kind(&self, kind: &'static Kind, query: &str) -> Session {
        let (draws, warnings) = (self.draws.clone(), self.warnings.clone());
        let world = World {
            saves: self.store.clone(),
            results: self.store.clone(),
            random: Rc::new(move || draws.replace(draws.get() + 1)),
            warn: Rc::new(move |warning| warnings.borrow_mut().push(warning.into())),
        };
        Session::open(world, kind, request(kind, query).0)
    }

    /// Opens a game, and makes moves that are parted by spaces.
    fn play<G: Game>(&self, query: &str, moves: &str) -> Session {
        let mut session = self.open_kind(Kind::of::<G>(), query);
        moves.split_whitespace().for_each(|word| session.play(word).unwrap());
        session
    }

    fn record<G: Game>(&self) -> Record {
        Record::of(&results::all(&*self.store, G::ABOUT.id, ""), G::ABOUT.mode("").measure, today())
    }

    fn snapshot(&self) -> Memory {
        (*self.store).clone()
    }

    fn holds_text(&self, text: &str) -> bool {
        self.store.keys("").iter().any(|key| self.store.get(key).unwrap() == text)
    }
}

/// The moves of the game in progress, then of each that "Restore previous game" comes to.
fn restorable(mut session: Session) -> Vec<String> {
    let mut games = vec![session.save().moves.trim().to_string()];
    loop {
        session.restore();
        let moves = session.save().moves.trim().to_string();
        if games.contains(&moves) {
            return games;
        }
        games.push(moves);
    }
}
