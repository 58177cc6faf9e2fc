//! A deal and a move, and how a save writes them.

use super::{Picture, TILES};
use crate::rules::notation::{self, Unreadable};
use std::{fmt, str::FromStr};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Deal {
    pub picture: Picture,
    /// The tile dealt to each place in the tray. It returns to the same place.
    pub tray: [usize; TILES],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    Place { tile: usize, cell: usize },
    ToTray { tile: usize },
    Done,
    KeepTrying,
}

impl fmt::Display for Deal {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} {}", self.picture.name(), notation::write(&self.tray.map(|tile| tile as u32)))
    }
}

impl FromStr for Deal {
    type Err = Unreadable;

    fn from_str(text: &str) -> Result<Self, Unreadable> {
        let (picture, tray) = notation::split(text, ' ')?;
        Ok(Self { picture: picture.parse()?, tray: notation::numbers(tray)?.map(|tile| tile as usize) })
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Place { tile, cell } => write!(f, "p{tile},{cell}"),
            Self::ToTray { tile } => write!(f, "t{tile}"),
            Self::Done => f.write_str("d"),
            Self::KeepTrying => f.write_str("k"),
        }
    }
}

impl FromStr for Move {
    type Err = Unreadable;

    fn from_str(word: &str) -> Result<Self, Unreadable> {
        match notation::lettered(word)? {
            ('p', rest) => {
                let [tile, cell] = notation::numbers(rest)?.map(|number| number as usize);
                Ok(Self::Place { tile, cell })
            }
            ('t', tile) => Ok(Self::ToTray { tile: notation::number(tile)? as usize }),
            ('d', "") => Ok(Self::Done),
            ('k', "") => Ok(Self::KeepTrying),
            _ => Err(Unreadable),
        }
    }
}
