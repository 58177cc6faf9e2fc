//! How the plot is drawn.

use super::words;
use crate::rules::truffle::Hunt;
use crate::rules::truffle::coach::{self, Patch, Verdict};
use crate::rules::{Direction, Game, Square};
use crate::ui::play::{Backdrop, Mark, Thumbnail};
use crate::ui::widgets::grid::{Board, Look};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct PlotLook {
    pub ground: Ground,
    pub coaching: Option<Coaching>,
    is_chosen: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Ground {
    Undug,
    /// Holds the way to the truffle.
    Miss(Direction),
    Hit,
    /// The truffle, shown after a loss.
    Truffle,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Coaching {
    Possible,
    Slip,
    Better,
}

pub fn board(hunt: &Hunt, has_coach: bool, chosen: Option<Square>) -> Board<PlotLook> {
    let patch = Some(Patch::left_in(hunt)).filter(|_| has_coach && !hunt.is_over());
    let slip = match coach::verdict(hunt) {
        Some(Verdict::WonDespite(slip) | Verdict::LostBy(slip)) if has_coach => Some(slip),
        _ => None,
    };
    Board::new(hunt.plot().side, hunt.plot().side, |square| PlotLook {
        ground: match (hunt.digs().contains(&square), hunt.truffle() == Some(square)) {
            (true, true) => Ground::Hit,
            (false, true) => Ground::Truffle,
            (true, false) => Ground::Miss(hunt.clue(square)),
            (false, false) => Ground::Undug,
        },
        coaching: match slip {
            Some(slip) if slip.dug == square => Some(Coaching::Slip),
            Some(slip) if slip.better == square => Some(Coaching::Better),
            _ => patch.is_some_and(|patch| patch.holds(square)).then_some(Coaching::Possible),
        },
        is_chosen: chosen == Some(square),
    })
}

pub fn thumbnail(hunt: &Hunt) -> Thumbnail {
    let art = |dig| match hunt.clue(dig) {
        Direction::Stay => Mark::Art("truffle.svg", Direction::North),
        clue => Mark::Art("hole.svg", clue),
    };
    let (side, marks) = (hunt.plot().side, hunt.digs().iter().map(|&dig| (dig, art(dig))).collect());
    Thumbnail { backdrop: Backdrop::Soil, rows: side, cols: side, marks }
}

impl Look for PlotLook {
    fn class(&self) -> String {
        let facing = if let Ground::Miss(clue) = self.ground { clue.abbreviation() } else { "" };
        let coaching = self.coaching.map_or("", |coaching| match coaching {
            Coaching::Possible => "possible",
            Coaching::Slip => "slip",
            Coaching::Better => "better",
        });
        [facing, coaching, if self.is_chosen { "chosen" } else { "" }].join(" ")
    }

    fn label(&self, square: Square) -> String {
        words::label(self, square)
    }

    fn holds(&self) -> Option<&'static str> {
        match self.ground {
            Ground::Undug => None,
            Ground::Miss(_) => Some("miss"),
            Ground::Hit => Some("hit"),
            Ground::Truffle => Some("truffle"),
        }
    }
}

/// For the help page: the plot after each dig of a hunt that halves it.
pub fn halving() -> [Board<PlotLook>; 4] {
    let mut hunt = Hunt::set_up(Default::default(), Square::new(6, 9)).expect("the square is on the plot");
    std::array::from_fn(|_| {
        hunt.play(Patch::left_in(&hunt).middle()).expect("halving needs four tries here");
        board(&hunt, true, None)
    })
}
