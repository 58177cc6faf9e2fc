use crate::ui::context::Site;
use crate::ui::widgets::Illustration;
use leptos::prelude::*;

pub const HEADING: &str = "Page not found";

#[component]
pub fn NotFoundPage() -> impl IntoView {
    let site = expect_context::<Site>();
    view! {
        <div class="prose">
            <h1>{HEADING}</h1>
            <Illustration file="lost.svg" alt="A puzzled mole among molehills." />
            <p>"The mole has dug everywhere, and there is nothing at this address."</p>
            <p>
                <a class="main" href=site.page("", "")>
                    "Back to the games"
                </a>
            </p>
        </div>
    }
}
