//! How a picture is cut: the grid, and the curve of every edge.
//!
//! Lengths are in pieces: the piece in column `c` and row `r` is cut round the unit square at `(c, r)`.

use crate::rules::Dice;
use kurbo::{BezPath, CubicBez, ParamCurve, Point, Rect, Vec2};
use rustc_hash::FxHashSet;

pub const FEWEST: u32 = 6;
pub const MOST: u32 = 20_000;

/// No tab reaches further than this beyond its piece's square.
pub const TAB_REACH: f64 = 0.3;

/// A piece's number: its place in the picture, in reading order.
pub type Piece = u32;

/// Clockwise from the top.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Side {
    Top,
    Right,
    Bottom,
    Left,
}

impl Side {
    pub const ALL: [Self; 4] = [Self::Top, Self::Right, Self::Bottom, Self::Left];

    pub fn turned(self, quarters: usize) -> Self {
        Self::ALL[(self as usize + quarters) % 4]
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Cut {
    pub cols: u32,
    pub rows: u32,
    /// A piece's height over its width.
    pub tallness: f64,
    pub seed: u32,
}

/// The columns and rows nearest to `wanted` pieces that keep them near square.
pub fn nearest_grid(wanted: u32, width: u32, height: u32) -> (u32, u32) {
    // Ratios rather than logarithms, whose last digit differs between targets.
    let misfit = |a: f64, b: f64| (a / b).max(b / a);
    let cost = |&(cols, rows): &(u32, u32)| {
        let count = misfit(f64::from(cols * rows), f64::from(wanted));
        let shape = misfit(f64::from(width) / f64::from(cols), f64::from(height) / f64::from(rows));
        count * count * count * shape
    };
    (1..=wanted)
        .flat_map(|rows| [(wanted / rows, rows), (wanted / rows + 1, rows)])
        .filter(|(cols, rows)| (FEWEST..=MOST).contains(&(cols * rows)))
        .min_by(|a, b| cost(a).total_cmp(&cost(b)))
        .unwrap_or((FEWEST, 1))
}

impl Cut {
    pub fn pieces(&self) -> u32 {
        self.cols * self.rows
    }

    /// The piece's square in the picture.
    pub fn home(&self, piece: Piece) -> Rect {
        let (x, y) = (f64::from(piece % self.cols), f64::from(piece / self.cols));
        Rect::new(x, y, x + 1.0, y + 1.0)
    }

    pub fn neighbour(&self, piece: Piece, side: Side) -> Option<Piece> {
        let (col, row) = (piece % self.cols, piece / self.cols);
        match side {
            Side::Top => (row > 0).then(|| piece - self.cols),
            Side::Right => (col + 1 < self.cols).then_some(piece + 1),
            Side::Bottom => (row + 1 < self.rows).then_some(piece + self.cols),
            Side::Left => (col > 0).then(|| piece - 1),
        }
    }

    pub fn neighbours(&self, piece: Piece) -> impl Iterator<Item = Piece> {
        Side::ALL.into_iter().filter_map(move |side| self.neighbour(piece, side))
    }

    pub fn is_edge(&self, piece: Piece) -> bool {
        self.neighbours(piece).count() < Side::ALL.len()
    }

    /// The corner at which a side begins, going clockwise.
    pub fn corner(&self, piece: Piece, side: Side) -> Point {
        let Rect { x0, y0, x1, y1 } = self.home(piece);
        [(x0, y0), (x1, y0), (x1, y1), (x0, y1)][side as usize].into()
    }

    /// A side's curve, going clockwise: a shoulder, the tab's head and a shoulder.
    /// The picture's border has none.
    pub fn edge(&self, piece: Piece, side: Side) -> Option<[CubicBez; 3]> {
        let neighbour = self.neighbour(piece, side)?;
        let (along, across) = match side {
            Side::Top => (Vec2::new(1.0, 0.0), Vec2::new(0.0, 1.0)),
            Side::Right => (Vec2::new(0.0, 1.0), Vec2::new(1.0, 0.0)),
            // The neighbour's own curve backwards, so that the two match to the last bit.
            Side::Bottom | Side::Left => {
                let [a, b, c] = self.edge(neighbour, side.turned(2))?;
                return Some([c, b, a].map(|curve| CubicBez::new(curve.p3, curve.p2, curve.p1, curve.p0)));
            }
        };
        let mut dice = Dice::for_event(self.seed, piece as usize * 2 + side as usize);
        let across = if dice.below(2) == 0 { across } else { -across };
        let mut between = |low: f64, high: f64| low + (high - low) * dice.below(1001) as f64 / 1000.0;
        let (middle, size) = (between(0.44, 0.56), between(0.088, 0.108));
        let (lean, rise, fall) = (between(-0.04, 0.04), between(-0.05, 0.05), between(-0.05, 0.05));

        let start = self.corner(piece, side);
        let at = |x: f64, y: f64| start + along * x + across * y;
        let tab = |x: f64, y: f64| at(middle + x * size + lean * (y - 0.8) / 2.5, y * size);
        let (neck_in, neck_out) = (tab(-0.9, 0.8), tab(0.9, 0.8));
        Some([
            CubicBez::new(start, at(0.2, rise), tab(0.25, -0.9), neck_in),
            CubicBez::new(neck_in, tab(-2.6, 3.3), tab(2.6, 3.3), neck_out),
            CubicBez::new(neck_out, tab(-0.25, -0.9), at(0.8, fall), at(1.0, 0.0)),
        ])
    }

    pub fn outline(&self, piece: Piece) -> BezPath {
        self.outline_of(&[piece], &|other| other == piece, true)
    }

    /// The outline of several pieces as one shape, holes included. It has no line between two
    /// of them, so no seam can show. `is_member` must agree with `pieces`.
    pub fn outline_of(&self, pieces: &[Piece], is_member: &dyn Fn(Piece) -> bool, tabs: bool) -> BezPath {
        let joined = |piece, side| self.neighbour(piece, side).filter(|&other| is_member(other));
        let mut path = BezPath::new();
        let mut traced = FxHashSet::default();
        for &first in pieces {
            // Every closed line has a top side somewhere, so starting only there finds them all.
            if joined(first, Side::Top).is_some() || traced.contains(&first) {
                continue;
            }
            path.move_to(self.corner(first, Side::Top));
            let (mut piece, mut side) = (first, Side::Top);
            while side != Side::Top || traced.insert(piece) {
                match tabs.then(|| self.edge(piece, side)).flatten() {
                    Some(curves) => {
                        curves.iter().for_each(|curve| path.curve_to(curve.p1, curve.p2, curve.end()))
                    }
                    None => path.line_to(self.corner(piece, side.turned(1))),
                }
                // Turn right round this piece, go straight on to the next, or turn left.
                (piece, side) = match joined(piece, side.turned(1)) {
                    None => (piece, side.turned(1)),
                    Some(ahead) => joined(ahead, side).map_or((ahead, side), |left| (left, side.turned(3))),
                };
            }
            path.close_path();
        }
        path
    }
}
