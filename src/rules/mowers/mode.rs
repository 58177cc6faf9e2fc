//! The ways to play, and how an address asks for them.

use super::Lawn;
use super::dealer::{self, Recipe};
use crate::rules::{Measure, Mode, Params};

const TURNS: Measure = Measure::Fewest("turn", "turns");

pub const MODES: [Mode; 5] = [
    Mode { query: "", label: "Standard", measure: TURNS },
    Mode { query: "mode=puzzle&level=easy", label: "Easy", measure: TURNS },
    Mode { query: "mode=puzzle&level=medium", label: "Medium", measure: TURNS },
    Mode { query: "mode=puzzle&level=hard", label: "Hard", measure: TURNS },
    Mode { query: "mode=campaign", label: "Campaign", measure: Measure::Most("point", "points") },
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Style {
    Standard,
    Puzzle,
    Campaign,
}

/// A mode's rules, and what it deals unless its lawns are designed.
pub fn of(mode: &str) -> (Style, Option<Recipe>) {
    match MODES.iter().position(|listed| listed.query == mode) {
        Some(1) => (Style::Puzzle, Some(dealer::EASY)),
        Some(2) => (Style::Puzzle, Some(dealer::MEDIUM)),
        Some(3) => (Style::Puzzle, Some(dealer::HARD)),
        Some(4) => (Style::Campaign, None),
        _ => (Style::Standard, Some(dealer::STANDARD)),
    }
}

pub fn read_mode(params: Params) -> Result<Option<String>, String> {
    let level = match params("level").as_deref() {
        None => None,
        Some("easy") => Some(1),
        Some("medium") => Some(2),
        Some("hard") => Some(3),
        Some(_) => return Err("level takes easy, medium or hard.".into()),
    };
    let index = match params("mode").as_deref() {
        None => level,
        Some("puzzle") => level.or(Some(1)),
        // One lawn is no campaign.
        Some("campaign") if params("board").is_none() => Some(4),
        Some("standard" | "campaign") => Some(0),
        Some(_) => return Err("mode takes standard, puzzle or campaign.".into()),
    };
    Ok(index.map(|index| MODES[index].query.into()))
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
