//! All that the records page says.

use crate::browser::export::{FileError, ImportError, LONGEST_ENTRY_MEGABYTES};
use crate::browser::store::Fault;
use crate::session::archive::{Damaged, Gained};
use crate::ui::games::CARDS;
use crate::ui::words::count;

pub const HEADINGS: [&str; 5] = ["Played", "Won", "Best", "Daily streak", "Longest streak"];
pub const STANDARD: &str = "Standard";
pub const NONE: &str = "–";
pub const BACKUP: &str = "Your games and records live in this browser. Export them to keep a copy, or to take them to another device.";
pub const MAY_BE_ERASED: &str = "Any browser may erase what a site has saved, and Safari does after a week or so without a visit. Recess on an iPhone's or iPad's Home Screen is spared, but starts empty. To take your games there, export here, then import in the installed app.";
pub const EXPORT: &str = "Export";
pub const IMPORT: &str = "Import";
pub const ERASE: &str = "Erase everything";
pub const ERASE_QUESTION: &str = "Erase every save, photo and record? This can't be undone.";
pub const KEEP: &str = "No, keep them";
pub const CONFIRM_ERASE: &str = "Yes, erase";
pub const ERASED: &str = "Everything has been erased.";
pub const NOT_ERASED: &str = "Not everything could be erased, as this browser's storage is blocked.";
pub const NOT_WRITTEN: &str = "The browser could not write the file.";

pub fn exporting(percent: u32) -> String {
    format!("Exporting… {percent}%")
}

pub fn importing(percent: u32) -> String {
    format!("Importing… {percent}%")
}

pub fn exported(file: &str) -> String {
    format!("Exported as {file}.")
}

pub fn offered_in_frame(file: &str) -> String {
    format!(
        "Recess is inside another page, which may forbid downloads. Look for {file} in your downloads. If it isn't there, you have no backup: ask whoever runs that page to allow them."
    )
}

pub fn exported_in_part(file: &str) -> String {
    format!("{file} has only the games of this visit, as this browser's storage is blocked.")
}

pub fn imported(Gained { saves, results, advanced, mended }: Gained) -> String {
    let (saves, results) = (count(saves, "saved game", "saved games"), count(results, "result", "results"));
    let mut said = format!("Imported {saves} and {results} that were new here.");
    if advanced > 0 {
        said += &format!(" That brought {} up to date.", count(advanced, "game", "games"));
    }
    if mended > 0 {
        said += &format!(" That mended {}.", count(mended, "damaged game", "damaged games"));
    }
    said
}

pub fn not_imported(file: &str, error: ImportError) -> String {
    let cause = match error {
        ImportError::Store(Fault::Full) => "this browser's storage is full",
        ImportError::Store(Fault::Blocked) => "this browser's storage is blocked",
        ImportError::Store(Fault::NotLoaded) => "part of the site failed to load",
        ImportError::File(error) => match error {
            FileError::Empty => "it is empty",
            FileError::Unreadable => "the browser could not read it",
            FileError::NotJson => "it is not JSON, or is damaged, or has been cut short",
            FileError::NotAnExport => "it is not a Recess export",
            FileError::Newer => "it is from a newer version of Recess",
            FileError::NoVersion => "its version is missing",
            FileError::PartMissing => "a part of it is missing",
            FileError::NotText => "one of its entries is not text",
            FileError::EntryTooLong => {
                &format!("one of its entries is over the limit of {LONGEST_ENTRY_MEGABYTES} MB")
            }
        },
    };
    format!("{file} was not imported: {cause}. Nothing has changed.")
}

// These three are empty if nothing is damaged.

pub fn left_out(file: &str, damaged: Vec<Damaged>) -> String {
    list(damaged).map_or(String::new(), |list| format!("Damaged in {file}, and so left out: {list}."))
}

pub fn damaged_here(damaged: Vec<Damaged>) -> String {
    let say = |list| {
        format!("Damaged on this device: {list}. Keep your earlier backups, as importing one may mend that.")
    };
    list(damaged).map_or(String::new(), say)
}

pub fn uncounted(damaged: Vec<Damaged>) -> String {
    list(damaged).map_or(String::new(), |list| {
        format!("Damaged, and so not counted: {list}. Importing a backup mends that.")
    })
}

/// "2 saves of Truffle Hunt, 1 photo".
fn list(damaged: Vec<Damaged>) -> Option<String> {
    let name = |id: &str| CARDS.iter().find(|card| card.id == id).map_or("an unknown game", |card| card.name);
    let mut kinds: Vec<(&str, &str, String, u32)> = Vec::new();
    for each in &damaged {
        let (one, many, whose) = match each {
            Damaged::Save(game) => ("save", "saves", format!(" of {}", name(game))),
            Damaged::Result(game) => ("result", "results", format!(" of {}", name(game))),
            Damaged::Photo => ("photo", "photos", String::new()),
            Damaged::Other => ("other entry", "other entries", String::new()),
        };
        match kinds.iter_mut().find(|kind| kind.0 == one && kind.2 == whose) {
            Some(kind) => kind.3 += 1,
            None => kinds.push((one, many, whose, 1)),
        }
    }
    let kinds: Vec<_> =
        kinds.into_iter().map(|(one, many, whose, number)| count(number, one, many) + &whose).collect();
    Some(kinds.join(", ")).filter(|list| !list.is_empty())
}
