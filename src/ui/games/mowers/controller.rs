//! Turns keys, taps and buttons into moves. All of them come through [`Controller::run`].

use super::{keys::Command, words};
use crate::browser::sound;
use crate::rules::Direction;
use crate::rules::mowers::{Action, Chase, Event, Move, Report};
use crate::ui::context::stored_switch;
use crate::ui::hooks::signal_reset_by;
use crate::ui::play::GameHandle;
use crate::ui::widgets::grid::{GridHandle, Pick};
use leptos::prelude::*;

#[derive(Clone, Copy)]
pub struct Controller {
    game: GameHandle<Chase>,
    pub lawn: GridHandle,
    /// Whether the arrows explore the squares, rather than move the mole.
    pub is_looking: RwSignal<bool>,
    pub marks_danger: RwSignal<bool>,
    pub describes: RwSignal<bool>,
}

impl Controller {
    pub fn new(game: GameHandle<Chase>) -> Self {
        Self {
            game,
            lawn: GridHandle::default(),
            is_looking: signal_reset_by(game.id),
            marks_danger: stored_switch("marks"),
            describes: stored_switch("describe"),
        }
    }

    pub fn run(self, command: Command) {
        let turn = match command {
            Command::Step(direction) => Move::Act(Action::Step(direction)),
            Command::Sinkhole => Move::Act(Action::Sinkhole),
            Command::Burrow => Move::Act(self.game.with(Chase::burrow)),
            Command::Hint => self.game.with(Chase::hint),
            Command::Undo => Move::Undo,
            Command::NextLawn => Move::NextLawn,
            Command::WaitItOut => return self.wait_it_out(),
            Command::LookAround => return self.look_around(),
        };
        self.play(turn);
    }

    /// A tap steps towards the square, and on the mole waits.
    pub fn pick(self, Pick { square, .. }: Pick) {
        let mole = || self.game.with(|chase| chase.lawn().mole());
        let from = mole();
        self.run(Command::Step(from.direction_to(square)));
        // Now that the mole is there, the same tap would wait.
        if square != from && square == mole() {
            self.game.ignore_repeat();
        }
    }

    fn play(self, turn: Move) {
        let game = self.game;
        let Some(event) = game.play(turn) else { return };
        game.sound(match event {
            Event::Acted(Report { caught: true, .. }) => &sound::LOSS,
            Event::Acted(Report { left: 0, .. }) => &sound::WIN,
            Event::Acted(Report { action: Action::Sinkhole | Action::Burrow(_), .. }) => &sound::RUMBLE,
            Event::Acted(Report { wrecked: 1.., .. }) => &sound::CRASH,
            _ => &sound::STEP,
        });
        if matches!(event, Event::Acted(Report { left: 0, .. }) | Event::BeganLawn) {
            game.ignore_repeat();
        }
    }

    fn wait_it_out(self) {
        let wait = || Move::Act(Action::Step(Direction::Stay));
        match self.game.with(Chase::safe_waits) {
            0 => self.game.say(words::UNSAFE_TO_WAIT),
            // Only the last makes a sound.
            waits if (1..waits).all(|_| self.game.play(wait()).is_some()) => self.play(wait()),
            _ => {}
        }
        self.game.ignore_repeat();
    }

    fn look_around(self) {
        let is_looking = !self.is_looking.get();
        self.is_looking.set(is_looking);
        if self.game.with(Chase::is_in_play) {
            self.game.say(words::looking(is_looking));
        }
        if is_looking {
            self.lawn.focus(self.game.with(|chase| chase.lawn().mole()));
        }
    }
}
