//! Table files on disk, and the ones that are built in.

use std::{
    fs, io,
    path::{Path, PathBuf},
    sync::LazyLock,
};

use super::{BUILT_IN_PIECES, Class, Endings, InvalidTable, MOST_PIECES, Table};

/// Includes the files that `lab tables` made.
macro_rules! built_in {
    ($($name:literal),*) => { [$(include_bytes!(concat!("../../data/", $name, ".table"))),*] };
}
const BUILT_IN: [&[u8]; 10] =
    built_in!("1v1", "1v2", "2v1", "1v3", "2v2", "3v1", "1v4", "2v3", "3v2", "4v1");

/// A table's file that cannot be used, and why.
#[derive(Debug, thiserror::Error)]
#[error("{} is not used: {cause}; `sholo-guti tables` makes it again", path.display())]
pub struct TableError {
    pub path: PathBuf,
    pub cause: InvalidTable,
}

impl Class {
    fn path(self, folder: &Path) -> PathBuf {
        folder.join(format!("{self}.table"))
    }
}

impl Table {
    fn compress(&self, level: i32) -> io::Result<Vec<u8>> {
        let mut compressor = zstd::bulk::Compressor::new(level)?;
        compressor.include_checksum(true)?;
        Ok([self.class().header(), compressor.compress(&self.bytes)?].concat())
    }

    fn decompress(class: Class, file: &[u8]) -> Result<Table, InvalidTable> {
        Table::read(class, file, zstd::bulk::decompress)
    }

    /// Writes the table into `folder`, whole or not at all.
    pub fn save(&self, folder: &Path) -> io::Result<()> {
        // The strongest level takes minutes on the largest tables, and only the built-in ones ship.
        let Class { mover, other } = self.class();
        let level = if mover + other <= BUILT_IN_PIECES { 22 } else { 9 };
        let path = self.class().path(folder);
        let unfinished = path.with_extension("unfinished");
        let written = self.compress(level).and_then(|file| fs::write(&unfinished, file));
        written.and_then(|()| fs::rename(&unfinished, &path)).map_err(|error| {
            let _ = fs::remove_file(&unfinished);
            io::Error::new(error.kind(), format!("cannot write {}: {error}", path.display()))
        })
    }
}

impl Endings {
    /// The tables of up to five pieces, unpacked on first use.
    pub fn built_in() -> Endings {
        static DECOMPRESSED: LazyLock<Endings> = LazyLock::new(|| {
            let mut endings = Endings::default();
            for (class, file) in (2..=BUILT_IN_PIECES).flat_map(Class::with_pieces).zip(BUILT_IN) {
                endings.insert(Table::decompress(class, file).expect("a test unpacks these"));
            }
            endings
        });
        DECOMPRESSED.clone()
    }

    /// Adds the six-piece tables that `folder` holds, and returns the files that cannot be used.
    pub fn load(&mut self, folder: &Path) -> Vec<TableError> {
        let mut errors = Vec::new();
        for class in Class::with_pieces(MOST_PIECES) {
            let path = class.path(folder);
            match fs::read(&path)
                .map_err(InvalidTable::Io)
                .and_then(|f| Table::decompress(class, &f))
            {
                Ok(table) => self.insert(table),
                Err(InvalidTable::Io(error)) if error.kind() == io::ErrorKind::NotFound => {}
                Err(cause) => errors.push(TableError { path, cause }),
            }
        }
        errors
    }
}
