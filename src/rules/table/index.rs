//! Finds the pieces in a part of the table without looking at the rest.

use super::Piece;
use kurbo::{Point, Rect};

/// The side of a bucket, in pieces.
const BUCKET: f64 = 4.0;

/// Each piece is filed under the bucket that holds the centre of its square.
#[derive(Clone, Debug, PartialEq)]
pub struct Index {
    cols: usize,
    buckets: Vec<Vec<Piece>>,
    /// For each piece, its bucket and its place in it.
    filed: Vec<Option<(usize, usize)>>,
}

impl Index {
    pub fn new(bounds: Rect, pieces: u32) -> Self {
        let span = |length: f64| (length / BUCKET) as usize + 1;
        let cols = span(bounds.width());
        Self {
            cols,
            buckets: vec![Vec::new(); cols * span(bounds.height())],
            filed: vec![None; pieces as usize],
        }
    }

    fn locate(&self, point: Point) -> (usize, usize) {
        let rows = self.buckets.len() / self.cols;
        (((point.x / BUCKET) as usize).min(self.cols - 1), ((point.y / BUCKET) as usize).min(rows - 1))
    }

    pub fn file(&mut self, piece: Piece, centre: Point) {
        if let Some((bucket, place)) = self.filed[piece as usize] {
            self.buckets[bucket].swap_remove(place);
            if let Some(&moved) = self.buckets[bucket].get(place) {
                self.filed[moved as usize] = Some((bucket, place));
            }
        }
        let (col, row) = self.locate(centre);
        let bucket = row * self.cols + col;
        self.filed[piece as usize] = Some((bucket, self.buckets[bucket].len()));
        self.buckets[bucket].push(piece);
    }

    /// Every piece whose centre is in the area, and some that are near it.
    pub fn near(&self, area: Rect) -> impl Iterator<Item = Piece> {
        let (left, top) = self.locate(area.origin());
        let (right, bottom) = self.locate(Point::new(area.x1, area.y1));
        (top..=bottom).flat_map(move |row| {
            (left..=right).flat_map(move |col| self.buckets[row * self.cols + col].iter().copied())
        })
    }
}
