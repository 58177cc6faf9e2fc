//! The 12-tile jigsaw. Tiles and cells count from 0, and tile `n` belongs in cell `n`.

mod picture;

pub use picture::Picture;

use super::{About, Dice, Game, Measure, Mode, Outcome, State, notation};
use std::fmt;

pub const COLS: u8 = 4;
pub const ROWS: u8 = 3;
pub const TILES: usize = (COLS * ROWS) as usize;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    Place { tile: usize, cell: usize },
    ToTray { tile: usize },
    Done,
    KeepTrying,
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Place { tile, cell } => write!(f, "p{tile},{cell}"),
            Self::ToTray { tile } => write!(f, "t{tile}"),
            Self::Done => f.write_str("d"),
            Self::KeepTrying => f.write_str("k"),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    Occupied,
    Ended,
    Impossible,
}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Self::Occupied => "That cell is taken, so the tile went back.",
            Self::Ended => "The puzzle has ended.",
            Self::Impossible => "That can't be done now.",
        })
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Jigsaw {
    picture: Picture,
    /// The tile dealt to each place in the tray. It returns to the same place.
    tray: [usize; TILES],
    cells: [Option<usize>; TILES],
    state: State,
    last: Option<Move>,
}

impl Jigsaw {
    pub fn picture(&self) -> Picture {
        self.picture
    }

    /// The tile in that place of the tray, unless it is on the grid.
    pub fn in_tray(&self, place: usize) -> Option<usize> {
        Some(self.tray[place]).filter(|&tile| !self.cells.contains(&Some(tile)))
    }

    pub fn in_cell(&self, cell: usize) -> Option<usize> {
        self.cells[cell]
    }

    fn lift(&mut self, tile: usize) {
        self.cells = self.cells.map(|held| held.filter(|&held| held != tile));
    }
}

impl Game for Jigsaw {
    type Move = Move;
    type Refusal = Refusal;

    const ABOUT: About = About {
        id: "jigsaw",
        name: "Jig-Saw Puzzle",
        modes: &[Mode { query: "", label: "Standard", measure: Measure::Time }],
        save_per_mode: true,
    };

    fn deal(_mode: &str, dice: &mut Dice) -> String {
        let pictures = Picture::all();
        let picture = pictures[dice.below(pictures.len())];
        loop {
            let tray: Vec<u32> = dice.order(TILES).into_iter().map(|tile| tile as u32).collect();
            if !tray.is_sorted() {
                return format!("{} {}", picture.name(), notation::write(&tray));
            }
        }
    }

    fn set_up(_mode: &str, deal: &str) -> Option<Self> {
        let (picture, tray) = deal.split_once(' ')?;
        let picture = Picture::named(picture)?;
        let tray = notation::numbers(tray)?.map(|tile| tile as usize);
        let whole = (0..TILES).all(|tile| tray.contains(&tile));
        whole.then_some(Self { picture, tray, cells: [None; TILES], state: State::Playing, last: None })
    }

    fn read_move(word: &str) -> Option<Move> {
        match notation::lettered(word)? {
            ('p', rest) => notation::numbers(rest)
                .map(|[tile, cell]| Move::Place { tile: tile as usize, cell: cell as usize }),
            ('t', tile) => notation::number(tile).map(|tile| Move::ToTray { tile: tile as usize }),
            ('d', "") => Some(Move::Done),
            ('k', "") => Some(Move::KeepTrying),
            _ => None,
        }
    }

    fn play(&mut self, turn: Move) -> Result<(), Refusal> {
        match (self.state, turn) {
            (State::Playing, Move::Place { tile, cell }) if tile < TILES && cell < TILES => {
                if self.cells[cell].is_some() {
                    return Err(Refusal::Occupied);
                }
                self.lift(tile);
                self.cells[cell] = Some(tile);
            }
            (State::Playing, Move::ToTray { tile }) if tile < TILES => self.lift(tile),
            (State::Playing, Move::Done) => {
                let solved = (0..TILES).all(|cell| self.cells[cell] == Some(cell));
                self.state = if solved { State::Won } else { State::Lost };
            }
            (State::Lost, Move::KeepTrying) => self.state = State::Playing,
            (State::Playing, _) => return Err(Refusal::Impossible),
            _ => return Err(Refusal::Ended),
        }
        self.last = Some(turn);
        Ok(())
    }

    fn state(&self) -> State {
        self.state
    }

    fn message(&self) -> String {
        let left = self.cells.iter().filter(|cell| cell.is_none()).count();
        match (self.state, self.last) {
            (State::Won, _) => "Congratulations! You got it".into(),
            (State::Lost, _) => "Better luck next time".into(),
            (_, None) => "Drag the tiles onto the grid to make the picture, then press Done.".into(),
            (_, Some(Move::Place { .. })) if left == 0 => {
                "Every tile is placed. Press Done when it looks right.".into()
            }
            (_, Some(Move::Place { cell, .. })) => format!("Placed in cell {}. {left} to go.", cell + 1),
            (_, Some(Move::ToTray { .. })) => format!("Back in the tray. {left} to go."),
            _ => "The clock is running again.".into(),
        }
    }

    fn outcome(&self) -> Option<Outcome> {
        (self.state != State::Playing)
            .then_some(Outcome { won: self.state == State::Won, ..Outcome::default() })
    }

    fn is_over(&self) -> bool {
        self.state == State::Won
    }
}
