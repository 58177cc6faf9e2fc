//! The pages that aren't games. The help and "not found" pages are static: the generator renders
//! them, and they load no wasm.

pub mod help;
pub mod home;
pub mod not_found;
pub mod records;

use super::context::Storage;
use super::hooks::use_window_event;
use crate::session::results::RESULTS;
use leptos::{ev, prelude::*};

/// Calls back when another tab records a result.
fn use_results_of_other_tabs(on_result: impl Fn() + 'static) {
    let results = format!("{}{RESULTS}", expect_context::<Storage>().local().name());
    use_window_event(ev::storage, move |event| {
        if event.key().is_none_or(|key| key.starts_with(&results)) {
            on_result();
        }
    });
}
