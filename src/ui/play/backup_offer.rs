use crate::browser::{clock, local::Local, persistence};
use crate::session::{Head, Transaction, results::RESULTS, shelf};
use crate::ui::context::{Focus, Site, Storage};
use crate::ui::lazy::{Later, lazy_view};
use crate::ui::widgets::Button;
use crate::ui::words;
use leptos::{prelude::*, task::spawn_local};

/// The day of the last export, or of the last "Not now".
const ANSWERED: &str = "setting/backed-up";
const QUIET_DAYS: u32 = 14;

const MANY_SAVES: usize = 5;
const MANY_RESULTS: usize = 10;
const LONG_MILLISECONDS: u32 = 10 * 60 * 1000;

/// Stops the offer for a while.
pub fn note_backup(local: &Local) {
    local.set(ANSWERED, &clock::today().0.to_string());
}

fn has_much_to_lose(store: &mut Transaction) -> bool {
    let saves = store.list(shelf::SAVES);
    let begun =
        || saves.iter().filter_map(|(key, text)| Head::read(key, text).ok()).filter(|head| head.is_begun());
    begun().nth(MANY_SAVES - 1).is_some()
        || begun().any(|head| head.milliseconds >= LONG_MILLISECONDS)
        || store
            .list(RESULTS)
            .iter()
            .flat_map(|(_, text)| text.split_terminator('\n'))
            .nth(MANY_RESULTS - 1)
            .is_some()
}

lazy_view!("split-shared": OFFER in extras = Offer);

/// Points a player who has much to lose to Export, where the browser may erase it all. It comes
/// late, so put it where it moves nothing.
#[component]
pub fn BackupOffer() -> impl IntoView {
    view! { <Later view=OFFER /> }
}

#[component]
fn Offer() -> impl IntoView {
    let (storage, focus) = (expect_context::<Storage>(), expect_context::<Focus>());
    let records = expect_context::<Site>().page("records", "");
    let is_offered = RwSignal::new(false);
    Effect::new(move || {
        let answered = storage.local().get(ANSWERED).and_then(|day| day.parse::<u32>().ok());
        if answered.is_none_or(|day| day.abs_diff(clock::today().0) > QUIET_DAYS) {
            spawn_local(async move {
                let is_at_risk = !persistence::is_promised().await;
                is_offered.try_set(is_at_risk && storage.store().read(has_much_to_lose).await);
            });
        }
    });
    let decline = move || {
        note_backup(&storage.local());
        focus.keep();
        is_offered.set(false);
    };
    view! {
        <Show when=move || is_offered.get()>
            <div class="offer">
                <p>{words::AT_RISK}</p>
                <a class="main" href=records.clone()>
                    {words::BACK_UP}
                </a>
                <Button label=words::NOT_NOW on_press=decline />
            </div>
        </Show>
    }
}
