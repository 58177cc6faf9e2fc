//! What every game's page has: its name, modes, status area, and the ways to change game.

use super::seat::Seat;
use super::widgets::{Alert, Button, Keyed, Link, Text, Toggle, When};
use crate::browser::address::{self, game_href, join_query};
use crate::browser::share::{self, Shared};
use crate::browser::{LIVE, clock, sound::MUTE};
use crate::session::Session;
use js_sys::Array;
use leptos::{prelude::*, task::spawn_local};

/// `children` are built afresh for each game, so their own state starts clean.
#[component]
pub fn GamePage(
    seat: Seat,
    /// Read at each turn, for the root's `data-` attributes of these names.
    #[prop(optional)]
    data: Vec<(&'static str, Signal<String>)>,
    /// Said with the link that "Share" gives.
    #[prop(optional, into)]
    share_note: Signal<String>,
    /// Controls that outlast a change of game.
    #[prop(optional)]
    lasting: Option<AnyView>,
    children: ChildrenFn,
) -> impl IntoView {
    let about = seat.with(|session| session.kind().about);
    let (root, status) = (NodeRef::<leptos::html::Div>::new(), NodeRef::<leptos::html::Div>::new());
    // Set by hand, so that the same words twice are announced twice, and a translator's
    // changes to the old text don't matter.
    Effect::new(move || {
        if let Some(status) = status.get() {
            let (message, detail) = (seat.message.get(), seat.detail.get());
            let said = Array::of1(&message.into());
            if let Some(spoken) = document().create_element("span").ok().filter(|_| !detail.is_empty()) {
                spoken.set_class_name("spoken");
                spoken.set_text_content(Some(&format!(" {detail}")));
                said.push(&spoken);
            }
            status.replace_children_with_node(&said);
        }
    });
    Effect::new(move || {
        for (name, value) in &data {
            let value = value.get();
            if let Some(root) = root.get() {
                _ = if value.is_empty() {
                    root.remove_attribute(name)
                } else {
                    root.set_attribute(name, &value)
                };
            }
        }
    });
    let mode = seat.with(|session| session.save().mode.clone());
    let modes = about.modes.iter().filter(|_| about.modes.len() > 1).map(|listed| {
        let is_current = listed.query == mode;
        view! { <Link href=game_href(about.id, listed.query) label=listed.label is_current=Signal::derive(move || is_current) /> }
    });
    view! {
        <Alert text=seat.wrong />
        <div node_ref=root class="game" data-game=about.id data-state=move || seat.state().name() inert=!LIVE>
            <div class="title">
                <h1 tabindex="-1">{about.name}</h1>
                <Toggle class="mute" label="Mute" setting=MUTE />
                <Link class="how" href=address::href(&format!("help/{}/", about.id)) label="How to play" rel=Some("external") />
            </div>
            <div class="modes">{modes.collect_view()}</div>
            <div node_ref=status class="status" role="status">{seat.message.get_untracked()}</div>
            <Keyed keys=move || vec![seat.generation.get()] view=move |_| children() />
            {lasting}
            <Actions seat share_note />
        </div>
    }
}

#[component]
fn Actions(seat: Seat, share_note: Signal<String>) -> impl IntoView {
    let to_copy = RwSignal::new(String::new());
    let mode = move || seat.with(|session| session.save().mode.clone());
    let share = move || {
        let note = share_note.get_untracked();
        let (text, link) = seat.with(|session| {
            let (origin, id) = (&session.save().origin, session.kind().about.id);
            (
                format!("{note}{}", session.boast()),
                game_href(id, &join_query(&mode(), &address::param(&origin.name, &origin.value))),
            )
        });
        let (link, turn) = (address::origin() + &link, seat.with(|session| session.game().message()));
        spawn_local(async move {
            let (said, copy) = match share::share(&text, &link).await {
                Shared::Offered => ("The link is ready to share.", String::new()),
                Shared::Copied => ("The link is copied.", String::new()),
                Shared::No => ("Copy the link below.", format!("{text} {link}")),
            };
            // After what the game was saying, which the player may still need.
            seat.message.try_set(format!("{turn}\n{note}{said}"));
            to_copy.try_set(copy);
        });
    };
    let seed = RwSignal::new(String::new());
    let play_seed = move |event: leptos::ev::SubmitEvent| {
        event.prevent_default();
        seat.follow(&join_query(&mode(), &address::param("seed", &seed.get_untracked())));
    };
    let daily = move || seat.follow(&join_query(&mode(), &format!("daily={}", clock::today())));
    let origin = move || {
        seat.with(|session| match &session.save().origin {
            _ if !LIVE => String::new(),
            origin if origin.is_board() => "This game: a board from a link".into(),
            origin => format!("This game: {} {}", origin.name, origin.value),
        })
    };
    Effect::new(move || {
        seat.with(|_| ());
        to_copy.set(String::new());
    });
    view! {
        <div class="actions">
            <Button class="new" label="New game" on_press=move || seat.switch(&Session::new_game) />
            <Button label="Share" on_press=share />
            <Button label="Daily" on_press=daily />
            <When test=move || seat.with(Session::has_previous)>
                <Button label="Restore previous game" on_press=move || seat.switch(&Session::restore) />
            </When>
            <When test=move || !to_copy.get().is_empty()>
                <Text class="copy" text=to_copy />
            </When>
            <details>
                <summary>"Seed"</summary>
                <Text text=Signal::derive(origin) />
                <form on:submit=play_seed>
                    <label>
                        "Everyone who types the same seed gets the same game"
                        <input name="seed" placeholder="class 4b" autocomplete="off" required pattern=r".*\S.*" on:input=move |event| seed.set(event_target_value(&event)) />
                    </label>
                    <button>"Play this seed"</button>
                </form>
            </details>
        </div>
    }
}
