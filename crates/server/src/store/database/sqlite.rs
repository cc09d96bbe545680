//! Connecting to an SQLite file.

use std::{
    fs,
    path::{self, Path, PathBuf},
};

use percent_encoding::{NON_ALPHANUMERIC, percent_encode};
use sqlx::{AnyConnection, Connection};

use crate::store::StoreError;

/// Readers never wait for the writer, and a commit survives a power cut. The cache, 32 MiB, holds
/// the pages of tens of thousands of live games.
const WRITERS_SETTINGS: &str =
    "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA cache_size = -32768";

pub async fn connect_to_look(path: &Path) -> Result<Option<AnyConnection>, StoreError> {
    // Of these two usual mistakes, SQLite says only that it is unable to open the file.
    if path.is_dir() {
        return Err(StoreError::IsFolder);
    } else if path.with_file_name(".").try_exists().is_ok_and(|exists| !exists) {
        return Err(StoreError::NoFolder);
    }
    let [file, log, _] = files(path);
    if !file.exists() {
        return Ok(None);
    }
    // A writer folds in a log that it finds, and a reader leaves behind one that it makes.
    let mode = if log.exists() { "ro" } else { "rw" };
    Ok(Some(AnyConnection::connect(&url(path, mode)).await?))
}

pub async fn connect_to_write(path: &Path) -> Result<AnyConnection, StoreError> {
    let mut connection = AnyConnection::connect(&url(path, "rwc")).await?;
    sqlx::raw_sql(WRITERS_SETTINGS).execute(&mut connection).await?;
    Ok(connection)
}

pub async fn connect_to_read(path: &Path) -> sqlx::Result<AnyConnection> {
    AnyConnection::connect(&url(path, "ro")).await
}

pub fn remove(path: &Path) {
    files(path).into_iter().for_each(|file| drop(fs::remove_file(file)));
}

/// The database, its log, and the log's index.
fn files(path: &Path) -> [PathBuf; 3] {
    ["", "-wal", "-shm"].map(|ending| {
        let mut name = path.as_os_str().to_owned();
        name.push(ending);
        name.into()
    })
}

/// The path is taken as it is, whatever it holds that means something in a URL.
fn url(path: &Path, mode: &str) -> String {
    let path = path::absolute(path).unwrap_or_else(|_| path.to_owned());
    let path = percent_encode(path.as_os_str().as_encoded_bytes(), NON_ALPHANUMERIC);
    format!("sqlite:{path}?mode={mode}")
}
