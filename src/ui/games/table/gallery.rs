//! Finds and loads each puzzle's picture.

use super::paint::{Art, PuzzleArt};
use super::words;
use crate::browser::canvas::{self, Canvas};
use crate::browser::{database::Database, photo};
use crate::rules::table::{Cut, Subject, Table};
use crate::session::Store;
use crate::ui::context::{Notices, Site};
use crate::ui::games::jigsaw::picture;
use crate::ui::play::GameHandle;
use gloo_file::File;
use leptos::{prelude::*, task::spawn_local};
use std::rc::Rc;
use wasm_bindgen::JsValue;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ArtProgress {
    Percent(i32),
    Done,
    OutOfMemory,
}

#[derive(Clone, Copy)]
pub struct Gallery {
    /// Where photos are kept. The generator has nowhere.
    database: StoredValue<Option<Database>, LocalStorage>,
    /// The last picture, so that cutting it again needn't load it again.
    last: StoredValue<Option<(Subject, Rc<Art>)>, LocalStorage>,
    /// The file of a photo that could not be stored.
    unstored: StoredValue<Option<(Subject, File)>, LocalStorage>,
    site: StoredValue<Site>,
}

impl Gallery {
    pub fn new(database: Option<Database>) -> Self {
        Self {
            database: StoredValue::new_local(database),
            last: StoredValue::new_local(None),
            unstored: StoredValue::new_local(None),
            site: StoredValue::new(expect_context()),
        }
    }

    pub fn database(self) -> Option<Database> {
        self.database.try_get_value()?
    }

    /// Takes in a photo that has just been read, with its file if that is the only copy.
    pub fn add_photo(self, subject: Subject, art: Art, unstored: Option<File>) {
        self.last.set_value(Some((subject, Rc::new(art))));
        self.unstored.set_value(unstored.map(|file| (subject, file)));
    }

    /// Loads the picture of the puzzle that is on the table now.
    pub fn use_art(self, game: GameHandle<Table>) -> (PuzzleArt, RwSignal<ArtProgress>) {
        let (subject, cut) = game.with_untracked(|table| (table.dealt().subject, table.spread().cut));
        let loaded = RwSignal::new_local(None);
        let progress = RwSignal::new(ArtProgress::Percent(0));
        let (notices, is_loading) = (expect_context::<Notices>(), StoredValue::new(false));
        // The signal goes with its puzzle, which ends the wait for a picture that is no longer wanted.
        let report = move |now| {
            progress.try_set(now);
            !progress.is_disposed()
        };
        let load = move || async move {
            let art = match self.load(subject, &cut, |percent| report(ArtProgress::Percent(percent))).await {
                Err(_) if report(ArtProgress::Percent(0)) => {
                    notices.warn(words::NO_PICTURE);
                    self.load(Subject::Meadow, &cut, |percent| report(ArtProgress::Percent(percent))).await
                }
                art => art,
            };
            if report(if art.is_ok() { ArtProgress::Done } else { ArtProgress::OutOfMemory }) {
                loaded.set(art.ok());
                is_loading.set_value(false);
            }
        };
        let reload = Callback::new(move |()| {
            if !std::mem::replace(&mut *is_loading.write_value(), true) {
                spawn_local(load());
            }
        });
        Effect::new(move || reload.run(()));
        let reload = Callback::new(move |()| {
            self.last.set_value(None);
            reload.run(());
        });
        (PuzzleArt { loaded, reload }, progress)
    }

    /// `progress` is told a percentage, and says whether the picture is still wanted.
    async fn load(
        self,
        subject: Subject,
        cut: &Cut,
        progress: impl Fn(i32) -> bool,
    ) -> Result<Rc<Art>, JsValue> {
        let last = self.last.try_get_value().ok_or(JsValue::NULL)?;
        if let Some((_, art)) = last.filter(|(last, _)| *last == subject) {
            return Ok(art);
        }
        let art = Rc::new(match subject {
            // No two deals have the same meadow, so there is no use in keeping it.
            Subject::Meadow => return Art::of_meadow(cut, progress).await.map(Rc::new),
            Subject::Drawing(drawing) => {
                let address = picture::address(&self.site.read_value(), drawing);
                Art::of_drawing(canvas::image(&address).await?)?
            }
            Subject::Photo(_) => Art::of_photo(self.photo(subject).await?)?,
        });
        if progress(100) {
            self.last.set_value(Some((subject, art.clone())));
        }
        Ok(art)
    }

    async fn photo(self, subject: Subject) -> Result<Canvas, JsValue> {
        if let Some((_, file)) = self.unstored.get_value().filter(|(own, _)| *own == subject) {
            return photo::reduce(&file).await.or(Err(JsValue::NULL));
        }
        let stored = self.database().and_then(|database| database.get(&subject.to_string()));
        let image =
            canvas::image(&stored.filter(|url| url.starts_with("data:image/")).ok_or(JsValue::NULL)?).await?;
        let photo = Canvas::new(image.natural_width(), image.natural_height())?;
        photo.cover_with(&image)?;
        Ok(photo)
    }
}
