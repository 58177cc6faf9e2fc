use crate::ui::context::{Settings, Theme};
use crate::ui::widgets::{Button, Toggle};
use crate::ui::words;
use leptos::{html::Dialog, prelude::*};
use web_sys::MouseEvent;

/// The button "Settings" and its dialog. The dialog is modal, so no press reaches a game behind it.
#[component]
pub fn SettingsDialog() -> impl IntoView {
    let Settings { theme, are_letters_off, is_open, .. } = expect_context();
    let dialog = NodeRef::<Dialog>::new();
    Effect::new(move || match dialog.get() {
        Some(dialog) if is_open.get() && !dialog.open() => _ = dialog.show_modal(),
        Some(dialog) if !is_open.get() => dialog.close(),
        _ => {}
    });
    // Its content fills it, so a click on the dialog itself is one on its backdrop.
    let close_from_backdrop = move |event: MouseEvent| {
        if event.target() == event.current_target() {
            is_open.set(false);
        }
    };
    let choice = move |choice: Theme| {
        let pressed = Signal::derive(move || theme.get() == choice);
        view! { <Button label=words::theme(choice) pressed on_press=move || theme.set(choice) /> }
    };
    view! {
        <Button class="settings" label=words::SETTINGS on_press=move || is_open.set(true) />
        <dialog
            node_ref=dialog
            aria-label=words::SETTINGS
            on:click=close_from_backdrop
            on:close=move |_: web_sys::Event| is_open.set(dialog.get().is_some_and(|dialog| dialog.open()))
        >
            <div>
                <p>{words::THEME}</p>
                <div class="row">{choice(Theme::System)} {choice(Theme::Light)} {choice(Theme::Dark)}</div>
                <p>{words::KEYS}</p>
                <Toggle label=words::LETTERS_OFF is_on=are_letters_off />
                <Button class="close" label=words::CLOSE on_press=move || is_open.set(false) />
            </div>
        </dialog>
    }
}
