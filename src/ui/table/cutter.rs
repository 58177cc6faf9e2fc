//! Starting a puzzle: a count, and one of our pictures or the player's photo.

use super::Seat;
use super::art::{Art, Gallery};
use crate::browser::{clock, database::Database, page, photo};
use crate::rules::table::{self, MOST_FOR_DRAWINGS, Subject, Table};
use crate::rules::{Game, fingerprint};
use crate::session::shelf::drop_unused_photos;
use crate::session::{Origin, Store};
use crate::ui::notices;
use crate::ui::widgets::{Button, FileButton};
use leptos::html::Select;
use leptos::{ev::SubmitEvent, prelude::*, task::spawn_local};
use std::rc::Rc;
use wasm_bindgen::JsCast;
use web_sys::{ClipboardEvent, DataTransfer, DragEvent, File, HtmlInputElement};

const PRESETS: [(&str, u32); 6] =
    [("24", 24), ("100", 100), ("300", 300), ("1,000", 1000), ("5,000", 5000), ("20,000", 20_000)];

#[derive(Clone, Copy)]
pub struct Cutter {
    seat: Seat,
    pub gallery: Gallery,
    /// Counts the player's choices, so that a slow photo can't overtake a later one.
    choices: StoredValue<u32>,
}

impl Cutter {
    pub fn new(seat: Seat, database: Option<Database>) -> Self {
        let cutter = Self { seat, gallery: Gallery::new(database), choices: StoredValue::new(0) };
        let take = move |data: Option<DataTransfer>| {
            let file = data.and_then(|data| data.files()?.get(0));
            file.map(|file| cutter.use_photo(file)).is_some()
        };
        // However the next puzzle begins, it is a later choice than a photo still being read.
        Effect::new(move || {
            seat.generation.track();
            cutter.choose();
            // Not after a change from another tab: its photo may be here before its save is.
            if let Some(database) = cutter.gallery.database().filter(|_| seat.is_own_choice()) {
                drop_unused_photos(&database);
            }
        });
        page::listen("dragover", |event: &DragEvent| event.prevent_default());
        page::listen("drop", move |event: &DragEvent| {
            if take(event.data_transfer()) {
                event.prevent_default();
            }
        });
        page::listen("paste", move |event: &ClipboardEvent| _ = take(event.clipboard_data()));
        cutter
    }

    /// The count that the puzzle in progress was asked for.
    fn pieces(self) -> u32 {
        self.seat.with(|session| table::wanted(&session.save().mode))
    }

    fn choose(self) -> u32 {
        self.choices.update_value(|choices| *choices += 1);
        self.choices.get_value()
    }

    /// With no subject, the seed chooses one.
    fn cut(self, pieces: u32, subject: Option<Subject>, shape: (u32, u32)) {
        let mode = table::mode(pieces);
        let dice = |origin: &Origin| origin.dice(Table::ABOUT.id, &mode);
        let wanted = subject.filter(|subject| Subject::offered(pieces).contains(subject));
        // A seed that deals the picture, so that a link needs nothing else.
        let origin = loop {
            let origin = Origin::fresh(clock::random());
            if wanted.is_none_or(|wanted| Subject::draw(pieces, &mut dice(&origin)) == wanted) {
                break origin;
            }
        };
        let photo = subject.filter(|subject| matches!(subject, Subject::Photo(_)));
        let deal = photo.map(|photo| table::deal(photo, shape, pieces, &mut dice(&origin)));
        self.seat.switch(&|session| session.start(&mode, origin.clone(), deal.clone()));
        if matches!(subject, Some(Subject::Drawing(_))) && wanted.is_none() {
            self.seat.say(format!(
                "That picture goes up to {MOST_FOR_DRAWINGS} pieces, so this is the flower meadow."
            ));
        }
    }

    fn use_photo(self, file: File) {
        let (choice, pieces) = (self.choose(), typed_count().unwrap_or(self.pieces()));
        self.seat.say("Reading your photo…");
        spawn_local(async move {
            let is_wanted = || self.choices.get_value() == choice;
            match self.take_in(&file, &is_wanted).await {
                _ if !is_wanted() => {}
                Ok((subject, art)) => {
                    let shape = (art.levels[0].width as u32, art.levels[0].height as u32);
                    self.gallery.keep(subject, Rc::new(art));
                    self.cut(pieces, Some(subject), shape);
                }
                Err(fault) => {
                    self.seat.say(self.seat.game(Table::message));
                    self.seat.wrong.set(fault);
                }
            }
        });
    }

    /// Reduces a photo and stores it, so that it is there before any save names it.
    async fn take_in(self, file: &File, is_wanted: &dyn Fn() -> bool) -> Result<(Subject, Art), String> {
        clock::breathe().await;
        let reduced = photo::reduce(file).await?;
        let encoded = photo::encode(&reduced).await;
        let subject = Subject::Photo(encoded.as_deref().map_or_else(clock::random, fingerprint));
        match (encoded, self.gallery.database().filter(|_| is_wanted())) {
            (Some(text), Some(database)) => {
                database.set(&subject.to_string(), &text);
                database.is_saved().await;
            }
            (None, _) => notices::warn(
                "Your photo can't be saved, as this browser blocks reading it back. You can play on.",
            ),
            (_, None) => {}
        }
        Ok((subject, Art::new(reduced, None).or(Err("There is not enough memory for that photo."))?))
    }
}

fn typed_count() -> Option<u32> {
    table::read_count(&page::find("[name=pieces]")?.unchecked_into::<HtmlInputElement>().value())
}

/// Built once rather than for each puzzle, as an open picker belongs to its input.
#[component]
pub fn PhotoButton(cutter: Cutter) -> impl IntoView {
    view! { <FileButton label="Use my photo" accept="image/*,.heic,.heif" on_file=move |file| cutter.use_photo(file) /> }
}

#[component]
pub fn CutterForm(cutter: Cutter) -> impl IntoView {
    let seat = cutter.seat;
    let picture = NodeRef::<Select>::new();
    let (current, shape) = seat.game(|table| (table.subject(), table.shape()));
    let cut = move |pieces| {
        cutter.cut(pieces, picture.get_untracked().and_then(|picture| Subject::read(&picture.value())), shape)
    };
    let submit = move |event: SubmitEvent| {
        event.prevent_default();
        match typed_count() {
            Some(pieces) => cut(pieces),
            None => seat.wrong.set(format!("That count can't be cut: {}", table::WRONG_COUNT)),
        }
    };
    let option = |subject: Subject| view! { <option value=subject.to_string()>{subject.title()}</option> };
    let preset = move |(label, pieces)| view! { <Button label on_press=move || cut(pieces) /> };
    view! {
        <form class="cutter" novalidate=true on:submit=submit>
            <label>
                "Pieces"
                <input type="number" name="pieces" min=table::cut::FEWEST max=table::cut::MOST value=cutter.pieces() />
            </label>
            <label>
                "Cut from"
                <select node_ref=picture>
                    {matches!(current, Subject::Photo(_)).then(|| option(current))}
                    <option value="">"A surprise"</option>
                    {Subject::offered(0).into_iter().map(option).collect_view()}
                </select>
            </label>
            <button class="main">"Cut"</button>
            <div class="presets" role="group" aria-label="Cut so many pieces">{PRESETS.into_iter().map(preset).collect_view()}</div>
        </form>
    }
}
