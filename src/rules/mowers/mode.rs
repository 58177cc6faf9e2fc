//! The ways to play, and how an address asks for them.

use super::Lawn;
use super::dealer::{self, Recipe};
use crate::rules::{Measure, Mode, Params};

const TURNS: Measure = Measure::Fewest("turn", "turns");

const STANDARD: &str = "";
const EASY: &str = "mode=puzzle&level=easy";
const MEDIUM: &str = "mode=puzzle&level=medium";
const HARD: &str = "mode=puzzle&level=hard";
const CAMPAIGN: &str = "mode=campaign";

pub const MODES: [Mode; 5] = [
    Mode { query: STANDARD, label: "Standard", measure: TURNS },
    Mode { query: EASY, label: "Easy", measure: TURNS },
    Mode { query: MEDIUM, label: "Medium", measure: TURNS },
    Mode { query: HARD, label: "Hard", measure: TURNS },
    Mode { query: CAMPAIGN, label: "Campaign", measure: Measure::Most("point", "points") },
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Style {
    Standard,
    Puzzle,
    Campaign,
}

/// A mode's rules, and what it deals unless its lawns are designed.
pub fn of(mode: &str) -> (Style, Option<Recipe>) {
    match mode {
        EASY => (Style::Puzzle, Some(dealer::EASY)),
        MEDIUM => (Style::Puzzle, Some(dealer::MEDIUM)),
        HARD => (Style::Puzzle, Some(dealer::HARD)),
        CAMPAIGN => (Style::Campaign, None),
        _ => (Style::Standard, Some(dealer::STANDARD)),
    }
}

pub fn read_mode(params: Params) -> Result<Option<String>, String> {
    let level = match params("level").as_deref() {
        None => None,
        Some("easy") => Some(EASY),
        Some("medium") => Some(MEDIUM),
        Some("hard") => Some(HARD),
        Some(_) => return Err("level takes easy, medium or hard.".into()),
    };
    let mode = match params("mode").as_deref() {
        None => level,
        Some("puzzle") => level.or(Some(EASY)),
        // One lawn is no campaign.
        Some("campaign") if params("board").is_none() => Some(CAMPAIGN),
        Some("standard" | "campaign") => Some(STANDARD),
        Some(_) => return Err("mode takes standard, puzzle or campaign.".into()),
    };
    Ok(mode.map(String::from))
}

pub fn read_board(params: Params) -> Result<Option<String>, String> {
    let Some(mut board) = params("board") else {
        return Ok(None);
    };
    // A long link gains spaces where an email wraps it.
    board.retain(|letter| letter != ' ');
    match Lawn::read(&board) {
        Ok(lawn) => Ok(Some(lawn.to_string())),
        Err(fault) => Err(format!(
            "board takes rows joined by -, 3 to 40 squares a side, with . for an empty square, \
             exactly one P, at least one M, and R for a rock. This one {fault}."
        )),
    }
}
