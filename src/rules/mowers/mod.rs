//! Mole and Mowers: lure runaway mowers into rocks and each other.

mod action;
pub mod campaign;
pub mod dealer;
pub mod greedy;
mod lawn;
mod mode;
pub mod review;
pub mod solver;
mod stage;
pub mod words;

pub use action::{Action, Advice, Refusal};
pub use lawn::{Lawn, SINKHOLE_REACH, Thing};
pub use mode::Style;
pub use stage::{Par, Stage};

use super::{About, Dice, Game, Outcome, Params, Square, State, Way, notation};
use solver::Verdict;

/// A position, and how it came about.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Turn {
    pub lawn: Lawn,
    /// None for a lawn as dealt.
    pub action: Option<Action>,
    pub caught: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Chase {
    style: Style,
    luck: u32,
    stages: Vec<Stage>,
    stage: usize,
    /// This lawn as dealt, and after each turn on it.
    turns: Vec<Turn>,
    /// Points from earlier lawns.
    banked: u32,
    advice: Option<Advice>,
    aided: bool,
}

impl Chase {
    pub fn style(&self) -> Style {
        self.style
    }

    pub fn turns(&self) -> &[Turn] {
        &self.turns
    }

    pub fn turns_taken(&self) -> usize {
        self.turns.len() - 1
    }

    pub fn latest(&self) -> &Turn {
        &self.turns[self.turns_taken()]
    }

    pub fn lawn(&self) -> &Lawn {
        &self.latest().lawn
    }

    pub fn par(&self) -> Par {
        self.stages[self.stage].par
    }

    /// Which lawn this is, from 0, and how many there are.
    pub fn progress(&self) -> (usize, usize) {
        (self.stage, self.stages.len())
    }

    /// The hint asked for since the last move.
    pub fn advice(&self) -> Option<Advice> {
        self.advice
    }

    pub fn is_aided(&self) -> bool {
        self.aided
    }

    pub fn is_cleared(&self) -> bool {
        self.lawn().mowers().is_empty()
    }

    pub fn has_sinkhole(&self) -> bool {
        self.style != Style::Puzzle && !self.turns.iter().any(|turn| turn.action == Some(Action::Sinkhole))
    }

    pub fn has_burrow(&self) -> bool {
        let burrowed = |turn: &Turn| matches!(turn.action, Some(Action::Burrow(_)));
        self.style != Style::Puzzle && !self.turns.iter().any(burrowed)
    }

    pub fn tricks_left(&self) -> u32 {
        u32::from(self.has_sinkhole()) + u32::from(self.has_burrow())
    }

    /// The campaign's score so far.
    pub fn points(&self) -> u32 {
        let gone = self.turns[0].lawn.mowers().len() - self.lawn().mowers().len();
        let bonus = campaign::bonus(self.turns_taken() as u32, self.par(), self.tricks_left());
        self.banked + gone as u32 * campaign::POINTS_PER_MOWER + if self.is_cleared() { bonus } else { 0 }
    }

    /// The action that burrows, with its luck drawn.
    pub fn burrow(&self) -> Action {
        let lawn = self.lawn();
        let things = lawn.things();
        let mut empty = (0..things.len()).filter(|&index| things[index].is_none());
        let mut dice = Dice::for_event(self.luck, self.stage << 16 | self.turns_taken());
        let drawn = dice.below(empty.clone().count().max(1));
        Action::Burrow(empty.nth(drawn).map_or(lawn.mole(), |index| Square::nth(index, lawn.cols())))
    }

    /// The action that asks for a hint, with its answer found.
    pub fn hint(&self) -> Action {
        Action::Hint(match solver::solve(self.lawn()) {
            Verdict::Win(moves) => Advice::Go(moves.first().copied().unwrap_or(Way::STAY)),
            Verdict::Hopeless => Advice::Hopeless,
            Verdict::Unknown => Advice::Unknown,
        })
    }

    /// As many waits as are safe, up to the last mower.
    pub fn wait_it_out(&self) -> Vec<Action> {
        let (mut lawn, mut waits) = (self.lawn().clone(), Vec::new());
        while !lawn.mowers().is_empty() && lawn.is_safe(Way::STAY) {
            lawn = lawn.after(Way::STAY);
            waits.push(Action::Step(Way::STAY));
        }
        waits
    }

    fn begin(&mut self, stage: usize) {
        self.stage = stage;
        self.turns = vec![Turn { lawn: self.stages[stage].lawn.clone(), action: None, caught: false }];
    }

    fn check_in_play(&self) -> Result<(), Refusal> {
        match (self.latest().caught, self.is_cleared()) {
            (true, _) => Err(Refusal::Dead),
            (_, true) => Err(Refusal::Cleared),
            _ => Ok(()),
        }
    }

    fn check_step(&self, way: Way) -> Result<Square, Refusal> {
        let lawn = self.lawn();
        let to = lawn.mole().step(way);
        let way_out = || self.tricks_left() > 0 || lawn.safe_ways().next().is_some();
        match lawn.thing_at(to) {
            _ if !lawn.holds(to) => Err(Refusal::OffTheLawn),
            Some(Thing::Rock) => Err(Refusal::Rock),
            Some(Thing::Mower) => Err(Refusal::Mower),
            _ if self.style == Style::Campaign && lawn.is_fatal(to) && way_out() => Err(Refusal::Fatal),
            _ => Ok(to),
        }
    }

    fn take_turn(&mut self, action: Action) -> Result<(), Refusal> {
        self.check_in_play()?;
        let mut lawn = self.lawn().clone();
        match action {
            Action::Step(way) => lawn.put(Thing::Mole, self.check_step(way)?),
            _ if self.style == Style::Puzzle => return Err(Refusal::NoTricks),
            Action::Burrow(_) if !self.has_burrow() => return Err(Refusal::BurrowUsed),
            Action::Burrow(to) if lawn.holds(to) && lawn.thing_at(to).is_none() => lawn.put(Thing::Mole, to),
            Action::Burrow(_) => return Err(Refusal::NoEmptySquare),
            _ if self.has_sinkhole() => lawn.open_sinkhole(),
            _ => return Err(Refusal::SinkholeUsed),
        }
        let caught = lawn.is_fatal(lawn.mole());
        if !caught {
            lawn.charge();
        }
        self.turns.push(Turn { lawn, action: Some(action), caught });
        Ok(())
    }
}

fn write_deal(stages: &[Stage], dice: &mut Dice) -> String {
    let mut deal = notation::write(&[dice.luck()]);
    for stage in stages {
        deal += &format!(" {stage}");
    }
    deal
}

impl Game for Chase {
    type Move = Action;
    type Refusal = Refusal;

    const ABOUT: About =
        About { id: "mowers", name: "Mole and Mowers", modes: &mode::MODES, save_per_mode: true };

    fn deal(mode: &str, dice: &mut Dice) -> String {
        let stages = match mode::of(mode).1 {
            Some(recipe) => vec![recipe.deal(dice)],
            None => campaign::deal(dice),
        };
        write_deal(&stages, dice)
    }

    fn set_up(mode: &str, deal: &str) -> Option<Self> {
        let (luck, written) = deal.split_once(' ')?;
        let mut stages = Vec::new();
        for stage in written.split(' ') {
            stages.push(Stage::read(stage)?);
        }
        let mut chase = Self {
            style: mode::of(mode).0,
            luck: notation::number(luck)?,
            stages,
            stage: 0,
            turns: Vec::new(),
            banked: 0,
            advice: None,
            aided: false,
        };
        chase.begin(0);
        Some(chase)
    }

    fn read_move(word: &str) -> Option<Action> {
        Action::read(word)
    }

    fn play(&mut self, action: Action) -> Result<(), Refusal> {
        let mut advice = None;
        match action {
            Action::Hint(answer) => {
                self.check_in_play()?;
                advice = Some(answer);
            }
            Action::Undo if self.style != Style::Puzzle => return Err(Refusal::NoUndo),
            Action::Undo if self.is_cleared() => return Err(Refusal::Cleared),
            Action::Undo if self.turns_taken() == 0 => return Err(Refusal::NothingToUndo),
            Action::Undo => self.turns.truncate(self.turns_taken()),
            Action::NextLawn if self.is_cleared() && self.state() == State::Playing => {
                self.banked = self.points();
                self.begin(self.stage + 1);
            }
            Action::NextLawn => return Err(Refusal::NoNextLawn),
            Action::Step(_) | Action::Sinkhole | Action::Burrow(_) => self.take_turn(action)?,
        }
        self.advice = advice;
        self.aided |= matches!(action, Action::Hint(Advice::Go(_) | Advice::Hopeless) | Action::Undo);
        Ok(())
    }

    fn state(&self) -> State {
        if self.latest().caught {
            State::Lost
        } else if self.is_cleared() && self.stage + 1 == self.stages.len() {
            State::Won
        } else {
            State::Playing
        }
    }

    fn message(&self) -> String {
        words::message(self)
    }

    fn outcome(&self) -> Option<Outcome> {
        let won = self.state() == State::Won;
        let score = match self.style {
            Style::Campaign => Some(self.points()),
            Style::Standard | Style::Puzzle => won.then_some(self.turns_taken() as u32),
        };
        self.is_over().then_some(Outcome { round: 0, won, score, aided: self.aided })
    }

    fn read_mode(params: Params) -> Result<Option<String>, String> {
        mode::read_mode(params)
    }

    fn read_board(params: Params) -> Result<Option<String>, String> {
        mode::read_board(params)
    }

    fn deal_board(board: &str, dice: &mut Dice) -> String {
        write_deal(Lawn::read(board).ok().map(Stage::solved).as_slice(), dice)
    }
}
