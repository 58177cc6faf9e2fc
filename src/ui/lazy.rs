//! Components whose code is downloaded when it is needed, rather than with the page.
//!
//! Leptos's `#[lazy_route]` is built on the same splitter, but panics if a download fails. These
//! show a message, and a way to try again.

use super::context::PageStatus;
use super::hooks::{Timer, use_ready};
use super::widgets::{Alert, Button, Heading};
use super::words;
use leptos::prelude::*;
use leptos::task::{spawn_local, spawn_local_scoped, tick};
use leptos_router::ChooseView;
use std::pin::Pin;

/// In milliseconds, which leaves the first move a quiet moment.
const PREFETCH_AFTER: u32 = 300;

/// A component with no props, and what it has to wait for before it can be shown.
#[derive(Clone, Copy)]
pub struct Part {
    pub prepare: Option<fn() -> Boxed<()>>,
    pub component: fn() -> AnyView,
}

/// Downloads a component, or gives nothing if that fails. Declare one with [`lazy_view!`]. It can
/// be the `view` of a `<Route>`, or of a [`Later`].
#[derive(Clone, Copy)]
pub struct LazyView(pub fn() -> Boxed<Option<Part>>);

type Boxed<T> = Pin<Box<dyn Future<Output = T>>>;

/// `lazy_view!(NAME in part = Component)` declares a [`LazyView`], with a split point for its code.
///
/// With `, after function` the component waits for that `async fn`, which may provide it context.
/// One that isn't the arcade's alone begins with its feature: a program must have only its own split points.
macro_rules! lazy_view {
    ($feature:literal: $name:ident in $part:ident = $component:path) => {
        $crate::ui::lazy::lazy_view!($feature, $name, $part, $component, None);
    };
    ($name:ident in $part:ident = $component:path) => {
        $crate::ui::lazy::lazy_view!("split", $name, $part, $component, None);
    };
    ($name:ident in $part:ident = $component:path, after $prepare:path) => {
        $crate::ui::lazy::lazy_view!("split", $name, $part, $component, Some(|| Box::pin($prepare())));
    };
    ($feature:literal, $name:ident, $part:ident, $component:path, $prepare:expr) => {
        const $name: $crate::ui::lazy::LazyView = {
            use $crate::ui::lazy::Part;
            $crate::browser::split::split_point!(
                $feature, $name in $part: Part = Part { prepare: $prepare, component: || $component().into_any() }
            );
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
        spawn_local_scoped(async move {
            // After the page has said that it is ready.
            tick().await;
            loading.try_set(self.load().await);
        });
    }

    async fn load(self) -> Loading {
        let Some(Part { prepare, component }) = self.0().await else { return Loading::Failed };
        if let Some(prepare) = prepare {
            prepare().await;
        }
        Loading::Done(component)
    }
}

#[derive(Clone, Copy)]
enum Loading {
    Waiting,
    Failed,
    Done(fn() -> AnyView),
}

/// The router keeps the last page in sight until this one's code is here.
impl ChooseView for LazyView {
    async fn choose(self) -> AnyView {
        expect_context::<PageStatus>().is_ready.set(false);
        let loading = RwSignal::new(self.load().await);
        view! { <Loaded view=self loading is_page=true /> }.into_any()
    }

    async fn preload(&self) {
        self.0().await;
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
    // Under this owner rather than the button's, so that the component sees what is provided for it.
    // It is held weakly, as it holds the callback.
    let owner = Owner::current().expect("a component has an owner").downgrade();
    let retry =
        Callback::new(move |()| _ = owner.upgrade().map(|owner| owner.with(|| view.load_into(loading))));
    move || match loading.get() {
        Loading::Waiting => ().into_any(),
        Loading::Done(component) => component(),
        Loading::Failed => view! { <Failure is_page retry /> }.into_any(),
    }
}

#[component]
fn Failure(is_page: bool, retry: Callback<()>) -> impl IntoView {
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
