//! A flower meadow of any size, grown from a deal's seed. Any part can be painted at any scale.
//!
//! Colours drift across the whole picture and flowers grow in beds, so that a piece's colour
//! and flower say roughly where it belongs.

use crate::browser::canvas::Pen;
use crate::rules::{Dice, table::Cut};
use kurbo::{Point, Rect};
use std::f64::consts::TAU;
use wasm_bindgen::JsValue;
use web_sys::Path2d;

/// One motif a line, as three paths in a circle of radius 50: leaves, body and detail.
const MOTIFS: &str = include_str!("motifs.txt");
/// The rest are creatures and fruit, each with its own hue and a dark or pale detail.
const FLOWERS: usize = 10;
const VISITORS: [(i32, bool); 6] =
    [(205, false), (4, true), (32, true), (358, false), (350, false), (48, true)];

/// A flower is about this many pieces wide.
const FLOWER_IN_PIECES: f64 = 1.35;

pub struct Meadow {
    seed: u32,
    /// In flowers. The picture is 4 by 3.
    pub cols: i32,
    pub rows: i32,
    motifs: Vec<Vec<Path2d>>,
}

impl Meadow {
    pub fn new(cut: &Cut) -> Result<Self, JsValue> {
        let quarter = (f64::from(cut.cols) / FLOWER_IN_PIECES / 4.0).round().max(3.0) as i32;
        let layers = |line: &str| line.split('|').map(Path2d::new_with_path_string).collect();
        let motifs = MOTIFS.lines().map(layers).collect::<Result<_, _>>()?;
        Ok(Self { seed: cut.seed, cols: quarter * 4, rows: quarter * 3, motifs })
    }

    fn dice(&self, layer: usize, col: i32, row: i32) -> Dice {
        Dice::for_event(self.seed, layer << 24 | ((col + 8) as usize) << 12 | (row + 8) as usize)
    }

    /// The dice of the bed that a point is in: the nearest of a loose grid of centres.
    fn bed(&self, at: Point) -> Dice {
        let width = (f64::from(self.cols) / 13.0).max(2.6);
        let (col, row) = ((at.x / width) as i32, (at.y / width) as i32);
        let beds = (0..9).map(|index| {
            let (col, row) = (col + index % 3 - 1, row + index / 3 - 1);
            let mut dice = self.dice(1, col, row);
            let centre = Point::new(
                (f64::from(col) + unit(&mut dice)) * width,
                (f64::from(row) + unit(&mut dice)) * width,
            );
            (centre.distance_squared(at), dice)
        });
        beds.min_by(|a, b| a.0.total_cmp(&b.0)).map_or_else(|| self.dice(1, col, row), |(_, dice)| dice)
    }

    /// Paints at least `area`, with a pen whose unit is one flower.
    pub fn paint(&self, pen: &Pen, area: Rect) -> Result<(), JsValue> {
        // A square's painting reaches less than one square beyond it.
        let near = area.inflate(0.9, 0.9).expand().intersect(Rect::new(
            -1.0,
            -1.0,
            (self.cols + 1).into(),
            (self.rows + 1).into(),
        ));
        let squares = (near.y0 as i32..near.y1 as i32)
            .flat_map(|row| (near.x0 as i32..near.x1 as i32).map(move |col| (col, row)));
        let plants: Vec<Plant> = squares.map(|(col, row)| self.plant(col, row)).collect();
        for plant in &plants {
            // Discs that overlap enough to leave no gap.
            pen.set_fill_style_str(&plant.ground);
            pen.begin_path();
            pen.arc(plant.centre.x, plant.centre.y, 0.97, 0.0, TAU)?;
            pen.fill();
        }
        for plant in &plants {
            let (sin, cos) = plant.turn.sin_cos();
            pen.save();
            pen.transform(
                cos * plant.size,
                sin * plant.size,
                -sin * plant.size,
                cos * plant.size,
                plant.centre.x,
                plant.centre.y,
            )?;
            for (path, colour) in self.motifs[plant.motif].iter().zip(&plant.colours) {
                pen.set_fill_style_str(colour);
                pen.fill_with_path_2d(path);
            }
            pen.restore();
        }
        Ok(())
    }

    fn plant(&self, col: i32, row: i32) -> Plant {
        let mut dice = self.dice(0, col, row);
        let mut near = |line: i32| f64::from(line) + 0.33 + 0.34 * unit(&mut dice);
        // Alternate rows are staggered, as a gardener would plant them.
        let centre = Point::new(near(col) + if row % 2 == 0 { 0.25 } else { -0.25 }, near(row));
        let mut bed = self.bed(centre);
        let (across, down) = (centre.x / f64::from(self.cols), centre.y / f64::from(self.rows));
        let mut vary = |range: usize| dice.below(range) as i32;

        // From blue through pink and red to yellow, and never the green of the leaves.
        let drift = if self.seed.is_multiple_of(2) { across } else { 1.0 - across };
        let mut hue = 195 + (drift * 150.0) as i32 + bed.below(75) as i32 + vary(14);
        let mut light = 56 + bed.below(28) as i32 + vary(9);
        let (mut motif, mut is_dark) = (bed.below(FLOWERS), bed.below(3) == 0);
        let ground = hsl(
            75 + (down * 115.0) as i32 + bed.below(24) as i32,
            42,
            40 - (down * 20.0) as i32 + bed.below(9) as i32 + vary(4),
        );
        if vary(9) == 0 {
            let visitor = vary(VISITORS.len()) as usize;
            (motif, (hue, is_dark), light) = (FLOWERS + visitor, VISITORS[visitor], 57);
        }
        let detail = if is_dark { hsl(20, 40, 18) } else { hsl(42 + vary(12), 95, 72 + vary(20)) };
        Plant {
            centre,
            motif,
            ground,
            colours: [hsl(85 + vary(50), 45, 46 + vary(16)), hsl(hue, 85, light), detail],
            turn: f64::from(vary(360)).to_radians(),
            size: f64::from(85 + vary(45)) / 10_000.0,
        }
    }
}

struct Plant {
    centre: Point,
    motif: usize,
    ground: String,
    colours: [String; 3],
    turn: f64,
    size: f64,
}

fn unit(dice: &mut Dice) -> f64 {
    dice.below(1000) as f64 / 1000.0
}

fn hsl(hue: i32, saturation: i32, light: i32) -> String {
    format!("hsl({hue} {saturation}% {light}%)")
}
