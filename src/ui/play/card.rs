use super::Wording;
use crate::rules::{GameMode, Measure};
use crate::session::{Category, Head};

/// What the pages that list every game know of one. Its picture is `public/art/card-<id>.svg`.
#[derive(Clone, Copy)]
pub struct Card {
    pub id: &'static str,
    pub name: &'static str,
    pub short_name: &'static str,
    pub pitch: &'static str,
}

/// Names a game's saves and results, for the pages that list them.
#[derive(Clone, Copy)]
pub struct Namer {
    pub card: Card,
    /// The name of a save's mode, if the game has several.
    pub name_save: fn(&Head) -> Option<String>,
    /// Takes the key that results are stored under.
    pub describe: fn(&str) -> CategoryInfo,
}

#[derive(Clone, Debug, PartialEq)]
pub struct CategoryInfo {
    pub name: Option<String>,
    pub measure: Measure,
    /// Its place among the game's listed modes. The others come after.
    pub place: usize,
    pub has_best: bool,
}

impl Card {
    pub const fn of<G: Wording>() -> Self {
        Self { id: G::ID, name: G::NAME, short_name: G::SHORT_NAME, pitch: G::PITCH }
    }
}

impl Namer {
    pub const fn of<G: Wording>() -> Self {
        Self {
            card: Card::of::<G>(),
            name_save: |head| G::category_name(Category::of::<G>(head)),
            describe: describe::<G>,
        }
    }
}

fn describe<G: Wording>(key: &str) -> CategoryInfo {
    let category = Category::<G::Mode>::from_key(key);
    let mode = if let Category::Mode(mode) = category { mode } else { G::Mode::default() };
    CategoryInfo {
        name: G::category_name(category),
        measure: G::measure(mode),
        place: G::Mode::LISTED
            .iter()
            .position(|&mode| category == Category::Mode(mode))
            .unwrap_or(usize::MAX),
        has_best: category != Category::Board,
    }
}
