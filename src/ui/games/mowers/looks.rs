//! How the lawn is drawn: what is on each square, and where it has just come from.

use super::words;
use crate::rules::mowers::{Action, Advice, Chase, Lawn, SINKHOLE_REACH, Thing, Turn};
use crate::rules::{Direction, Game, Square};
use crate::ui::play::{Backdrop, Mark, Thumbnail};
use crate::ui::widgets::grid::{Board, Look};

/// On a lawn that began with more mowers than this, they neither turn nor glide: so many
/// moving pictures would hold up the next move.
const MOST_TO_ANIMATE: usize = 40;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct LawnLook {
    pub thing: Option<Thing>,
    pub is_fatal: bool,
    pub is_hint: bool,
    facing: Option<Direction>,
    /// With whether the turn is an odd one. Each animation has an odd and an even copy, so that
    /// it plays again each turn.
    motion: Option<(Motion, bool)>,
    /// Drawn the cheap way, on a crowded lawn.
    is_flat: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Motion {
    Glide(Direction),
    Crash,
    Sinkhole,
    Burrow,
}

/// The game's own position, with its hint and, if asked, the fatal squares round the mole.
pub fn now(chase: &Chase, marks_danger: bool) -> Board<LawnLook> {
    let lawn = chase.lawn();
    let hint = if let Some(Advice::Go(direction)) = chase.advice() {
        Some(lawn.mole().step(direction))
    } else {
        None
    };
    let mut board = after(chase.turns(), hint);
    for square in Direction::all().map(|direction| lawn.mole().step(direction)) {
        if let Some(look) = board.at(square).filter(|_| marks_danger && !chase.is_over()) {
            look.is_fatal = lawn.is_fatal(square) && matches!(look.thing, None | Some(Thing::Mole));
        }
    }
    board
}

/// The lawn after the last of these turns, of which there must be one.
pub fn after(turns: &[Turn], hint: Option<Square>) -> Board<LawnLook> {
    let lawn = &turns[turns.len() - 1].lawn;
    let (things, is_flat) = (lawn.things(), turns[0].lawn.mowers().len() > MOST_TO_ANIMATE);
    let mut board = Board::new(lawn.rows(), lawn.cols(), |square| {
        let thing = things[square.index(lawn.cols())];
        let is_turned = thing == Some(Thing::Mower) && !is_flat;
        let facing = is_turned.then(|| square.direction_to(lawn.mole()));
        LawnLook { thing, facing, is_flat, is_hint: hint == Some(square), ..LawnLook::default() }
    });
    if let ([.., before, turn], false) = (turns, is_flat) {
        add_motion(&mut board.looks, &before.lawn, turn, turns.len() % 2 == 1);
    }
    board
}

fn add_motion(looks: &mut [LawnLook], before: &Lawn, turn: &Turn, is_odd: bool) {
    let (lawn, cols) = (&turn.lawn, turn.lawn.cols());
    let mole = &mut looks[lawn.mole().index(cols)];
    let (facing, motion) = match turn.action {
        Some(Action::Step(direction)) => (Some(direction), Motion::Glide(direction)),
        Some(Action::Sinkhole) => (None, Motion::Sinkhole),
        _ => (None, Motion::Burrow),
    };
    (mole.facing, mole.motion) = (facing, Some((motion, is_odd)));
    let has_charged = |mower: &&Square| {
        let has_sunk = motion == Motion::Sinkhole && mower.distance(lawn.mole()) <= SINKHOLE_REACH;
        !turn.caught && !has_sunk
    };
    for &mower in before.mowers().iter().filter(has_charged) {
        let to = lawn.charge_of(mower);
        let look = &mut looks[to.index(cols)];
        let motion = if look.thing == Some(Thing::Rock) {
            Motion::Crash
        } else {
            Motion::Glide(mower.direction_to(to))
        };
        look.motion = Some((motion, is_odd));
    }
}

pub fn thumbnail(lawn: &Lawn) -> Thumbnail {
    let art = |thing| match thing {
        Thing::Mole => "mole.svg",
        Thing::Mower => "mower.svg",
        Thing::Rock => "rock.svg",
    };
    let mark = |(index, thing): (_, Option<_>)| {
        Some((Square::nth(index, lawn.cols()), Mark::Art(art(thing?), Direction::North)))
    };
    let marks = lawn.things().into_iter().enumerate().filter_map(mark).collect();
    Thumbnail { backdrop: Backdrop::Lawn, rows: lawn.rows(), cols: lawn.cols(), marks }
}

impl Look for LawnLook {
    fn class(&self) -> String {
        let mut class = String::from(self.facing.map_or("", Direction::abbreviation));
        if let Some((motion, is_odd)) = self.motion {
            class += if is_odd { " odd " } else { " even " };
            class.extend(match motion {
                Motion::Glide(direction) => ["go-", direction.abbreviation()],
                Motion::Crash => ["crash", ""],
                Motion::Sinkhole => ["sinkhole", ""],
                Motion::Burrow => ["burrow", ""],
            });
        }
        class + if self.is_flat { " flat" } else { "" } + if self.is_fatal { " fatal" } else { "" }
    }

    fn label(&self, square: Square) -> String {
        words::label(self, square)
    }

    fn holds(&self) -> Option<&'static str> {
        self.thing.map(|thing| match thing {
            Thing::Mole => "mole",
            Thing::Mower => "mower",
            Thing::Rock => "rock",
        })
    }

    fn is_hint(&self) -> bool {
        self.is_hint
    }
}

/// For the help page: three mowers crash as the mole waits twice.
pub fn crash() -> [Board<LawnLook>; 3] {
    let mut lawn: Lawn =
        "...M...-..M.M..-.......-.......-.......-...P...-.......".parse().expect("a whole board");
    std::array::from_fn(|_| {
        let board = after(&[Turn::dealt(lawn.clone())], None);
        lawn = lawn.after(Direction::Stay);
        board
    })
}
