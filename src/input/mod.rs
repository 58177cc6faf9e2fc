//! What the player meant by a key, a touch or a turn of the wheel.
//!
//! All of it is plain data and state machines, tested natively. `ui::hooks` feeds them the
//! browser's events.

pub mod gesture;
pub mod keys;
pub mod repeat;
pub mod wheel;
