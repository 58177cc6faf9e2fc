//! Starts a puzzle from a count, and one of our pictures or the player's photo.

use super::gallery::{Gallery, Original};
use super::{paint::Art, words};
use crate::browser::clock;
use crate::browser::photo::{self, PhotoError};
use crate::browser::store::StoredPhoto;
use crate::rules::table::{Count, Deal, OUR_SHAPE, Subject, Table};
use crate::session::DealSource;
use crate::ui::context::{Notices, Storage};
use crate::ui::play::GameHandle;
use leptos::{prelude::*, task::spawn_local};
use web_sys::File;

#[derive(Clone, Copy)]
pub struct Cutter {
    game: GameHandle<Table>,
    gallery: Gallery,
    notices: Notices,
    storage: Storage,
    /// What is in the field "Pieces".
    pub typed_count: RwSignal<String>,
    /// The photo that is being read. Any later choice of a puzzle takes its place.
    pub pending: RwSignal<Option<File>, LocalStorage>,
    /// What went wrong, to show beside the field and beside the photo's button.
    pub count_error: RwSignal<String>,
    pub photo_error: RwSignal<String>,
}

impl Cutter {
    pub fn new(game: GameHandle<Table>, gallery: Gallery) -> Self {
        let asked = move || untrack(|| game.mode()).asked().to_string();
        let (typed_count, pending) = (RwSignal::new(asked()), RwSignal::new_local(None));
        let (count_error, photo_error) = (RwSignal::default(), RwSignal::default());
        // For each new puzzle.
        Effect::new(move || {
            game.id.get();
            typed_count.set(asked());
            pending.set(None);
            count_error.set(String::new());
            photo_error.set(String::new());
        });
        Self {
            game,
            gallery,
            notices: expect_context(),
            storage: expect_context(),
            typed_count,
            pending,
            count_error,
            photo_error,
        }
    }

    /// Cuts the count that is in the field. With no subject, the seed chooses one.
    pub fn cut_typed(self, subject: Option<Subject>) {
        let count = self.typed_count.read().parse();
        self.photo_error.set(String::new());
        match count {
            Ok(count) => self.cut(count, subject),
            Err(_) => self.count_error.set(words::wrong_count()),
        }
    }

    /// A photo as the subject is the one on the table.
    pub fn cut(self, count: Count, subject: Option<Subject>) {
        let shape = self.game.with_untracked(|table| table.dealt().shape);
        self.start(count, subject, shape);
    }

    fn start(self, count: Count, subject: Option<Subject>, photo_shape: (u32, u32)) {
        let offered = subject.filter(|subject| Subject::offered(count.asked()).contains(subject));
        // A seed that deals the picture, so that a link needs nothing else.
        let (source, mut dice, drawn) = loop {
            let source = DealSource::fresh(clock::random());
            let mut dice = source.dice::<Table>(count);
            let drawn = Subject::draw(count.asked(), &mut dice);
            if offered.is_none_or(|offered| offered == drawn) {
                break (source, dice, drawn);
            }
        };
        let deal = match subject {
            Some(photo @ Subject::Photo(_)) => Deal::new(photo, photo_shape, count, &mut dice),
            _ => Deal::new(drawn, OUR_SHAPE, count, &mut dice),
        };
        self.game.switch(|session| session.start(count, deal, source));
        self.gallery.store_photo(deal.subject);
        let pieces = self.game.with_untracked(|table| table.spread().cut.pieces());
        if matches!(subject, Some(Subject::Drawing(_))) && offered.is_none() {
            self.game.say(words::too_many_for_a_drawing());
        } else if pieces != count.asked() {
            self.game.say(words::nearest_cut(count.asked(), pieces));
        }
    }

    pub fn cut_photo(self, file: File) {
        let typed = self.typed_count.read_untracked().parse::<Count>();
        self.pending.set(Some(file.clone()));
        self.photo_error.set(String::new());
        spawn_local(async move {
            let is_wanted =
                || self.pending.try_with_untracked(|pending| pending.as_ref() == Some(&file)) == Some(true);
            let taken_in = self.take_in(file.clone().into(), &is_wanted).await;
            if !is_wanted() {
                return;
            }
            self.pending.set(None);
            match taken_in {
                Ok((subject, shape)) => {
                    self.start(typed.unwrap_or(untrack(|| self.game.mode())), Some(subject), shape);
                    if typed.is_err() {
                        let pieces = self.game.with_untracked(|table| table.spread().cut.pieces());
                        // After the new puzzle has cleared the old errors.
                        clock::yield_now().await;
                        self.photo_error.set(words::wrong_count_for_photo(pieces));
                    }
                }
                Err(error) => self.photo_error.set(words::photo_error(&file.name(), error)),
            }
        });
    }

    async fn take_in(
        self,
        file: gloo_file::File,
        is_wanted: &dyn Fn() -> bool,
    ) -> Result<(Subject, (u32, u32)), PhotoError> {
        clock::yield_now().await;
        let reduced = photo::reduce(&file).await?;
        let stored = photo::encode(&reduced).await.as_deref().and_then(StoredPhoto::new);
        let subject = stored
            .as_ref()
            .and_then(|photo| photo.key.parse().ok())
            .unwrap_or(Subject::Photo(clock::random()));
        let shape = (reduced.element.width(), reduced.element.height());
        if !is_wanted() {
            return Ok((subject, shape));
        }
        let art = Art::of_photo(reduced).or(Err(PhotoError::OutOfMemory))?;
        match &stored {
            // A page that went before its photo was stored would leave a puzzle with no picture.
            Some(photo) => _ = self.storage.store().put_photo(photo).await,
            None => self.notices.warn(words::PHOTO_NOT_SAVED),
        }
        if is_wanted() {
            self.gallery.add_photo(
                subject,
                art,
                stored.map_or(Original::Unstorable(file), Original::Reduced),
            );
        }
        Ok((subject, shape))
    }
}
