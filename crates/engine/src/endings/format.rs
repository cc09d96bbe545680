//! What a table's file holds.
//!
//! A file is `GUTI-END`, a format version, the two counts of pieces, and one Zstandard frame with a
//! checksum, which unpacks to the table's bytes.

use std::io;

use super::{Class, Index, Table};

const MAGIC: &[u8] = b"GUTI-END";
const VERSION: u8 = 1;

/// What is wrong with a table's file.
#[derive(Debug, thiserror::Error)]
pub enum InvalidTable {
    #[error("it is not an endgame table")]
    NotATable,
    #[error("it has format {0}, from a newer release")]
    NewerFormat(u8),
    #[error("it holds another ending than its name says")]
    WrongClass,
    #[error("it is damaged ({0})")]
    Damaged(String),
    #[error(transparent)]
    Io(#[from] io::Error),
}

#[cfg(feature = "native")]
impl Class {
    /// The bytes of a file before its Zstandard frame.
    pub(super) fn header(self) -> Vec<u8> {
        [MAGIC, &[VERSION, self.mover as u8, self.other as u8]].concat()
    }
}

impl Table {
    /// Reads a file. `decompress` is given its frame and the most bytes that may come of it, since
    /// the browser needs another decoder than the binary's.
    pub fn read(
        class: Class,
        file: &[u8],
        decompress: impl FnOnce(&[u8], usize) -> io::Result<Vec<u8>>,
    ) -> Result<Table, InvalidTable> {
        let Some(&[version, mover, other, ref frame @ ..]) = file.strip_prefix(MAGIC) else {
            return Err(InvalidTable::NotATable);
        };
        if version != VERSION {
            return Err(InvalidTable::NewerFormat(version));
        }
        if class != (Class { mover: mover.into(), other: other.into() }) {
            return Err(InvalidTable::WrongClass);
        }
        let index = Index::new(class);
        let bytes = decompress(frame, index.slots())
            .map_err(|error| InvalidTable::Damaged(error.to_string()))?;
        if bytes.len() != index.slots() {
            return Err(InvalidTable::Damaged("cut short".to_owned()));
        }
        Ok(Table { index, bytes })
    }
}
