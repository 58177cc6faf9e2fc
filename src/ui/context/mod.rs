//! The state that the app hands down. Any component takes a part with `expect_context`.

mod focus;
mod notices;
mod page_status;
mod presses;
mod settings;
mod site;
mod storage;

pub use focus::Focus;
pub use notices::Notices;
pub use page_status::PageStatus;
pub use presses::Presses;
pub use settings::{Settings, stored_choice, stored_switch};
pub use site::{Site, in_place, join_query};
pub use storage::Storage;

use crate::browser::store::Store;
use leptos::prelude::*;

pub fn provide_all(site: Site, store: Store, on_first_page: Option<UnsyncCallback<()>>) {
    let notices = Notices::default();
    provide_context(notices);
    let status = PageStatus::new(on_first_page);
    provide_context(status);
    provide_context(Storage::new(store, notices, status));
    provide_context(site);
    provide_context(Settings::load());
    provide_context(Focus::default());
    provide_context(Presses::default());
}
