use super::When;
use crate::browser::LIVE;
use leptos::prelude::*;

/// A paragraph that changes. It is set whole, as a page translator swaps out text nodes.
#[component]
pub fn Text(
    #[prop(into)] text: Signal<String>,
    #[prop(optional)] class: Option<&'static str>,
    #[prop(optional)] role: Option<&'static str>,
) -> impl IntoView {
    let prerendered = (!LIVE).then(|| text.get_untracked()).filter(|text| !text.is_empty());
    view! { <p class=class role=role prop:textContent=move || text.get()>{prerendered}</p> }
}

/// Says what went wrong, while there is something to say.
#[component]
pub fn Alert(#[prop(into)] text: Signal<String>) -> impl IntoView {
    view! {
        <When test=move || !text.get().is_empty()>
            <Text class="alert" role="alert" text />
        </When>
    }
}
