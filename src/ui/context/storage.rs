use super::{Notices, Site};
use crate::browser::storage::LocalStore;
use crate::ui::words;
use leptos::prelude::*;
use std::rc::Rc;

/// The site's `localStorage`. It outlives each page, and so does whatever it has failed to save.
#[derive(Clone, Copy)]
pub struct Storage(StoredValue<Rc<LocalStore>, LocalStorage>);

impl Storage {
    pub(super) fn new(site: &Site, notices: Notices) -> Self {
        let local = LocalStore::new(&site.base, move |fault| notices.warn(words::storage_fault(fault)));
        Self(StoredValue::new_local(Rc::new(local)))
    }

    pub fn local(self) -> Rc<LocalStore> {
        self.0.get_value()
    }
}
