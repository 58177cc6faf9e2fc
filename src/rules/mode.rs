use std::convert::Infallible;

/// Looks up a parameter of the address: trimmed, in lower case and never empty.
pub type Params<'a> = &'a dyn Fn(&str) -> Option<String>;

/// A way to play a game. The default is what the game's bare address opens.
pub trait GameMode: Copy + Default + PartialEq + Send + Sync + 'static {
    type WrongValue;

    /// The modes that the page offers as links.
    const LISTED: &'static [Self] = &[];

    /// The mode that an address asks for, if it asks for one.
    fn read(params: Params) -> Result<Option<Self>, Self::WrongValue>;

    /// The query that opens it, which is empty for the default. Saves and results hold it too.
    fn query(self) -> String;

    /// Reads what [`GameMode::query`] wrote.
    fn from_query(query: &str) -> Self {
        Self::LISTED.iter().copied().find(|mode| mode.query() == query).unwrap_or_default()
    }
}

/// The mode of a game that has only one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct OneMode;

impl GameMode for OneMode {
    type WrongValue = Infallible;

    fn read(_: Params) -> Result<Option<Self>, Infallible> {
        Ok(None)
    }

    fn query(self) -> String {
        String::new()
    }
}

/// What a score counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Measure {
    Days,
    Points,
    Tries,
    Turns,
    /// Seconds on the session's clock.
    Time,
}

impl Measure {
    pub fn more_is_better(self) -> bool {
        matches!(self, Self::Days | Self::Points)
    }

    pub fn better(self, a: u32, b: u32) -> u32 {
        if self.more_is_better() { a.max(b) } else { a.min(b) }
    }
}
