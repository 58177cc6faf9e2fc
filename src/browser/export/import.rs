use super::Progress;
use super::entries::{Entries, FileError};
use crate::browser::store::{Fault, Store, StoredPhoto};
use crate::session::archive::{Archive, Damaged, Gained};
use crate::session::format1;
use crate::session::shelf::{PHOTOS, SAVES, drop_unused_photos, photo_named_in};
use gloo_file::Blob;
use rustc_hash::FxHashSet;

pub struct Imported {
    pub gained: Gained,
    /// What was left out.
    pub damaged: Vec<Damaged>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ImportError {
    File(FileError),
    Store(Fault),
}

impl From<FileError> for ImportError {
    fn from(error: FileError) -> Self {
        Self::File(error)
    }
}

/// Merges a file into the store. If that fails, nothing has changed.
pub async fn import(file: Blob, store: &Store, progress: Progress<'_>) -> Result<Imported, ImportError> {
    let imported = merge(file, store, progress).await;
    _ = store.update(drop_unused_photos).await;
    imported
}

/// Photos are stored as they come, and the texts follow in one transaction.
async fn merge(file: Blob, store: &Store, progress: Progress<'_>) -> Result<Imported, ImportError> {
    let (mut entries, mut texts, mut lost) = (Entries::of(file).await?, Vec::new(), Vec::new());
    let saves = store.read(|store| store.list(SAVES)).await;
    let needed: FxHashSet<_> = saves.iter().filter_map(|(_, text)| photo_named_in(text)).collect();
    let mut mended = 0;
    while let Some((key, text)) = entries.next().await? {
        if !key.starts_with(PHOTOS) {
            texts.push((key, text));
        } else if let Some(photo) = StoredPhoto::new(&text).filter(|photo| photo.key == key) {
            progress(entries.percent_read());
            if needed.contains(key.as_str()) {
                match store.photo(&key).await {
                    Some(own) if own.url().await.is_some() => continue,
                    _ => mended += 1,
                }
            }
            store.put_photo(&photo).await.map_err(ImportError::Store)?;
        } else {
            lost.push(Damaged::Photo);
        }
    }
    let archive =
        if entries.version()? == 1 { format1::read(&texts, &|_| true) } else { Archive::read(texts) };
    let gained = store.update(|store| archive.merge_into(store)).await.map_err(ImportError::Store)?;
    Ok(Imported {
        gained: Gained { mended: gained.mended + mended, ..gained },
        damaged: [archive.damaged(), lost].concat(),
    })
}
