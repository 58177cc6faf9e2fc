//! The help that is common to all games. Each game's own is beside its page.

use crate::browser::address::href;
use crate::session::LONGEST_SEED;
use crate::ui::catalogue::{CARDS, Card};
use leptos::prelude::*;

pub fn index() -> AnyView {
    let link = |card: &Card| {
        view! { <li><a href=href(&format!("help/{}/", card.about.id))>{card.about.name}</a> ": " {card.pitch}</li> }
    };
    view! {
        <ul>{CARDS.iter().map(link).collect_view()}</ul>
        <h2>"Your games are kept"</h2>
        <p>"Every move is saved in this browser at once. New game, or a link to another deal, keeps the game that it replaces: press Restore previous game, and press it again for earlier unfinished ones."</p>
        <p>"To keep a copy or change device, export from " <a href=href("records/")>"Records"</a> ". Importing adds to what is there and removes nothing. A file can be up to 250 MB."</p>
        <h2>"The same game for everyone"</h2>
        <p>{format!(
            "Share gives a link to the very deal that you are playing. Or open Seed and type any words, such as “class 4b”, up to {LONGEST_SEED} characters: \
             everyone who types them gets the same game. Capitals and extra spaces don't matter."
        )}</p>
        <p>"Each game also has a daily deal for your own date. Finish it on days in a row for a streak."</p>
        <h2>"Records"</h2>
        <p>"A game counts once. It sets no best if you had played that deal before, used a hint or an undo, or set up the board yourself."</p>
        <h2>"Offline and privacy"</h2>
        <p>"After one visit the whole site works with no network, and you can install it from your browser's menu. It contacts no one else, and nothing that you do leaves your device."</p>
        <h2>"Access"</h2>
        <p>"Every game can be played by keyboard, and each turn is announced to screen readers. Settings can turn off letter and number keys, and choose a theme. Motion follows your device's reduced-motion setting."</p>
    }
    .into_any()
}

pub fn game(card: &Card, content: AnyView) -> AnyView {
    view! {
        {content}
        <p><a class="main" href=href(&format!("{}/", card.about.id))>{format!("Play {}", card.about.name)}</a></p>
        <p><a href=href("help/")>"Saves, links, daily games and records"</a></p>
    }
    .into_any()
}
