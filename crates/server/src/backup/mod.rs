//! Everything stored, as one file that is tied to no database.

mod format;

use std::{
    fs::File,
    io::{self, Read},
    path::Path,
};

use tempfile::NamedTempFile;

pub(crate) use self::format::{Cell, Line};
use self::format::{Reader, Writer};
use crate::store::{self, Database, StoreError};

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

/// Gives the count of rows. The file appears only once it is whole, and only its owner may read it.
pub async fn back_up(database: &Database, path: &Path) -> Result<u64, BackupError> {
    // A slip of the hand must not replace the database itself.
    if let Ok(mut old) = File::open(path)
        && !format::may_be_a_backup(&mut old)?
    {
        return Err(BackupError::WouldOverwrite);
    }
    let folder = path.with_file_name(".");
    let mut draft = NamedTempFile::new_in(&folder)?;
    let mut writer = Writer::new(&mut draft)?;
    store::dump(database, |line| Ok(writer.write(line)?)).await?;
    let rows = writer.finish()?;
    draft.as_file().sync_all()?;
    draft.persist(path).map_err(io::Error::from)?;
    // Not every system can sync a folder.
    let _ = File::open(folder).and_then(|folder| folder.sync_all());
    Ok(rows)
}

/// Gives the count of rows. A refusal leaves the database as it was, or not there at all.
pub async fn restore(database: &Database, path: &Path) -> Result<u64, BackupError> {
    // Damage is then named as damage, and not as whatever a damaged row does to the database.
    let rows = check(File::open(path)?)?;
    let reader = Reader::new(File::open(path)?)?;
    store::load(database, reader.schema, reader).await?;
    Ok(rows)
}

/// Reads a backup to its end, and gives the count of its rows.
pub fn check(input: impl Read) -> Result<u64, BackupError> {
    let mut reader = Reader::new(input)?;
    if reader.schema > store::latest_schema() {
        return Err(BackupError::Newer);
    }
    reader.try_for_each(|line| line.map(drop))?;
    Ok(reader.rows)
}
