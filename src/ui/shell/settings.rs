use crate::ui::context::{Settings, stored_choice};
use crate::ui::lazy::{Later, lazy_view};
use crate::ui::widgets::{Button, Toggle};
use crate::ui::words;
use leptos::{html::Dialog, prelude::*};
use web_sys::MouseEvent;

lazy_view!("split-shared": DIALOG in extras = SettingsDialog);

#[derive(Clone, Copy, PartialEq)]
enum Theme {
    System,
    Light,
    Dark,
}

/// Each theme as it is stored, and as `data-theme` has it. `boot.js` sets that before the first paint.
const THEMES: [(Theme, &str); 3] = [(Theme::System, ""), (Theme::Light, "light"), (Theme::Dark, "dark")];

/// The button "Settings", and its dialog.
#[component]
pub fn SettingsButton() -> impl IntoView {
    let is_wanted = expect_context::<Settings>().is_wanted;
    view! {
        <Button class="settings" label=words::SETTINGS on_press=move || is_wanted.set(true) />
        <Later view=DIALOG />
    }
}

/// It is modal, so no press reaches a game behind it.
#[component]
fn SettingsDialog() -> impl IntoView {
    let Settings { is_wanted, is_open, are_letters_off, .. } = expect_context();
    let dialog = NodeRef::<Dialog>::new();
    Effect::new(move || {
        let Some(dialog) = dialog.get() else { return };
        match is_wanted.get() {
            true if !dialog.open() => _ = dialog.show_modal(),
            true => {}
            false => dialog.close(),
        }
        is_open.set(dialog.open());
    });
    // Its content fills it, so a click on the dialog itself is one on its backdrop.
    let close_from_backdrop = move |event: MouseEvent| {
        if event.target() == event.current_target() {
            is_wanted.set(false);
        }
    };
    view! {
        <dialog
            node_ref=dialog
            aria-label=words::SETTINGS
            on:click=close_from_backdrop
            on:close=move |_: web_sys::Event| is_wanted.set(dialog.get().is_some_and(|dialog| dialog.open()))
        >
            <div>
                <p>{words::THEME}</p>
                <ThemeChoice />
                <p>{words::KEYS}</p>
                <Toggle label=words::LETTERS_OFF is_on=are_letters_off />
                <Button class="close" label=words::CLOSE on_press=move || is_wanted.set(false) />
            </div>
        </dialog>
    }
}

#[component]
fn ThemeChoice() -> impl IntoView {
    let theme = stored_choice("theme", &THEMES);
    Effect::new(move |_| {
        let (_, name) = THEMES[theme.get() as usize];
        document().document_element().map(|root| root.set_attribute("data-theme", name))
    });
    let choice = move |choice: Theme, label| {
        let pressed = Signal::derive(move || theme.get() == choice);
        view! { <Button label pressed on_press=move || theme.set(choice) /> }
    };
    view! {
        <div class="row">
            {choice(Theme::System, words::SYSTEM)} {choice(Theme::Light, words::LIGHT)}
            {choice(Theme::Dark, words::DARK)}
        </div>
    }
}
