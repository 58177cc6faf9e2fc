use crate::browser::IN_BROWSER;
use crate::ui::context::{Focus, PageStatus};
use crate::ui::words;
use leptos::{html::P, prelude::*};
use web_sys::{ScrollIntoViewOptions, ScrollLogicalPosition};

/// A page's heading, which every page must have: the app replaces the pre-rendered HTML when the
/// first one appears. It names the tab, and takes the focus when the player comes from another page.
#[component]
pub fn Heading(text: &'static str, #[prop(default = words::title(text))] title: String) -> impl IntoView {
    let (focus, status) = (expect_context::<Focus>(), expect_context::<PageStatus>());
    Effect::new(move || {
        document().set_title(&title);
        if status.show_page() {
            focus.to_heading();
        }
    });
    view! {
        <h1 node_ref=focus.heading tabindex="-1">
            {text}
        </h1>
    }
}

/// A paragraph that changes.
///
/// Use it in place of `<p>{text}</p>`. That updates one text node, which a browser's translator
/// may have swapped for its own, and the paragraph would then stop changing.
#[component]
pub fn Text(
    #[prop(into)] text: Signal<String>,
    #[prop(optional)] class: Option<&'static str>,
    #[prop(optional)] role: Option<&'static str>,
    #[prop(optional)] aria_live: Option<&'static str>,
    #[prop(optional)] node_ref: NodeRef<P>,
) -> impl IntoView {
    // Properties aren't written to HTML.
    let prerendered = (!IN_BROWSER).then(|| text.get_untracked()).filter(|text| !text.is_empty());
    view! {
        <p node_ref=node_ref class=class role=role aria-live=aria_live prop:textContent=move || text.get()>
            {prerendered}
        </p>
    }
}

/// Says what went wrong, while there is something to say. Put it beside its cause.
#[component]
pub fn Alert(#[prop(into)] text: Signal<String>) -> impl IntoView {
    view! {
        <Show when=move || !text.read().is_empty()>
            <Text node_ref=kept_in_view(text) class="alert" role="alert" text />
        </Show>
    }
}

/// Says what a control has done. Put it beside that control.
#[component]
pub fn Note(#[prop(into)] text: Signal<String>) -> impl IntoView {
    view! { <Text node_ref=kept_in_view(text) class="note" aria_live="polite" text /> }
}

/// A reference that scrolls its paragraph into view whenever there is something new in it.
pub fn kept_in_view(text: Signal<String>) -> NodeRef<P> {
    let paragraph = NodeRef::<P>::new();
    Effect::new(move || {
        if !text.read().is_empty() {
            // Once the text is in it, so that there is room for all of it.
            request_animation_frame(move || {
                let options = ScrollIntoViewOptions::new();
                options.set_block(ScrollLogicalPosition::Nearest);
                if let Some(Some(paragraph)) = paragraph.try_get_untracked() {
                    paragraph.scroll_into_view_with_scroll_into_view_options(&options);
                }
            });
        }
    });
    paragraph
}
