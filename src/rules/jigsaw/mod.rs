//! The 12-tile jigsaw. Tiles and cells count from 0, and tile `n` belongs in cell `n`.

mod moves;
mod picture;

pub use moves::{Deal, Move};
pub use picture::Picture;

use super::{Dice, Game, Measure, OneMode, Outcome, State};

pub const COLS: u8 = 4;
pub const ROWS: u8 = 3;
pub const TILES: usize = (COLS * ROWS) as usize;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    Placed { cell: usize },
    Returned,
    Solved,
    Unsolved,
    Resumed,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    Occupied,
    Ended,
    Impossible,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Jigsaw {
    deal: Deal,
    cells: [Option<usize>; TILES],
    state: State,
}

impl Jigsaw {
    pub fn picture(&self) -> Picture {
        self.deal.picture
    }

    /// The tile in that place of the tray, unless it is on the grid.
    pub fn in_tray(&self, place: usize) -> Option<usize> {
        Some(self.deal.tray[place]).filter(|&tile| !self.is_placed(tile))
    }

    pub fn in_cell(&self, cell: usize) -> Option<usize> {
        self.cells[cell]
    }

    pub fn is_placed(&self, tile: usize) -> bool {
        self.cells.contains(&Some(tile))
    }

    pub fn empty_cells(&self) -> impl Iterator<Item = usize> {
        (0..TILES).filter(|&cell| self.cells[cell].is_none())
    }

    fn lift(&mut self, tile: usize) {
        self.cells = self.cells.map(|held| held.filter(|&held| held != tile));
    }
}

impl Game for Jigsaw {
    const ID: &'static str = "jigsaw";

    type Mode = OneMode;
    type Deal = Deal;
    type Move = Move;
    type Event = Event;
    type Refusal = Refusal;

    fn deal(_: OneMode, dice: &mut Dice) -> Deal {
        let pictures = Picture::all();
        let picture = pictures[dice.below(pictures.len())];
        loop {
            let order = dice.order(TILES);
            if !order.is_sorted() {
                return Deal { picture, tray: std::array::from_fn(|place| order[place]) };
            }
        }
    }

    fn set_up(_: OneMode, deal: Deal) -> Option<Self> {
        let is_whole = (0..TILES).all(|tile| deal.tray.contains(&tile));
        is_whole.then_some(Self { deal, cells: [None; TILES], state: State::Playing })
    }

    fn play(&mut self, turn: Move) -> Result<Event, Refusal> {
        match (self.state, turn) {
            (State::Playing, Move::Place { tile, cell }) if tile < TILES && cell < TILES => {
                if self.cells[cell].is_some() {
                    return Err(Refusal::Occupied);
                }
                self.lift(tile);
                self.cells[cell] = Some(tile);
                Ok(Event::Placed { cell })
            }
            (State::Playing, Move::ToTray { tile }) if tile < TILES => {
                self.lift(tile);
                Ok(Event::Returned)
            }
            (State::Playing, Move::Done) => {
                let is_solved = (0..TILES).all(|cell| self.cells[cell] == Some(cell));
                self.state = if is_solved { State::Won } else { State::Lost };
                Ok(if is_solved { Event::Solved } else { Event::Unsolved })
            }
            (State::Lost, Move::KeepTrying) => {
                self.state = State::Playing;
                Ok(Event::Resumed)
            }
            (State::Playing, _) => Err(Refusal::Impossible),
            _ => Err(Refusal::Ended),
        }
    }

    fn state(&self) -> State {
        self.state
    }

    fn outcome(&self) -> Option<Outcome> {
        (self.state != State::Playing)
            .then_some(Outcome { won: self.state == State::Won, ..Outcome::default() })
    }

    fn measure(_: OneMode) -> Measure {
        Measure::Time
    }

    fn is_over(&self) -> bool {
        self.state == State::Won
    }

    /// A loss takes no more than a press of Done, and can be played on from.
    fn finishes_daily(&self) -> bool {
        self.is_over()
    }
}
