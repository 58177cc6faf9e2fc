//! All that the records page says.

use crate::browser::export::{ImportError, LARGEST_MEGABYTES};
use crate::session::archive::Gained;
use crate::ui::words::count;

pub const HEADINGS: [&str; 5] = ["Played", "Won", "Best", "Daily streak", "Longest streak"];
pub const STANDARD: &str = "Standard";
pub const NONE: &str = "–";
pub const BACKUP: &str = "Your games and records live in this browser. Export them to keep a copy, or to take them to another device.";
pub const EXPORT: &str = "Export";
pub const IMPORT: &str = "Import";
pub const ERASE: &str = "Erase everything";
pub const ERASE_QUESTION: &str = "Erase every save, photo and record? This can't be undone.";
pub const KEEP: &str = "No, keep them";
pub const CONFIRM_ERASE: &str = "Yes, erase";
pub const ERASED: &str = "Everything has been erased.";
pub const NOT_ALL_ERASED: &str =
    "The jigsaw table's puzzles could not be erased, as this browser's database is blocked.";
pub const NOT_WRITTEN: &str = "The browser could not write the file.";
pub const NOT_ALL_STORED: &str =
    "Not all of the file could be stored, as this browser's storage is full or blocked.";

pub fn exported(file: &str) -> String {
    format!("Exported as {file}.")
}

pub fn exported_without_table(file: &str) -> String {
    format!("{file} has no puzzles from the jigsaw table, as this browser's database can't be opened.")
}

pub fn imported(Gained { saves, results }: Gained) -> String {
    let (saves, results) = (count(saves, "saved game", "saved games"), count(results, "result", "results"));
    format!("Imported {saves} and {results} that were new here.")
}

pub fn not_imported(file: &str, error: ImportError) -> String {
    let cause = match error {
        ImportError::TooLarge => &format!("it is larger than the limit of {LARGEST_MEGABYTES} MB"),
        ImportError::Empty => "it is empty",
        ImportError::Unreadable => "the browser could not read it",
        ImportError::NotJson => "it is not JSON, or has been cut short",
        ImportError::NotAnExport => "it is not a Recess export",
        ImportError::Newer => "it is from a newer version of Recess",
        ImportError::NoVersion => "its version is missing",
        ImportError::PartMissing => "a part of it is missing",
        ImportError::NotText => "one of its entries is not text",
    };
    format!("{file} was not imported: {cause}. Nothing has changed.")
}
