//! The export file. `docs/formats.md` describes it. Writing and reading both take one photo at a
//! time, so a file of any size costs the memory of one.

mod entries;
mod import;
mod write;

pub use entries::{FileError, LONGEST_ENTRY_MEGABYTES};
pub use import::{ImportError, Imported, import};
pub use write::{Exported, download};

const FORMAT: &str = "recess-export";
const VERSION: u32 = 2;

/// Is told what percentage is done.
pub type Progress<'a> = &'a dyn Fn(u32);
