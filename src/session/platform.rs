use super::Change;
use std::rc::Rc;

/// What a session needs from outside. Tests give it a store in memory.
#[derive(Clone)]
pub struct Platform {
    /// Has a change stored, now or as soon as it can be.
    pub keep: Rc<dyn Fn(Change)>,
    pub random: Rc<dyn Fn() -> u32>,
    /// Seconds since 1970.
    pub now: Rc<dyn Fn() -> u32>,
}
