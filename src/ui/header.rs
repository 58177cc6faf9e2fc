//! The bar across the top of every page.

use super::catalogue::CARDS;
use super::widgets::{Button, Link, Toggle};
use crate::browser::{address::href, focus, keys::LETTERS_OFF, page, setting::Setting};
use leptos::prelude::*;

const THEME: Setting = Setting("theme");

/// `current` is the folder of the page that is showing.
#[component]
pub fn Header(#[prop(into)] current: Signal<String>, #[prop(optional)] is_static: bool) -> impl IntoView {
    let link = move |folder: &'static str, name: &'static str, rel: Option<&'static str>| {
        let is_current = Signal::derive(move || current.get() == folder);
        view! { <Link href=href(folder) + "/" label=name rel is_current /> }
    };
    let games = CARDS.iter().map(|card| link(card.about.id, card.short_name, card.rel())).collect_view();
    view! {
        <header class="bar">
            {match is_static {
                true => view! { <Link class="skip" href="#main" label="Skip to the page" /> }.into_any(),
                // A link would be a navigation, and the router would build the page again.
                false => view! { <Button class="skip" label="Skip to the page" on_press=|| focus::to("h1") /> }.into_any(),
            }}
            <Link class="brand" href=href("") label="Recess" />
            <nav class="games" aria-label="Games">{games}</nav>
            <nav class="more" aria-label="More">
                {link("records", "Records", None)} {link("help", "Help", Some("external"))}
            </nav>
            {(!is_static).then(|| view! { <Settings /> })}
        </header>
    }
}

#[component]
fn Settings() -> impl IntoView {
    page::listen("storage", |_: &web_sys::Event| Setting::reread_all());
    Effect::new(|| page::set_root_attribute("data-theme", &THEME.get()));
    let theme = |label: &'static str, value: &'static str| {
        view! { <Button label on_press=move || THEME.set(value) pressed=Signal::derive(move || THEME.get() == value) /> }
    };
    view! {
        <Button class="settings" label="Settings" opens="settings" on_press=|| () />
        <div id="settings" popover="auto" role="group" aria-label="Settings">
            <p>"Theme"</p>
            <div class="row">{theme("System", "")} {theme("Light", "light")} {theme("Dark", "dark")}</div>
            <p>"Keys"</p>
            <Toggle label="Turn off letter and number keys" setting=LETTERS_OFF />
        </div>
    }
}
