use super::{Call, Thunk};
use leptos::prelude::*;

/// One view for each key. A view is built when its key appears and cleaned up when it goes.
#[component]
pub fn Keyed(#[prop(into)] keys: Thunk<Vec<u32>>, #[prop(into)] view: Call<u32, AnyView>) -> impl IntoView {
    view! { <For each=move || keys.run() key=|key| *key children=move |key| untrack(|| view.run(key)) /> }
}

/// Shows its children while the test holds.
#[component]
pub fn When(#[prop(into)] test: Thunk<bool>, children: ChildrenFn) -> impl IntoView {
    view! { <Keyed keys=move || if test.run() { vec![0] } else { Vec::new() } view=move |_| children() /> }
}
