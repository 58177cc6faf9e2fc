//! The pages that aren't games. The help and "not found" pages are static: the generator renders
//! them, and they load no wasm.

pub mod help;
pub mod home;
pub mod not_found;
pub mod records;
pub mod saved;
