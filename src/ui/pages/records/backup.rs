//! Export, import and erase.

use super::words;
use crate::browser::{clock, database::Database, export, storage::LocalStore};
use crate::session::Store;
use crate::session::archive::{self, Gained, KEPT};
use crate::ui::context::Storage;
use crate::ui::widgets::{Alert, Button, FileButton, Text};
use gloo_file::File;
use leptos::{html, prelude::*, task::spawn_local};
use std::rc::Rc;

/// What to tell the player: good news, or what went wrong.
type News = Result<String, String>;

#[component]
pub fn Backup(
    /// Called whenever the records may have changed.
    #[prop(into)]
    on_change: Callback<()>,
) -> impl IntoView {
    let storage = expect_context::<Storage>();
    let (news, set_news) = signal::<News>(Ok(String::new()));
    let report = move |news: News| {
        set_news.try_set(news);
        on_change.try_run(());
    };
    let export = move || spawn_local(async move { report(export_all(storage.local()).await) });
    let import = move |file: web_sys::File| {
        spawn_local(async move { report(import(storage.local(), file.into()).await) })
    };

    let (is_asking, set_asking) = signal(false);
    let (erase_button, keep_button) = (NodeRef::<html::Button>::new(), NodeRef::<html::Button>::new());
    Effect::new(move |_| keep_button.get().map(|keep| keep.focus()));
    let stop_asking = move || {
        set_asking.set(false);
        if let Some(erase) = erase_button.get() {
            _ = erase.focus();
        }
    };
    let erase = move || {
        stop_asking();
        spawn_local(async move { report(erase(storage.local()).await) });
    };
    view! {
        <div class="backup">
            <p>{words::BACKUP}</p>
            <div class="row">
                <Button label=words::EXPORT on_press=export />
                <FileButton
                    label=words::IMPORT
                    accept=".json,application/json"
                    on_file=Callback::new(import)
                />
                <Button node_ref=erase_button label=words::ERASE on_press=move || set_asking.set(true) />
            </div>
            <Show when=move || is_asking.get()>
                <div class="alert" role="alertdialog" aria-label=words::ERASE_QUESTION>
                    <p>{words::ERASE_QUESTION}</p>
                    <div class="row">
                        <Button node_ref=keep_button class="keep" label=words::KEEP on_press=stop_asking />
                        <Button label=words::CONFIRM_ERASE on_press=erase />
                    </div>
                </div>
            </Show>
            <Alert text=Signal::derive(move || news.get().err().unwrap_or_default()) />
            <Text role="status" text=Signal::derive(move || news.get().unwrap_or_default()) />
        </div>
    }
}

async fn export_all(local: Rc<LocalStore>) -> News {
    let name = format!("recess-{}.json", clock::today());
    let database = Database::open(local.clone()).await;
    match export::download(&name, &*local, &database) {
        Ok(()) if database.is_open() => Ok(words::exported(&name)),
        Ok(()) => Err(words::exported_without_table(&name)),
        Err(_) => Err(words::NOT_WRITTEN.into()),
    }
}

async fn import(local: Rc<LocalStore>, file: File) -> News {
    let [small, large] =
        export::read(&file).await.map_err(|error| words::not_imported(&file.name(), error))?;
    let database = Database::open(local.clone()).await;
    let (first, second) = (archive::merge(&small, &*local), archive::merge(&large, &database));
    if !large.keys("").is_empty() && !database.is_saved().await || local.has_unsaved() {
        return Err(words::NOT_ALL_STORED.into());
    }
    Ok(words::imported(Gained { saves: first.saves + second.saves, ..first }))
}

async fn erase(local: Rc<LocalStore>) -> News {
    let database = Database::open(local.clone()).await;
    for store in [&*local as &dyn Store, &database] {
        for prefix in KEPT {
            store.keys(prefix).iter().for_each(|key| store.remove(key));
        }
    }
    if database.is_saved().await { Ok(words::ERASED.into()) } else { Err(words::NOT_ALL_ERASED.into()) }
}
