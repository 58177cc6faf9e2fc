//! Exporting, importing and erasing, and what to tell the player about each.

use super::words;
use crate::browser::split::split_point;
use crate::browser::store::{Store, upgrade};
use crate::browser::{clock, export};
use crate::session::archive::TEXTS;
use crate::session::shelf::drop_unused_photos;
use crate::ui::play::note_backup;
use crate::ui::words::NOT_LOADED_CAUSE;
use futures_util::future::LocalBoxFuture;
use leptos::prelude::*;
use web_sys::File;

pub enum Errand {
    Export,
    Import(File),
    Erase,
}

/// What to tell the player. Either part may be empty.
#[derive(Clone, Default)]
pub struct Report {
    pub done: String,
    pub wrong: String,
}

impl Report {
    fn done(done: impl Into<String>) -> Self {
        Self { done: done.into(), ..Self::default() }
    }

    fn wrong(wrong: impl Into<String>) -> Self {
        Self { wrong: wrong.into(), ..Self::default() }
    }
}

type Run = fn(Errand, Store, WriteSignal<Report>) -> LocalBoxFuture<'static, Report>;

// Much of this code is the upgrade's too.
split_point!("split", download in archive: Run = |errand, store, report| match errand {
    Errand::Export => Box::pin(export_all(store, report)),
    Errand::Import(file) => Box::pin(import(store, file, report)),
    Errand::Erase => Box::pin(erase(store)),
});

impl Errand {
    /// Reports its progress, and then how it went.
    pub async fn run(self, store: Store, report: WriteSignal<Report>) {
        report.try_set(match download().await {
            Ok(run) => run(self, store, report).await,
            Err(_) => Report::wrong(NOT_LOADED_CAUSE),
        });
    }
}

async fn export_all(store: Store, report: WriteSignal<Report>) -> Report {
    let name = format!("recess-{}.json", clock::today());
    let progress = |percent| _ = report.try_set(Report::done(words::exporting(percent)));
    match export::download(&name, &store, &progress).await {
        Ok(exported) if exported.is_in_frame => Report::wrong(words::offered_in_frame(&name)),
        Ok(exported) if exported.is_whole => {
            note_backup(store.local());
            Report { done: words::exported(&name), wrong: words::damaged_here(exported.damaged) }
        }
        Ok(_) => Report::wrong(words::exported_in_part(&name)),
        Err(_) => Report::wrong(words::NOT_WRITTEN),
    }
}

async fn import(store: Store, file: File, report: WriteSignal<Report>) -> Report {
    let progress = |percent| _ = report.try_set(Report::done(words::importing(percent)));
    progress(0);
    match export::import(web_sys::Blob::clone(&file).into(), &store, &progress).await {
        Ok(imported) => Report {
            done: words::imported(imported.gained),
            wrong: words::left_out(&file.name(), imported.damaged),
        },
        Err(error) => Report::wrong(words::not_imported(&file.name(), error)),
    }
}

async fn erase(store: Store) -> Report {
    store.forget(None);
    let erased = store.update(|store| {
        for folder in TEXTS {
            store.list(folder).iter().for_each(|(key, _)| store.remove(key));
        }
        drop_unused_photos(store);
    });
    match upgrade::erase(&store).await.and(erased.await) {
        Ok(()) => Report::done(words::ERASED),
        Err(_) => Report::wrong(words::NOT_ERASED),
    }
}
