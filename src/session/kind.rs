//! Games with their types erased, so that the session layer is compiled once and not once a game.

use crate::rules::{About, Dice, Game, Outcome, Params, State};
use std::any::Any;

/// A game in progress, played by written moves. Live play takes the same path as replaying a
/// save, so the two can't disagree.
pub trait AnyGame: Any {
    fn play_word(&mut self, word: &str) -> Result<(), String>;
    fn state(&self) -> State;
    fn message(&self) -> String;
    fn outcome(&self) -> Option<Outcome>;
    fn is_over(&self) -> bool;
}

struct Erased<G>(G);

impl<G: Game> AnyGame for Erased<G> {
    fn play_word(&mut self, word: &str) -> Result<(), String> {
        let turn = G::read_move(word).ok_or("That is not a move.")?;
        self.0.play(turn).map_err(|refusal| refusal.to_string())
    }

    fn state(&self) -> State {
        self.0.state()
    }

    fn message(&self) -> String {
        self.0.message()
    }

    fn outcome(&self) -> Option<Outcome> {
        self.0.outcome()
    }

    fn is_over(&self) -> bool {
        self.0.is_over()
    }
}

impl dyn AnyGame {
    /// The game itself, which must be a `G`.
    pub fn typed<G: Game>(&self) -> &G {
        match (self as &dyn Any).downcast_ref::<Erased<G>>() {
            Some(Erased(game)) => game,
            None => unreachable!(),
        }
    }
}

type ReadParam = fn(Params) -> Result<Option<String>, String>;

/// The parts of a [`Game`] that need no game in progress.
pub struct Kind {
    pub about: About,
    pub deal: fn(&str, &mut Dice) -> String,
    pub deal_board: fn(&str, &mut Dice) -> String,
    pub set_up: fn(&str, &str) -> Option<Box<dyn AnyGame>>,
    pub read_mode: ReadParam,
    pub read_board: ReadParam,
}

impl Kind {
    pub fn of<G: Game>() -> &'static Self {
        const {
            &Self {
                about: G::ABOUT,
                deal: G::deal,
                deal_board: G::deal_board,
                set_up: |mode, deal| Some(Box::new(Erased(G::set_up(mode, deal)?))),
                read_mode: G::read_mode,
                read_board: G::read_board,
            }
        }
    }
}
