use crate::ui::context::{Focus, Site};
use crate::ui::games::CARDS;
use crate::ui::widgets::Button;
use crate::ui::words;
use leptos::prelude::*;
use leptos_router::components::A;

/// The bar across the top of every page.
#[component]
pub fn Header(
    /// The controls at the end of the bar. A static page, which runs no wasm, has none.
    #[prop(optional)]
    children: Option<Children>,
) -> impl IntoView {
    let (site, focus) = (expect_context::<Site>(), expect_context::<Focus>());
    let link = |folder, name: &'static str| match Site::target(folder) {
        Some(target) => view! {
            <A href=site.page(folder, "") target>
                {name}
            </A>
        }
        .into_any(),
        None => view! { <A href=site.page(folder, "")>{name}</A> }.into_any(),
    };
    let games = CARDS.iter().map(|card| link(card.id, card.short_name)).collect_view();
    let more = [("saved", words::SAVED), ("records", words::RECORDS), ("help", words::HELP)];
    let more = more.into_iter().map(|(folder, name)| link(folder, name)).collect_view();
    let skip = match children {
        None => view! {
            <a class="skip" href="#main">
                {words::SKIP}
            </a>
        }
        .into_any(),
        // The router would take a link to `#main` for a change of address.
        Some(_) => {
            view! { <Button class="skip" label=words::SKIP on_press=move || focus.to_heading() /> }.into_any()
        }
    };
    view! {
        <header class="bar">
            {skip} <a class="brand" href=site.page("", "")>
                {words::SITE_NAME}
            </a> <nav class="games" aria-label=words::GAMES>
                {games}
            </nav> <nav class="more" aria-label=words::MORE>
                {more}
            </nav> {children.map(|children| children())}
        </header>
    }
}
