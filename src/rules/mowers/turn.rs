use super::{Action, Lawn};

/// A position, and how it came about.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Turn {
    pub lawn: Lawn,
    /// None for a lawn as dealt.
    pub action: Option<Action>,
    pub caught: bool,
}

impl Turn {
    pub fn dealt(lawn: Lawn) -> Self {
        Self { lawn, action: None, caught: false }
    }
}

/// What happened in one turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Report {
    pub action: Action,
    /// Mowers, sunk ones included.
    pub wrecked: usize,
    pub left: usize,
    pub caught: bool,
}

impl Report {
    pub(super) fn new(before: &Lawn, action: Action, after: &Lawn, caught: bool) -> Self {
        let left = after.mowers().len();
        Self { action, wrecked: before.mowers().len() - left, left, caught }
    }

    /// On the last of these turns, unless that is the lawn as dealt.
    pub fn on_last(turns: &[Turn]) -> Option<Self> {
        let [.., before, last] = turns else { return None };
        Some(Self::new(&before.lawn, last.action?, &last.lawn, last.caught))
    }
}
