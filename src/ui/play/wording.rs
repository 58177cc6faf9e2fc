use super::Glance;
use crate::rules::{Game, WrongValue};
use crate::session::{Category, Save};
use crate::ui::words;
use leptos::prelude::AnyView;

/// How a game's events and refusals are put into words. Each game's `words.rs` implements it.
pub trait Wording: Game {
    const NAME: &'static str;
    /// For the row of links on every page.
    const SHORT_NAME: &'static str;
    /// For its card on the home page.
    const PITCH: &'static str;

    /// All that the last turn has to say. There is no event before the first.
    fn message(&self, last: Option<Self::Event>) -> String;

    /// Why a move was not made. None leaves the message as it is, as suits a game that has ended.
    fn refusal(&self, refusal: Self::Refusal) -> Option<String>;

    /// What a wrong parameter takes, in a sentence that begins with its name.
    fn wrong_value(wrong: WrongValue<Self>) -> String;

    /// The body of its help page.
    fn help() -> AnyView;

    /// How far a saved game has got. None if it breaks the rules.
    fn glance(save: &Save) -> Option<Glance>;

    /// None for a game that has only one mode.
    fn mode_name(_mode: Self::Mode) -> Option<String> {
        None
    }

    fn category_name(category: Category<Self::Mode>) -> Option<String> {
        match category {
            Category::Mode(mode) => Self::mode_name(mode),
            Category::Board => Some(words::OWN_BOARD.into()),
        }
    }

    /// Who gets the same game from the same seed.
    fn seed_promise(mode: Self::Mode) -> String {
        words::seed_promise(Self::mode_name(mode))
    }

    /// Anything that both ends must be told about a shared link.
    fn share_caveat(&self) -> Option<&'static str> {
        None
    }
}
