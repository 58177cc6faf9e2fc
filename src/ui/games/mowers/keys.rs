use crate::input::keys::Binding;
use crate::input::keys::Key::{Confirm, Named, Place, Types};
use crate::rules::Direction::{self, *};
use Command::*;

/// What a key or a button asks for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Command {
    Step(Direction),
    Sinkhole,
    Burrow,
    Hint,
    Undo,
    WaitItOut,
    LookAround,
    NextLawn,
}

/// The block of nine goes by place, so that it keeps its shape on any layout. It comes first, so
/// it wins where a layout puts one of the other letters inside it.
pub const KEYS: &[Binding<Command>] = &[
    Binding::new(&[Place("KeyQ"), Place("Numpad7")], Step(Northwest)),
    Binding::new(&[Place("KeyW"), Place("Numpad8"), Named("ArrowUp")], Step(North)),
    Binding::new(&[Place("KeyE"), Place("Numpad9")], Step(Northeast)),
    Binding::new(&[Place("KeyA"), Place("Numpad4"), Named("ArrowLeft")], Step(West)),
    Binding::new(&[Place("KeyS"), Place("Numpad5")], Step(Stay)),
    Binding::new(&[Place("KeyD"), Place("Numpad6"), Named("ArrowRight")], Step(East)),
    Binding::new(&[Place("KeyZ"), Place("Numpad1")], Step(Southwest)),
    Binding::new(&[Place("KeyX"), Place("Numpad2"), Named("ArrowDown")], Step(South)),
    Binding::new(&[Place("KeyC"), Place("Numpad3")], Step(Southeast)),
    Binding::new(&[Types('k')], Sinkhole),
    Binding::new(&[Types('b')], Burrow),
    Binding::new(&[Types('h')], Hint),
    Binding::new(&[Types('u')], Undo),
    Binding::new(&[Types('l')], LookAround),
    Binding::new(&[Confirm], NextLawn),
];
