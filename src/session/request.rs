//! What an address asks for.

use super::{Date, DealSource};
use crate::rules::{Game, GameMode, WrongValue};

pub const LONGEST_SEED: usize = 200;

/// An address's query, as the browser decodes it.
pub struct Address<'a> {
    pub param: &'a dyn Fn(&str) -> Option<String>,
    /// Applies NFKC and lower case. The browser has the tables for both.
    pub fold: &'a dyn Fn(&str) -> String,
    /// The latest date anywhere on Earth.
    pub latest_date: Date,
}

impl Address<'_> {
    fn folded(&self, name: &str) -> Option<String> {
        Some(collapse_spaces(&(self.fold)(&(self.param)(name)?))).filter(|value| !value.is_empty())
    }
}

/// The parameter of an address that is wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WrongParam<W> {
    Seed,
    Daily {
        latest: Date,
    },
    /// One that only this game takes.
    Own(W),
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Request<M> {
    /// None asks for whichever mode is in progress.
    pub mode: Option<M>,
    /// None asks for the game in progress.
    pub source: Option<DealSource>,
    /// One kept game, by its name on the mode's shelf.
    pub saved: Option<String>,
}

impl<M: GameMode> Request<M> {
    pub fn read<G: Game<Mode = M>>(address: &Address) -> Result<Self, WrongParam<WrongValue<G>>> {
        let params = |name: &str| address.folded(name);
        let mode = M::read(&params).map_err(WrongParam::Own)?;
        let (seed, daily) = (read_seed(address)?, read_daily(address)?);
        let board = G::read_board(&params).map_err(WrongParam::Own)?.map(DealSource::Board);
        let source = board.or(daily).or(seed);
        let takes_any_mode = !G::SAVES_EACH_MODE && source.is_none();
        let saved = params("saved").filter(|_| source.is_none());
        Ok(Self { mode: if takes_any_mode { mode } else { Some(mode.unwrap_or_default()) }, source, saved })
    }

    /// What to open for an address with a wrong value: a game in progress, so that none is displaced.
    pub fn despite_error<G: Game<Mode = M>>(address: &Address) -> Self {
        Self::in_progress::<G>(M::read(&|name| address.folded(name)).ok().flatten().unwrap_or_default())
    }

    /// Asks for the game in front on that mode's shelf.
    pub fn in_progress<G: Game<Mode = M>>(mode: M) -> Self {
        Self { mode: G::SAVES_EACH_MODE.then_some(mode), source: None, saved: None }
    }
}

fn read_seed<W>(address: &Address) -> Result<Option<DealSource>, WrongParam<W>> {
    let Some(folded) = address.folded("seed") else { return Ok(None) };
    let typed = collapse_spaces(&(address.param)("seed").unwrap_or_default());
    match typed.chars().nth(LONGEST_SEED) {
        Some(_) => Err(WrongParam::Seed),
        None => Ok(Some(DealSource::seed(&typed, &folded))),
    }
}

fn read_daily<W>(address: &Address) -> Result<Option<DealSource>, WrongParam<W>> {
    let latest = address.latest_date;
    match address.folded("daily").map(|text| text.parse()) {
        None => Ok(None),
        Some(Ok(date)) if date <= latest => Ok(Some(DealSource::Daily(date))),
        Some(_) => Err(WrongParam::Daily { latest }),
    }
}

fn collapse_spaces(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}
