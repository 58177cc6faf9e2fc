//! The wording that belongs to no one game or page. Each of those has a `words.rs` of its own,
//! but for the static pages, which are all words.

use crate::browser::share::Sharing;
use crate::browser::store::{Fault, Trouble, Unsaved};
use crate::input::keys::Key;
use crate::rules::{Direction, Measure, Outcome, Square};
use crate::session::{Damage, Date, DealSource, LONGEST_SEED};

// The shell

pub const SITE_NAME: &str = "Recess";
pub const TAGLINE: &str =
    "Small garden games that save as you play. No adverts, no account, and they work offline.";
pub const SKIP: &str = "Skip to the page";
pub const GAMES: &str = "Games";
pub const MORE: &str = "More";
pub const SAVED: &str = "Saved";
pub const RECORDS: &str = "Records";
pub const HELP: &str = "Help";
pub const SETTINGS: &str = "Settings";
pub const THEME: &str = "Theme";
pub const SYSTEM: &str = "System";
pub const LIGHT: &str = "Light";
pub const DARK: &str = "Dark";
pub const KEYS: &str = "Keys";
pub const LETTERS_OFF: &str = "Turn off letter and number keys";
pub const CLOSE: &str = "Close";
pub const DISMISS: &str = "Dismiss";
pub const NOT_LOADED: &str = "Not loaded";
pub const NOT_LOADED_CAUSE: &str =
    "Part of the site failed to load. Check your connection and try again: your saves are safe.";
pub const TRY_AGAIN: &str = "Try again";
pub const RELOAD: &str = "Reload the site";

pub fn title(page: &str) -> String {
    format!("{page} · {SITE_NAME}")
}

// Storage

pub const NOT_KEPT: &str = "That game is not kept in this browser. It may have been deleted.";
pub const AT_RISK: &str =
    "This browser may erase your games if you stay away for a week or so, or if it runs short of room.";
pub const BACK_UP: &str = "Back up in Records";
pub const NOT_NOW: &str = "Not now";

pub fn trouble(trouble: Trouble) -> &'static str {
    match trouble {
        Trouble::NotLoaded => {
            "Your saved games are safe, but the part of the site that opens them failed to load. Check your connection, and reload."
        }
        Trouble::DamagedOldSaves => {
            "Something that was saved before Recess was updated is damaged. Saved and Records say what, and importing a backup mends it."
        }
    }
}

pub fn unsaved(unsaved: Unsaved) -> &'static str {
    match unsaved {
        Unsaved::Moves(Fault::Full) => {
            "Your progress can't be saved, as this browser's storage is full. You can play on: it will be saved once there is room."
        }
        Unsaved::Moves(Fault::Blocked) => {
            "Your progress can't be saved, as this browser's storage is blocked. You can play on."
        }
        Unsaved::Moves(Fault::NotLoaded) | Unsaved::Photo(Fault::NotLoaded) => {
            "Your progress isn't saved yet, as part of the site failed to load. Check your connection."
        }
        Unsaved::Photo(Fault::Full) => {
            "Your photo can't be saved yet, as this browser's storage is full. Keep this page open and make room, as by deleting a saved game in another tab."
        }
        Unsaved::Photo(Fault::Blocked) => {
            "Your photo can't be saved, as this browser's storage is blocked for photos. You can play on."
        }
    }
}

pub fn damage(damage: Damage) -> &'static str {
    match damage {
        Damage::Unreadable => {
            "A save of this game is damaged and can't be read. It is kept under Saved, and importing a backup mends it."
        }
        Damage::Newer => {
            "A save of this game is from a newer version of Recess. It is kept under Saved, untouched."
        }
    }
}

// Every game's page

pub const MUTE: &str = "Mute";
pub const HOW_TO_PLAY: &str = "How to play";
pub const NEW_GAME: &str = "New game";
pub const SHARE: &str = "Share";
pub const DAILY: &str = "Daily";
pub const RESTORE: &str = "Restore previous game";
pub const SEED: &str = "Seed";
pub const SEED_EXAMPLE: &str = "class 4b";
pub const PLAY_SEED: &str = "Play this seed";
pub const OWN_BOARD: &str = "Own board";
pub const CAUGHT_UP: &str = "This game moved on in another tab, and has caught up here.";

pub fn daily_played(measure: Measure, outcome: Outcome) -> String {
    match outcome.score {
        Some(number) => {
            format!("You have played this daily, and your result was {}.", score(measure, number))
        }
        None => "You have played this daily, and lost.".into(),
    }
}

pub fn seed_promise(mode: Option<String>) -> String {
    match mode {
        Some(mode) => format!("Everyone who chooses {mode} and types the same seed gets the same game"),
        None => "Everyone who types the same seed gets the same game".into(),
    }
}

pub fn deal_source(source: &DealSource) -> String {
    match source {
        DealSource::Seed { text, .. } => format!("This game: seed {text}"),
        DealSource::Daily(date) => format!("This game: daily {date}"),
        DealSource::Board(_) => "This game: a board from a link".into(),
    }
}

/// `what_it_takes` is a sentence that begins with the parameter's name.
pub fn wrong_link(what_it_takes: &str) -> String {
    format!("This link has a wrong value: {what_it_takes}")
}

pub fn wrong_typed_seed() -> String {
    format!("That is too long: {}", seed_takes())
}

pub fn seed_takes() -> String {
    format!("seed takes any text of up to {LONGEST_SEED} characters.")
}

pub fn daily_takes(latest: Date) -> String {
    format!("daily takes a date as YYYY-MM-DD, no later than {latest}.")
}

/// What there is to share about a game.
pub struct Shareable {
    pub id: &'static str,
    pub name: &'static str,
    /// The mode, as a query and by name.
    pub query: String,
    pub mode: Option<String>,
    pub source: DealSource,
    pub outcome: Option<Outcome>,
    pub measure: Measure,
    pub is_repeat: bool,
    pub caveat: Option<&'static str>,
}

impl Shareable {
    fn after_caveat(&self, text: &str) -> String {
        self.caveat.map_or(text.into(), |caveat| format!("{caveat} {text}"))
    }
}

/// The line that goes with a link. It says how the game went, and nothing of the deal.
pub fn share_text(game: &Shareable) -> String {
    let mode = game.mode.as_ref().map_or(String::new(), |mode| format!(", {mode}"));
    let daily = game.source.daily().map_or(String::new(), |date| format!(", daily {date}"));
    let heading = game.after_caveat(&format!("{SITE_NAME}: {}{mode}{daily}", game.name));
    let Some(outcome) = game.outcome else { return format!("{heading}. Play the same game:") };
    let result = match outcome.score {
        Some(number) if game.measure.more_is_better() => format!("I reached {}", score(game.measure, number)),
        Some(number) => format!("I won in {}", score(game.measure, number)),
        None => "It beat me".into(),
    };
    let how = match (outcome.aided, game.is_repeat) {
        (true, true) => ", with help, having tried it before",
        (true, false) => ", with help",
        (false, true) => ", having tried it before",
        (false, false) => "",
    };
    format!("{heading}. {result}{how}. Your turn:")
}

pub fn shared(game: &Shareable, how: Sharing) -> String {
    game.after_caveat(match how {
        Sharing::Offered => "The link is ready to share.",
        Sharing::Copied => "The link is copied.",
        Sharing::Unavailable => "Copy this link:",
    })
}

// Numbers, places and keys

/// "1 day", "2 days".
pub fn count(number: impl TryInto<u32>, one: &str, many: &str) -> String {
    let number = number.try_into().unwrap_or(u32::MAX);
    format!("{number} {}", if number == 1 { one } else { many })
}

pub fn score(measure: Measure, score: u32) -> String {
    match measure {
        Measure::Days => count(score, "day", "days"),
        Measure::Points => count(score, "point", "points"),
        Measure::Tries => count(score, "try", "tries"),
        Measure::Turns => count(score, "turn", "turns"),
        Measure::Time => clock_face(score),
    }
}

/// "00:01:07".
pub fn clock_face(seconds: u32) -> String {
    let (hours, minutes) = (seconds / 3600, seconds / 60 % 60);
    format!("{hours:02}:{minutes:02}:{:02}", seconds % 60)
}

/// As players count: "row 1, column 1" is the top left.
pub fn square(square: Square) -> String {
    format!("row {}, column {}", u32::from(square.row) + 1, u32::from(square.col) + 1)
}

/// A direction's name on a button, and in a sentence.
pub fn direction_names(direction: Direction) -> (&'static str, &'static str) {
    match direction {
        Direction::Northwest => ("Northwest", "northwest"),
        Direction::North => ("North", "north"),
        Direction::Northeast => ("Northeast", "northeast"),
        Direction::West => ("West", "west"),
        Direction::Stay => ("Wait", "wait"),
        Direction::East => ("East", "east"),
        Direction::Southwest => ("Southwest", "southwest"),
        Direction::South => ("South", "south"),
        Direction::Southeast => ("Southeast", "southeast"),
    }
}

pub fn direction(direction: Direction) -> &'static str {
    direction_names(direction).1
}

pub fn key(key: Key) -> String {
    match key {
        Key::Types(character) => character.to_ascii_uppercase().into(),
        Key::Place(code) => code.replace("Key", "").replace("Numpad", "number pad "),
        Key::Named(name) => name.replace("Arrow", ""),
        Key::Confirm => "Enter or Space".into(),
        Key::Any => "Any other letter or digit".into(),
    }
}

// Charts

/// A bar of games that scored from `low` to `high`. The last has no `high`.
pub fn chart_bar(measure: Measure, low: u32, high: Option<u32>, games: u32, expected: Option<f64>) -> String {
    let (from, games) = (score(measure, low), count(games, "game", "games"));
    let bar = match high {
        None => format!("{from} or more: {games}"),
        Some(high) if high == low => format!("{from}: {games}"),
        Some(high) => format!("{from} to {}: {games}", score(measure, high)),
    };
    match expected {
        Some(expected) => format!("{bar}, about {} expected", (expected + 0.5) as u32),
        None => bar,
    }
}

pub fn chart_tick(measure: Measure, score: u32) -> String {
    if measure == Measure::Time { format!("{}:{:02}", score / 60, score % 60) } else { score.to_string() }
}

pub fn chart_caption(measure: Measure) -> &'static str {
    match measure {
        Measure::Days => "Games, by days",
        Measure::Points => "Games, by points",
        Measure::Tries => "Games, by tries",
        Measure::Turns => "Games, by turns",
        Measure::Time => "Games, by time",
    }
}
