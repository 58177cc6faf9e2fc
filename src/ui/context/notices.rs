use leptos::prelude::*;

/// Warnings about storage, which stay until they are dismissed.
#[derive(Clone, Copy, Default)]
pub struct Notices(RwSignal<Vec<&'static str>>);

impl Notices {
    pub fn warn(self, notice: &'static str) {
        if !self.0.read_untracked().contains(&notice) {
            self.0.write().push(notice);
        }
    }

    pub fn dismiss(self) {
        self.0.write().clear();
    }

    /// One a line.
    pub fn text(self) -> String {
        self.0.read().join("\n")
    }
}
