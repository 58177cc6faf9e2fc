//! Playing the table without a pointer, and without sight of it.

use super::hand::Hand;
use crate::browser::{keys::Key, page};
use crate::rules::table::{Move, Piece, SNAP};
use crate::rules::{Square, count};
use kurbo::Vec2;

/// An arrow's step in pieces: fine enough that some step always ends within a snap.
const STEP: f64 = 0.25;
const STRIDE: f64 = 2.0;
const _: () = assert!(STEP < SNAP);

const PAN_PIXELS: f64 = 60.0;

#[derive(Default)]
pub struct Keys {
    /// Where in the dealt order the last selected piece is.
    place: Option<usize>,
    /// Whether the next piece joins the selection rather than replacing it.
    is_keeping: bool,
    /// The piece that the last hint was about.
    hinted: Option<Piece>,
}

impl Keys {
    /// Says whether the key was used.
    pub fn press(&mut self, hand: &mut Hand, key: &Key) -> bool {
        let is_on_control = || page::find(":is(a,button,summary,input):focus").is_some();
        if let Some(way) = key.arrow() {
            let to = Square::new(1, 1).step(way);
            let way = Vec2::new(f64::from(to.col) - 1.0, f64::from(to.row) - 1.0);
            if hand.lead().is_some() && hand.can_play() {
                hand.carry(hand.carried.unwrap_or_default() + way * if key.shift { STRIDE } else { STEP });
                hand.follow_lead();
            } else {
                hand.pan(-way * PAN_PIXELS);
            }
            return true;
        }
        // By what the key types, or else by its place, for keyboards with another alphabet.
        let letter = if key.name.is_ascii() { key.name.as_str() } else { key.code.trim_start_matches("Key") };
        match letter.to_ascii_lowercase().as_str() {
            "+" | "=" => hand.zoom_by_step(true),
            "-" => hand.zoom_by_step(false),
            "f" => hand.fit(),
            "escape" => hand.select(Vec::new()),
            _ if !hand.can_play() => return false,
            "n" => self.next(hand, key.shift),
            "m" => {
                self.is_keeping = true;
                hand.seat.say("Kept. Press N to add the next piece to the selection.");
            }
            "h" if !key.is_repeat => self.hint(hand),
            _ if key.is_press() && (hand.carried.is_some() || !is_on_control()) => hand.put_down(),
            _ => return false,
        }
        true
    }

    /// Selects the next loose piece, or when there are none the next clump.
    pub fn next(&mut self, hand: &mut Hand, backwards: bool) {
        hand.put_down();
        let found = hand.spread(|spread| {
            let (dealt, last) = (spread.dealt(), self.place.unwrap_or(spread.dealt().len() - 1));
            let mut places = (1..=dealt.len())
                .map(|step| (last + if backwards { dealt.len() - step } else { step }) % dealt.len());
            let loose = places
                .clone()
                .find(|&place| spread.is_loose(dealt[place]) && hand.is_shown(spread, dealt[place]));
            let place = loose.or_else(|| {
                places
                    .find(|&place| !spread.is_loose(dealt[place]) && spread.id(dealt[place]) == dealt[place])
            })?;
            let (piece, cut) = (dealt[place], &spread.cut);
            let what = match (spread.clump(piece).pieces.len(), cut.neighbours(piece).count()) {
                (1, ..=2) => "a corner piece".into(),
                (1, 3) => "an edge piece".into(),
                (1, _) => "an inner piece".into(),
                (pieces, _) => format!("a clump of {pieces}"),
            };
            Some((place, piece, what))
        });
        let Some((place, piece, what)) = found.filter(|_| hand.can_play()) else { return };
        let kept = if std::mem::take(&mut self.is_keeping) { hand.selected() } else { &[] };
        hand.select([kept, &[piece]].concat());
        hand.follow_lead();
        (self.place, self.hinted) = (Some(place), None);
        hand.seat.say(format!("Selected {what}. Carry it with the arrows and Enter, or tap a place."));
    }

    /// Says how far the selected piece is from its nearest neighbour, and then takes it there.
    pub fn hint(&mut self, hand: &mut Hand) {
        if hand.selected().len() != 1 {
            self.is_keeping = false;
            self.next(hand, false);
        }
        let Some(lead) = hand.lead().filter(|_| hand.can_play() && hand.seat.play_quietly(&Move::Hint))
        else {
            return;
        };
        let carried = hand.carried.unwrap_or_default();
        let nearest = hand.seat.game(|table| {
            let offset = |piece| table.spread().clump(piece).offset;
            let ways = table.mates(lead).map(|mate| offset(mate) - offset(lead) - carried);
            ways.min_by(|a, b| a.hypot2().total_cmp(&b.hypot2()))
        });
        let Some(way) = nearest else { return };
        if self.hinted.replace(lead) == Some(lead) {
            self.hinted = None;
            hand.carry(carried + way);
            hand.follow_lead();
            return hand.put_down();
        }
        let leg = |pieces: f64, less, more| {
            format!(
                "{} {}",
                count((pieces.abs() / STEP).round() as usize, "step", "steps"),
                if pieces < 0.0 { less } else { more }
            )
        };
        hand.seat.say(format!(
            "It fits {} and {}. Hint again takes it there.",
            leg(way.x, "left", "right"),
            leg(way.y, "up", "down")
        ));
    }
}
