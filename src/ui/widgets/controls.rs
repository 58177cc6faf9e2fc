use crate::ui::context::Focus;
use leptos::{html, prelude::*};
use web_sys::{Event, File, HtmlInputElement};

#[component]
pub fn Button(
    label: &'static str,
    #[prop(into)] on_press: Callback<()>,
    #[prop(optional)] class: Option<&'static str>,
    /// The key that does the same, shown where there is a keyboard.
    #[prop(optional_no_strip)]
    shortcut: Option<String>,
    /// For a button that stays down.
    #[prop(optional, into)]
    pressed: Option<Signal<bool>>,
    #[prop(optional, into)] disabled: Option<Signal<bool>>,
    /// Whether it is the natural next step, and so takes the focus from a control that has gone.
    #[prop(optional)]
    is_next_step: bool,
    #[prop(optional)] node_ref: NodeRef<html::Button>,
) -> impl IntoView {
    if is_next_step {
        expect_context::<Focus>().offer(node_ref);
    }
    view! {
        <button
            node_ref=node_ref
            type="button"
            class=class
            aria-keyshortcuts=shortcut
            aria-pressed=move || pressed.map(|pressed| if pressed.get() { "true" } else { "false" })
            disabled=move || disabled.is_some_and(|disabled| disabled.get())
            on:click=move |_| on_press.run(())
        >
            {label}
        </button>
    }
}

/// A button that turns a signal on and off.
#[component]
pub fn Toggle(
    label: &'static str,
    is_on: RwSignal<bool>,
    #[prop(default = "toggle")] class: &'static str,
) -> impl IntoView {
    view! { <Button label class pressed=is_on on_press=move || is_on.update(|is_on| *is_on = !*is_on) /> }
}

/// A file input that looks like a button.
#[component]
pub fn FileButton(
    label: &'static str,
    /// With none, the picker shows every file, whatever a phone or a chat has renamed it to.
    #[prop(optional)]
    accept: Option<&'static str>,
    on_file: Callback<File>,
) -> impl IntoView {
    let choose = move |event: Event| {
        let input = event_target::<HtmlInputElement>(&event);
        let file = input.files().and_then(|files| files.get(0));
        // So that choosing the same file again counts as a change.
        input.set_value("");
        if let Some(file) = file {
            on_file.run(file);
        }
    };
    view! { <label class="file">{label} <input type="file" accept=accept on:change=choose /></label> }
}
