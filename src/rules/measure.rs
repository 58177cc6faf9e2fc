/// What a mode's score counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Measure {
    /// More is better. Holds the unit, singular and plural.
    Most(&'static str, &'static str),
    /// Fewer is better.
    Fewest(&'static str, &'static str),
    /// Seconds on the session's clock.
    Time,
}

impl Measure {
    pub fn show(self, score: u32) -> String {
        match self {
            Self::Most(one, many) | Self::Fewest(one, many) => count(score as usize, one, many),
            Self::Time => clock_face(score),
        }
    }

    pub fn better(self, a: u32, b: u32) -> u32 {
        match self {
            Self::Most(..) => a.max(b),
            Self::Fewest(..) | Self::Time => a.min(b),
        }
    }
}

/// "1 day", "2 days".
pub fn count(number: usize, one: &str, many: &str) -> String {
    format!("{number} {}", if number == 1 { one } else { many })
}

/// "00:01:07".
pub fn clock_face(seconds: u32) -> String {
    let (hours, minutes) = (seconds / 3600, seconds / 60 % 60);
    format!("{hours:02}:{minutes:02}:{:02}", seconds % 60)
}
