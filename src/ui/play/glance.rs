use crate::rules::{Direction, Square};

/// A saved game at a glance, for the page that lists them.
#[derive(Clone, Debug, PartialEq)]
pub struct Glance {
    pub progress: String,
    pub thumbnail: Thumbnail,
}

/// A small picture of a game: marks on the squares of a backdrop.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Thumbnail {
    pub backdrop: Backdrop,
    pub rows: u8,
    pub cols: u8,
    pub marks: Vec<(Square, Mark)>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub enum Backdrop {
    /// The picture on the game's card.
    #[default]
    Card,
    /// A file of `public/art`.
    Art(String),
    /// The player's photo, by its key.
    Photo(String),
    Lawn,
    Soil,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Mark {
    /// A file of `public/art`, turned so that its top points that way.
    Art(&'static str, Direction),
    /// Dims the backdrop.
    Veil,
}

impl Thumbnail {
    pub fn of(backdrop: Backdrop) -> Self {
        Self { backdrop, ..Self::default() }
    }
}
