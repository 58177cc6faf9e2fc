//! Export, import and erase.

use crate::browser::{clock, database::Database, export, files, focus, storage, storage::Local};
use crate::rules::count;
use crate::session::Store;
use crate::session::archive::{self, KEPT};
use crate::ui::widgets::{Alert, Button, FileButton, Text, When};
use leptos::{prelude::*, task::spawn_local};
use web_sys::File;

/// `reading` is moved on whenever the records have changed.
#[component]
pub fn Backup(reading: RwSignal<u32>) -> impl IntoView {
    let (said, wrong) = (RwSignal::new(String::new()), RwSignal::new(String::new()));
    let is_asking = RwSignal::new(false);
    let report = move |outcome: Result<String, String>| {
        let (news, fault) = match outcome {
            Ok(news) => (news, String::new()),
            Err(fault) => (String::new(), fault),
        };
        said.try_set(news);
        wrong.try_set(fault);
        reading.try_update(|reading| *reading += 1);
    };
    let ask = move |asking: bool| {
        is_asking.set(asking);
        clock::soon(Box::new(move || focus::to(if asking { ".keep" } else { ".erase" })));
    };
    let erase = move || {
        ask(false);
        spawn_local(async move { report(erase().await) });
    };
    view! {
        <div class="backup">
            <p>"Your games and records live in this browser. Export them to keep a copy, or to take them to another device."</p>
            <div class="row">
                <Button label="Export" on_press=move || spawn_local(async move { report(export_all().await) }) />
                <FileButton label="Import" accept=".json,application/json" on_file=move |file| spawn_local(async move { report(import(file).await) }) />
                <Button class="erase" label="Erase everything" on_press=move || ask(true) />
            </div>
            <When test=move || is_asking.get()>
                <div class="alert" role="alertdialog" aria-label="Erase every save, photo and record? This can't be undone.">
                    <p>"Erase every save, photo and record? This can't be undone."</p>
                    <div class="row">
                        <Button class="keep" label="No, keep them" on_press=move || ask(false) />
                        <Button label="Yes, erase" on_press=erase />
                    </div>
                </div>
            </When>
            <Alert text=wrong />
            <Text role="status" text=said />
        </div>
    }
}

async fn export_all() -> Result<String, String> {
    let name = format!("recess-{}.json", clock::today());
    let database = Database::open().await;
    let text = export::write(&Local, &database);
    match text.and_then(|text| files::download(&name, &text)) {
        Ok(()) if !database.is_open() => Err(format!(
            "{name} has no puzzles from the jigsaw table, as this browser's database can't be opened."
        )),
        Ok(()) => Ok(format!("Exported as {name}.")),
        Err(_) => Err("The browser could not write the file.".into()),
    }
}

async fn import(file: File) -> Result<String, String> {
    let refuse = |cause| format!("{} was not imported: {cause} Nothing has changed.", file.name());
    let [local, large] = export::read(&file).await.map_err(refuse)?;
    let database = Database::open().await;
    let (first, second) = (archive::merge(&local, &Local), archive::merge(&large, &database));
    if !large.keys("").is_empty() && !database.is_saved().await || storage::unsaved().size() > 0 {
        return Err(
            "Not all of the file could be stored, as this browser's storage is full or blocked.".into()
        );
    }
    let saves = count(first.saves + second.saves, "saved game", "saved games");
    Ok(format!("Imported {saves} and {} that were new here.", count(first.results, "result", "results")))
}

async fn erase() -> Result<String, String> {
    let database = Database::open().await;
    for store in [&Local as &dyn Store, &database] {
        for prefix in KEPT {
            store.keys(prefix).iter().for_each(|key| store.remove(key));
        }
    }
    match database.is_saved().await {
        true => Ok("Everything has been erased.".into()),
        false => {
            Err("The jigsaw table's puzzles could not be erased, as this browser's database is blocked."
                .into())
        }
    }
}
