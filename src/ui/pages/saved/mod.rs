//! The shelf: every game that is kept, to open or to delete.

mod listing;
mod row;
mod thumbnail;
mod words;

pub use words::HEADING;

use crate::browser::{clock, store::StoredPhoto};
use crate::session::{Entry, shelf};
use crate::ui::context::{Site, Storage};
use crate::ui::hooks::{use_ready, use_stored};
use crate::ui::play::BackupOffer;
use crate::ui::widgets::{Alert, Heading, Text};
use leptos::{prelude::*, task::spawn_local};
use listing::{Kept, Section};
use row::Row;

/// The page opens with about a screenful, and the rest follow once that is painted.
const FIRST_ROWS: usize = 10;

/// A game that was deleted on this visit to the page. It keeps its place in the list, with all
/// that it takes to put it back.
#[derive(Clone)]
struct Deleted {
    kept: Kept,
    entries: Vec<Entry>,
    photo: Option<StoredPhoto>,
}

/// Deleting and undoing, for the rows.
#[derive(Clone, Copy)]
struct Bin {
    storage: Storage,
    deleted: RwSignal<Vec<Deleted>, LocalStorage>,
    error: RwSignal<String>,
    on_change: Callback<()>,
}

impl Bin {
    fn holds(self, key: &str) -> bool {
        self.deleted.read().iter().any(|deleted| deleted.kept.key == key)
    }

    async fn delete(self, kept: Kept) {
        let store = self.storage.store();
        let mut photo = None;
        if let Some(key) = &kept.photo
            && let Some(stored) = store.photo(key).await
        {
            // A copy, as a blob that was read from the database goes when it is deleted there.
            photo = stored.url().await.as_deref().and_then(StoredPhoto::new);
        }
        // A read changes nothing, and sees the moves that are still waiting to be stored.
        let entries = store.read(|store| shelf::delete(store, &kept.key)).await;
        if store.update(|store| shelf::delete(store, &kept.key)).await.is_ok() {
            store.forget(Some(&kept.key));
        }
        if store.read(|store| store.get(&kept.key)).await.is_some() {
            self.error.try_set(words::NOT_DELETED.into());
        } else if !entries.is_empty() {
            self.deleted.try_update(|all| all.push(Deleted { kept, entries, photo }));
        }
        self.on_change.try_run(());
    }

    async fn undo(self, key: String) {
        let found = self.deleted.read_untracked().iter().find(|deleted| deleted.kept.key == key).cloned();
        let (store, Some(Deleted { entries, photo, .. })) = (self.storage.store(), found) else { return };
        // The photo first, as this page has the only copy, and the game's link leads away from it.
        let has_photo = match &photo {
            Some(photo) => store.put_photo(photo).await.is_ok(),
            None => true,
        };
        if !has_photo || store.update(|store| shelf::put_back(store, &entries)).await.is_err() {
            self.error.try_set(words::NOT_PUT_BACK.into());
        }
        self.on_change.try_run(());
    }
}

#[component]
pub fn SavedPage() -> impl IntoView {
    let storage = expect_context::<Storage>();
    let (stored, on_change) = use_stored(listing::read);
    use_ready(Signal::derive(move || stored.read().is_some()));
    let bin =
        Bin { storage, deleted: RwSignal::new_local(Vec::new()), error: RwSignal::default(), on_change };
    provide_context(bin);
    provide_context(thumbnail::Darkroom::default());

    // A game that is back in the store is no longer deleted, whoever put it there.
    let (bytes, is_painted) = (RwSignal::new(None), RwSignal::new(false));
    Effect::new(move || {
        if stored.read().is_some() {
            clock::after_paint(move || _ = is_painted.try_set(true));
        }
        let kept = stored.get().unwrap_or_default();
        bin.deleted.update(|all| all.retain(|deleted| !kept.iter().any(|kept| kept.key == deleted.kept.key)));
        spawn_local(async move { _ = bytes.try_set(Some(listing::bytes(&storage.store(), &kept).await)) });
    });
    let count = Memo::new(move |_| stored.read().as_ref().map(Vec::len));
    let all = Memo::new(move |_| {
        let deleted = bin.deleted.read().iter().map(|deleted| deleted.kept.clone()).collect();
        let mut all = listing::in_order(stored.get().unwrap_or_default(), deleted);
        all.truncate(if is_painted.get() { usize::MAX } else { FIRST_ROWS });
        all
    });

    let section = move |section: Section| {
        let games = Memo::new(move |_| {
            all.read().iter().filter(|kept| kept.section() == section).cloned().collect::<Vec<_>>()
        });
        view! {
            <Show when=move || !games.read().is_empty()>
                <h2>{words::section(section)}</h2>
                <ul>
                    <For each=move || games.get() key=|kept| kept.version let(kept)>
                        <Row kept />
                    </For>
                </ul>
            </Show>
        }
    };
    let site = expect_context::<Site>();
    let (home, mole) = (site.page("", ""), site.picture("mole.svg"));
    view! {
        <div class="saved">
            <Heading text=HEADING />
            <Text role="status" text=Signal::derive(move || words::summary(count.get(), bytes.get())) />
            <Alert text=bin.error />
            {[Section::Damaged, Section::InProgress, Section::Finished]
                .map(section)
                .into_iter()
                .collect_view()}
            <Show when=move || count.get() == Some(0) && all.read().is_empty()>
                <div class="empty">
                    <img src=mole.clone() alt="" />
                    <p>{words::EMPTY}</p>
                    <a class="main" href=home.clone()>
                        {words::CHOOSE}
                    </a>
                </div>
            </Show>
            <BackupOffer />
        </div>
    }
}
