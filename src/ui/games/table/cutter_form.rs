//! The controls that start a puzzle.

use super::{cutter::Cutter, words};
use crate::rules::table::{Count, Subject, Table, cut};
use crate::ui::hooks::use_window_event;
use crate::ui::play::use_game;
use crate::ui::widgets::{Alert, Button, FileButton, Note};
use leptos::{ev, prelude::*};
use web_sys::DataTransfer;

#[component]
pub fn CutterForm() -> impl IntoView {
    let cutter = expect_context::<Cutter>();
    let on_table = use_game::<Table>().with_untracked(|table| table.dealt().subject);
    let photo = matches!(on_table, Subject::Photo(_)).then_some(on_table);
    // As a save writes it, or empty for a surprise.
    let subject = RwSignal::new(photo.map(|photo| photo.to_string()).unwrap_or_default());
    let chosen = move || subject.read().parse().ok();
    // On the button's click too, as a sandboxed frame may forbid submitting.
    let submit = move |event: &ev::Event| {
        event.prevent_default();
        cutter.cut_typed(chosen());
    };
    let option = |subject: Subject| {
        view! { <option value=subject.to_string()>{words::title(subject)}</option> }.into_any()
    };
    let preset = move |(label, pieces)| {
        view! { <Button label on_press=move || cutter.cut(Count::About(pieces), chosen()) /> }.into_any()
    };
    view! {
        <form class="cutter" novalidate=true on:submit=move |event| submit(&event)>
            <label>
                {words::PIECES}
                <input
                    type="number"
                    name="pieces"
                    min=cut::FEWEST.to_string()
                    max=cut::MOST.to_string()
                    bind:value=cutter.typed_count
                />
            </label>
            <label>
                {words::CUT_FROM}
                <select on:change:target=move |event| {
                    subject.set(event.target().value())
                }>
                    {photo.map(option)} <option value="">{words::SURPRISE}</option>
                    {Subject::offered(0).into_iter().map(option).collect_view()}
                </select>
            </label>
            <button class="main" on:click=move |event| submit(&event)>
                {words::CUT}
            </button>
            <div class="presets" role="group" aria-label=words::PRESETS_LABEL>
                {words::PRESETS.into_iter().map(preset).collect_view()}
            </div>
            <Alert text=cutter.count_error />
        </form>
    }
}

/// Takes a photo that is chosen, dropped on the page or pasted. It outlasts each puzzle, as an
/// open picker belongs to its input.
#[component]
pub fn PhotoButton() -> impl IntoView {
    let cutter = expect_context::<Cutter>();
    let take = move |data: Option<DataTransfer>| {
        let file = data.and_then(|data| data.files()?.get(0));
        file.map(|file| cutter.cut_photo(file)).is_some()
    };
    use_window_event(ev::dragover, |event| event.prevent_default());
    use_window_event(ev::drop, move |event| {
        if take(event.data_transfer()) {
            event.prevent_default();
        }
    });
    use_window_event(ev::paste, move |event| _ = take(event.clipboard_data()));
    let is_reading = Memo::new(move |_| cutter.pending.read().is_some());
    let note = move || String::from(if is_reading.get() { words::READING_PHOTO } else { "" });
    view! {
        <div class="photo">
            <FileButton
                label=words::USE_PHOTO
                accept="image/*,.heic,.heif"
                on_file=Callback::new(move |file| cutter.cut_photo(file))
            />
            <Note text=Signal::derive(note) />
            <Alert text=cutter.photo_error />
        </div>
    }
}
