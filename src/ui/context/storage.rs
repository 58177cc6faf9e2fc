use super::{Notices, PageStatus};
use crate::browser::store::{News, Store};
use crate::browser::{IN_BROWSER, local::Local};
use crate::ui::words;
use leptos::prelude::*;
use leptos::task::{spawn_local, tick};
use std::cell::Cell;

/// The store. It outlives each page, and so does whatever is waiting to be stored.
#[derive(Clone, Copy)]
pub struct Storage {
    store: StoredValue<Store, LocalStorage>,
    /// The latest that a page may have to act on. See [`use_news`](crate::ui::hooks::use_news).
    pub news: RwSignal<News>,
}

impl Storage {
    pub(super) fn new(store: Store, notices: Notices, status: PageStatus) -> Self {
        let storage =
            Self { store: StoredValue::new_local(store.clone()), news: RwSignal::new(News::Elsewhere) };
        let warned_of = Cell::new(None);
        store.listen(move |news| match news {
            // The player is warned once, and the warning goes when it stops being true.
            News::Waiting(now) if now != warned_of.get() => {
                warned_of.replace(now).inspect(|&before| notices.withdraw(words::unsaved(before)));
                now.inspect(|&unsaved| notices.warn(words::unsaved(unsaved)));
            }
            News::Waiting(_) => {}
            _ => _ = storage.news.try_set(news),
        });
        Effect::new(move || {
            if status.is_ready.get() {
                let store = storage.store();
                spawn_local(async move {
                    // After the page has said that it is ready.
                    tick().await;
                    store.wake();
                });
            }
        });
        for name in ["pagehide", "pageshow", "visibilitychange"].into_iter().filter(|_| IN_BROWSER) {
            let listener = window_event_listener_untyped(name, move |_| match name {
                "visibilitychange" => {
                    // A phone may end a hidden page with no further word, and a frozen one hears nothing.
                    storage.store().write_journal();
                    storage.news.set(News::Elsewhere);
                }
                _ => storage.store().set_shut(name == "pagehide"),
            });
            on_cleanup(move || listener.remove());
        }
        storage
    }

    pub fn store(self) -> Store {
        self.store.get_value()
    }

    /// Where the settings are.
    pub fn local(self) -> Local {
        self.store().local().clone()
    }
}
