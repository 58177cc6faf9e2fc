//! The jigsaw table: interlocking pieces that snap to their true neighbours anywhere.

mod count;
pub mod cut;
mod deal;
mod index;
mod layout;
mod moves;
mod spread;
mod subject;

pub use count::{Count, WrongCount};
pub use cut::{Cut, Piece};
pub use deal::{Deal, OUR_SHAPE};
pub use moves::{Move, Placement};
pub use spread::{Clump, ClumpId, Spread};
pub use subject::{MOST_FOR_DRAWINGS, Subject};

use super::{Dice, Game, Measure, Outcome, State};
use kurbo::{Rect, Vec2};

/// A clump joins a neighbour when it is dropped this near its place, in pieces.
pub const SNAP: f64 = 0.3;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Event {
    /// What lay within `from` was put down within `to`.
    Moved {
        from: Rect,
        to: Rect,
        joined: bool,
    },
    Tidied,
    Hinted,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    Finished,
    NoSuchPiece,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Table {
    deal: Deal,
    spread: Spread,
    aided: bool,
}

impl Table {
    /// How many clumps a saved puzzle has, worked out without laying its pieces.
    pub fn clumps_left<'a>(cut: &Cut, snapshot: Option<&str>, moves: impl Iterator<Item = &'a str>) -> u32 {
        let joins = |word: &str| if let Ok(Move::Drop(_, joins)) = word.parse() { joins.len() } else { 0 };
        let before = snapshot.map_or(cut.pieces() as usize, |snapshot| snapshot.matches(';').count());
        before.saturating_sub(moves.map(joins).sum()).max(1) as u32
    }

    pub fn dealt(&self) -> Deal {
        self.deal
    }

    pub fn spread(&self) -> &Spread {
        &self.spread
    }

    /// The move that carries these pieces' clumps `by` so far and puts them down. The table's
    /// edge stops them all together, so they land as they lay.
    pub fn carry(&self, pieces: &[Piece], by: Vec2) -> Move {
        let spread = &self.spread;
        let by = spread.bounds_of(pieces.iter().copied()).map_or(by, |area| spread.keep_on_table(area, by));
        let placement = |piece: Piece| Placement::new(piece, spread.square(piece).origin().to_vec2() + by);
        match *pieces {
            [piece] => Move::Drop(placement(piece), self.snaps(piece, spread.clump(piece).offset + by)),
            _ => Move::Shift(pieces.iter().copied().map(placement).collect()),
        }
    }

    /// The shortest way that a piece's clump, once carried `by` so far, has still to go to fit.
    pub fn way_to_fit(&self, piece: Piece, by: Vec2) -> Option<Vec2> {
        let offset = |piece| self.spread.clump(piece).offset;
        let ways = self.mates(piece).map(|mate| offset(mate) - offset(piece) - by);
        ways.min_by(|a, b| a.hypot2().total_cmp(&b.hypot2()))
    }

    /// The true neighbours of a piece's clump that aren't yet joined to it.
    pub fn mates(&self, piece: Piece) -> impl Iterator<Item = Piece> {
        let spread = &self.spread;
        let neighbours = spread.clump(piece).pieces.iter().flat_map(|&own| spread.cut.neighbours(own));
        neighbours.filter(move |&other| spread.id(other) != spread.id(piece))
    }

    /// The clumps that a piece's clump would join at that offset.
    fn snaps(&self, piece: Piece, offset: Vec2) -> Vec<ClumpId> {
        let spread = &self.spread;
        let near = |other: Piece, offset: Vec2| (spread.clump(other).offset - offset).hypot2() <= SNAP * SNAP;
        // Snapping to the largest may bring more within reach.
        let largest =
            self.mates(piece).filter(|&mate| near(mate, offset)).min_by_key(|&mate| spread.height(mate));
        let settled = largest.map_or(offset, |mate| spread.clump(mate).offset);
        let mates = self.mates(piece).filter(|&mate| near(mate, offset) || near(mate, settled));
        let mut joins = Vec::new();
        for clump in mates.map(|mate| spread.id(mate)) {
            if let Err(place) = joins.binary_search(&clump) {
                joins.insert(place, clump);
            }
        }
        joins
    }

    fn put_down(&mut self, placements: &[Placement], joins: &[Piece]) -> Result<Event, Refusal> {
        let moved = || placements.iter().map(|placement| placement.piece);
        if moved().chain(joins.iter().copied()).any(|piece| piece >= self.spread.cut.pieces()) {
            return Err(Refusal::NoSuchPiece);
        }
        let from = self.spread.bounds_of(moved()).unwrap_or_default();
        for placement in placements {
            let home = self.spread.cut.home(placement.piece).origin().to_vec2();
            self.spread.place(placement.piece, placement.corner() - home);
        }
        let to = self.spread.bounds_of(moved()).unwrap_or_default();
        for &other in joins {
            self.spread.join(placements[0].piece, other);
        }
        Ok(Event::Moved { from, to, joined: !joins.is_empty() })
    }
}

impl Game for Table {
    const ID: &'static str = "table";
    const SAVES_EACH_MODE: bool = false;

    type Mode = Count;
    type Deal = Deal;
    type Move = Move;
    type Event = Event;
    type Refusal = Refusal;

    fn deal(count: Count, dice: &mut Dice) -> Deal {
        Deal::new(Subject::draw(count.asked(), dice), OUR_SHAPE, count, dice)
    }

    fn set_up(_: Count, deal: Deal) -> Option<Self> {
        Some(Self { deal, spread: Spread::new(deal.cut()?), aided: false })
    }

    fn play(&mut self, turn: Move) -> Result<Event, Refusal> {
        match turn {
            _ if self.is_over() => Err(Refusal::Finished),
            Move::Drop(placement, joins) => self.put_down(&[placement], &joins),
            Move::Shift(placements) => self.put_down(&placements, &[]),
            Move::Tidy => {
                self.spread.tidy();
                Ok(Event::Tidied)
            }
            Move::Hint => {
                self.aided = true;
                Ok(Event::Hinted)
            }
        }
    }

    fn state(&self) -> State {
        if self.spread.clump_count() == 1 { State::Won } else { State::Playing }
    }

    fn outcome(&self) -> Option<Outcome> {
        self.is_over().then_some(Outcome { won: true, aided: self.aided, ..Outcome::default() })
    }

    fn measure(_: Count) -> Measure {
        Measure::Time
    }

    fn snapshot(&self) -> Option<String> {
        Some(format!("{} {}", u32::from(self.aided), self.spread.snapshot()))
    }

    fn restored(self, snapshot: &str) -> Option<Self> {
        let (aided, spread) = snapshot.split_once(' ')?;
        Some(Self { spread: self.spread.restored(spread)?, aided: aided == "1", ..self })
    }

    fn is_slow_to_replay(event: Event) -> bool {
        event == Event::Tidied
    }

    /// Where a Tidy lays a piece matters only if that piece is joined before the next Tidy.
    fn is_superseded(turn: &Move, later: &[Move]) -> bool {
        let joins = |turn: &Move| matches!(turn, Move::Drop(_, joins) if !joins.is_empty());
        *turn == Move::Tidy && later.iter().take_while(|turn| !joins(turn)).any(|turn| *turn == Move::Tidy)
    }

    fn counts_as(count: Count, deal: &str) -> Count {
        match deal.parse().ok().and_then(Deal::cut) {
            Some(cut) if cut.pieces() != count.pieces() => Count::Exactly(cut.pieces()),
            _ => count,
        }
    }
}
