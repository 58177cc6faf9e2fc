//! The pictures that the jigsaws are cut from.

/// One picture a line: its file's name, its title, and what each of its tiles shows.
const PICTURES: &str = include_str!("pictures.txt");

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Picture(&'static str);

impl Picture {
    pub fn all() -> Vec<Self> {
        PICTURES.split('\n').filter(|line| !line.is_empty()).map(Self).collect()
    }

    pub fn named(name: &str) -> Option<Self> {
        Self::all().into_iter().find(|picture| picture.name() == name)
    }

    fn field(self, index: usize) -> &'static str {
        self.0.split('|').nth(index).unwrap_or_default()
    }

    pub fn name(self) -> &'static str {
        self.field(0)
    }

    pub fn title(self) -> &'static str {
        self.field(1)
    }

    /// A few words on a tile, from 0, for a player who can't see it.
    pub fn detail(self, tile: usize) -> &'static str {
        self.field(tile + 2)
    }
}
