//! Where every piece lies, and which are joined.

mod snapshot;

use super::cut::TAB_REACH;
use super::{Cut, Piece, index::Index, layout::Layout};
use crate::rules::Dice;
use kurbo::{Point, Rect, Shape, Vec2};
use std::cmp::Reverse;

/// Joined pieces. A loose piece is a clump of one.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Clump {
    pub pieces: Vec<Piece>,
    /// From the pieces' places in the picture to their places on the table.
    pub offset: Vec2,
    /// Their squares' bounds in the picture.
    home: Rect,
    /// When it was last moved, for which of two equal clumps lies on top.
    moved: u32,
}

impl Clump {
    /// Its squares' bounds on the table. Tabs reach a little further.
    pub fn bounds(&self) -> Rect {
        self.home + self.offset
    }
}

/// A clump's number, which is that of one of its pieces.
pub type ClumpId = Piece;

#[derive(Clone, Debug, PartialEq)]
pub struct Spread {
    pub cut: Cut,
    pub bounds: Rect,
    /// A union-find in which the smaller clump is relabelled, so that finding is one look-up.
    clump_of: Vec<ClumpId>,
    clumps: Vec<Clump>,
    index: Index,
    dealt: Vec<Piece>,
    clump_count: u32,
    moves: u32,
}

impl Spread {
    pub fn new(cut: Cut) -> Self {
        let Layout { places, bounds } = Layout::of(&cut);
        let pieces = cut.pieces();
        let loose = |piece| Clump { pieces: vec![piece], home: cut.home(piece), ..Clump::default() };
        let order = Dice::for_event(cut.seed, 2 * pieces as usize).order(pieces as usize);
        let mut spread = Self {
            cut,
            bounds,
            clump_of: (0..pieces).collect(),
            clumps: (0..pieces).map(loose).collect(),
            index: Index::new(bounds, pieces),
            dealt: order.into_iter().map(|piece| piece as Piece).collect(),
            clump_count: pieces,
            moves: 0,
        };
        spread.lay(spread.dealt.clone(), places);
        spread
    }

    pub fn clump_count(&self) -> u32 {
        self.clump_count
    }

    /// The pieces in the order in which they were laid out, which gives nothing away.
    pub fn dealt(&self) -> &[Piece] {
        &self.dealt
    }

    pub fn id(&self, piece: Piece) -> ClumpId {
        self.clump_of[piece as usize]
    }

    pub fn clump(&self, piece: Piece) -> &Clump {
        &self.clumps[self.id(piece) as usize]
    }

    pub fn is_loose(&self, piece: Piece) -> bool {
        self.clump(piece).pieces.len() == 1
    }

    /// A piece's square on the table.
    pub fn square(&self, piece: Piece) -> Rect {
        self.cut.home(piece) + self.clump(piece).offset
    }

    /// The bounds of all the pieces.
    pub fn extent(&self) -> Rect {
        let clumps = self.clumps.iter().filter(|clump| !clump.pieces.is_empty());
        clumps.map(Clump::bounds).reduce(|a, b| a.union(b)).unwrap_or(self.bounds)
    }

    /// Higher lies on top: small above large, then the last moved.
    pub fn height(&self, piece: Piece) -> impl Ord + use<> {
        let clump = self.clump(piece);
        (Reverse(clump.pieces.len()), clump.moved, self.id(piece))
    }

    /// Whether any part of the piece, tabs included, may be in the area.
    pub fn touches(&self, piece: Piece, area: Rect) -> bool {
        self.square(piece).inflate(TAB_REACH, TAB_REACH).overlaps(area)
    }

    /// The pieces that [`Spread::touches`] the area, in no order.
    pub fn within(&self, area: Rect) -> impl Iterator<Item = Piece> {
        self.index.near(area.inflate(1.0, 1.0)).filter(move |&piece| self.touches(piece, area))
    }

    /// The topmost shown piece whose real outline holds the point.
    pub fn piece_at(&self, point: Point, is_shown: &dyn Fn(Piece) -> bool) -> Option<Piece> {
        let holds = |&piece: &Piece| self.cut.outline(piece).contains(point - self.clump(piece).offset);
        let near = self.within(Rect::from_points(point, point));
        near.filter(|&piece| is_shown(piece)).filter(holds).max_by_key(|&piece| self.height(piece))
    }

    /// The bounds of these pieces' clumps.
    pub fn bounds_of(&self, pieces: impl IntoIterator<Item = Piece>) -> Option<Rect> {
        pieces.into_iter().map(|piece| self.clump(piece).bounds()).reduce(|a, b| a.union(b))
    }

    /// The nearest shift to `by` that keeps all of an area on the table.
    pub fn keep_on_table(&self, area: Rect, by: Vec2) -> Vec2 {
        let table = self.bounds;
        Vec2::new(
            by.x.min(table.x1 - area.x1).max(table.x0 - area.x0),
            by.y.min(table.y1 - area.y1).max(table.y0 - area.y0),
        )
    }

    pub(super) fn place(&mut self, piece: Piece, offset: Vec2) {
        let (id, offset) = (self.id(piece) as usize, self.keep_on_table(self.clump(piece).home, offset));
        self.moves = self.moves.saturating_add(1);
        let clump = &mut self.clumps[id];
        clump.moved = self.moves;
        if std::mem::replace(&mut clump.offset, offset) != offset || clump.pieces.len() == 1 {
            for &piece in &clump.pieces {
                self.index.file(piece, self.cut.home(piece).center() + offset);
            }
        }
    }

    /// Joins two pieces' clumps. The smaller goes to the larger, and of equals `a` to `b`.
    pub(super) fn join(&mut self, a: Piece, b: Piece) {
        let (mut small, mut large) = (self.id(a), self.id(b));
        if small == large {
            return;
        } else if self.clump(a).pieces.len() > self.clump(b).pieces.len() {
            (small, large) = (large, small);
        }
        let gone = std::mem::take(&mut self.clumps[small as usize]);
        let kept = &mut self.clumps[large as usize];
        for &piece in &gone.pieces {
            self.clump_of[piece as usize] = large;
            self.index.file(piece, self.cut.home(piece).center() + kept.offset);
        }
        kept.pieces.extend(gone.pieces);
        kept.home = kept.home.union(gone.home);
        self.clump_count -= 1;
        // It may now hang over the side.
        self.place(large, self.clump(large).offset);
    }

    /// Lays the loose pieces out again, edge pieces first, clear of the clumps.
    pub(super) fn tidy(&mut self) {
        let (mut loose, inner): (Vec<Piece>, Vec<Piece>) = self
            .dealt
            .iter()
            .filter(|&&piece| self.is_loose(piece))
            .partition(|&&piece| self.cut.is_edge(piece));
        loose.extend(inner);
        let is_clear = |&place: &Point| {
            let needed = Rect::from_origin_size(place, (1.0, 1.0)).inflate(TAB_REACH, TAB_REACH);
            self.within(needed).all(|piece| self.is_loose(piece))
        };
        let places = Layout::of(&self.cut).places.into_iter().filter(is_clear).take(loose.len()).collect();
        self.lay(loose, places);
    }

    fn lay(&mut self, pieces: Vec<Piece>, places: Vec<Point>) {
        for (piece, place) in pieces.into_iter().zip(places) {
            self.place(piece, place - self.cut.home(piece).origin());
        }
    }
}
