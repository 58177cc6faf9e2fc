//! Components whose code is downloaded when it is needed, rather than with the page.
//!
//! Leptos's `#[lazy_route]` is built on the same splitter, but panics if a download fails. These
//! show a message, and a way to try again.

use super::context::PageStatus;
use super::hooks::{Timer, use_ready};
use super::widgets::{Alert, Button, Heading};
use super::words;
use leptos::prelude::*;
use leptos::task::{spawn_local, tick};
use leptos_router::ChooseView;
use std::pin::Pin;

/// In milliseconds, which leaves the first move a quiet moment.
const PREFETCH_AFTER: u32 = 300;

/// A component with no props.
pub type Component = fn() -> AnyView;

/// Downloads a component, or gives nothing if that fails. Declare one with [`lazy_view!`]. It can
/// be the `view` of a `<Route>`, or of a [`Later`].
#[derive(Clone, Copy)]
pub struct LazyView(pub fn() -> Download);

type Download = Pin<Box<dyn Future<Output = Option<Component>>>>;

/// `lazy_view!(NAME in part = Component)` declares a [`LazyView`]. The build puts the code that
/// only that component uses in a wasm file named for `part`, which several may share.
macro_rules! lazy_view {
    ($name:ident in $part:ident = $component:path) => {
        const $name: $crate::ui::lazy::LazyView = {
            type LoadResult = Result<$crate::ui::lazy::Component, leptos::wasm_split::SplitLoaderError>;

            // The attribute makes the function `async`: it downloads its own body, and then runs it.
            #[cfg(all(feature = "split", target_arch = "wasm32"))]
            #[allow(non_snake_case)]
            #[leptos::wasm_split::wasm_split($part, wasm_split_path = ::leptos::wasm_split, fallible)]
            fn $name() -> LoadResult {
                Ok(|| $component().into_any())
            }

            // Tests, the generator and the table are each built in one piece.
            #[cfg(not(all(feature = "split", target_arch = "wasm32")))]
            #[allow(non_snake_case)]
            async fn $name() -> LoadResult {
                Ok(|| $component().into_any())
            }

            $crate::ui::lazy::LazyView(|| Box::pin(async { $name().await.ok() }))
        };
    };
}
pub(super) use lazy_view;

impl LazyView {
    /// Starts the download shortly after the page is ready, so that showing the component later
    /// doesn't wait for it. A failure is left for then.
    pub fn prefetch_when_ready(self) {
        let (status, timer) = (expect_context::<PageStatus>(), Timer::new());
        Effect::new(move || {
            if status.is_ready.get() {
                timer.set(PREFETCH_AFTER, move || spawn_local(async move { self.preload().await }));
            }
        });
    }

    fn load_into(self, loading: RwSignal<Loading>) {
        spawn_local(async move {
            // After the page has said that it is ready.
            tick().await;
            loading.try_set(self.load().await);
        });
    }

    async fn load(self) -> Loading {
        self.0().await.map_or(Loading::Failed, Loading::Done)
    }
}

#[derive(Clone, Copy)]
enum Loading {
    Waiting,
    Failed,
    Done(Component),
}

/// The router keeps the last page in sight until this one's code is here.
impl ChooseView for LazyView {
    async fn choose(self) -> AnyView {
        expect_context::<PageStatus>().is_ready.set(false);
        let loading = RwSignal::new(self.load().await);
        view! { <Loaded view=self loading is_page=true /> }.into_any()
    }

    async fn preload(&self) {
        self.load().await;
    }
}

/// A part of a page that the first move doesn't need. It follows once the page is ready.
#[component]
pub fn Later(view: LazyView) -> impl IntoView {
    let (status, loading) = (expect_context::<PageStatus>(), RwSignal::new(Loading::Waiting));
    Effect::new(move || {
        if status.is_ready.get() && !matches!(loading.get_untracked(), Loading::Done(_)) {
            view.load_into(loading);
        }
    });
    view! { <Loaded view loading is_page=false /> }
}

#[component]
fn Loaded(view: LazyView, loading: RwSignal<Loading>, is_page: bool) -> impl IntoView {
    move || match loading.get() {
        Loading::Waiting => ().into_any(),
        Loading::Done(component) => component(),
        Loading::Failed => view! { <Failure is_page retry=move || view.load_into(loading) /> }.into_any(),
    }
}

#[component]
fn Failure(is_page: bool, #[prop(into)] retry: Callback<()>) -> impl IntoView {
    let heading = is_page.then(|| {
        use_ready(true);
        view! { <Heading text=words::NOT_LOADED /> }
    });
    view! {
        <div class="not-loaded">
            {heading} <Alert text=words::NOT_LOADED_CAUSE />
            <Button class="main" label=words::TRY_AGAIN on_press=retry />
            // After an update the host has only the new release's files, which a reload finds.
            <a href="" target=Some("_self")>
                {words::RELOAD}
            </a>
        </div>
    }
}
