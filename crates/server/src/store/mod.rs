//! The database, which is the authority on everything. All SQL lives here.
//!
//! Reads share a pool. Writes go through a writer, which commits them in groups. Apart from moves,
//! they run one at a time, on however many nodes.

/// Runs an async closure through the writer. A function could not ask that its future be `Send`.
macro_rules! commit {
    ($store:expr, $change:ident) => {
        $store.writer.write(move |db| Box::pin(async move { $change(db).await })).await
    };
}

mod database;
mod dump;
mod game_lists;
mod game_row;
mod games;
mod guesses;
mod invitations;
mod membership;
mod moves;
mod nodes;
mod operator;
mod player_news;
mod players;
mod readers;
mod schema;
mod seeks;
mod service_time;
mod sign_ins;
mod writer;

use std::{io, str::FromStr, sync::Arc, thread};

use sqlx::{
    Any, AnyConnection, Connection, Row,
    any::{AnyArguments, AnyRow},
    migrate::MigrateError,
    query::Query,
};
use tokio::runtime::{self, Handle};

pub use self::{
    database::{Database, NodeId, Tenant},
    dump::{dump, load},
    game_lists::GamesCursor,
    game_row::GameRow,
    moves::{NewMove, Proof},
    nodes::{Glance, Seated},
    players::RatingCursor,
    schema::latest as latest_schema,
};
use self::{
    readers::Readers,
    writer::{Lane, Writer},
};
use crate::metrics::Metrics;

type Statement = Query<'static, Any, AnyArguments>;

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
    #[error("it belongs to another program")]
    Foreign,
    #[error("it does not exist")]
    Missing,
    #[error("no server has used it yet")]
    Empty,
    #[error("it must be on PostgreSQL 14 or later, and have the encoding UTF8")]
    Unfit,
    #[error("another node serves it; to run several, start each with the same --nats")]
    Served,
    #[error("a node without --nats serves it; to run several, start each with the same --nats")]
    ServedAlone,
    #[error("it does not answer")]
    Silent,
    #[error("this node's heartbeat is not being stored")]
    NoHeartbeat,
    #[error("the database is closed")]
    Closed,
}

fn describe(error: &sqlx::Error) -> String {
    error.as_database_error().map_or_else(|| error.to_string(), |error| error.message().to_owned())
}

fn has_code(error: &sqlx::Error, codes: &[&str]) -> bool {
    let code = error.as_database_error().and_then(|error| error.code());
    code.is_some_and(|code| codes.contains(&&*code))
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
    readers: Readers,
    writer: Writer,
    /// For moves and heartbeats. SQLite allows only one writer, so there it is the same.
    mover: Writer,
}

impl Store {
    /// Creates the database if it is missing, and brings its tables up to date.
    pub async fn open(
        database: &Database,
        tenant: Tenant,
        metrics: Arc<Metrics>,
    ) -> Result<Store, StoreError> {
        database.check().await?;
        // A node that is turned away must not have migrated the others' tables.
        let mover = match database {
            Database::Sqlite(_) => None,
            Database::Postgres(_) => {
                Some(Writer::start(Lane::for_moves(database, tenant), Arc::clone(&metrics)).await?)
            }
        };
        let mut connection = database.connect_to_write().await?;
        schema::migrate(&mut connection, schema::latest()).await?;
        let writer = Writer::start(Lane::for_changes(database), metrics).await?;
        connection.close().await?;
        let mover = mover.unwrap_or_else(|| writer.clone());
        Ok(Store { readers: Readers::start(database)?, writer, mover })
    }

    /// The writer goes last, because SQLite's last connection folds the log into the one file.
    pub async fn close(&self) {
        self.readers.close().await;
        self.mover.close().await;
        self.writer.close().await;
    }
}

/// The thread and its runtime last as long as `life`.
fn thread_with_runtime(
    name: &str,
    life: impl Future<Output = ()> + Send + 'static,
) -> io::Result<Handle> {
    let runtime = runtime::Builder::new_current_thread().enable_all().build()?;
    let handle = runtime.handle().clone();
    thread::Builder::new().name(name.to_owned()).spawn(move || runtime.block_on(life))?;
    Ok(handle)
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
