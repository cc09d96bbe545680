//! Everything stored, as one file that is tied to no database.

mod draft;
mod format;
mod rows;

use std::{
    fs::File,
    io::{self, Read},
    path::Path,
};

use self::format::{Cell, Line, Reader, Writer};
use crate::{Damage, Database, StoreError, schema};

/// Why a backup was not made or not restored.
#[derive(Debug, thiserror::Error)]
pub enum BackupError {
    #[error("it is not a backup, or its start is cut or damaged")]
    NotABackup,
    #[error("it is cut or damaged: {0}")]
    Damaged(String),
    #[error("it was written by a newer release of sholo-guti")]
    Newer,
    #[error("that file is there already, and is not a backup")]
    WouldOverwrite,
    #[error("the database holds players; restore into a new one")]
    HoldsPlayers,
    #[error("the database cannot be used: {0}")]
    Store(StoreError),
    #[error(transparent)]
    Io(#[from] io::Error),
}

impl From<StoreError> for BackupError {
    fn from(error: StoreError) -> BackupError {
        BackupError::Store(error)
    }
}

impl From<sqlx::Error> for BackupError {
    fn from(error: sqlx::Error) -> BackupError {
        StoreError::from(error).into()
    }
}

/// What went into a backup.
#[derive(Debug)]
pub struct BackedUp {
    pub rows: u64,
    /// The games that cannot be read. They are in the backup as they are.
    pub damaged: Vec<Damage>,
}

/// Writes a backup. The file appears only once it is whole, and only its owner may read it.
pub async fn back_up(database: &Database, path: &Path) -> Result<BackedUp, BackupError> {
    // A slip of the hand must not replace the database itself.
    if let Ok(mut old) = File::open(path)
        && !format::may_be_a_backup(&mut old)?
    {
        return Err(BackupError::WouldOverwrite);
    }
    let folder = path.with_file_name(".");
    let mut draft = draft::create(&folder)?;
    let mut writer = Writer::new(&mut draft)?;
    let damaged = rows::dump(database, |line| Ok(writer.write(line)?)).await?;
    let rows = writer.finish()?;
    draft.as_file().sync_all()?;
    draft.persist(path).map_err(io::Error::from)?;
    // Not every system can sync a folder.
    let _ = File::open(folder).and_then(|folder| folder.sync_all());
    Ok(BackedUp { rows, damaged })
}

/// Fills a database from a backup, and returns the count of rows. A refusal leaves the database as
/// it was, or not there at all.
pub async fn restore(database: &Database, path: &Path) -> Result<u64, BackupError> {
    // Damage is then named as damage, and not as whatever a damaged row does to the database.
    let rows = check(File::open(path)?)?;
    let reader = Reader::new(File::open(path)?)?;
    rows::load(database, reader.schema, reader).await?;
    Ok(rows)
}

/// Reads a backup to its end, and returns the count of its rows.
pub fn check(input: impl Read) -> Result<u64, BackupError> {
    let mut reader = Reader::new(input)?;
    if reader.schema > schema::latest() {
        return Err(BackupError::Newer);
    }
    reader.try_for_each(|line| line.map(drop))?;
    Ok(reader.rows)
}
