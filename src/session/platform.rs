use super::shelf::{self, Shelf};
use super::{Damage, Store};
use std::rc::Rc;

/// What a session needs from outside. Tests give it stores in memory.
#[derive(Clone)]
pub struct Platform {
    pub saves: Rc<dyn Store>,
    pub results: Rc<dyn Store>,
    pub random: Rc<dyn Fn() -> u32>,
    /// Tells the player that a save has been set aside.
    pub on_damage: Rc<dyn Fn(Damage)>,
}

impl Platform {
    /// Reads a shelf, and sets aside the saves on it that can't be read.
    pub(super) fn shelf(&self, prefix: &str) -> Shelf<'_> {
        let shelf = Shelf::read(&*self.saves, prefix);
        for (key, damage) in &shelf.damaged {
            self.set_aside(key, *damage);
        }
        shelf
    }

    pub(super) fn set_aside(&self, key: &str, damage: Damage) {
        shelf::set_aside(&*self.saves, key);
        (self.on_damage)(damage);
    }
}
