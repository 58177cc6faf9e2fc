use crate::rules::notation::{self, Unreadable};
use std::{fmt, str::FromStr};
use time::Month;

/// A date, as its Julian day number: the next day is one more. It is written `YYYY-MM-DD`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Date(pub u32);

impl Date {
    fn new(year: u32, month: u32, day: u32) -> Option<Self> {
        let month = Month::try_from(u8::try_from(month).ok()?).ok()?;
        let date = time::Date::from_calendar_date(year.try_into().ok()?, month, day.try_into().ok()?).ok()?;
        Some(Self(date.to_julian_day() as u32))
    }
}

impl FromStr for Date {
    type Err = Unreadable;

    fn from_str(text: &str) -> Result<Self, Unreadable> {
        let (year, rest) = text.split_once('-').filter(|(year, _)| year.len() == 4).ok_or(Unreadable)?;
        let (month, day) = notation::split(rest, '-')?;
        Self::new(notation::number(year)?, notation::number(month)?, notation::number(day)?).ok_or(Unreadable)
    }
}

impl fmt::Display for Date {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let date = time::Date::from_julian_day(self.0 as i32).unwrap_or(time::Date::MAX);
        let (year, month, day) = date.to_calendar_date();
        write!(f, "{:04}-{:02}-{:02}", year as u32, month as u32, u32::from(day))
    }
}
