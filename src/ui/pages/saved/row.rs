use super::{Bin, listing::Kept, thumbnail::Picture, words};
use crate::browser::address;
use crate::session::{Damage, Head, Save, shelf};
use crate::ui::context::{Presses, Site};
use crate::ui::games::{CARDS, GLANCES, NAMERS};
use crate::ui::play::Glance;
use crate::ui::widgets::Text;
use leptos::{prelude::*, task::spawn_local};

/// One kept game. Once it is deleted it stays where it was, and its button undoes that.
#[component]
pub fn Row(kept: Kept) -> impl IntoView {
    let (bin, site, presses) =
        (expect_context::<Bin>(), expect_context::<Site>(), expect_context::<Presses>());
    let (game, head) = (kept.game(), kept.head.clone().ok());
    let card = game.map(|game| CARDS[game]);
    let glance = use_glance(&kept, bin);
    let mode = game.zip(head.as_ref()).and_then(|(game, head)| (NAMERS[game].name_save)(head));
    let href = card.zip(head.as_ref()).map(|(card, head)| site.page(card.id, &query(head)));
    let when = head.as_deref().map(words::last_played);

    let kept = StoredValue::new(kept);
    let is_deleted = Memo::new(move |_| bin.holds(&kept.read_value().key));
    let can_open = move || !is_deleted.get() && !matches!(*glance.read(), Some(Err(_)));
    let progress = move || match &*glance.read() {
        Some(Ok(glance)) => glance.progress.clone(),
        Some(Err(damage)) => words::damage(*damage).into(),
        None => String::new(),
    };
    let gone = move || String::from(if is_deleted.get() { words::DELETED } else { "" });
    let press = move |_| {
        // The button is about to mean the opposite.
        presses.ignore_repeat();
        match is_deleted.get() {
            true => spawn_local(bin.undo(kept.get_value().key)),
            false => spawn_local(bin.delete(kept.get_value())),
        }
    };
    let thumbnail = Memo::new(move |_| Some(glance.get()?.ok()?.thumbnail));
    let title_id = format!("save-{}", kept.read_value().version);
    view! {
        <li
            class:deleted=is_deleted
            data-save=move || (!is_deleted.get()).then(|| card.map_or("unknown", |card| card.id))
        >
            <Picture card thumbnail />
            <div>
                <a
                    id=title_id.clone()
                    href=move || href.clone().filter(|_| can_open())
                    target=card.and_then(|card| Site::target(card.id))
                >
                    <b>{card.map_or(words::UNKNOWN_GAME, |card| card.name)}</b>
                    <span>{mode.map(|mode| format!(" {mode}"))}</span>
                </a>
                <Text text=Signal::derive(progress) />
                <p class="when">{when}</p>
                <Text class="gone" aria_live="polite" text=Signal::derive(gone) />
            </div>
            <button
                type="button"
                aria-describedby=title_id
                prop:textContent=move || if is_deleted.get() { words::UNDO } else { words::DELETE }
                on:click=press
            ></button>
        </li>
    }
}

fn query(head: &Head) -> String {
    address::with_param(&head.mode, "saved", shelf::split(&head.key).1)
}

/// At once for most games. A long one has its past read first, and checked.
fn use_glance(kept: &Kept, bin: Bin) -> RwSignal<Option<Result<Glance, Damage>>> {
    let game = kept.game();
    let at = move |save: Save| game.and_then(|game| GLANCES[game](&save)).ok_or(Damage::Unreadable);
    let glance = RwSignal::new(None);
    match &kept.head {
        Ok(head) if head.has_past() => {
            let key = kept.key.clone();
            spawn_local(async move {
                let save = bin.storage.store().read(|store| Save::read(store, &key, None)).await;
                glance.try_set(save.map(|save| save.and_then(at)));
            });
        }
        head => glance.set(Some(head.clone().and_then(|head| at(Save::new(Head::clone(&head)))))),
    }
    glance
}
