//! An open IndexedDB database with one object store, and how a [`Transaction`] runs on it.

use crate::session::{Transaction, is_folder};
use idb::{DatabaseEvent, Error, Factory, KeyRange, ObjectStore, ObjectStoreParams, Query};
use js_sys::{JSON, Promise};
use std::cell::RefCell;
use std::rc::{Rc, Weak};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{DomException, IdbDatabase, IdbTransaction};

#[wasm_bindgen]
extern "C" {
    /// Neither `idb` nor `web-sys` takes a transaction's options.
    type WithOptions;
    #[wasm_bindgen(method, catch)]
    fn transaction(
        this: &WithOptions,
        store: &str,
        mode: &str,
        options: &JsValue,
    ) -> Result<IdbTransaction, JsValue>;
}

/// Why something could not be stored or read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    Full,
    Blocked,
    /// The code that works the database has not arrived.
    NotLoaded,
}

impl From<JsValue> for Fault {
    fn from(error: JsValue) -> Self {
        let name = error.dyn_ref::<DomException>().map(DomException::name);
        if name.as_deref() == Some("QuotaExceededError") { Self::Full } else { Self::Blocked }
    }
}

impl From<Error> for Fault {
    fn from(error: Error) -> Self {
        if let Error::UpdateFailed(cause) = error { cause.into() } else { Self::Blocked }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Access {
    /// Whatever the work changes is thrown away.
    Read,
    Write,
}

pub struct Connection {
    database: IdbDatabase,
    store: &'static str,
    under_way: RefCell<Vec<Weak<IdbTransaction>>>,
}

/// A transaction that has begun.
pub struct Begun {
    pub store: ObjectStore,
    transaction: Rc<IdbTransaction>,
    end: Promise,
}

impl Connection {
    /// `on_lost` is called if the browser or another page closes it.
    pub async fn open(name: &str, store: &'static str, on_lost: &JsValue) -> Result<Self, Fault> {
        let mut request = Factory::new()?.open(name, None)?;
        request.on_upgrade_needed(move |event| {
            _ = event.database().and_then(|new| new.create_object_store(store, ObjectStoreParams::new()));
        });
        let database = IdbDatabase::from(request.await?);
        database.set_onclose(Some(on_lost.unchecked_ref()));
        database.set_onversionchange(Some(on_lost.unchecked_ref()));
        Ok(Self { database, store, under_way: RefCell::default() })
    }

    /// In the back-forward cache, a transaction that still waited on its page would lock out every other.
    pub fn abandon(&self) {
        self.under_way
            .take()
            .iter()
            .filter_map(Weak::upgrade)
            .for_each(|transaction| _ = transaction.abort());
        self.database.close();
    }

    pub fn begin(&self, access: Access) -> Result<Begun, Fault> {
        // Otherwise a write counts as done before it is on the disk, and a flat battery can undo it.
        let options = JSON::parse(r#"{"durability":"strict"}"#)?;
        let mode = if access == Access::Write { "readwrite" } else { "readonly" };
        let transaction =
            self.database.unchecked_ref::<WithOptions>().transaction(self.store, mode, &options)?;
        let end = Promise::new(&mut |resolve, _| {
            transaction.set_oncomplete(Some(&resolve));
            transaction.set_onabort(Some(&resolve));
        });
        let (transaction, mut under_way) = (Rc::new(transaction), self.under_way.borrow_mut());
        under_way.retain(|other| other.strong_count() > 0);
        under_way.push(Rc::downgrade(&transaction));
        Ok(Begun {
            store: idb::Transaction::from(IdbTransaction::clone(&transaction)).object_store(self.store)?,
            transaction,
            end,
        })
    }

    /// Runs the work until it has had all that it reads, and then stores all its changes or none.
    pub async fn run(&self, access: Access, work: &mut dyn FnMut(&mut Transaction)) -> Result<(), Fault> {
        let (begun, mut transaction) = (self.begin(access)?, Transaction::default());
        loop {
            let mut requests = Vec::new();
            for name in transaction.attempt(work) {
                let keys = begun.store.get_all_keys(Some(range(&name)?), None)?.into_future();
                requests.push((keys, begun.store.get_all(Some(range(&name)?), None)?.into_future(), name));
            }
            if requests.is_empty() {
                break;
            }
            // Every request is seen out, as the browser will call back for each.
            let mut fault = None;
            for (keys, values, name) in requests {
                let text = |value: JsValue| value.as_string().unwrap_or_default();
                match (keys.await, values.await) {
                    (Ok(keys), Ok(values)) => transaction
                        .supply(name, keys.into_iter().map(text).zip(values.into_iter().map(text)).collect()),
                    _ => fault = Some(Fault::Blocked),
                }
            }
            fault.map_or(Ok(()), Err)?;
        }
        if access == Access::Read {
            return Ok(());
        }
        let sent = transaction.changes().try_for_each(|(key, text)| match text {
            Some(text) => begun.store.put(&text.into(), Some(&key.into())).map(drop),
            None => begun.store.delete(JsValue::from(key)).map(drop),
        });
        begun.finish(sent).await
    }
}

impl Drop for Connection {
    fn drop(&mut self) {
        self.database.close();
    }
}

impl Begun {
    /// Commits it, or if a request could not be sent takes the others back.
    pub async fn finish(self, sent: Result<(), Error>) -> Result<(), Fault> {
        if let Err(error) = sent {
            _ = self.transaction.abort();
            return Err(error.into());
        }
        let event: web_sys::Event = JsFuture::from(self.end).await?.unchecked_into();
        if event.type_() == "complete" { Ok(()) } else { Err(JsValue::from(self.transaction.error()).into()) }
    }
}

/// One key, or all those of a folder.
pub fn range(name: &str) -> Result<Query, Error> {
    let last = if is_folder(name) { format!("{name}\u{ffff}") } else { name.into() };
    KeyRange::bound(&name.into(), &last.into(), None, None).map(Query::KeyRange)
}
