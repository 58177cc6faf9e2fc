//! Routes whose code is downloaded when they are first needed.
//!
//! Leptos's `#[lazy_route]` does the same, but panics if the download fails. These show a message
//! and a way to try again.

use super::context::PageStatus;
use super::hooks::use_ready;
use super::widgets::{Alert, Button, Heading};
use super::words;
use leptos::{prelude::*, task::spawn_local, wasm_split::SplitLoaderError};
use std::pin::Pin;

/// A page's component, or the failure to download it.
pub type Loaded = Result<fn() -> AnyView, SplitLoaderError>;
pub type Loader = fn() -> Pin<Box<dyn Future<Output = Loaded>>>;

/// For each `part: Route => Page`, declares `Route` as a `LazyRoute` that shows `Page`. The build
/// puts the code that only that page uses in a wasm file named for `part`. Also declares
/// `preload_all`, which starts downloading every one.
macro_rules! lazy_routes {
    ($($part:ident: $route:ident => $page:path,)*) => {
        $(
            // The attribute makes the function `async`: it downloads its own body, and then runs it.
            #[cfg(all(feature = "split", target_arch = "wasm32"))]
            #[leptos::wasm_split::wasm_split($part, wasm_split_path = ::leptos::wasm_split, fallible)]
            fn $part() -> $crate::ui::lazy::Loaded {
                Ok(|| $page().into_any())
            }

            // Tests and the generator are built in one piece.
            #[cfg(not(all(feature = "split", target_arch = "wasm32")))]
            async fn $part() -> $crate::ui::lazy::Loaded {
                Ok(|| $page().into_any())
            }

            struct $route;

            impl leptos_router::LazyRoute for $route {
                fn data() -> Self {
                    Self
                }

                fn view(_: Self) -> impl Future<Output = AnyView> {
                    $crate::ui::lazy::show(|| Box::pin($part()))
                }
            }
        )*

        fn preload_all() {
            $($crate::ui::lazy::preload(|| Box::pin($part()));)*
        }
    };
}
pub(super) use lazy_routes;

/// A failure is left for the route to find, if the player ever goes there.
pub fn preload(load: Loader) {
    spawn_local(async move { _ = load().await });
}

pub async fn show(load: Loader) -> AnyView {
    expect_context::<PageStatus>().is_ready.set(false);
    let page = load().await.ok();
    view! { <PageOrRetry page load /> }.into_any()
}

#[component]
fn PageOrRetry(page: Option<fn() -> AnyView>, load: Loader) -> impl IntoView {
    let page = RwSignal::new(page);
    let retry = move || spawn_local(async move { _ = page.try_set(load().await.ok()) });
    move || match page.get() {
        Some(page) => page(),
        None => view! { <LoadFailure retry /> }.into_any(),
    }
}

#[component]
fn LoadFailure(#[prop(into)] retry: Callback<()>) -> impl IntoView {
    use_ready(true);
    view! {
        <div class="prose">
            <Heading text=words::NOT_LOADED />
            <Alert text=words::NOT_LOADED_CAUSE />
            <div class="row">
                <Button class="main" label=words::TRY_AGAIN on_press=retry />
                // After an update the host has only the new release's files, which a reload finds.
                <a href="" rel="external">
                    {words::RELOAD}
                </a>
            </div>
        </div>
    }
}
