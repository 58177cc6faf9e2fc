use crate::rules::{GameMode, Params, Square, notation};

/// The size of the plot, which is the game's mode.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Plot {
    pub side: u8,
    /// The fewest that always suffice.
    pub tries: usize,
}

/// `size` names no plot.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct WrongSize;

impl Plot {
    pub const SMALL: Self = Self { side: 7, tries: 3 };
    pub const STANDARD: Self = Self { side: 10, tries: 4 };
    pub const LARGE: Self = Self { side: 15, tries: 4 };

    pub fn holds(self, square: Square) -> bool {
        square.is_within(self.side, self.side)
    }
}

impl Default for Plot {
    fn default() -> Self {
        Self::STANDARD
    }
}

impl GameMode for Plot {
    type WrongValue = WrongSize;

    const LISTED: &'static [Self] = &[Self::SMALL, Self::STANDARD, Self::LARGE];

    fn read(params: Params) -> Result<Option<Self>, WrongSize> {
        let Some(size) = params("size") else { return Ok(None) };
        let listed = Self::LISTED.iter().find(|plot| notation::number(&size) == Ok(plot.side.into()));
        listed.copied().map(Some).ok_or(WrongSize)
    }

    fn query(self) -> String {
        if self == Self::STANDARD { String::new() } else { format!("size={}", self.side) }
    }
}
