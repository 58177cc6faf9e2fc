//! After a loss: stepping through the game, its slip, and the win that was there.

use super::looks::{self, LawnLook};
use super::words;
use crate::rules::mowers::review::{self, Finding};
use crate::rules::mowers::{Chase, Turn};
use crate::ui::hooks::{Timer, signal_reset_by};
use crate::ui::play::GameHandle;
use crate::ui::widgets::grid::Board;
use leptos::prelude::*;

/// Milliseconds between the turns of a win that plays itself.
const PACE: u32 = 700;

/// A line of play that is shown in place of the game's own last position.
#[derive(Clone)]
struct Line {
    turns: Vec<Turn>,
    at: usize,
    /// Whether it is the win that was there, rather than the game as it was played.
    is_win: bool,
}

impl Line {
    fn frame(&self) -> Frame {
        let Self { turns, at, is_win } = self;
        let next = turns.get(at + 1).filter(|_| *is_win);
        let board = looks::after(&turns[..=*at], next.map(|next| next.lawn.mole()));
        Frame { board, turn: (!turns[*at].caught).then_some(*at) }
    }
}

pub struct Frame {
    board: Board<LawnLook>,
    turn: Option<usize>,
}

/// What a replay is showing, for the page. The replay itself is loaded with the review.
#[derive(Clone, Copy, Default)]
pub struct Replayed(RwSignal<Option<Frame>>);

impl Replayed {
    /// The number of the turn that is showing, unless that is the game's own end.
    pub fn shown_turn(self) -> Option<usize> {
        self.0.read().as_ref()?.turn
    }

    pub fn board(self) -> Option<Board<LawnLook>> {
        self.0.read().as_ref().map(|frame| frame.board.clone())
    }
}

#[derive(Clone, Copy)]
pub struct Replay {
    game: GameHandle<Chase>,
    line: RwSignal<Option<Line>>,
    timer: Timer,
}

impl Replay {
    /// Keeps [`Replayed`] in step with it.
    pub fn new(game: GameHandle<Chase>, Replayed(shown): Replayed) -> Self {
        let line = signal_reset_by::<Option<Line>, _>(game.position);
        Effect::new(move || shown.set(line.read().as_ref().map(Line::frame)));
        on_cleanup(move || _ = shown.try_set(None));
        Self { game, line, timer: Timer::new() }
    }

    /// Always follows the game as it was played, even after a look at the win.
    pub fn step_through_game(self, by: isize) {
        let turns = self.game.with(|chase| chase.turns().to_vec());
        let last = turns.len() - 1;
        let from = self.line.read().as_ref().map_or(last, |line| line.at.min(last));
        self.show(Line { turns, at: from.saturating_add_signed(by).min(last), is_win: false });
    }

    /// Goes to the last position that could be won, and says whether there was one.
    pub fn show_slip(self) -> bool {
        let turns = self.game.with(|chase| chase.turns().to_vec());
        let finding = review::examine(&turns);
        self.game.say(words::finding(&finding, &turns));
        let Finding::Slip { slip, win } = finding else { return false };
        self.game.reveal_answer();
        self.timer.cancel();
        self.line.set(Some(Line { turns: win, at: slip - 1, is_win: true }));
        true
    }

    pub fn watch_win(self) {
        if self.show_slip() {
            self.play_on();
        }
    }

    fn play_on(self) {
        self.timer.set(PACE, move || {
            if let Some(line) = self.line.get().filter(|line| line.at + 1 < line.turns.len()) {
                self.show(Line { at: line.at + 1, ..line });
                self.play_on();
            }
        });
    }

    fn show(self, line: Line) {
        self.timer.cancel();
        self.game.say(words::replayed_turn(&line.turns, line.at));
        self.line.set(Some(line));
    }
}
