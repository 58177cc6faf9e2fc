//! The help that is common to all games. Each game's own is in its `words.rs`.

use crate::session::LONGEST_SEED;
use crate::ui::context::Site;
use crate::ui::games::CARDS;
use crate::ui::play::Card;
use leptos::prelude::*;

pub const HEADING: &str = "How to play";

pub fn heading_for(card: Card) -> String {
    format!("How to play: {}", card.name)
}

#[component]
pub fn HelpPage() -> impl IntoView {
    let site = expect_context::<Site>();
    let link = |card: &Card| {
        view! {
            <li>
                <a href=site.page(&format!("help/{}", card.id), "")>{card.name}</a>
                ": "
                {card.pitch}
            </li>
        }
    };
    let seeds = format!(
        "Share gives a link to the very deal that you are playing. Or open Seed and type any words, such as “class 4b”, \
         up to {LONGEST_SEED} characters: everyone who types them in the same game and mode gets the same deal. \
         Capitals and extra spaces don't matter."
    );
    view! {
        <div class="prose">
            <h1>{HEADING}</h1>
            <ul>{CARDS.iter().map(link).collect_view()}</ul>
            <h2>"Your games are kept"</h2>
            <p>
                "Every move is saved in this browser. New game, or a link to another deal, keeps the game that it replaces: press Restore previous game, or find it under "
                <a href=site.page("saved", "")>"Saved"</a> ", where you can open or delete any game."
            </p>
            <p>
                "A browser may erase what a site has saved: when it is short of room, when a private window closes, and in Safari after a week or so without a visit. To keep a copy or change device, export from "
                <a href=site.page("records", "")>"Records"</a>
                ". Importing adds to what is there and removes nothing."
            </p>
            <p>
                "On an iPhone or iPad, Recess on the Home Screen is spared that, but it starts empty. Export in Safari first, then open the installed app and import the file there."
            </p>
            <h2>"The same game for everyone"</h2>
            <p>{seeds}</p>
            <p>
                "Each game and mode also has a daily deal for your own date. Finish it on days in a row for a streak."
            </p>
            <h2>"Records"</h2>
            <p>
                "A game counts once. It sets no best if you had played that deal before, used a hint or an undo, or set up the board yourself."
            </p>
            <h2>"Offline and privacy"</h2>
            <p>
                "After one visit the whole site works with no network, and you can install it from your browser's menu. It contacts no one else, and nothing that you do leaves your device."
            </p>
            <h2>"Access"</h2>
            <p>
                "Every game can be played by keyboard, and each turn is announced to screen readers. Settings can turn off letter and number keys, and choose a theme. Motion follows your device's reduced-motion setting."
            </p>
            <p>
                "When a press changes what is under your finger, a second one straight after it is ignored. So a double tap never skips a win or spends a trick."
            </p>
        </div>
    }
}

#[component]
pub fn GameHelpPage(card: Card, children: Children) -> impl IntoView {
    let site = expect_context::<Site>();
    view! {
        <div class="prose">
            <h1>{heading_for(card)}</h1>
            {children()}
            // `boot.js` gives this link the page's own query, which is the mode that the player came from.
            <p>
                <a class="main" href=site.page(card.id, "") data-back="">
                    {format!("Play {}", card.name)}
                </a>
            </p>
            <p>
                <a href=site.page("help", "")>"Saves, links, daily games and records"</a>
            </p>
        </div>
    }
}
