use super::storage::Local;
use crate::session::Store;
use leptos::{prelude::*, reactive::diagnostics::SpecialNonReactiveZone};

thread_local! {
    static SETTINGS: ArcTrigger = ArcTrigger::new();
}

/// Something that the player has chosen on this device. Reading it is reactive.
#[derive(Clone, Copy)]
pub struct Setting(pub &'static str);

impl Setting {
    pub fn get(self) -> String {
        let _quiet = SpecialNonReactiveZone::enter();
        SETTINGS.with(Track::track);
        Local.get(&format!("setting/{}", self.0)).unwrap_or_default()
    }

    pub fn set(self, value: &str) {
        Local.set(&format!("setting/{}", self.0), value);
        Self::reread_all();
    }

    pub fn reread_all() {
        SETTINGS.with(Notify::notify);
    }

    pub fn is_on(self) -> bool {
        !self.get().is_empty()
    }

    pub fn toggle(self) {
        self.set(if self.is_on() { "" } else { "on" });
    }
}
