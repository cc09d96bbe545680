//! Which database to use, and how to connect to it.

use std::{
    fmt,
    path::{self, PathBuf},
    str::FromStr,
};

use percent_encoding::{NON_ALPHANUMERIC, percent_encode};
use sqlx::{AnyConnection, Connection};

use super::StoreError;

/// Where everything is stored.
#[derive(Clone, Debug)]
pub enum Database {
    /// A file, which is created if it is missing. Its folder must exist.
    Sqlite(PathBuf),
}

/// None of these repeats the URL, which may hold a password.
#[derive(Debug, thiserror::Error)]
pub enum InvalidDatabase {
    #[error("this release cannot use PostgreSQL; give the database as sqlite://PATH")]
    Postgres,
    #[error("the database must be a file, so that no game is lost; give it as sqlite://PATH")]
    NoFile,
    #[error("give the database as sqlite://PATH")]
    Scheme,
}

impl FromStr for Database {
    type Err = InvalidDatabase;

    fn from_str(url: &str) -> Result<Database, InvalidDatabase> {
        match url.split_once("://") {
            Some(("sqlite", "" | ":memory:")) => Err(InvalidDatabase::NoFile),
            Some(("sqlite", path)) => Ok(Database::Sqlite(path.into())),
            Some(("postgres" | "postgresql", _)) => Err(InvalidDatabase::Postgres),
            _ => Err(InvalidDatabase::Scheme),
        }
    }
}

impl fmt::Display for Database {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Database::Sqlite(path) = self;
        path.display().fmt(f)
    }
}

impl Database {
    /// Names the two usual mistakes, of which SQLite says only that it is unable to open the file.
    pub(super) fn check_place(&self) -> Result<(), StoreError> {
        let Database::Sqlite(path) = self;
        if path.is_dir() {
            Err(StoreError::IsFolder)
        } else if path.with_file_name(".").try_exists().is_ok_and(|exists| !exists) {
            Err(StoreError::NoFolder)
        } else {
            Ok(())
        }
    }

    /// The path is taken as it is, whatever it holds that means something in a URL.
    pub(super) fn url(&self, mode: &str) -> String {
        let Database::Sqlite(path) = self;
        let path = path::absolute(path).unwrap_or_else(|_| path.clone());
        let path = percent_encode(path.as_os_str().as_encoded_bytes(), NON_ALPHANUMERIC);
        format!("sqlite:{path}?mode={mode}")
    }

    pub(super) async fn connect_to_write(&self) -> sqlx::Result<AnyConnection> {
        let mut connection = AnyConnection::connect(&self.url("rwc")).await?;
        // Readers never wait for the writer, and a commit survives a power cut.
        sqlx::query("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL")
            .execute(&mut connection)
            .await?;
        Ok(connection)
    }
}
