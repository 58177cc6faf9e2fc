use crate::ui::context::{Focus, Notices};
use crate::ui::widgets::{Alert, Button};
use crate::ui::words;
use leptos::prelude::*;

#[component]
pub fn NoticeBar() -> impl IntoView {
    let (notices, focus) = (expect_context::<Notices>(), expect_context::<Focus>());
    let text = notices.text();
    let dismiss = move || {
        notices.dismiss();
        focus.to_heading();
    };
    view! {
        <Show when=move || !text.read().is_empty()>
            <div class="notices">
                <Alert text />
                <Button label=words::DISMISS on_press=dismiss />
            </div>
        </Show>
    }
}
