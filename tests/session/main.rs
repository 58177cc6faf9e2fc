//! Saves, links, records and import, natively, on a store in memory.
#![cfg(not(target_arch = "wasm32"))]

mod archive;
mod device;
mod format1;
mod hostile;
mod links;
mod records;
mod saves;
#[path = "../common/seeded.rs"]
mod seeded;
mod tabs;

use device::Device;
use recess::rules::Game;
use recess::session::{Address, Date, Request, Session};
use recess::ui::play::Wording;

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
