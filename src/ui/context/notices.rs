use leptos::prelude::*;

/// Warnings about storage, one a line, which stay until they are dismissed.
#[derive(Clone, Copy, Default)]
pub struct Notices(RwSignal<String>);

impl Notices {
    pub fn warn(self, notice: &str) {
        let shown = self.0.get_untracked();
        if !shown.split('\n').any(|line| line == notice) {
            self.0.set(shown + notice + "\n");
        }
    }

    pub fn withdraw(self, notice: &str) {
        let others =
            self.0.get_untracked().split_inclusive('\n').filter(|line| !line.starts_with(notice)).collect();
        self.0.set(others);
    }

    pub fn dismiss(self) {
        self.0.set(String::new());
    }

    pub fn text(self) -> Signal<String> {
        self.0.into()
    }
}
