//! All that the shelf says.

use super::listing::Section;
use crate::browser::clock;
use crate::session::{Damage, DealSource, Head, shelf};
use crate::ui::words::count;

pub const HEADING: &str = "Saved games";
pub const CHOOSE: &str = "Choose a game";
pub const DELETE: &str = "Delete";
pub const UNDO: &str = "Undo";
pub const DELETED: &str = "Deleted. Undo lasts until you leave this page.";
pub const EMPTY: &str = "Make a move in any game, and it will be here.";
pub const UNKNOWN_GAME: &str = "An unknown game";
pub const NOT_DELETED: &str = "The game could not be deleted, as this browser's storage is full or blocked.";
pub const NOT_PUT_BACK: &str = "The game could not be put back, as this browser's storage is full or blocked. Stay on this page, and try again.";

pub fn section(section: Section) -> &'static str {
    match section {
        Section::Damaged => "Can't be opened",
        Section::InProgress => "In progress",
        Section::Finished => "Finished",
    }
}

pub fn summary(games: Option<usize>, bytes: Option<u64>) -> String {
    match (games, bytes) {
        (None, _) => String::new(),
        (Some(0), _) => "No game is kept in this browser.".into(),
        (Some(games), None | Some(0)) => format!("{} in this browser.", count(games, "game", "games")),
        (Some(games), Some(bytes)) => {
            format!("{} in this browser, using {}.", count(games, "game", "games"), size(bytes))
        }
    }
}

fn size(bytes: u64) -> String {
    match bytes.div_ceil(1000) {
        kilobytes @ ..1000 => format!("{kilobytes} kB"),
        kilobytes => format!("{}.{} MB", kilobytes / 1000, kilobytes / 100 % 10),
    }
}

pub fn damage(damage: Damage) -> &'static str {
    match damage {
        Damage::Unreadable => "Damaged. Importing a backup mends it.",
        Damage::Newer => "From a newer version of Recess",
    }
}

pub fn last_played(head: &Head) -> String {
    let (day, hour, minute) = clock::local(head.played_at);
    let when = match clock::today().0.checked_sub(day.0) {
        _ if head.played_at == 0 => "Last played before the update".into(),
        Some(0) => format!("Last played today, {hour:02}:{minute:02}"),
        Some(1) => "Last played yesterday".into(),
        Some(days @ ..14) => format!("Last played {days} days ago"),
        _ => format!("Last played {day}"),
    };
    let copy = if shelf::is_second_copy(&head.key) { " · Played differently elsewhere" } else { "" };
    match &head.source {
        DealSource::Daily(date) => format!("Daily {date} · {when}{copy}"),
        DealSource::Seed { text, .. } if head.photo().is_none() => format!("Seed {text} · {when}{copy}"),
        _ => when + copy,
    }
}
