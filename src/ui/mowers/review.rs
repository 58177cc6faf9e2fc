//! After a loss: stepping through the game, its slip, and the win that was there.

use super::controls::{Player, Undo};
use super::{Seat, looks};
use crate::browser::clock::Timer;
use crate::rules::State;
use crate::rules::mowers::review::{self, Finding};
use crate::rules::mowers::{Chase, Style, Turn, words};
use crate::session::Session;
use crate::ui::widgets::{Button, Look, When};
use leptos::prelude::*;

/// Milliseconds between the turns of a win that plays itself.
const PACE: u32 = 700;

/// A line of play that is shown in place of the game's own last position.
#[derive(Default)]
struct Line {
    turns: Vec<Turn>,
    at: usize,
    /// Whether to mark the line's next move.
    points_on: bool,
}

#[derive(Clone, Copy)]
pub struct Replay {
    seat: Seat,
    line: StoredValue<Line, LocalStorage>,
    changed: Trigger,
    timer: Timer,
}

impl Replay {
    pub fn new(seat: Seat) -> Self {
        Self {
            seat,
            line: StoredValue::new_local(Line::default()),
            changed: Trigger::new(),
            timer: Timer::default(),
        }
    }

    pub fn is_showing(self) -> bool {
        self.changed.track();
        self.seat.state() == State::Lost && {
            let line = self.line.read_value();
            line.turns.get(line.at).is_some_and(|turn| !turn.caught)
        }
    }

    pub fn looks(self) -> Option<Vec<Look>> {
        self.is_showing().then(|| {
            let line = self.line.read_value();
            let mut looks = looks::after(&line.turns[..=line.at]);
            if let Some(next) = line.turns.get(line.at + 1).filter(|_| line.points_on) {
                looks::hint(&mut looks, next.lawn.mole(), next.lawn.cols());
            }
            looks
        })
    }

    fn show(self, line: Line) {
        self.timer.cancel();
        self.line.set_value(line);
        self.changed.notify();
    }

    fn show_own_game(self) {
        let (turns, at) = self.seat.game(|chase| (chase.turns().to_vec(), chase.turns_taken()));
        self.show(Line { turns, at, points_on: false });
    }

    /// Says whether there was a turn to step to.
    fn step(self, by: isize) -> bool {
        self.timer.cancel();
        let mut line = self.line.write_value();
        let Some(at) = line.at.checked_add_signed(by).filter(|&at| at < line.turns.len()) else {
            return false;
        };
        line.at = at;
        let said = if at == 0 { "The lawn as dealt.".into() } else { words::turn(&line.turns[..=at]) };
        self.seat.say(format!("Turn {at} of {}. {said}", line.turns.len() - 1));
        self.changed.notify();
        true
    }

    /// Goes to the last position that could be won.
    fn show_slip(self, then_win: bool) {
        let turns = self.seat.game(|chase| chase.turns().to_vec());
        match review::examine(&turns) {
            Finding::Slip { slip, win } => {
                self.seat.say(words::slip(&turns[slip], slip, &win));
                self.show(Line { turns: win, at: slip - 1, points_on: true });
                if then_win {
                    self.play_on();
                }
            }
            Finding::NeverWinnable => self.seat.say("This lawn could never be won without a trick."),
            Finding::Unknown => self.seat.say("This lawn has too many positions to find the slip."),
        }
    }

    fn play_on(self) {
        self.timer.set(PACE, move || {
            if self.step(1) {
                self.play_on();
            }
        });
    }
}

#[component]
pub fn Review(replay: Replay, player: Player) -> impl IntoView {
    let seat = replay.seat;
    replay.show_own_game();
    on_cleanup(move || replay.timer.cancel());
    // Stepping always follows the game as it was played, even after a look at the win.
    let step = move |by| {
        let (at, is_win) = replay.line.with_value(|line| (line.at, line.points_on));
        if is_win {
            replay.show_own_game();
            replay.line.update_value(|line| line.at = line.at.min(at));
        }
        replay.step(by);
    };
    view! {
        <div class="review">
            <Button class="main next" label="Try again" on_press=move || seat.switch(&Session::try_again) />
            <When test=move || seat.game(Chase::style) == Style::Puzzle>
                <Undo player />
            </When>
            <Button label="Step back" on_press=move || step(-1) />
            <Button label="Step forward" on_press=move || step(1) />
            <Button label="Where did I slip?" on_press=move || replay.show_slip(false) />
            <Button label="Watch the win" on_press=move || replay.show_slip(true) />
        </div>
    }
}
