//! All that the jigsaw table says.

use super::gallery::ArtProgress;
use super::keys::{Command, KEYS, STEP};
use crate::browser::photo::{LARGEST_MEGABYTES, PhotoError};
use crate::rules::table::{
    Count, Deal, Event, MOST_FOR_DRAWINGS, Piece, Refusal, Spread, Subject, Table, WrongCount,
};
use crate::session::Save;
use crate::ui::games::jigsaw;
use crate::ui::play::{Backdrop, Glance, Thumbnail, Wording};
use crate::ui::widgets::{Illustration, KeyTable};
use crate::ui::words::{clock_face, count};
use kurbo::Vec2;
use leptos::prelude::*;

pub const SURFACE: &str = "The table. N selects a piece, the arrows carry it and Enter puts it down.";
pub const PAUSED: &str = "Paused";
pub const CLOSER: &str = "Closer";
pub const SELECTED_BY_TAP: &str = "Selected. Drag it, or tap where it should go.";
pub const TOO_SMALL_TO_DRAG: &str = "Among small pieces a swipe pans. To move one, tap it first, or zoom in.";
pub const NO_PICTURE: &str = "This puzzle's picture can't be loaded, so a meadow stands in for it.";
pub const PHOTO_DAMAGED: &str = "This puzzle's photo is damaged or missing, so a meadow stands in for it. Importing a backup that has the photo mends it.";

pub const PIECES: &str = "Pieces";
pub const CUT_FROM: &str = "Cut from";
pub const SURPRISE: &str = "A surprise";
pub const CUT: &str = "Cut";
pub const PRESETS_LABEL: &str = "Cut about so many pieces";
pub const PRESETS: [(&str, u32); 6] =
    [("24", 24), ("100", 100), ("300", 300), ("1,000", 1000), ("5,000", 5000), ("20,000", 20_000)];
pub const USE_PHOTO: &str = "Use my photo";
pub const READING_PHOTO: &str = "Reading your photo…";
pub const PHOTO_NOT_SAVED: &str =
    "Your photo can't be saved, as this browser blocks reading it back. You can play on.";

const PIECES_TAKES: &str = "pieces takes a whole number from 6 to 20,000.";

pub fn button(command: Command) -> &'static str {
    match command {
        Command::Next => "Next",
        Command::Arrow(_) => "Carry",
        Command::PutDown => "Put down",
        Command::Escape => "Put back",
        Command::Keep => "Keep",
        Command::Hint => "Hint",
        Command::ZoomIn => "Zoom in",
        Command::ZoomOut => "Zoom out",
        Command::Fit => "Fit",
        Command::Picture => "Picture",
        Command::Pause => "Pause",
        Command::Edges => "Edges",
        Command::Select => "Select",
        Command::Tidy => "Tidy",
    }
}

fn describe(command: Command) -> String {
    String::from(match command {
        Command::Next => "Select the next loose piece, or with Shift the one before",
        Command::Arrow(_) => {
            "Carry the selection one step, which is a quarter of a piece, or with Shift two pieces. With nothing selected, pan"
        }
        Command::Escape => "Close the picture. Or put the selection back, and select nothing",
        Command::Keep => "Keep this selection while N adds another piece",
        _ => button(command),
    })
}

pub fn title(subject: Subject) -> &'static str {
    match subject {
        Subject::Drawing(picture) => jigsaw::words::title(picture),
        Subject::Meadow => "The flower meadow",
        Subject::Photo(_) => "Your photo",
    }
}

pub fn progress(progress: ArtProgress) -> String {
    match progress {
        ArtProgress::Percent(0) => "Cutting…".into(),
        ArtProgress::Percent(percent) => format!("Cutting… {percent}%"),
        ArtProgress::Done => String::new(),
        ArtProgress::OutOfMemory => {
            "This browser has no room to draw the table. Close some tabs and reload.".into()
        }
    }
}

fn percent_joined(pieces: u32, clumps: u32) -> u32 {
    100 * pieces.saturating_sub(clumps) / (pieces - 1)
}

pub fn score(spread: &Spread, seconds: u32) -> String {
    let pieces = spread.cut.pieces();
    let percent = percent_joined(pieces, spread.clump_count());
    format!("{} · {pieces} pieces · {percent}% joined", clock_face(seconds))
}

pub fn finished(pieces: u32, seconds: u32) -> String {
    format!("{pieces} pieces in {}", clock_face(seconds))
}

pub fn edges(shows_edges_only: bool) -> &'static str {
    if shows_edges_only { "The loose inner pieces are hidden." } else { "Every piece is shown." }
}

pub fn pause(is_paused: bool) -> &'static str {
    if is_paused { "Paused. The clock is stopped." } else { "The clock is running again." }
}

pub fn kept(has_selection: bool) -> &'static str {
    match has_selection {
        true => "Kept. Press N to add the next piece to the selection.",
        false => "Nothing is selected. Press N to select a piece.",
    }
}

pub fn selected(pieces: usize) -> String {
    match pieces {
        0 => "Nothing is selected.".into(),
        1 => "1 piece selected. Drag it, or select more.".into(),
        _ => format!("{pieces} pieces selected. Drag any of them to move them all."),
    }
}

pub fn selected_next(spread: &Spread, piece: Piece) -> String {
    let what = match (spread.clump(piece).pieces.len(), spread.cut.neighbours(piece).count()) {
        (1, ..=2) => "a corner piece",
        (1, 3) => "an edge piece",
        (1, _) => "an inner piece",
        (pieces, _) => &format!("a clump of {pieces}"),
    };
    format!("Selected {what}. Carry it with the arrows and Enter, or tap a place.")
}

/// `way` is how far a piece has to go, in pieces.
pub fn hint(way: Vec2) -> String {
    let leg = |pieces: f64, less: &str, more: &str| {
        let steps = (pieces.abs() / STEP).round() as u32;
        (steps > 0)
            .then(|| format!("{} {}", count(steps, "step", "steps"), if pieces < 0.0 { less } else { more }))
    };
    match (leg(way.x, "left", "right"), leg(way.y, "up", "down")) {
        (Some(across), Some(along)) => format!("It fits {across} and {along}. Hint again takes it there."),
        (Some(only), None) | (None, Some(only)) => format!("It fits {only}. Hint again takes it there."),
        (None, None) => "It fits right where it is. Hint again joins it.".into(),
    }
}

pub fn wrong_count() -> String {
    format!("That count can't be cut: {PIECES_TAKES}")
}

pub fn wrong_count_for_photo(pieces: u32) -> String {
    format!("{} So your photo is cut into {pieces} pieces for now.", wrong_count())
}

pub fn nearest_cut(asked: u32, pieces: u32) -> String {
    format!("This picture cuts into {pieces} pieces, the nearest to {asked}. True neighbours snap together.")
}

pub fn too_many_for_a_drawing() -> String {
    format!("That picture goes up to {MOST_FOR_DRAWINGS} pieces, so this is the flower meadow.")
}

pub fn photo_error(file: &str, error: PhotoError) -> String {
    match error {
        PhotoError::TooLarge => format!("{file} is larger than the limit of {LARGEST_MEGABYTES} MB."),
        PhotoError::TooManyPixels { width, height, most } => format!(
            "{file} is {width} × {height} pixels, which is more than the limit of {most} megapixels for its kind of file. Save a smaller copy, and try that."
        ),
        PhotoError::Heic => format!(
            "{file} is a HEIC photo, which this browser can't open. Save or export it as a JPEG, or use Safari."
        ),
        PhotoError::NotAPicture => {
            format!("{file} is not a picture that this browser can open. Try a JPEG, PNG or WebP file.")
        }
        PhotoError::OutOfMemory => "There is not enough memory for that photo.".into(),
    }
}

impl Wording for Table {
    const NAME: &'static str = "Jigsaw Table";
    const SHORT_NAME: &'static str = "Table";
    const PITCH: &'static str = "Real interlocking pieces, from 6 to 20,000. Our pictures or your own photo.";

    fn message(&self, last: Option<Event>) -> String {
        let (pieces, joins) = (self.spread().cut.pieces(), self.spread().clump_count() - 1);
        let news = match last {
            _ if joins == 0 => return format!("Finished! All {pieces} pieces are in place."),
            None | Some(Event::Hinted) => "Drag pieces together: true neighbours snap.",
            Some(Event::Moved { joined: true, .. }) => "Joined!",
            Some(Event::Moved { joined: false, .. }) => "Put down.",
            Some(Event::Tidied) => "The loose pieces are tidied, with the edge pieces nearest the middle.",
        };
        format!("{news} {} to go.", count(joins, "join", "joins"))
    }

    fn refusal(&self, refusal: Refusal) -> Option<String> {
        (refusal == Refusal::NoSuchPiece).then(|| "There is no such piece.".into())
    }

    fn wrong_value(_: WrongCount) -> String {
        PIECES_TAKES.into()
    }

    fn mode_name(count: Count) -> Option<String> {
        Some(format!("{} pieces", count.pieces()))
    }

    fn seed_promise(count: Count) -> String {
        format!(
            "Everyone who cuts with {} in Pieces and then types the same seed gets the same game",
            count.asked()
        )
    }

    fn share_caveat(&self) -> Option<&'static str> {
        let is_photo = matches!(self.dealt().subject, Subject::Photo(_));
        is_photo.then_some("The photo is not in the link, which opens one of Recess's own pictures.")
    }

    fn glance(save: &Save) -> Option<Glance> {
        let deal: Deal = save.head.deal.parse().ok()?;
        let (cut, time) = (deal.cut()?, clock_face(save.head.milliseconds / 1000));
        let progress = match Self::clumps_left(&cut, save.snapshot(), save.moves()) {
            1 => format!("Finished in {time}"),
            clumps => format!("{}% joined · {time}", percent_joined(cut.pieces(), clumps)),
        };
        let backdrop = match deal.subject {
            Subject::Drawing(picture) => Backdrop::Art(jigsaw::picture::file(picture)),
            Subject::Meadow => Backdrop::Card,
            Subject::Photo(_) => Backdrop::Photo(deal.subject.to_string()),
        };
        Some(Glance { progress, thumbnail: Thumbnail::of(backdrop) })
    }

    fn help() -> AnyView {
        let counts = format!(
            "Ask for any count from 6 to 20,000, and you get the nearest grid of near-square pieces: 100 gives 99. \
             The drawn pictures go up to {MOST_FOR_DRAWINGS} pieces. The flower meadow grows to suit any count."
        );
        view! {
            <Illustration
                file="card-table.svg"
                alt="Interlocking pieces lie round a half-made picture of flowers."
            />
            <p>
                "Drag a piece beside its true neighbour, and they snap together and move as one. Or tap a piece, and then where it should go. Join them all to finish. Pieces can go anywhere up to the table's edge, which shows when you zoom out."
            </p>
            <ul>
                <li>
                    "Drag the bare table to pan, or use two fingers on a trackpad. Zoom with the wheel or a pinch. Fit brings every piece into view."
                </li>
                <li>
                    "Where the pieces are small for a finger, a swipe pans. Tap a piece first, or hold it for a moment, to drag it."
                </li>
                <li>
                    "Edges hides the loose inner pieces. Tidy lays the loose pieces out again, with the edge pieces nearest the middle."
                </li>
                <li>
                    "To move several at once, turn on Select or hold Shift. Then tap pieces, or drag a box round them. With Select, each box starts afresh; with Shift, it adds. Pieces that move together don't snap."
                </li>
                <li>
                    "Next selects a loose piece and shows it. Hint says how far the selected piece is from a neighbour, and asked again, takes it there. A puzzle with hints sets no best."
                </li>
                <li>"Picture shows the whole picture. Pause hides the pieces and stops the clock."</li>
            </ul>
            <h2>"Pictures and photos"</h2>
            <p>{counts}</p>
            <p>
                "To use a photo, choose it, drop it on the page or paste it. It can be up to 100 MB, in any format that your browser shows. It never leaves your device, so it is not in a link that you share. It is in an export."
            </p>
            <KeyTable bindings=KEYS.to_vec() describe />
        }
        .into_any()
    }
}
