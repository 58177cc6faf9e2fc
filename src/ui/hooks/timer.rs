use gloo_timers::callback::Timeout;
use leptos::prelude::*;

/// One pending timeout, which ends with the component that made it.
#[derive(Clone, Copy)]
pub struct Timer(StoredValue<Option<Timeout>, LocalStorage>);

impl Timer {
    #[expect(clippy::new_without_default, reason = "it ties itself to the current component")]
    pub fn new() -> Self {
        Self(StoredValue::new_local(None))
    }

    /// Replaces whatever was pending. Like an event handler, `then` subscribes to nothing.
    pub fn set(self, milliseconds: u32, then: impl FnOnce() + 'static) {
        let then: Box<dyn FnOnce()> = Box::new(|| untrack(then));
        self.0.try_set_value(Some(Timeout::new(milliseconds, then)));
    }

    pub fn cancel(self) {
        self.0.try_set_value(None);
    }
}
