use crate::rules::table::{ClumpId, Piece, Spread};
use kurbo::Rect;
use rustc_hash::FxHashSet;

/// The selected clumps, and what they are waiting for.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Selection {
    /// One piece of each clump. The last one leads: the frame goes round it.
    pieces: Vec<Piece>,
    clumps: FxHashSet<ClumpId>,
    /// Where they all lie, and where the leading piece does.
    bounds: Option<Rect>,
    lead_square: Option<Rect>,
    pub phase: Phase,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Phase {
    #[default]
    Chosen,
    /// A tap on the bare table moves it there.
    AwaitingPlace,
    /// The next piece that N finds is added to it.
    Kept,
    /// It has been moved, so the next piece or box starts another selection.
    Moved,
}

impl Selection {
    /// These pieces' clumps.
    pub fn of(spread: &Spread, mut pieces: Vec<Piece>, phase: Phase) -> Self {
        let mut clumps = FxHashSet::default();
        // Backwards, so that the last piece still leads.
        pieces.reverse();
        pieces.retain(|&piece| clumps.insert(spread.id(piece)));
        pieces.reverse();
        let bounds = spread.bounds_of(pieces.iter().copied());
        let lead_square = pieces.last().map(|&lead| spread.square(lead));
        Self { pieces, clumps, bounds, lead_square, phase }
    }

    pub fn pieces(&self) -> &[Piece] {
        &self.pieces
    }

    pub fn lead(&self) -> Option<Piece> {
        self.pieces.last().copied()
    }

    pub fn bounds(&self) -> Option<Rect> {
        self.bounds
    }

    pub fn lead_square(&self) -> Option<Rect> {
        self.lead_square
    }

    pub fn holds(&self, spread: &Spread, piece: Piece) -> bool {
        self.clumps.contains(&spread.id(piece))
    }

    /// What a piece or a box that is being added joins.
    pub fn open_to_more(&self) -> &[Piece] {
        if self.phase == Phase::Moved { &[] } else { &self.pieces }
    }
}
