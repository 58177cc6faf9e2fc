use leptos::prelude::*;

/// How far the current route has got.
#[derive(Clone, Copy)]
pub struct PageStatus {
    /// Whether it shows what was asked for, and takes input. `<html data-ready>` follows it.
    pub is_ready: RwSignal<bool>,
    has_shown_a_page: StoredValue<bool>,
    on_first_page: Option<UnsyncCallback<()>>,
}

impl PageStatus {
    pub(super) fn new(on_first_page: Option<UnsyncCallback<()>>) -> Self {
        let is_ready = RwSignal::new(false);
        Effect::new(move |_| {
            let root = document().document_element();
            root.map(|root| root.toggle_attribute_with_force("data-ready", is_ready.get()))
        });
        Self { is_ready, has_shown_a_page: StoredValue::new(false), on_first_page }
    }

    /// Notes that a page has something to show, and says whether it follows another. The first
    /// takes the place of the pre-rendered HTML.
    pub fn show_page(self) -> bool {
        let follows = std::mem::replace(&mut *self.has_shown_a_page.write_value(), true);
        if let Some(on_first_page) = self.on_first_page.filter(|_| !follows) {
            on_first_page.run(());
        }
        follows
    }
}
