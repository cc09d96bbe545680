//! Endgame tables: the result of every position with few pieces, and its distance.
//!
//! They apply the forty-turn rule and ignore repetition, which the search still checks.

#[cfg(feature = "native")]
mod build;
#[cfg(feature = "native")]
mod file;
mod format;
mod index;

use std::{fmt, sync::Arc};

#[cfg(feature = "native")]
pub use build::solve;
#[cfg(feature = "native")]
pub use file::TableError;
pub use format::InvalidTable;
pub use index::Index;
use sholo_guti_rules::{Board, QUIET_TURNS_TO_DRAW};

/// The most pieces in a table that is part of the program.
pub const BUILT_IN_PIECES: u32 = 5;

/// The most pieces in any table.
pub const MOST_PIECES: u32 = 6;

/// A material class: all positions in which the side to move has `mover` pieces against `other`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Class {
    pub mover: u32,
    pub other: u32,
}

impl Class {
    #[inline]
    pub fn of(board: Board) -> Class {
        Class { mover: board.mover().len(), other: board.other().len() }
    }

    /// The classes with so many pieces in all.
    pub fn with_pieces(pieces: u32) -> impl Iterator<Item = Class> {
        (1..pieces).map(move |mover| Class { mover, other: pieces - mover })
    }

    /// One of each class and its reverse, which are solved together.
    pub fn pairs_with_pieces(pieces: u32) -> impl Iterator<Item = Class> {
        Class::with_pieces(pieces).filter(|class| class.mover >= class.other)
    }

    /// The class that a step leads to.
    pub fn reversed(self) -> Class {
        Class { mover: self.other, other: self.mover }
    }
}

impl fmt::Display for Class {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}v{}", self.mover, self.other)
    }
}

/// The result for the side to move, with the turns that best play takes up to and including the
/// next capture or blockade.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Win(u8),
    Draw,
    Loss(u8),
}

impl Ending {
    #[cfg(feature = "native")]
    fn to_byte(self) -> u8 {
        match self {
            Ending::Draw => 0,
            Ending::Win(turns) => 2 * turns,
            Ending::Loss(turns) => 2 * turns + 1,
        }
    }

    fn from_byte(byte: u8) -> Ending {
        match (byte / 2, byte % 2) {
            (0, 0) => Ending::Draw,
            (turns, 0) => Ending::Win(turns),
            (turns, _) => Ending::Loss(turns),
        }
    }

    /// The result when `quiet_turns` of the forty have already passed.
    pub fn after(self, quiet_turns: u8) -> Ending {
        match self {
            Ending::Win(turns) | Ending::Loss(turns)
                if turns + quiet_turns > QUIET_TURNS_TO_DRAW =>
            {
                Ending::Draw
            }
            ending => ending,
        }
    }
}

/// The endgame table of one class: a byte for each slot of its index.
#[derive(Debug, PartialEq, Eq)]
pub struct Table {
    index: Index,
    bytes: Vec<u8>,
}

impl Table {
    /// A table from its unpacked bytes, if there are as many as the class needs.
    pub fn new(class: Class, bytes: Vec<u8>) -> Option<Table> {
        let index = Index::new(class);
        (bytes.len() == index.slots()).then_some(Table { index, bytes })
    }

    pub fn class(&self) -> Class {
        self.index.class()
    }
}

/// The endgame tables that are loaded. Clones share them.
#[derive(Clone, Default)]
pub struct Endings {
    tables: [[Option<Arc<Table>>; MOST_PIECES as usize]; MOST_PIECES as usize],
}

impl Endings {
    pub fn insert(&mut self, table: Table) {
        let Class { mover, other } = table.class();
        self.tables[mover as usize][other as usize] = Some(Arc::new(table));
    }

    pub fn table(&self, class: Class) -> Option<&Table> {
        self.tables.get(class.mover as usize)?.get(class.other as usize)?.as_deref()
    }

    /// The position's result with no quiet turns played, if its table is loaded.
    pub fn probe(&self, board: Board) -> Option<Ending> {
        if board.mover().is_empty() {
            return Some(Ending::Loss(0));
        }
        let table = self.table(Class::of(board))?;
        Some(Ending::from_byte(table.bytes[table.index.slot(board)]))
    }
}
