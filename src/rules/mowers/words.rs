//! What the game says about a turn and about a lawn.

use super::{Action, Advice, Chase, Lawn, Par, Style, Turn, campaign};
use crate::rules::{Game, Square, State, Way, count};

/// How many mowers a spoken summary locates.
const NEAREST: usize = 3;

fn mowers(number: usize) -> String {
    count(number, "mower", "mowers")
}

pub fn message(chase: &Chase) -> String {
    if let Some(advice) = chase.advice() {
        return hint(chase, advice);
    }
    let (stage, stages) = chase.progress();
    let turns = count(chase.turns_taken(), "turn", "turns");
    let par = match chase.par() {
        Par::Turns(par) => format!(" Par is {par}."),
        Par::None | Par::Unknown => String::new(),
    };
    let points = chase.points();
    match (chase.state(), chase.style()) {
        (State::Won, Style::Campaign) => {
            format!("You win! All {stages} lawns are free of mowers. Final score: {points}.")
        }
        (State::Lost, Style::Campaign) => {
            format!("A mower ran the mole down on lawn {} of {stages}. Final score: {points}.", stage + 1)
        }
        (State::Won, _) => format!("You win! Every mower is gone in {turns}.{par}"),
        _ if chase.is_cleared() => format!("Lawn {} cleared in {turns}.{par} Score: {points}.", stage + 1),
        (_, Style::Campaign) if chase.turns_taken() == 0 => {
            format!("Lawn {} of {stages}: {}. Make every mower crash.", stage + 1, campaign::name(stage))
        }
        (_, Style::Puzzle) if chase.turns_taken() == 0 => {
            "A puzzle, with no tricks and free undo. Make every mower crash.".into()
        }
        _ => turn(chase.turns()),
    }
}

/// What happened in the last of these turns.
pub fn turn(turns: &[Turn]) -> String {
    let [.., before, now] = turns else {
        return "Mowers chase the mole. Step so that they hit rocks or each other.".into();
    };
    let did = format!("You {}.", deed(now));
    let left = now.lawn.mowers().len();
    match before.lawn.mowers().len() - left {
        _ if now.caught => format!("{did} A mower ran the mole down."),
        0 => format!("{did} {} left.", mowers(left)),
        gone => format!("{did} {} wrecked, {left} left.", mowers(gone)),
    }
}

fn deed(turn: &Turn) -> String {
    match turn.action {
        Some(Action::Step(Way::STAY)) => "waited".into(),
        Some(Action::Step(way)) => format!("stepped {}", way.name()),
        Some(Action::Burrow(to)) => format!("burrowed to {}", to.spoken()),
        _ => "opened the sinkhole".into(),
    }
}

/// The turn that threw a win away, and what would have kept it.
pub fn slip(turn: &Turn, number: usize, win: &[Turn]) -> String {
    let (did, better) = (deed(turn), deed(&win[number]));
    let more = count(win.len() - number, "turn", "turns");
    format!("It became hopeless on turn {number}, when you {did}. Had you {better}, a win was {more} away.")
}

fn hint(chase: &Chase, advice: Advice) -> String {
    match advice {
        Advice::Go(Way::STAY) => "Hint: wait.".into(),
        Advice::Go(way) => format!("Hint: step {}.", way.name()),
        Advice::Hopeless if chase.tricks_left() > 0 => {
            "No steps win from here. Only a trick can help.".into()
        }
        Advice::Hopeless if chase.style() == Style::Puzzle => {
            "No steps win from here. Undo to find a way.".into()
        }
        Advice::Hopeless => "No steps win from here, and both tricks are used.".into(),
        Advice::Unknown => "This lawn has too many positions to work out a hint.".into(),
    }
}

/// " 2 north 1 east".
fn offset(from: Square, to: Square) -> String {
    let leg = |a: u8, b: u8, less: &str, more: &str| match usize::from(a.abs_diff(b)) {
        0 => String::new(),
        squares => format!(" {squares} {}", if b < a { less } else { more }),
    };
    leg(from.row, to.row, "north", "south") + &leg(from.col, to.col, "west", "east")
}

/// The nearest mowers and the safe steps, for a player who can't see the lawn.
pub fn summary(lawn: &Lawn) -> String {
    let mole = lawn.mole();
    let mut text = format!("Mole at {}. Nearest mowers:", mole.spoken());
    let mut others = lawn.mowers().to_vec();
    for _ in 0..NEAREST {
        if let Some(nearest) = (0..others.len()).min_by_key(|&index| others[index].distance(mole)) {
            text += &offset(mole, others.swap_remove(nearest));
            text += ",";
        }
    }
    text.pop();
    if lawn.safe_ways().count() == Way::ALL.len() {
        return text + ". Every move is safe.";
    }
    text += ". Safe:";
    for way in lawn.safe_ways() {
        text += &format!(" {},", way.name());
    }
    if text.pop() == Some(':') {
        text += ": no step";
    }
    text + "."
}
