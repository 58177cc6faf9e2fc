//! The buttons that export, import and erase.

use super::errands::{Errand, Report};
use super::words;
use crate::ui::context::{Presses, Storage};
use crate::ui::widgets::{Alert, Button, FileButton, Text};
use futures_util::lock::Mutex;
use leptos::{html, prelude::*, task::spawn_local};
use std::sync::Arc;

#[component]
pub fn Backup(
    /// Called whenever the records may have changed.
    #[prop(into)]
    on_change: Callback<()>,
) -> impl IntoView {
    let (storage, presses) = (expect_context::<Storage>(), expect_context::<Presses>());
    let (report, set_report) = signal(Report::default());
    // One at a time: an erase in the middle of an import would leave saves without their photos.
    let turn = StoredValue::new(Arc::new(Mutex::new(())));
    let run = move |errand: Errand| {
        let turn = turn.get_value();
        spawn_local(async move {
            let _turn = turn.lock().await;
            errand.run(storage.store(), set_report).await;
            on_change.try_run(());
        });
    };
    let is_busy = move || turn.read_value().try_lock().is_none();
    let export = move || {
        presses.ignore_repeat();
        if !is_busy() {
            run(Errand::Export);
        }
    };
    let import = move |file| run(Errand::Import(file));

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
        run(Errand::Erase);
    };
    view! {
        <div class="backup">
            <p>{words::BACKUP}</p>
            <div class="row">
                <Button label=words::EXPORT on_press=export />
                <FileButton
                    label=words::IMPORT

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
            <Alert text=Signal::derive(move || report.get().wrong) />
            <Text role="status" text=Signal::derive(move || report.get().done) />
            <p>{words::MAY_BE_ERASED}</p>
        </div>
    }
}
