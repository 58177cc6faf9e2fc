//! A position, and the one turn function that play, the solver and the dealer share.

use crate::rules::{Direction, Square};
use std::{hash, sync::Arc};

pub const SHORTEST_SIDE: usize = 3;
pub const LONGEST_SIDE: usize = 40;
pub const SINKHOLE_REACH: u8 = 3;

/// A set of squares, one word a row.
#[derive(Clone, Debug, PartialEq, Eq)]
struct Squares([u64; LONGEST_SIDE]);

// The solver lives in these few lines, and a build for size inlines nothing unasked.
impl Squares {
    const NONE: Self = Self([0; LONGEST_SIDE]);

    #[inline(always)]
    fn contains(&self, square: Square) -> bool {
        self.0[square.row as usize] >> square.col & 1 == 1
    }

    #[inline(always)]
    fn set(&mut self, square: Square, member: bool) {
        let row = &mut self.0[square.row as usize];
        *row = *row & !(1 << square.col) | (member as u64) << square.col;
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Thing {
    Mole,
    Mower,
    Rock,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Lawn {
    mole: Square,
    mowers: Vec<Square>,
    /// Shared, as most turns leave the rocks alone.
    rocks: Arc<Squares>,
    /// Stands for the rocks in a hash, where reading them all would be slow.
    rocks_fingerprint: u32,
    rows: u8,
    cols: u8,
}

impl hash::Hash for Lawn {
    fn hash<H: hash::Hasher>(&self, state: &mut H) {
        let mut mixed = self.rocks_fingerprint;
        for mower in &self.mowers {
            mixed = mixed.wrapping_mul(0x9e37_79b1) ^ (mower.row as u32) << 8 ^ mower.col as u32;
        }
        state.write_u32(mixed);
        self.mole.hash(state);
    }
}

impl Lawn {
    /// A lawn with only the mole on it.
    pub fn bare(rows: u8, cols: u8, mole: Square) -> Self {
        Self { mole, mowers: Vec::new(), rocks: Arc::new(Squares::NONE), rocks_fingerprint: 0, rows, cols }
    }

    /// Puts a thing on an empty square.
    pub fn put(&mut self, thing: Thing, square: Square) {
        match thing {
            Thing::Mole => self.mole = square,
            Thing::Mower => self.mowers.push(square),
            Thing::Rock => self.set_rock(square, true),
        }
    }

    fn set_rock(&mut self, square: Square, is_there: bool) {
        if self.rocks.contains(square) != is_there {
            Arc::make_mut(&mut self.rocks).set(square, is_there);
            self.rocks_fingerprint ^=
                (square.index(self.cols) as u32 + 1).wrapping_mul(0x85eb_ca6b).rotate_left(square.col.into());
        }
    }

    pub fn rows(&self) -> u8 {
        self.rows
    }

    pub fn cols(&self) -> u8 {
        self.cols
    }

    pub fn mole(&self) -> Square {
        self.mole
    }

    pub fn mowers(&self) -> &[Square] {
        &self.mowers
    }

    /// Up to `count` mowers, from the nearest to the mole outwards.
    pub fn nearest_mowers(&self, count: usize) -> Vec<Square> {
        let mut others = self.mowers.clone();
        let take_nearest = |_| {
            let nearest = (0..others.len()).min_by_key(|&index| others[index].distance(self.mole))?;
            Some(others.swap_remove(nearest))
        };
        (0..count).map_while(take_nearest).collect()
    }

    #[inline(always)]
    pub fn holds(&self, square: Square) -> bool {
        square.is_within(self.rows, self.cols)
    }

    pub fn thing_at(&self, square: Square) -> Option<Thing> {
        if square == self.mole {
            Some(Thing::Mole)
        } else if self.mowers.contains(&square) {
            Some(Thing::Mower)
        } else {
            (self.holds(square) && self.rocks.contains(square)).then_some(Thing::Rock)
        }
    }

    /// What is on each square, in reading order.
    pub fn things(&self) -> Vec<Option<Thing>> {
        let rock = |square| self.rocks.contains(square).then_some(Thing::Rock);
        let mut things: Vec<_> = Square::all(self.rows, self.cols).map(rock).collect();
        for mower in &self.mowers {
            things[mower.index(self.cols)] = Some(Thing::Mower);
        }
        things[self.mole.index(self.cols)] = Some(Thing::Mole);
        things
    }

    /// Whether a mower would run down a mole that ended its move there.
    pub fn is_fatal(&self, square: Square) -> bool {
        for mower in &self.mowers {
            if mower.distance(square) <= 1 {
                return true;
            }
        }
        false
    }

    /// Whether the mole can step or wait that way and live.
    pub fn is_safe(&self, direction: Direction) -> bool {
        let to = self.mole.step(direction);
        self.holds(to) && !self.rocks.contains(to) && !self.is_fatal(to)
    }

    pub fn safe_steps(&self) -> impl Iterator<Item = Direction> {
        Direction::all().filter(|&direction| self.is_safe(direction))
    }

    /// The position after a step or wait that [`Lawn::is_safe`].
    pub fn after(&self, direction: Direction) -> Self {
        let mut next = self.clone();
        next.mole = self.mole.step(direction);
        next.charge();
        next
    }

    pub fn open_sinkhole(&mut self) {
        let mole = self.mole;
        let sinks = |square: Square| square.distance(mole) <= SINKHOLE_REACH;
        self.mowers.retain(|&mower| !sinks(mower));
        for square in Square::all(self.rows, self.cols).filter(|&square| sinks(square)) {
            self.set_rock(square, false);
        }
    }

    /// Where a mower goes when they charge.
    #[inline(always)]
    pub fn charge_of(&self, mower: Square) -> Square {
        mower.towards(self.mole)
    }

    /// All mowers step at once. Those that meet make a rock, and a rock wrecks them.
    pub fn charge(&mut self) {
        let mut reached = Squares::NONE;
        let mut wrecks = false;
        for index in 0..self.mowers.len() {
            let to = self.charge_of(self.mowers[index]);
            self.mowers[index] = to;
            if reached.contains(to) {
                self.put(Thing::Rock, to);
            }
            reached.set(to, true);
            wrecks |= self.rocks.contains(to);
        }
        if wrecks {
            self.mowers.retain(|&mower| !self.rocks.contains(mower));
        }
    }
}
