//! Which database to use, and what differs between the two kinds.

pub(super) mod postgres;
mod sqlite;

use std::{fmt, path::PathBuf, str::FromStr};

use sqlx::{AnyConnection, Connection};

pub use self::postgres::{NodeId, PostgresUrl};
use super::{StoreError, schema};

/// Where everything is stored.
#[derive(Clone, Debug)]
pub enum Database {
    /// A file, which is created if it is missing. Its folder must exist.
    Sqlite(PathBuf),
    /// A database that exists, and holds no tables but ours.
    Postgres(PostgresUrl),
}

/// Who opens the store, which decides who else may.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Tenant {
    Operator,
    LoneNode,
    NodeOnBus(NodeId),
}

/// None of these repeats the URL, which may hold a password.
#[derive(Debug, thiserror::Error)]
pub enum InvalidDatabase {
    #[error(
        "give the database as postgres://USER:PASSWORD@HOST/NAME, with %-escapes for any of \
         @ / ? # in the password"
    )]
    Postgres,
    #[error("the database must be a file, so that no game is lost; give it as sqlite://PATH")]
    NoFile,
    #[error("give the database as sqlite://PATH or postgres://USER:PASSWORD@HOST/NAME")]
    Scheme,
}

impl FromStr for Database {
    type Err = InvalidDatabase;

    fn from_str(url: &str) -> Result<Database, InvalidDatabase> {
        match url.split_once("://") {
            Some(("sqlite", "" | ":memory:")) => Err(InvalidDatabase::NoFile),
            Some(("sqlite", path)) => Ok(Database::Sqlite(path.into())),
            Some(("postgres" | "postgresql", _)) => url.parse().map(Database::Postgres),
            _ => Err(InvalidDatabase::Scheme),
        }
    }
}

impl fmt::Display for Database {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Database::Sqlite(path) => path.display().fmt(f),
            Database::Postgres(url) => url.fmt(f),
        }
    }
}

impl Database {
    /// Refuses, untouched, a database that this release must not write to. Gives its format,
    /// which is 0 if it is empty, or `None` if there is no database.
    pub(crate) async fn check(&self) -> Result<Option<i64>, StoreError> {
        let Some(mut connection) = self.connect_to_look().await? else { return Ok(None) };
        let version = schema::version(&mut connection).await;
        connection.close().await?;
        version.map(Some)
    }

    /// `None` if there is no database.
    pub(super) async fn connect_to_look(&self) -> Result<Option<AnyConnection>, StoreError> {
        sqlx::any::install_default_drivers();
        match self {
            Database::Sqlite(path) => sqlite::connect_to_look(path).await,
            Database::Postgres(url) => postgres::connect(url).await.map(Some),
        }
    }

    pub(super) async fn connect_to_write(&self) -> Result<AnyConnection, StoreError> {
        match self {
            Database::Sqlite(path) => sqlite::connect_to_write(path).await,
            Database::Postgres(url) => postgres::connect(url).await,
        }
    }

    pub(super) async fn connect_to_read(&self) -> sqlx::Result<AnyConnection> {
        match self {
            Database::Sqlite(path) => sqlite::connect_to_read(path).await,
            Database::Postgres(url) => postgres::connect_to_read(url).await,
        }
    }

    /// Begins a transaction in which nothing but a move can come between a read and a write.
    pub(super) fn begin_alone(&self) -> &'static str {
        match self {
            Database::Sqlite(_) => "BEGIN IMMEDIATE",
            Database::Postgres(_) => postgres::BEGIN_ALONE,
        }
    }

    /// Undoes its creation.
    pub(super) fn remove(&self) {
        if let Database::Sqlite(path) = self {
            sqlite::remove(path);
        }
    }
}

/// Picks between the two forms of a query that has no common one.
pub(super) fn by_dialect<T>(db: &AnyConnection, sqlite: T, postgres: T) -> T {
    if db.backend_name() == "SQLite" { sqlite } else { postgres }
}
