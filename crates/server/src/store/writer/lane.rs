//! A writer's connection: its transactions, and what it does when one fails.

use std::time::Duration;

use sqlx::{AnyConnection, Connection};
use tokio::time::timeout;

use super::job::Group;
use crate::store::{Database, StoreError, Tenant, database::postgres, has_code};

/// A network that drops everything gives no error of its own for many minutes.
const COMMIT_PATIENCE: Duration = Duration::from_secs(20);

/// PostgreSQL's codes for a transaction that it undid, and that may well succeed if run again.
const SERIALIZATION_FAILURE: &str = "40001";
const DEADLOCK: &str = "40P01";
const MOST_TRIES: u32 = 3;

pub struct Lane {
    database: Database,
    /// Set on PostgreSQL's lane for moves, which waits for no other node's changes.
    mover: Option<Tenant>,
    connection: Option<AnyConnection>,
}

enum Failure {
    /// Nothing was stored.
    WorthRepeating(StoreError),
    Final(StoreError),
}

impl From<sqlx::Error> for Failure {
    fn from(error: sqlx::Error) -> Failure {
        if has_code(&error, &[SERIALIZATION_FAILURE, DEADLOCK]) {
            Failure::WorthRepeating(error.into())
        } else {
            Failure::Final(error.into())
        }
    }
}

impl Lane {
    pub fn for_changes(database: &Database) -> Lane {
        Lane { database: database.clone(), mover: None, connection: None }
    }

    pub fn for_moves(database: &Database, tenant: Tenant) -> Lane {
        Lane { mover: Some(tenant), ..Lane::for_changes(database) }
    }

    pub(super) async fn connect(&mut self) -> Result<&mut AnyConnection, StoreError> {
        if let Some(connection) = self.connection.take() {
            return Ok(self.connection.insert(connection));
        }
        let mut connection = self.database.connect_to_write().await?;
        if let Database::Postgres(_) = self.database {
            sqlx::raw_sql(postgres::WRITERS_SETTINGS).execute(&mut connection).await?;
        }
        if let Some(tenant) = self.mover {
            postgres::move_in(&mut connection, tenant).await?;
        }
        Ok(self.connection.insert(connection))
    }

    pub(super) async fn disconnect(&mut self) {
        if let Some(connection) = self.connection.take() {
            let _ = timeout(COMMIT_PATIENCE, connection.close()).await;
        }
    }

    pub(super) async fn commit(&mut self, group: &mut Group) -> Result<(), StoreError> {
        let mut tries = 0;
        loop {
            tries += 1;
            let tried = timeout(COMMIT_PATIENCE, self.try_to_commit(group)).await;
            let Err(failure) = tried.unwrap_or(Err(Failure::Final(StoreError::Silent))) else {
                return Ok(());
            };
            // The database may or may not have rolled back. A new connection leaves no doubt.
            self.disconnect().await;
            match failure {
                Failure::WorthRepeating(_) if tries < MOST_TRIES => {}
                Failure::WorthRepeating(error) | Failure::Final(error) => return Err(error),
            }
        }
    }

    async fn try_to_commit(&mut self, group: &mut Group) -> Result<(), Failure> {
        let begin = if self.mover.is_some() { "BEGIN" } else { self.database.begin_alone() };
        // Heartbeats must notice a restart of the database, and they go by the lane for moves.
        let may_be_stale = matches!(self.database, Database::Postgres(_)) && self.mover.is_none();
        let connection = self.connect().await.map_err(Failure::Final)?;
        if group.is_one_statement() {
            return Ok(group.apply(connection).await?);
        }
        let mut transaction = connection.begin_with(begin).await.map_err(|error| {
            if may_be_stale && !has_code(&error, &[postgres::LOCK_NOT_AVAILABLE]) {
                Failure::WorthRepeating(error.into())
            } else {
                error.into()
            }
        })?;
        group.apply(&mut transaction).await?;
        Ok(transaction.commit().await?)
    }
}
