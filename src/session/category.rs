use super::{DealSource, Head};
use crate::rules::{Game, GameMode};

const BOARD: &str = "board";

/// What a game is called, and which results it is counted with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Category<M> {
    Mode(M),
    /// A position that someone wrote out, which may be as easy as they liked.
    Board,
}

impl<M: GameMode> Category<M> {
    pub fn of<G: Game<Mode = M>>(head: &Head) -> Self {
        match head.source {
            DealSource::Board(_) => Self::Board,
            _ => Self::Mode(G::counts_as(M::from_query(&head.mode), &head.deal)),
        }
    }

    /// Its part of the key that results are stored under.
    pub fn key(self) -> String {
        match self {
            Self::Mode(mode) => mode.query(),
            Self::Board => BOARD.into(),
        }
    }

    pub fn from_key(key: &str) -> Self {
        if key == BOARD { Self::Board } else { Self::Mode(M::from_query(key)) }
    }
}
