use super::actions::Actions;
use super::stopwatch::use_stopwatch;
use super::{BackupOffer, GameHandle, Wording};
use crate::browser::IN_BROWSER;
use crate::rules::{GameMode, Measure, State};
use crate::ui::context::{Settings, Site};
use crate::ui::hooks::use_ready;
use crate::ui::lazy::LazyView;
use crate::ui::widgets::{Alert, Heading, Text, Toggle};
use crate::ui::words;
use leptos::attr::{any_attribute::IntoAnyAttribute, custom::custom_attribute};
use leptos::prelude::*;

/// The frame round every game: its name, its modes, its status area and the ways to change game.
#[component]
pub fn GamePage<G: Wording>(
    game: GameHandle<G>,
    /// The lazy view of [`extras`](super::extras) for this game.
    extras: LazyView,
    /// False while there is nothing to play yet, as a picture loads. The clock waits for it.
    #[prop(into, default = true.into())]
    is_shown: Signal<bool>,
    /// Whether the page has stopped waiting, if that can be so with nothing to show.
    #[prop(optional)]
    is_ready: Option<Signal<bool>>,
    /// The game's own `data-` attributes for its root, by name. An empty one is left out.
    #[prop(optional)]
    data: Vec<(&'static str, Memo<String>)>,
    children: Children,
) -> impl IntoView {
    if G::measure(untrack(|| game.mode())) == Measure::Time {
        use_stopwatch(game, is_shown);
    }
    use_ready(is_ready.unwrap_or(is_shown));
    let (site, settings) = (expect_context::<Site>(), expect_context::<Settings>());
    // The help page hands the query back, so that its way back keeps the mode.
    let help = move || site.page(&format!("help/{}", G::ID), &game.mode().query());
    let spoken = move || {
        game.detail.with(|detail| if detail.is_empty() { String::new() } else { format!(" {detail}") })
    };
    let data: Vec<_> = data
        .into_iter()
        .map(|(name, value)| {
            custom_attribute(name, move || Some(value.get()).filter(|value| !value.is_empty()))
                .into_any_attr()
        })
        .collect();
    view! {
        <Alert text=game.wrong_link />
        <div
            class="game"
            data-game=G::ID
            data-state=move || state_name(game.state())
            inert={!IN_BROWSER}
            {..data}
        >
            <div class="title">
                <Heading text=G::NAME />
                <Toggle class="mute" label=words::MUTE is_on=settings.is_muted />
                <a class="how" href=help target=Site::target("help")>
                    {words::HOW_TO_PLAY}
                </a>
            </div>
            <Modes game />
            <div class="status" role="status">
                <Text text=Signal::derive(move || game.message()) />
                <Text class="spoken" text=Memo::new(move |_| spoken()) />
            </div>
            {children()}
            <Actions game extras />
        </div>
        <BackupOffer />
    }
}

/// Plain links, which the router follows. `<A>` would mark them all as current, as they differ
/// only in their query.
#[component]
fn Modes<G: Wording>(game: GameHandle<G>) -> impl IntoView {
    let site = expect_context::<Site>();
    let link = |&mode: &G::Mode| {
        let current = move || (game.mode() == mode).then_some("page");
        view! {
            <a href=site.page(G::ID, &mode.query()) aria-current=current>
                {G::mode_name(mode)}
            </a>
        }
        .into_any()
    };
    view! { <div class="modes">{G::Mode::LISTED.iter().map(link).collect_view()}</div> }
}

fn state_name(state: State) -> &'static str {
    match state {
        State::Playing => "playing",
        State::Won => "won",
        State::Lost => "lost",
        State::Stopped => "stopped",
    }
}
