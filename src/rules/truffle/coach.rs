//! What the clues leave possible, and where a hunt gave up a certain win.

use super::{Hunt, Plot};
use crate::rules::{Game, Square, State};
use std::cmp::Ordering;

/// The rows, or the columns, that may still hold the truffle: `from..to`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Span {
    from: u8,
    to: u8,
}

impl Span {
    fn len(self) -> u8 {
        self.to.saturating_sub(self.from)
    }

    fn holds(self, line: u8) -> bool {
        (self.from..self.to).contains(&line)
    }

    fn middle(self) -> u8 {
        self.from + self.len().saturating_sub(1) / 2
    }

    /// What is left when the truffle lies on that side of the line dug.
    fn narrowed(self, dug: u8, side: Ordering) -> Self {
        let (from, to) = match side {
            Ordering::Less => (0, dug),
            Ordering::Equal => (dug, dug + 1),
            Ordering::Greater => (dug + 1, self.to),
        };
        Self { from: from.max(self.from), to: to.min(self.to) }
    }

    /// The most that any clue from the line dug can leave.
    fn worst_after(self, dug: u8) -> u8 {
        let left = |side| self.narrowed(dug, side).len();
        left(Ordering::Less).max(left(Ordering::Greater))
    }
}

/// Halving finds one line among `lines` in as many tries as that number has binary digits.
fn tries_for(lines: u8) -> usize {
    (u8::BITS - lines.leading_zeros()) as usize
}

/// The squares that agree with the clues so far. They always form a rectangle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Patch {
    rows: Span,
    cols: Span,
}

impl Patch {
    pub fn whole(plot: Plot) -> Self {
        let all = Span { from: 0, to: plot.side };
        Self { rows: all, cols: all }
    }

    pub fn left_in(hunt: &Hunt) -> Self {
        hunt.digs.iter().fold(Self::whole(hunt.plot), |patch, &dig| patch.after(dig, hunt.truffle))
    }

    pub fn holds(self, square: Square) -> bool {
        self.rows.holds(square.row) && self.cols.holds(square.col)
    }

    /// The dig that halves it.
    pub fn middle(self) -> Square {
        Square::new(self.rows.middle(), self.cols.middle())
    }

    fn after(self, dig: Square, truffle: Square) -> Self {
        Self {
            rows: self.rows.narrowed(dig.row, truffle.row.cmp(&dig.row)),
            cols: self.cols.narrowed(dig.col, truffle.col.cmp(&dig.col)),
        }
    }

    /// Whether the tries left after this dig are enough, wherever in the patch the truffle is.
    fn stays_certain(self, dig: Square, tries_after: usize) -> bool {
        let worst = self.rows.worst_after(dig.row).max(self.cols.worst_after(dig.col));
        tries_for(worst) <= tries_after
    }
}

/// A dig that left a certain win to luck.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Slip {
    /// From 1.
    pub try_number: usize,
    pub dug: Square,
    pub better: Square,
}

/// The last slip. An earlier one that its clue repaid cost nothing.
pub fn slip(hunt: &Hunt) -> Option<Slip> {
    let mut patch = Patch::whole(hunt.plot);
    let mut slip = None;
    for (index, &dug) in hunt.digs.iter().enumerate() {
        let tries_after = hunt.plot.tries - index - 1;
        let better = patch.middle();
        if patch.stays_certain(better, tries_after) && !patch.stays_certain(dug, tries_after) {
            slip = Some(Slip { try_number: index + 1, dug, better });
        }
        patch = patch.after(dug, hunt.truffle);
    }
    slip
}

/// How well a finished hunt was played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// Every dig kept the win certain.
    Certain,
    /// The dig that found the truffle was a gamble.
    LuckyFind,
    WonDespite(Slip),
    LostBy(Slip),
}

pub fn verdict(hunt: &Hunt) -> Option<Verdict> {
    hunt.is_over().then(|| match slip(hunt) {
        None => Verdict::Certain,
        Some(slip) if slip.dug == hunt.truffle => Verdict::LuckyFind,
        Some(slip) if hunt.state() == State::Won => Verdict::WonDespite(slip),
        Some(slip) => Verdict::LostBy(slip),
    })
}
