//! The database, which is the authority on everything. All SQL lives here.
//!
//! Reads share a pool. Writes go through one writer, which commits them in groups.

/// Runs an async closure through the writer. A function could not ask that its future be `Send`.
macro_rules! commit {
    ($store:expr, $change:ident) => {
        $store.writer.write(move |db| Box::pin(async move { $change(db).await })).await
    };
}

mod database;
mod game_lists;
mod game_row;
mod games;
mod guesses;
mod invitations;
mod membership;
mod players;
mod seeks;
mod sign_ins;
mod writer;

use std::{str::FromStr, sync::Arc, time::Duration};

use sqlx::{
    Any, AnyConnection, AnyPool, Row,
    any::{AnyArguments, AnyPoolOptions, AnyRow},
    migrate::{MigrateError, Migrator},
    query::Query,
};

use self::writer::Writer;
pub use self::{database::Database, game_lists::GamesCursor, players::RatingCursor};
use crate::time::{Heartbeat, WallTime, millis};

type Statement = Query<'static, Any, AnyArguments>;

static SQLITE_MIGRATIONS: Migrator = sqlx::migrate!("migrations/sqlite");

const READERS: u32 = 4;

/// A read that waits longer for a connection is refused.
const READ_PATIENCE: Duration = Duration::from_secs(10);

#[derive(Clone, Debug, thiserror::Error)]
pub enum StoreError {
    #[error("{}", describe(.0))]
    Database(Arc<sqlx::Error>),
    #[error("its folder does not exist")]
    NoFolder,
    #[error("it is a folder")]
    IsFolder,
    #[error("it was written by a newer release of sholo-guti")]
    Newer,
    #[error("the database is closed")]
    Closed,
}

fn describe(error: &sqlx::Error) -> String {
    error.as_database_error().map_or_else(|| error.to_string(), |error| error.message().to_owned())
}

impl From<sqlx::Error> for StoreError {
    fn from(error: sqlx::Error) -> StoreError {
        StoreError::Database(Arc::new(error))
    }
}

impl From<MigrateError> for StoreError {
    fn from(error: MigrateError) -> StoreError {
        match error {
            MigrateError::VersionMissing(_) => StoreError::Newer,
            MigrateError::Execute(error) => error.into(),
            error => sqlx::Error::from(error).into(),
        }
    }
}

pub struct Store {
    readers: AnyPool,
    writer: Writer,
}

impl Store {
    /// Creates the database if it is missing, and brings its tables up to date.
    pub async fn open(database: &Database) -> Result<Store, StoreError> {
        database.check_place()?;
        sqlx::any::install_default_drivers();
        let mut connection = database.connect_to_write().await?;
        SQLITE_MIGRATIONS.run_direct(None, &mut connection, false).await?;
        let readers = AnyPoolOptions::new()
            .max_connections(READERS)
            .acquire_timeout(READ_PATIENCE)
            .test_before_acquire(false)
            .connect_lazy(&database.url("ro"))?;
        Ok(Store { readers, writer: Writer::start(database.clone(), connection) })
    }

    /// The writer goes last, because the last connection folds the log into the one file.
    pub async fn close(&self) {
        self.readers.close().await;
        self.writer.close().await;
    }

    /// Stores a heartbeat. A gap over `longest_gap`, or a clock set back, adds to the outage.
    pub async fn heartbeat(
        &self,
        at: WallTime,
        longest_gap: Duration,
    ) -> Result<Heartbeat, StoreError> {
        let beat = sqlx::query_scalar(
            "UPDATE service_time
             SET outage_ms = outage_ms + CASE WHEN $1 - heartbeat_at BETWEEN 0 AND $2 THEN 0
                                              ELSE $1 - heartbeat_at END,
                 heartbeat_at = $1
             RETURNING outage_ms",
        )
        .bind(at.0)
        .bind(millis(longest_gap));
        let outage_ms = self.writer.write(|db| Box::pin(beat.fetch_one(db))).await?;
        Ok(Heartbeat { at, outage_ms })
    }
}

async fn run_all(db: &mut AnyConnection, statements: Vec<Statement>) -> sqlx::Result<()> {
    for statement in statements {
        statement.execute(&mut *db).await?;
    }
    Ok(())
}

/// A text column that may be null.
fn parse_column<T>(row: &AnyRow, column: &str) -> sqlx::Result<Option<T>>
where
    T: FromStr<Err: std::error::Error + Send + Sync + 'static>,
{
    let text: Option<String> = row.try_get(column)?;
    text.map(|text| text.parse()).transpose().map_err(damaged)
}

/// For a stored value that no release would have written.
fn damaged(cause: impl Into<Box<dyn std::error::Error + Send + Sync>>) -> sqlx::Error {
    sqlx::Error::Decode(cause.into())
}
