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
    let link = |folder, name: &'static str| view! { <A href=site.page(folder, "")>{name}</A> };
    let games = CARDS.iter().map(|card| link(card.id, card.short_name)).collect_view();
    let (records, help) = (link("records", words::RECORDS), site.page("help", ""));
    let is_static = children.is_none();
    view! {
        <header class="bar">
            <Show
                when=move || is_static
                // The router would take a link to `#main` for a change of address.
                fallback=move || view! { <Button class="skip" label=words::SKIP on_press=move || focus.to_heading() /> }
            >
                <a class="skip" href="#main">{words::SKIP}</a>
            </Show>
            <a class="brand" href=site.base>{words::SITE_NAME}</a>
            <nav class="games" aria-label=words::GAMES>{games}</nav>
            <nav class="more" aria-label=words::MORE>
                {records}
                <a href=help rel="external">{words::HELP}</a>
            </nav>
            {children.map(|children| children())}
        </header>
    }
}
