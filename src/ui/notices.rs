//! Warnings about storage, which stay until they are dismissed.

use super::widgets::{Alert, Button, When};
use crate::browser::focus;
use leptos::prelude::*;

thread_local! {
    static NOTICES: ArcRwSignal<String> = ArcRwSignal::default();
}

pub fn warn(notice: &str) {
    let notices = NOTICES.with(Clone::clone);
    let shown = notices.get_untracked();
    if !shown.split('\n').any(|line| line == notice) {
        notices.set(shown + notice + "\n");
    }
}

#[component]
pub fn Notices() -> impl IntoView {
    let notices = RwSignal::from(NOTICES.with(Clone::clone));
    let dismiss = move || {
        notices.set(String::new());
        focus::to("h1");
    };
    view! {
        <When test=move || !notices.get().is_empty()>
            <div class="notices">
                <Alert text=notices />
                <Button label="Dismiss" on_press=dismiss />
            </div>
        </When>
    }
}
