//! Finds and loads each puzzle's picture.

use super::paint::{Art, PuzzleArt};
use super::words;
use crate::browser::canvas::{self, Canvas};
use crate::browser::photo;
use crate::browser::store::{News, StoredPhoto};
use crate::rules::table::{Cut, Subject, Table};
use crate::ui::context::{Notices, Site, Storage};
use crate::ui::games::jigsaw::picture;
use crate::ui::hooks::use_news;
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

#[derive(Clone)]
pub enum Original {
    Reduced(StoredPhoto),
    /// The player's file, where the browser won't let the reduced photo be read back.
    Unstorable(File),
}

#[derive(Clone, Copy)]
pub struct Gallery {
    storage: Storage,
    /// The last picture, so that cutting it again needn't load it again.
    last: StoredValue<Option<(Subject, Rc<Art>)>, LocalStorage>,
    /// This page's own copy of the last photo, in case the store loses it.
    held: StoredValue<Option<(Subject, Original)>, LocalStorage>,
    site: StoredValue<Site>,
}

impl Gallery {
    pub fn new(game: GameHandle<Table>) -> Self {
        let gallery = Self {
            storage: expect_context(),
            last: StoredValue::new_local(None),
            held: StoredValue::new_local(None),
            site: StoredValue::new(expect_context()),
        };
        use_news(move |news| {
            if news == News::Emptied {
                gallery.store_photo(game.with_untracked(|table| table.dealt().subject));
            }
        });
        gallery
    }

    /// Takes in a photo that has just been read.
    pub fn add_photo(self, subject: Subject, art: Art, original: Original) {
        self.last.set_value(Some((subject, Rc::new(art))));
        self.held.set_value(Some((subject, original)));
    }

    /// Has the photo of a puzzle stored, if it is of one.
    pub fn store_photo(self, subject: Subject) {
        if let Some(Original::Reduced(photo)) = self.held(subject) {
            self.storage.store().keep_photo(photo);
        }
    }

    fn held(self, subject: Subject) -> Option<Original> {
        self.held.try_get_value()?.filter(|(held, _)| *held == subject).map(|(_, original)| original)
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
                    notices.warn(if matches!(subject, Subject::Photo(_)) {
                        words::PHOTO_DAMAGED
                    } else {
                        words::NO_PICTURE
                    });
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
        let stored = match self.held(subject) {
            Some(Original::Unstorable(file)) => return photo::reduce(&file).await.or(Err(JsValue::NULL)),
            Some(Original::Reduced(photo)) => Some(photo),
            None => self.storage.store().photo(&subject.to_string()).await,
        };
        let url = stored.ok_or(JsValue::NULL)?.url().await.ok_or(JsValue::NULL)?;
        // A blob that was read from the database goes when that does.
        self.held.try_set_value(StoredPhoto::new(&url).map(|copy| (subject, Original::Reduced(copy))));
        let image = canvas::image(&url).await?;
        let photo = Canvas::new(image.natural_width(), image.natural_height())?;
        photo.cover_with(&image)?;
        Ok(photo)
    }
}
