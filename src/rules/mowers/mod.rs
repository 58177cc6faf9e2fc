//! Mole and Mowers: lure runaway mowers into rocks and each other.

mod board;
pub mod campaign;
pub mod dealer;
pub mod greedy;
mod lawn;
mod mode;
mod moves;
pub mod review;
pub mod solver;
mod stage;
mod turn;

pub use board::WrongBoard;
pub use lawn::{Lawn, SINKHOLE_REACH, Thing};
pub use mode::{Level, Mode, WrongValue};
pub use moves::{Action, Advice, Event, Move, Refusal};
pub use stage::{Deal, Par, Stage};
pub use turn::{Report, Turn};

use super::{Dice, Direction, Game, Measure, Outcome, Params, Square, State};
use solver::Verdict;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Chase {
    mode: Mode,
    deal: Deal,
    stage: usize,
    /// This lawn as dealt, and after each turn on it.
    turns: Vec<Turn>,
    /// Points from earlier lawns.
    banked: u32,
    advice: Option<Advice>,
    aided: bool,
}

impl Chase {
    pub fn mode(&self) -> Mode {
        self.mode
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
        self.deal.stages[self.stage].par
    }

    /// Which lawn this is, from 0, and how many there are.
    pub fn progress(&self) -> (usize, usize) {
        (self.stage, self.deal.stages.len())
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

    /// Whether the mole is alive, with mowers left on this lawn.
    pub fn is_in_play(&self) -> bool {
        self.check_in_play().is_ok()
    }

    /// Whether a campaign's lawn is clear, with another to come.
    pub fn is_between_lawns(&self) -> bool {
        self.is_cleared() && !self.is_over()
    }

    pub fn has_sinkhole(&self) -> bool {
        !self.mode.is_puzzle() && !self.turns.iter().any(|turn| turn.action == Some(Action::Sinkhole))
    }

    pub fn has_burrow(&self) -> bool {
        let burrowed = |turn: &Turn| matches!(turn.action, Some(Action::Burrow(_)));
        !self.mode.is_puzzle() && !self.turns.iter().any(burrowed)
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
        let mut dice = Dice::for_event(self.deal.seed, self.stage << 16 | self.turns_taken());
        let drawn = dice.below(empty.clone().count().max(1));
        Action::Burrow(empty.nth(drawn).map_or(lawn.mole(), |index| Square::nth(index, lawn.cols())))
    }

    /// The move that asks for a hint, with its answer found.
    pub fn hint(&self) -> Move {
        Move::Hint(match solver::solve(self.lawn()) {
            Verdict::Win(moves) => Advice::Go(moves.first().copied().unwrap_or(Direction::Stay)),
            Verdict::Hopeless => Advice::Hopeless,
            Verdict::Unknown => Advice::Unknown,
        })
    }

    /// How many waits in a row are safe, up to the last mower.
    pub fn safe_waits(&self) -> usize {
        let (mut lawn, mut waits) = (self.lawn().clone(), 0);
        while !lawn.mowers().is_empty() && lawn.is_safe(Direction::Stay) {
            lawn = lawn.after(Direction::Stay);
            waits += 1;
        }
        waits
    }

    fn check_in_play(&self) -> Result<(), Refusal> {
        match (self.latest().caught, self.is_cleared()) {
            (true, _) => Err(Refusal::Dead),
            (_, true) => Err(Refusal::Cleared),
            _ => Ok(()),
        }
    }

    fn check_step(&self, direction: Direction) -> Result<Square, Refusal> {
        let lawn = self.lawn();
        let to = lawn.mole().step(direction);
        let way_out = || self.tricks_left() > 0 || lawn.safe_steps().next().is_some();
        match lawn.thing_at(to) {
            _ if !lawn.holds(to) => Err(Refusal::OffTheLawn),
            Some(Thing::Rock) => Err(Refusal::Rock),
            Some(Thing::Mower) => Err(Refusal::Mower),
            _ if self.mode == Mode::Campaign && lawn.is_fatal(to) && way_out() => Err(Refusal::Fatal),
            _ => Ok(to),
        }
    }

    fn take_turn(&mut self, action: Action) -> Result<Report, Refusal> {
        self.check_in_play()?;
        let mut lawn = self.lawn().clone();
        match action {
            Action::Step(direction) => lawn.put(Thing::Mole, self.check_step(direction)?),
            _ if self.mode.is_puzzle() => return Err(Refusal::NoTricks),
            Action::Burrow(_) if !self.has_burrow() => return Err(Refusal::BurrowUsed),
            Action::Burrow(to) if lawn.holds(to) && lawn.thing_at(to).is_none() => lawn.put(Thing::Mole, to),
            Action::Burrow(_) => return Err(Refusal::NoEmptySquare),
            Action::Sinkhole if self.has_sinkhole() => lawn.open_sinkhole(),
            Action::Sinkhole => return Err(Refusal::SinkholeUsed),
        }
        let caught = lawn.is_fatal(lawn.mole());
        if !caught {
            lawn.charge();
        }
        let report = Report::new(self.lawn(), action, &lawn, caught);
        self.turns.push(Turn { lawn, action: Some(action), caught });
        Ok(report)
    }
}

impl Game for Chase {
    const ID: &'static str = "mowers";

    type Mode = Mode;
    type Deal = Deal;
    type Move = Move;
    type Event = Event;
    type Refusal = Refusal;

    fn deal(mode: Mode, dice: &mut Dice) -> Deal {
        let stages = match mode {
            Mode::Standard => vec![dealer::STANDARD.deal(dice)],
            Mode::Puzzle(Level::Easy) => vec![dealer::EASY.deal(dice)],
            Mode::Puzzle(Level::Medium) => vec![dealer::MEDIUM.deal(dice)],
            Mode::Puzzle(Level::Hard) => vec![dealer::HARD.deal(dice)],
            Mode::Campaign => campaign::deal(dice),
        };
        Deal { stages, seed: dice.seed() }
    }

    fn set_up(mode: Mode, deal: Deal) -> Option<Self> {
        let turns = vec![Turn::dealt(deal.stages.first()?.lawn.clone())];
        Some(Self { mode, deal, stage: 0, turns, banked: 0, advice: None, aided: false })
    }

    fn play(&mut self, turn: Move) -> Result<Event, Refusal> {
        let event = match turn {
            Move::Act(action) => Event::Acted(self.take_turn(action)?),
            Move::Hint(advice) => {
                self.check_in_play()?;
                Event::Advised(advice)
            }
            Move::Undo if !self.mode.is_puzzle() => return Err(Refusal::NoUndo),
            Move::Undo if self.is_cleared() => return Err(Refusal::Cleared),
            Move::Undo if self.turns_taken() == 0 => return Err(Refusal::NothingToUndo),
            Move::Undo => {
                self.turns.pop();
                Event::Undone
            }
            Move::NextLawn if !self.is_between_lawns() => return Err(Refusal::NoNextLawn),
            Move::NextLawn => {
                self.banked = self.points();
                self.stage += 1;
                self.turns = vec![Turn::dealt(self.deal.stages[self.stage].lawn.clone())];
                Event::BeganLawn
            }
        };
        self.advice = if let Event::Advised(advice) = event { Some(advice) } else { None };
        self.aided |= matches!(event, Event::Advised(Advice::Go(_) | Advice::Hopeless) | Event::Undone);
        Ok(event)
    }

    fn state(&self) -> State {
        if self.latest().caught {
            State::Lost
        } else if self.is_cleared() && self.stage + 1 == self.deal.stages.len() {
            State::Won
        } else {
            State::Playing
        }
    }

    fn outcome(&self) -> Option<Outcome> {
        let won = self.state() == State::Won;
        let score = match self.mode {
            Mode::Campaign => Some(self.points()),
            Mode::Standard | Mode::Puzzle(_) => won.then_some(self.turns_taken() as u32),
        };
        self.is_over().then_some(Outcome { round: 0, won, score, aided: self.aided })
    }

    fn measure(mode: Mode) -> Measure {
        if mode == Mode::Campaign { Measure::Points } else { Measure::Turns }
    }

    fn read_board(params: Params) -> Result<Option<String>, WrongValue> {
        let Some(mut board) = params("board") else { return Ok(None) };
        // A long link gains spaces where an email wraps it.
        board.retain(|letter| letter != ' ');
        Ok(Some(board.parse::<Lawn>().map_err(WrongValue::Board)?.to_string()))
    }

    fn deal_board(board: &str, dice: &mut Dice) -> Option<Deal> {
        Some(Deal { stages: vec![Stage::solved(board.parse().ok()?)], seed: dice.seed() })
    }
}
