//! Components that know of no game.
//!
//! Leptos compiles a view afresh for every closure type in it. These take signals and boxed
//! closures instead, so that each is compiled once however often it is used.

mod chart;
mod controls;
#[cfg(not(target_arch = "wasm32"))]
pub mod figure;
mod flow;
mod grid;
mod table;
mod text;
mod tile;

pub use chart::{BARS, Chart};
pub use controls::{Button, FileButton, Link, Toggle};
pub use flow::{Keyed, When};
pub use grid::{FINGER_ROLL, Grid, Look, Pick, WAY_CLASSES, focus_square};
pub use table::{Cell, Row, Table};
pub use text::{Alert, Text};
pub use tile::{Tile, use_drag};

use std::sync::Arc;

/// A boxed closure, which any closure converts into.
pub struct Call<In, Out = ()>(Arc<dyn Fn(In) -> Out + Send + Sync>);

impl<In, Out> Call<In, Out> {
    pub fn run(&self, input: In) -> Out {
        (self.0)(input)
    }
}

impl<In, Out> Clone for Call<In, Out> {
    fn clone(&self) -> Self {
        Self(self.0.clone())
    }
}

impl<In, Out, F: Fn(In) -> Out + Send + Sync + 'static> From<F> for Call<In, Out> {
    fn from(closure: F) -> Self {
        Self(Arc::new(closure))
    }
}

/// A boxed closure that takes nothing.
pub struct Thunk<Out = ()>(Box<dyn Fn() -> Out + Send + Sync>);

impl<Out> Thunk<Out> {
    pub fn run(&self) -> Out {
        (self.0)()
    }
}

impl<Out, F: Fn() -> Out + Send + Sync + 'static> From<F> for Thunk<Out> {
    fn from(closure: F) -> Self {
        Self(Box::new(closure))
    }
}
