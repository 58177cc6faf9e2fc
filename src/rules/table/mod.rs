//! The jigsaw table: interlocking pieces that snap to their true neighbours anywhere.

pub mod cut;
mod index;
mod layout;
mod moves;
mod spread;
mod subject;

pub use cut::{Cut, Piece};
pub use moves::{Move, Spot};
pub use spread::{Clump, ClumpId, Spread};
pub use subject::{MOST_FOR_DRAWINGS, Subject};

use super::{About, Dice, Game, Measure, Mode, Outcome, Params, State, count, notation};
use kurbo::Vec2;

/// A clump joins a neighbour when it is dropped this near its place, in pieces.
pub const SNAP: f64 = 0.3;

const USUAL_PIECES: u32 = 100;
pub const WRONG_COUNT: &str = "pieces takes a whole number from 6 to 20,000.";

/// The shape of our own pictures.
const OUR_SHAPE: (u32, u32) = (4, 3);

/// The longest side that a picture can have, in pixels.
const LONGEST_SIDE: u32 = 1 << 16;

/// The mode for a count of pieces.
pub fn mode(pieces: u32) -> String {
    if pieces == USUAL_PIECES { String::new() } else { format!("pieces={pieces}") }
}

/// The count of pieces that a mode asks for.
pub fn wanted(mode: &str) -> u32 {
    mode.strip_prefix("pieces=").and_then(read_count).unwrap_or(USUAL_PIECES)
}

/// A count as people type it: `1000`, `1,000` or `1 000`.
pub fn read_count(text: &str) -> Option<u32> {
    let mut groups = text.trim().split([',', ' ']);
    let mut digits = groups.next()?.to_string();
    for group in groups {
        digits += Some(group).filter(|group| group.len() == 3)?;
    }
    notation::number(&digits).filter(|pieces| (cut::FEWEST..=cut::MOST).contains(pieces))
}

/// The deal that cuts a picture of that shape.
pub fn deal(subject: Subject, (width, height): (u32, u32), pieces: u32, dice: &mut Dice) -> String {
    let (cols, rows) = cut::nearest_grid(pieces, width, height);
    format!("{subject} {}", notation::write(&[width, height, cols, rows, dice.luck()]))
}

#[derive(Clone, Debug, PartialEq)]
pub struct Table {
    subject: Subject,
    shape: (u32, u32),
    spread: Spread,
    news: &'static str,
    aided: bool,
}

impl Table {
    pub fn subject(&self) -> Subject {
        self.subject
    }

    /// The picture's width and height, in any unit.
    pub fn shape(&self) -> (u32, u32) {
        self.shape
    }

    pub fn spread(&self) -> &Spread {
        &self.spread
    }

    /// The move that carries these pieces' clumps `by` so far and puts them down.
    pub fn carry(&self, pieces: &[Piece], by: Vec2) -> Move {
        let spread = &self.spread;
        let landing = |piece: Piece| spread.on_table(piece, spread.clump(piece).offset + by);
        let spot =
            |piece: Piece| Spot::new(piece, spread.cut.home(piece).origin().to_vec2() + landing(piece));
        match *pieces {
            [piece] => Move::Drop(spot(piece), self.snaps(piece, landing(piece))),
            _ => Move::Shift(pieces.iter().copied().map(spot).collect()),
        }
    }

    /// The true neighbours of a piece's clump that aren't yet joined to it.
    pub fn mates(&self, piece: Piece) -> impl Iterator<Item = Piece> {
        let spread = &self.spread;
        let neighbours = spread.clump(piece).pieces.iter().flat_map(|&own| spread.cut.neighbours(own));
        neighbours.filter(move |&other| spread.id(other) != spread.id(piece))
    }

    /// The clumps that a piece's clump would join at that offset.
    fn snaps(&self, piece: Piece, offset: Vec2) -> Vec<ClumpId> {
        let spread = &self.spread;
        let near = |other: Piece, offset: Vec2| (spread.clump(other).offset - offset).hypot2() <= SNAP * SNAP;
        // Snapping to the largest may bring more within reach.
        let largest =
            self.mates(piece).filter(|&mate| near(mate, offset)).min_by_key(|&mate| spread.height(mate));
        let settled = largest.map_or(offset, |mate| spread.clump(mate).offset);
        let mates = self.mates(piece).filter(|&mate| near(mate, offset) || near(mate, settled));
        let mut joins: Vec<ClumpId> = mates.map(|mate| spread.id(mate)).collect();
        joins.sort_unstable();
        joins.dedup();
        joins
    }

    fn put_down(&mut self, spot: Spot) {
        let home = self.spread.cut.home(spot.piece).origin().to_vec2();
        self.spread.place(spot.piece, spot.corner() - home);
    }
}

impl Game for Table {
    type Move = Move;
    type Refusal = &'static str;

    const ABOUT: About = About {
        id: "table",
        name: "Jigsaw Table",
        modes: &[Mode { query: "", label: "100 pieces", measure: Measure::Time }],
        save_per_mode: false,
    };

    fn deal(mode: &str, dice: &mut Dice) -> String {
        deal(Subject::draw(wanted(mode), dice), OUR_SHAPE, wanted(mode), dice)
    }

    fn set_up(_mode: &str, deal: &str) -> Option<Self> {
        let (subject, numbers) = deal.split_once(' ')?;
        let [width, height, cols, rows, luck] = notation::numbers(numbers)?;
        let sides = 1..=LONGEST_SIDE;
        if !(cut::FEWEST..=cut::MOST).contains(&cols.checked_mul(rows)?)
            || !sides.contains(&width)
            || !sides.contains(&height)
        {
            return None;
        }
        let tallness = f64::from(height * cols) / f64::from(width * rows);
        Some(Self {
            subject: Subject::read(subject)?,
            shape: (width, height),
            spread: Spread::new(Cut { cols, rows, tallness, luck }),
            news: "Drag pieces together: true neighbours snap.",
            aided: false,
        })
    }

    fn read_move(word: &str) -> Option<Move> {
        Move::read(word)
    }

    fn play(&mut self, turn: Move) -> Result<(), &'static str> {
        let pieces = self.spread.cut.pieces();
        self.news = match turn {
            _ if self.is_over() => return Err("The puzzle is finished."),
            Move::Drop(spot, joins) if spot.piece < pieces && joins.iter().all(|&other| other < pieces) => {
                self.put_down(spot);
                for &other in &joins {
                    self.spread.join(spot.piece, other);
                }
                if joins.is_empty() { "Put down." } else { "Joined!" }
            }
            Move::Shift(spots) if spots.iter().all(|spot| spot.piece < pieces) => {
                spots.into_iter().for_each(|spot| self.put_down(spot));
                "Put down."
            }
            Move::Drop(..) | Move::Shift(_) => return Err("There is no such piece."),
            Move::Tidy => {
                self.spread.tidy();
                "The loose pieces are tidied, with the edge pieces nearest the middle."
            }
            Move::Hint => {
                self.aided = true;
                self.news
            }
        };
        Ok(())
    }

    fn state(&self) -> State {
        if self.spread.groups() == 1 { State::Won } else { State::Playing }
    }

    fn message(&self) -> String {
        match self.spread.groups() as usize - 1 {
            0 => format!("Finished! All {} pieces are in place.", self.spread.cut.pieces()),
            left => format!("{} {} to go.", self.news, count(left, "join", "joins")),
        }
    }

    fn outcome(&self) -> Option<Outcome> {
        self.is_over().then_some(Outcome { won: true, aided: self.aided, ..Outcome::default() })
    }

    fn read_mode(params: Params) -> Result<Option<String>, String> {
        params("pieces").map(|text| read_count(&text).map(mode).ok_or(WRONG_COUNT.into())).transpose()
    }
}
