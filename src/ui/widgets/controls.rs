use super::{Call, Thunk};
use crate::browser::{files, setting::Setting};
use leptos::prelude::*;
use web_sys::File;

#[component]
pub fn Button(
    label: &'static str,
    #[prop(into)] on_press: Thunk,
    #[prop(optional)] class: Option<&'static str>,
    /// The key that does the same, shown where there is a keyboard.
    #[prop(optional)]
    key: Option<&'static str>,
    #[prop(optional, into)] pressed: Option<Signal<bool>>,
    #[prop(optional, into)] disabled: Option<Signal<bool>>,
    /// The id of a popover.
    #[prop(optional)]
    opens: Option<&'static str>,
) -> impl IntoView {
    view! {
        <button
            type="button"
            class=class
            aria-keyshortcuts=key
            popovertarget=opens
            aria-pressed=move || pressed.map(|pressed| if pressed.get() { "true" } else { "false" })
            disabled=move || disabled.is_some_and(|disabled| disabled.get())
            on:click=move |_| on_press.run()
        >
            {label}
        </button>
    }
}

/// A button that turns a setting on and off.
#[component]
pub fn Toggle(
    label: &'static str,
    setting: Setting,
    #[prop(default = "toggle")] class: &'static str,
) -> impl IntoView {
    view! { <Button label class on_press=move || setting.toggle() pressed=Signal::derive(move || setting.is_on()) /> }
}

#[component]
pub fn Link(
    #[prop(into)] href: String,
    label: &'static str,
    #[prop(optional)] class: Option<&'static str>,
    #[prop(default = None)] rel: Option<&'static str>,
    #[prop(optional)] is_current: Option<Signal<bool>>,
) -> impl IntoView {
    let current = move || is_current.is_some_and(|is_current| is_current.get()).then_some("page");
    view! { <a href=href class=class rel=rel aria-current=current>{label}</a> }
}

/// A file input that looks like a button.
#[component]
pub fn FileButton(
    label: &'static str,
    accept: &'static str,
    #[prop(into)] on_file: Call<File>,
) -> impl IntoView {
    let choose = move |event| files::chosen(&event).into_iter().for_each(|file| on_file.run(file));
    view! {
        <label class="file">
            {label}
            <input type="file" accept=accept on:change=choose />
        </label>
    }
}
