use super::{OUR_SHAPE, cut};
use crate::rules::{GameMode, Params, notation};
use std::str::FromStr;

/// How many pieces a puzzle has, which is the table's mode.
///
/// ```
/// use recess::rules::table::Count;
///
/// let count: Count = "1,000".parse().unwrap();
/// assert_eq!((count.asked(), count.pieces()), (1000, 999));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Count {
    /// As asked for. The cut is the nearest grid to it.
    About(u32),
    /// As a photo came out, where its shape gave another grid than our pictures get.
    Exactly(u32),
}

/// It is no whole number from [`cut::FEWEST`] to [`cut::MOST`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct WrongCount;

impl Count {
    pub fn asked(self) -> u32 {
        let (Self::About(pieces) | Self::Exactly(pieces)) = self;
        pieces
    }

    /// The pieces that are really on the table.
    pub fn pieces(self) -> u32 {
        match self {
            Self::About(asked) => {
                let (cols, rows) = cut::nearest_grid(asked, OUR_SHAPE.0, OUR_SHAPE.1);
                cols * rows
            }
            Self::Exactly(pieces) => pieces,
        }
    }
}

impl Default for Count {
    fn default() -> Self {
        Self::About(100)
    }
}

/// A count as people type it: `1000`, `1,000` or `1 000`.
impl FromStr for Count {
    type Err = WrongCount;

    fn from_str(text: &str) -> Result<Self, WrongCount> {
        let mut groups = text.trim().split([',', ' ']);
        let mut digits = groups.next().unwrap_or_default().to_string();
        for group in groups {
            digits += Some(group).filter(|group| group.len() == 3).ok_or(WrongCount)?;
        }
        match notation::number(&digits) {
            Ok(pieces @ cut::FEWEST..=cut::MOST) => Ok(Self::About(pieces)),
            _ => Err(WrongCount),
        }
    }
}

impl GameMode for Count {
    type WrongValue = WrongCount;

    fn read(params: Params) -> Result<Option<Self>, WrongCount> {
        params("pieces").map(|text| text.parse()).transpose()
    }

    fn query(self) -> String {
        match self {
            _ if self == Self::default() => String::new(),
            Self::About(asked) => format!("pieces={asked}"),
            Self::Exactly(pieces) => format!("cut={pieces}"),
        }
    }

    fn from_query(query: &str) -> Self {
        let (name, number) = query.split_once('=').unwrap_or_default();
        let count: Self = number.parse().unwrap_or_default();
        if name == "cut" { Self::Exactly(count.asked()) } else { count }
    }
}
