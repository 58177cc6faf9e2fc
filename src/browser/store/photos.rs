//! Photos, which are blobs and are read one at a time.

use super::{Fault, Store};
use crate::rules::fingerprint;
use crate::session::shelf::PHOTOS;
use js_sys::Array;
use wasm_bindgen_futures::JsFuture;
use web_sys::Blob;

/// The blob holds the photo's `data:` URL rather than its bytes. An export is JSON, and can so be
/// put together from the blobs as they lie on the disk, in no memory at all.
#[derive(Clone)]
pub struct StoredPhoto {
    pub key: String,
    pub blob: Blob,
}

impl StoredPhoto {
    /// Its key is its fingerprint, which is how a damaged one is known.
    pub fn new(url: &str) -> Option<Self> {
        let blob = Blob::new_with_str_sequence(&Array::of1(&url.into())).ok()?;
        url.starts_with("data:image/").then(|| Self { key: key_of(url), blob })
    }

    /// Nothing if it is damaged.
    pub async fn url(&self) -> Option<String> {
        JsFuture::from(self.blob.text()).await.ok()?.as_string().filter(|url| key_of(url) == self.key)
    }
}

fn key_of(url: &str) -> String {
    format!("{PHOTOS}{}", fingerprint(url))
}

impl Store {
    /// Sees that a photo is stored, now or as soon as it fits.
    pub fn keep_photo(&self, photo: StoredPhoto) {
        self.0.outbox.photos.borrow_mut().push(photo);
        self.send_soon();
    }

    /// Stores a photo now, in place of any damaged copy, or says why not.
    pub async fn put_photo(&self, photo: &StoredPhoto) -> Result<(), Fault> {
        self.engine().await?.put_photo(photo, true).await
    }

    pub async fn photo(&self, key: &str) -> Option<StoredPhoto> {
        let waiting = self.0.outbox.photos.borrow().iter().find(|photo| photo.key == key).cloned();
        if waiting.is_some() { waiting } else { self.engine().await.ok()?.photo(key).await }
    }
}
