//! Saves, links, records and import, natively, on a store in memory.
#![cfg(not(target_arch = "wasm32"))]

mod archive;
mod hostile;
mod links;
mod records;
mod saves;
#[path = "../common/seeded.rs"]
mod seeded;

use recess::rules::{Game, GameMode};
use recess::session::{Address, Damage, Date, Memory, Platform, Request, Session, Stats, Store, results};
use recess::ui::play::Wording;
use std::cell::{Cell, RefCell};
use std::rc::Rc;

/// Calls a generic function for each game, and gives the answers.
macro_rules! each_game {
    ($function:ident $arguments:tt) => {{
        use recess::rules::{hiding::Hiding, jigsaw::Jigsaw, mowers::Chase, table::Table, truffle::Hunt};
        [
            $function::<Hiding> $arguments,
            $function::<Hunt> $arguments,
            $function::<Chase> $arguments,
            $function::<Jigsaw> $arguments,
            $function::<Table> $arguments,
        ]
    }};
}
use each_game;

fn today() -> Date {
    "2027-01-02".parse().unwrap()
}

fn with_address<T>(query: &str, read: impl FnOnce(&Address) -> T) -> T {
    let param = |name: &str| {
        let mut pairs = url::form_urlencoded::parse(query.as_bytes());
        pairs.find(|(key, _)| key == name).map(|(_, value)| value.into())
    };
    read(&Address { param: &param, fold: &str::to_lowercase, latest_date: today() })
}

fn request<G: Game>(query: &str) -> Request<G::Mode> {
    with_address(query, |address| {
        Request::read::<G>(address).unwrap_or_else(|_| Request::despite_error::<G>(address))
    })
}

/// Makes moves that are written as a save has them.
fn play<G: Game>(session: &mut Session<G>, moves: &str) {
    for word in moves.split_whitespace() {
        assert!(word.parse().is_ok_and(|turn| session.play(turn).is_ok()), "{word} is refused");
    }
}

fn message<G: Wording>(session: &Session<G>) -> String {
    session.game().message(session.last_event())
}

/// One browser: its storage, and what it has been warned of.
#[derive(Default)]
struct Device {
    store: Rc<Memory>,
    warnings: Rc<RefCell<Vec<Damage>>>,
    draws: Rc<Cell<u32>>,
}

impl Device {
    /// One whose random numbers differ from a default one's.
    fn another() -> Self {
        Self { draws: Rc::new(Cell::new(1000)), ..Self::default() }
    }

    /// Opens a game, and makes moves that are parted by spaces.
    fn play<G: Game>(&self, query: &str, moves: &str) -> Session<G> {
        let (draws, warnings) = (self.draws.clone(), self.warnings.clone());
        let platform = Platform {
            saves: self.store.clone(),
            results: self.store.clone(),
            random: Rc::new(move || draws.replace(draws.get() + 1)),
            on_damage: Rc::new(move |damage| warnings.borrow_mut().push(damage)),
        };
        let mut session = Session::open(platform, request::<G>(query));
        play(&mut session, moves);
        session
    }

    fn stats<G: Game>(&self) -> Stats {
        self.stats_of::<G>("")
    }

    fn stats_of<G: Game>(&self, category: &str) -> Stats {
        Stats::of(
            &results::all(&*self.store, G::ID, category),
            G::measure(G::Mode::from_query(category)),
            today(),
        )
    }

    fn snapshot(&self) -> Memory {
        (*self.store).clone()
    }

    fn holds_text(&self, text: &str) -> bool {
        self.store.keys("").iter().any(|key| self.store.get(key).unwrap() == text)
    }
}

/// The moves of the game in progress, then of each that "Restore previous game" comes to.
fn restorable<G: Game>(mut session: Session<G>) -> Vec<String> {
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
