use crate::rules::notation;
use std::fmt;
use time::{Date, Month};

/// A date, as its Julian day number: the next day is one more.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Day(pub u32);

impl Day {
    pub fn new(year: u32, month: u32, day: u32) -> Option<Self> {
        let month = Month::try_from(u8::try_from(month).ok()?).ok()?;
        let date = Date::from_calendar_date(year.try_into().ok()?, month, day.try_into().ok()?).ok()?;
        Some(Self(date.to_julian_day() as u32))
    }

    /// Reads `YYYY-MM-DD`.
    pub fn read(text: &str) -> Option<Self> {
        let (year, rest) = text.split_once('-').filter(|(year, _)| year.len() == 4)?;
        let (month, day) = rest.split_once('-')?;
        Self::new(notation::number(year)?, notation::number(month)?, notation::number(day)?)
    }
}

impl fmt::Display for Day {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let (year, month, day) = Date::from_julian_day(self.0 as i32).unwrap_or(Date::MAX).to_calendar_date();
        write!(f, "{:04}-{:02}-{:02}", year as u32, month as u32, u32::from(day))
    }
}
