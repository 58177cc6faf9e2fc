use crate::rules::notation::Unreadable;
use std::str::FromStr;

/// Deals draw from this list by place, so a change to it changes what links deal.
const NAMES: [&str; 6] = ["pond", "burrow", "harvest", "greenhouse", "night", "winter"];

/// One of the drawings that the jigsaws are cut from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Picture(&'static str);

impl Picture {
    pub fn all() -> [Self; NAMES.len()] {
        NAMES.map(Self)
    }

    /// What saves call it, and the stem of its file.
    pub fn name(self) -> &'static str {
        self.0
    }
}

impl FromStr for Picture {
    type Err = Unreadable;

    fn from_str(name: &str) -> Result<Self, Unreadable> {
        Self::all().into_iter().find(|picture| picture.name() == name).ok_or(Unreadable)
    }
}
