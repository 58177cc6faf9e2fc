//! The store: one IndexedDB database for every save, result and photo.
//!
//! A first visit has nothing to read, and its first moves can wait a moment in the `outbox`. So
//! the code that works the `database` follows once the page is ready. `upgrade` brings in what an
//! earlier version stored.

mod connection;
mod database;
mod journal;
mod outbox;
mod photos;
pub mod upgrade;

pub use connection::Fault;
pub use photos::StoredPhoto;

use super::{IN_BROWSER, local::Local, split::split_point};
use crate::session::{Found, Transaction, Wanted};
use database::{Database, Engine};
use futures_util::future::LocalBoxFuture;
use outbox::Outbox;
use std::cell::{Cell, OnceCell};
use std::rc::Rc;
use wasm_bindgen::prelude::*;
use web_sys::BroadcastChannel;

split_point!("split-shared", download_engine in store: fn(Store) -> Rc<dyn Engine> = Database::start);
split_point!("split-shared", download_upgrade in archive: fn(&Store) -> LocalBoxFuture<'_, bool> = |store| Box::pin(upgrade::run(store)));

/// What a page may have to act on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum News {
    /// Another tab has changed something, or may have while this one was out of sight.
    Elsewhere,
    /// A move was not stored, as another tab had moved first.
    Overtaken,
    /// The store may have lost what the page holds.
    Emptied,
    /// What is waiting to be stored, if anything is.
    Waiting(Option<Unsaved>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unsaved {
    Moves(Fault),
    Photo(Fault),
}

/// What `boot.js` found on the device while this program was on its way.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Contents {
    Nothing,
    Saves,
    OldSaves,
}

/// What went wrong in opening the store.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trouble {
    NotLoaded,
    DamagedOldSaves,
}

#[derive(Clone)]
pub struct Store(Rc<Inner>);

struct Inner {
    local: Local,
    engine: OnceCell<Rc<dyn Engine>>,
    /// Whether it is known to be empty, and is being left alone until the page is ready.
    is_idle: Cell<bool>,
    outbox: Outbox,
    tabs: Option<BroadcastChannel>,
    on_news: OnceCell<Box<dyn Fn(News)>>,
}

impl Store {
    pub fn new(local: Local) -> Self {
        Self(Rc::new(Inner {
            tabs: IN_BROWSER.then(|| BroadcastChannel::new(&database_name(&local)).ok()).flatten(),
            local,
            engine: OnceCell::new(),
            is_idle: Cell::new(!IN_BROWSER),
            outbox: Outbox::default(),
            on_news: OnceCell::new(),
        }))
    }

    /// For before the first page is built.
    pub async fn open(&self, contents: Contents) -> Result<(), Trouble> {
        if contents == Contents::Nothing {
            self.0.is_idle.set(true);
            return Ok(());
        }
        self.engine().await.or(Err(Trouble::NotLoaded))?;
        if contents == Contents::OldSaves && download_upgrade().await.or(Err(Trouble::NotLoaded))?(self).await
        {
            return Err(Trouble::DamagedOldSaves);
        }
        Ok(())
    }

    /// For once the page is ready.
    pub fn wake(&self) {
        self.0.is_idle.set(false);
        self.send_soon();
    }

    pub fn local(&self) -> &Local {
        &self.0.local
    }

    /// Calls back for the life of the page.
    pub fn listen(&self, on_news: impl Fn(News) + 'static) {
        _ = self.0.on_news.set(Box::new(on_news));
        if let Some(tabs) = &self.0.tabs {
            let store = self.clone();
            tabs.set_onmessage(Some(callback(move || store.tell(News::Elsewhere)).unchecked_ref()));
        }
    }

    /// Reads what a game's page needs.
    pub async fn find(&self, wanted: &Wanted) -> Found {
        match self.engine().await {
            Ok(engine) => engine.find(wanted).await,
            Err(_) => Found::default(),
        }
    }

    /// Sees what is waiting to be stored as if it were there. So where the database is blocked,
    /// games last as long as the page.
    pub async fn read<T>(&self, mut work: impl FnMut(&mut Transaction) -> T) -> T {
        let mut answer = None;
        _ = self.read_with(&mut |store| answer = Some(work(store))).await;
        answer.expect("the work has been run")
    }

    /// The same, but says whether the database had its part in it.
    pub async fn read_with(&self, work: Work<'_>) -> Result<(), Fault> {
        match self.engine().await {
            Ok(engine) => engine.read(work).await,
            Err(fault) => {
                work(&mut Transaction::default());
                Err(fault)
            }
        }
    }

    /// A change that the player is waiting on, and so is told of if it fails. Moves use [`Store::keep`].
    pub async fn update<T>(&self, mut work: impl FnMut(&mut Transaction) -> T) -> Result<T, Fault> {
        let mut answer = None;
        self.engine().await?.write(&mut |store| answer = Some(work(store))).await?;
        self.announce();
        // It may have made room.
        self.send_soon();
        Ok(answer.expect("the work has been run"))
    }

    async fn engine(&self) -> Result<&dyn Engine, Fault> {
        if self.0.is_idle.get() {
            return Err(Fault::NotLoaded);
        } else if self.0.engine.get().is_none() {
            let start = download_engine().await.or(Err(Fault::NotLoaded))?;
            self.0.engine.get_or_init(|| start(self.clone()));
        }
        self.0.engine.get().map(|engine| &**engine).ok_or(Fault::NotLoaded)
    }

    fn tell(&self, news: News) {
        self.0.on_news.get().inspect(|on_news| on_news(news));
    }

    fn announce(&self) {
        self.0.tabs.as_ref().map(|tabs| tabs.post_message(&JsValue::NULL));
    }
}

type Work<'a> = &'a mut dyn FnMut(&mut Transaction);

/// Format 1 has a database of its own. Upgrading that one would wait for ever on an old tab.
fn database_name(local: &Local) -> String {
    local.name.clone() + "2"
}

fn callback(call: impl Fn() + 'static) -> JsValue {
    Closure::<dyn Fn()>::new(call).into_js_value()
}
