//! A spread as text. Each clump is `MOVED,X,Y,PIECE…;` in hexadecimal. `X` and `Y` are the bits of
//! its offset, so that a puzzle that is opened again is exactly the one that was left.

use super::{Clump, Spread};
use kurbo::Vec2;
use std::fmt::Write;

impl Spread {
    pub(in crate::rules::table) fn snapshot(&self) -> String {
        let mut text = String::new();
        for Clump { pieces, offset, moved, .. } in self.clumps.iter().filter(|clump| !clump.pieces.is_empty())
        {
            _ = write!(text, "{moved:x},{:x},{:x}", offset.x.to_bits(), offset.y.to_bits());
            pieces.iter().for_each(|piece| _ = write!(text, ",{piece:x}"));
            text.push(';');
        }
        text
    }

    /// Gives nothing unless the text has each piece once.
    pub(in crate::rules::table) fn restored(mut self, snapshot: &str) -> Option<Self> {
        let mut unplaced = std::mem::take(&mut self.clumps);
        self.clumps = vec![Clump::default(); unplaced.len()];
        (self.clump_count, self.moves) = (0, 0);
        for text in snapshot.strip_suffix(';')?.split(';') {
            let mut numbers = text.split(',').map(|number| u64::from_str_radix(number, 16).ok());
            let [moved, x, y] = [numbers.next()??, numbers.next()??, numbers.next()??];
            let mut clump = Clump { moved: u32::try_from(moved).ok()?, ..Clump::default() };
            for piece in numbers {
                let loose = unplaced.get_mut(usize::try_from(piece?).ok()?)?;
                clump.home = if clump.pieces.is_empty() { loose.home } else { clump.home.union(loose.home) };
                clump.pieces.push(loose.pieces.pop()?);
            }
            let offset =
                Some(Vec2::new(f64::from_bits(x), f64::from_bits(y))).filter(|offset| offset.is_finite());
            clump.offset = self.keep_on_table(clump.home, offset?);
            let id = *clump.pieces.first()?;
            for &piece in &clump.pieces {
                self.clump_of[piece as usize] = id;
                self.index.file(piece, self.cut.home(piece).center() + clump.offset);
            }
            self.moves = self.moves.max(clump.moved);
            self.clump_count += 1;
            self.clumps[id as usize] = clump;
        }
        unplaced.iter().all(|loose| loose.pieces.is_empty()).then_some(self)
    }
}
