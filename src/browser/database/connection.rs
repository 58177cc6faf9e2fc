//! The site's IndexedDB database: one object store of texts.

use crate::browser::storage::StorageFault;
use crate::session::Memory;
use futures_channel::oneshot;
use idb::{DatabaseEvent, Error, Factory, KeyRange, ObjectStoreParams, Transaction, TransactionMode};
use std::{cell::Cell, rc::Rc};
use wasm_bindgen::JsValue;
use web_sys::IdbTransaction;

const TEXTS: &str = "texts";

pub struct Connection(idb::Database);

impl From<Error> for StorageFault {
    fn from(error: Error) -> Self {
        match error {
            Error::DomException(cause) => JsValue::from(cause).into(),
            Error::AddFailed(cause) | Error::UpdateFailed(cause) => cause.into(),
            _ => Self::Blocked,
        }
    }
}

impl Connection {
    pub async fn open(name: &str) -> Result<Self, StorageFault> {
        let mut request = Factory::new()?.open(name, None)?;
        request.on_upgrade_needed(|event| {
            _ = event.database().and_then(|new| new.create_object_store(TEXTS, ObjectStoreParams::new()));
        });
        Ok(Self(request.await?))
    }

    pub fn close(&self) {
        self.0.close();
    }

    /// A copy of the keys that begin so.
    pub async fn load(&self, prefix: &str) -> Result<Memory, StorageFault> {
        let store = self.0.transaction(&[TEXTS], TransactionMode::ReadOnly)?.object_store(TEXTS)?;
        let last = format!("{prefix}\u{ffff}");
        let range = || KeyRange::bound(&prefix.into(), &last.as_str().into(), None, None).map(Into::into);
        let (keys, texts) = (store.get_all_keys(Some(range()?), None)?, store.get_all(Some(range()?), None)?);
        let text = |value: JsValue| value.as_string().unwrap_or_default();
        Ok(keys.await?.into_iter().map(text).zip(texts.await?.into_iter().map(text)).collect())
    }

    /// Asks for a key's old text and sends its new one, in one transaction.
    pub fn write(&self, key: &str, text: Option<&str>) -> Result<Write, StorageFault> {
        let store = self.0.transaction(&[TEXTS], TransactionMode::ReadWrite)?.object_store(TEXTS)?;
        let key = JsValue::from(key);
        let old = store.get(key.clone())?;
        match text {
            Some(text) => _ = store.put(&text.into(), Some(&key))?,
            None => _ = store.delete(key)?,
        }
        Ok(Write { old, transaction: store.transaction().into() })
    }
}

impl Drop for Connection {
    fn drop(&mut self) {
        self.close();
    }
}

pub struct Write {
    old: idb::request::GetStoreRequest,
    pub transaction: IdbTransaction,
}

/// How a write ended.
pub enum Written {
    Stored,
    /// The key no longer held what was expected, so nothing was changed.
    TakenBack,
    Failed(StorageFault),
}

impl Write {
    /// Sees the write out, unless the old text is not as expected.
    pub async fn finish(self, is_expected: impl FnOnce(Option<&str>) -> bool) -> Written {
        // Awaiting the transaction itself would end at its first error, before the abort that follows.
        let (sender, is_stored) = oneshot::channel();
        let sender = Rc::new(Cell::new(Some(sender)));
        let end = |stored: bool| {
            let sender = sender.clone();
            move |_| _ = sender.take().map(|sender| sender.send(stored))
        };
        let mut watched = Transaction::from(self.transaction.clone());
        watched.on_complete(end(true));
        watched.on_abort(end(false));

        let old = self.old.await.map(|old| old.and_then(|old| old.as_string()));
        let is_taken_back =
            old.is_ok_and(|old| !is_expected(old.as_deref())) && self.transaction.abort().is_ok();
        match is_stored.await {
            Ok(true) => Written::Stored,
            _ if is_taken_back => Written::TakenBack,
            _ => Written::Failed(JsValue::from(watched.error()).into()),
        }
    }
}
