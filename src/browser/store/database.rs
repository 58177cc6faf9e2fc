//! The store's side of the database: connecting, and connecting again when that is lost.

use super::connection::{Access, Connection, range};
use super::{Fault, News, Store, StoredPhoto, Work, callback, database_name, journal, outbox::Job};
use crate::browser::persistence;
use crate::session::{Applied, Found, Transaction, Wanted};
use futures_util::future::LocalBoxFuture;
use std::cell::{Cell, OnceCell, RefCell};
use std::rc::Rc;
use wasm_bindgen::{JsCast, JsValue};

type Answer<'a, T> = LocalBoxFuture<'a, Result<T, Fault>>;

/// All that the store calls, so that none of it is in a page's first download.
pub(super) trait Engine {
    fn find<'a>(&'a self, wanted: &'a Wanted) -> LocalBoxFuture<'a, Found>;
    fn read<'a>(&'a self, work: Work<'a>) -> Answer<'a, ()>;
    fn write<'a>(&'a self, work: Work<'a>) -> Answer<'a, ()>;
    /// Stores the outbox's jobs in one transaction, and takes them out of it.
    fn write_jobs(&self) -> Answer<'_, Applied>;
    fn photo<'a>(&'a self, key: &'a str) -> LocalBoxFuture<'a, Option<StoredPhoto>>;
    fn put_photo<'a>(&'a self, photo: &'a StoredPhoto, replaces: bool) -> Answer<'a, ()>;
    /// The database of format 1, once it has been opened. It may hold photos that haven't been moved.
    fn old(&self) -> &OnceCell<Connection>;
    /// Takes on what closed pages have left unstored.
    fn take_up_journals(&self);
    fn close(&self);
}

pub(super) struct Database {
    store: Store,
    /// Opened when it is needed, and again whenever it has been closed.
    connection: Rc<RefCell<Option<Rc<Connection>>>>,
    old: OnceCell<Connection>,
    has_asked_to_persist: Cell<bool>,
}

impl Database {
    pub(super) fn start(store: Store) -> Rc<dyn Engine> {
        let database = Rc::new(Self {
            store,
            connection: Rc::default(),
            old: OnceCell::new(),
            has_asked_to_persist: Cell::new(false),
        });
        database.take_up_journals();
        database
    }

    async fn connect(&self) -> Result<Rc<Connection>, Fault> {
        if self.store.0.outbox.is_shut.get() {
            return Err(Fault::Blocked);
        } else if let Some(open) = self.connection.borrow().clone() {
            return Ok(open);
        }
        let (store, connection) = (self.store.clone(), self.connection.clone());
        let on_lost = callback(move || {
            connection.take();
            store.tell(News::Emptied);
        });
        let opened = Connection::open(&database_name(self.store.local()), "entries", &on_lost).await?;
        Ok(self.connection.borrow_mut().get_or_insert(Rc::new(opened)).clone())
    }

    /// A browser may close a connection without a word, as iOS does in the background.
    async fn connected<T>(
        &self,
        mut work: impl AsyncFnMut(&Connection) -> Result<T, Fault>,
    ) -> Result<T, Fault> {
        let mut tries_left = 2;
        loop {
            tries_left -= 1;
            match work(&*self.connect().await?).await {
                Err(Fault::Blocked) if tries_left > 0 => self.connection.take(),
                done => return done,
            };
        }
    }

    fn run<'a>(&'a self, access: Access, work: Work<'a>) -> Answer<'a, ()> {
        Box::pin(self.connected(async move |connection| connection.run(access, work).await))
    }

    fn apply_jobs(&self, store: &mut Transaction) -> Applied {
        let jobs = self.store.0.outbox.jobs.borrow();
        jobs.iter().fold(Applied::Quietly, |most, job| match &**job {
            Job::Game(change) => most.max(change.apply(store)),
            Job::Other(work) => {
                work(store);
                most.max(Applied::Stored)
            }
        })
    }
}

impl Engine for Database {
    fn find<'a>(&'a self, wanted: &'a Wanted) -> LocalBoxFuture<'a, Found> {
        Box::pin(async {
            let mut found = Found::default();
            _ = self.read(&mut |store| found = Found::read(store, wanted)).await;
            found
        })
    }

    fn read<'a>(&'a self, work: Work<'a>) -> Answer<'a, ()> {
        Box::pin(async {
            let mut work = |store: &mut Transaction| {
                self.apply_jobs(store);
                work(store);
            };
            let read = self.run(Access::Read, &mut work).await;
            read.inspect_err(|_| work(&mut Transaction::default()))
        })
    }

    fn write<'a>(&'a self, work: Work<'a>) -> Answer<'a, ()> {
        self.run(Access::Write, work)
    }

    fn write_jobs(&self) -> Answer<'_, Applied> {
        Box::pin(async {
            let (jobs, mut sent, mut applied) = (&self.store.0.outbox.jobs, Vec::new(), Applied::Quietly);
            self.write(&mut |store| (sent, applied) = (jobs.borrow().clone(), self.apply_jobs(store)))
                .await?;
            // Not before there is something to keep, as a browser may weigh the request.
            let is_begun = |job: &Rc<Job>| job.change().is_some_and(|change| change.save.head.is_begun());
            if sent.iter().any(is_begun) && !self.has_asked_to_persist.replace(true) {
                persistence::ask();
            }
            jobs.borrow_mut().retain(|job| !sent.iter().any(|sent| Rc::ptr_eq(sent, job)));
            Ok(applied)
        })
    }

    fn photo<'a>(&'a self, key: &'a str) -> LocalBoxFuture<'a, Option<StoredPhoto>> {
        Box::pin(async move {
            // The old database first, as a photo that is being moved leaves that one last.
            if let Some(old) = self.old.get()
                && let Some(photo) = old_photo(old, key).await
            {
                return Some(photo);
            }
            let blob = self.connected(async |connection| value(connection, key).await).await.ok()?;
            match blob.as_string() {
                Some(url) => StoredPhoto::new(&url).filter(|photo| photo.key == key),
                None => Some(StoredPhoto { key: key.into(), blob: blob.dyn_into().ok()? }),
            }
        })
    }

    fn put_photo<'a>(&'a self, photo: &'a StoredPhoto, replaces: bool) -> Answer<'a, ()> {
        Box::pin(self.connected(async move |connection| {
            if !replaces && value(connection, &photo.key).await?.is_truthy() {
                return Ok(());
            }
            match put(connection, &photo.key, &photo.blob).await {
                // A private window of Safari stores no blob.
                Err(Fault::Blocked) => {
                    put(connection, &photo.key, &photo.url().await.ok_or(Fault::Blocked)?.into()).await
                }
                stored => stored,
            }
        }))
    }

    fn old(&self) -> &OnceCell<Connection> {
        &self.old
    }

    fn take_up_journals(&self) {
        let (store, outbox) = (&self.store, &self.store.0.outbox);
        let left = journal::take_others(store.local(), outbox.journal.borrow().as_deref());
        outbox
            .jobs
            .borrow_mut()
            .splice(..0, left.into_iter().map(|change| Rc::new(Job::Game(change.into()))));
        store.write_journal();
        store.send_soon();
    }

    fn close(&self) {
        self.connection.take().inspect(|connection| connection.abandon());
    }
}

pub(super) async fn old_photo(old: &Connection, key: &str) -> Option<StoredPhoto> {
    StoredPhoto::new(&value(old, key).await.ok()?.as_string()?).filter(|photo| photo.key == key)
}

async fn put(connection: &Connection, key: &str, value: &JsValue) -> Result<(), Fault> {
    let begun = connection.begin(Access::Write)?;
    let sent = begun.store.put(value, Some(&key.into())).map(drop);
    begun.finish(sent).await
}

async fn value(connection: &Connection, key: &str) -> Result<JsValue, Fault> {
    let values = connection.begin(Access::Read)?.store.get_all(Some(range(key)?), None)?.await?;
    Ok(values.into_iter().next().unwrap_or_default())
}
