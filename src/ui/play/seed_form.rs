use super::follow::read_query;
use super::{GameHandle, Wording};
use crate::browser::address;
use crate::rules::GameMode;
use crate::ui::lazy::{Later, lazy_view};
use crate::ui::widgets::{Alert, Text};
use crate::ui::words;
use leptos::{ev::Event, prelude::*};

lazy_view!("split-shared": FORM in extras = Form);

/// What the form needs of the game. It is loaded later, once for all games, so it can't be generic.
#[derive(Clone, Copy)]
struct Dealer {
    source: Memo<String>,
    promise: Memo<String>,
    /// Deals a seed, and says whether it is one.
    deal: Callback<String, bool>,
}

/// Says what dealt this game, and deals any seed that the player types.
#[component]
pub fn SeedForm<G: Wording>(game: GameHandle<G>) -> impl IntoView {
    provide_context(Dealer {
        source: Memo::new(move |_| game.with_session(|session| words::deal_source(&session.head().source))),
        promise: Memo::new(move |_| G::seed_promise(game.mode())),
        deal: Callback::new(move |seed: String| {
            let query = address::with_param(&game.mode().query(), "seed", &seed);
            let is_a_seed = read_query::<G>(&query).1.is_none();
            if is_a_seed {
                game.set_query.run(query);
            }
            is_a_seed
        }),
    });
    view! {
        <details>
            <summary>{words::SEED}</summary>
            <Later view=FORM />
        </details>
    }
}

#[component]
fn Form() -> impl IntoView {
    let Dealer { source, promise, deal } = expect_context();
    let (seed, error) = (RwSignal::new(String::new()), RwSignal::new(String::new()));
    // On the button's click too, as a sandboxed frame may forbid submitting. The browser says that a blank won't do.
    let submit = move |event: &Event| {
        if !seed.read().trim().is_empty() {
            event.prevent_default();
            error.set(if deal.run(seed.get()) { String::new() } else { words::wrong_typed_seed() });
        }
    };
    view! {
        <Text text=source />
        <form on:submit=move |event| submit(&event)>
            <label>
                <span prop:textContent=move || promise.get()></span>
                <input
                    name="seed"
                    placeholder=words::SEED_EXAMPLE
                    autocomplete="off"
                    required
                    pattern=r".*\S.*"
                    bind:value=seed
                />
            </label>
            <Alert text=error />
            <button on:click=move |event| submit(&event)>{words::PLAY_SEED}</button>
        </form>
    }
}
