//! Writing, and what follows when a write fails.
//!
//! Whatever is to be kept goes in the outbox, and leaves it only once its transaction is on the
//! disk. If that fails, it is tried again with the next move, and every few seconds. If the page is
//! going first, the outbox is copied to the journal for the next page to finish.

use super::{News, Store, StoredPhoto, Unsaved, journal};
use crate::browser::IN_BROWSER;
use crate::session::{Applied, Change, Head, Transaction};
use gloo_timers::callback::Timeout;
use leptos::prelude::document;
use std::cell::{Cell, RefCell};
use std::rc::Rc;
use wasm_bindgen_futures::spawn_local;

const RETRY_MILLISECONDS: u32 = 1500;

pub(super) enum Job {
    Game(Box<Change>),
    /// Work that must get done, but that the next page can start afresh.
    Other(Box<dyn Fn(&mut Transaction)>),
}

#[derive(Default)]
pub(super) struct Outbox {
    /// Oldest first.
    pub(super) jobs: RefCell<Vec<Rc<Job>>>,
    /// Each has a transaction of its own, so that one that doesn't fit holds up no move.
    pub(super) photos: RefCell<Vec<StoredPhoto>>,
    is_sending: Cell<bool>,
    /// Whether the page is going.
    pub(super) is_shut: Cell<bool>,
    retry: Cell<Option<Timeout>>,
    /// The key of this page's journal, while it has one.
    pub(super) journal: RefCell<Option<String>>,
}

impl Job {
    pub(super) fn change(&self) -> Option<&Change> {
        if let Self::Game(change) = self { Some(change) } else { None }
    }
}

impl Store {
    /// Stores a game now, or as soon as it can be.
    pub fn keep(&self, mut change: Change) {
        if !IN_BROWSER {
            return;
        }
        let new = &change.save.head;
        // Any other may hold moves that this one lacks.
        let leads_here =
            |old: &Head| old.key == new.key && old.past == new.past && new.moves.starts_with(&old.moves);
        self.0.outbox.jobs.borrow_mut().retain(|job| {
            let earlier = job.change().filter(|earlier| leads_here(&earlier.save.head));
            change.cause = earlier.map_or(change.cause, |earlier| earlier.cause.max(change.cause));
            earlier.is_none()
        });
        self.add(Job::Game(change.into()));
    }

    /// Gives up on a game that the player has deleted, or with no key on everything.
    pub fn forget(&self, key: Option<&str>) {
        self.take_up_journals();
        let is_kept = |job: &Rc<Job>| {
            key.is_some_and(|key| job.change().is_none_or(|change| change.save.head.key != key))
        };
        self.0.outbox.jobs.borrow_mut().retain(is_kept);
        self.write_journal();
    }

    /// Takes on what other pages have left unstored since this one began.
    pub fn take_up_journals(&self) {
        self.0.engine.get().inspect(|engine| engine.take_up_journals());
    }

    pub(super) fn add(&self, job: Job) {
        self.0.outbox.jobs.borrow_mut().push(Rc::new(job));
        if self.0.outbox.is_shut.get() || document().hidden() {
            self.write_journal();
        }
        self.send_soon();
    }

    pub(super) fn send_soon(&self) {
        if !self.0.is_idle.get() && !self.0.outbox.is_sending.replace(true) {
            spawn_local(self.clone().send());
        }
    }

    async fn send(self) {
        let outbox = &self.0.outbox;
        let unsaved = self.empty_outbox().await.err();
        outbox.is_sending.set(false);
        if outbox.is_shut.get() {
            return;
        }
        if unsaved.is_some() || outbox.journal.borrow().is_some() {
            self.write_journal();
        }
        let store = self.clone();
        outbox.retry.set(unsaved.map(|_| Timeout::new(RETRY_MILLISECONDS, move || store.send_soon())));
        self.tell(News::Waiting(unsaved));
    }

    async fn empty_outbox(&self) -> Result<(), Unsaved> {
        let (outbox, engine) = (&self.0.outbox, self.engine().await);
        loop {
            let photo = outbox.photos.borrow().first().cloned();
            if !outbox.jobs.borrow().is_empty() {
                let applied = engine.map_err(Unsaved::Moves)?.write_jobs().await;
                self.follow_up(applied.map_err(Unsaved::Moves)?);
            } else if let Some(photo) = photo {
                engine.map_err(Unsaved::Photo)?.put_photo(&photo, false).await.map_err(Unsaved::Photo)?;
                outbox.photos.borrow_mut().retain(|other| other.key != photo.key);
            } else {
                return Ok(());
            }
        }
    }

    fn follow_up(&self, applied: Applied) {
        match applied {
            Applied::Quietly => return,
            Applied::Stored => {}
            Applied::WrittenBack => self.tell(News::Emptied),
            Applied::Overtaken => self.tell(News::Overtaken),
        }
        self.announce();
    }

    /// For a page that is going, or may be about to: a browser drops the writes of a page that has gone.
    pub fn write_journal(&self) {
        let outbox = &self.0.outbox;
        let jobs = outbox.jobs.borrow();
        let changes: Vec<_> = jobs.iter().filter_map(|job| job.change()).collect();
        outbox.journal.replace(journal::write(self.local(), outbox.journal.take(), &changes));
    }

    /// Lets go of the database as the page goes, or takes it up again if the page comes back.
    pub fn set_shut(&self, is_shut: bool) {
        self.0.outbox.is_shut.set(is_shut);
        if is_shut {
            self.write_journal();
            self.0.engine.get().inspect(|engine| engine.close());
        } else {
            self.send_soon();
            self.take_up_journals();
            // It has heard nothing meanwhile, and could read nothing.
            self.tell(News::Elsewhere);
        }
    }
}
