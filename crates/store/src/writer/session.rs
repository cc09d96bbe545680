//! A writer's connection: its transactions, and what it does when one fails.

use std::{sync::Arc, time::Duration};

use sqlx::{AssertSqlSafe, Connection as _};
use tokio::time::timeout;

use super::job::{Group, WORTH_REPEATING};
use crate::{
    CommitFault, Connection, Database, Faults, StoreError, Transaction,
    database::{Access, postgres},
};

/// A network that drops everything gives no error of its own for many minutes.
const COMMIT_TIMEOUT: Duration = Duration::from_secs(20);

const MOST_TRIES: u32 = 3;

/// What a writer writes.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Lane {
    /// Changes, one at a time across all nodes. On SQLite it takes the moves too.
    Changes,
    /// Moves and heartbeats on PostgreSQL, which wait for no other node's changes.
    Moves,
}

pub struct Session {
    access: Arc<Access>,
    lane: Lane,
    faults: Faults,
    connection: Option<Transaction>,
}

enum Failure {
    /// Nothing was stored.
    WorthRepeating(StoreError),
    Final(StoreError),
}

impl From<StoreError> for Failure {
    fn from(error: StoreError) -> Failure {
        if error.has_code(&WORTH_REPEATING) {
            Failure::WorthRepeating(error)
        } else {
            Failure::Final(error)
        }
    }
}

impl Session {
    pub fn new(access: Arc<Access>, lane: Lane, faults: Faults) -> Session {
        Session { access, lane, faults, connection: None }
    }

    pub async fn connect(&mut self) -> Result<&mut Transaction, StoreError> {
        let connection = match self.connection.take() {
            Some(connection) => connection,
            None => Transaction(Connection(self.access.connect_writer(self.lane).await?)),
        };
        Ok(self.connection.insert(connection))
    }

    pub async fn disconnect(&mut self) {
        if let Some(Transaction(Connection(connection))) = self.connection.take() {
            let _ = timeout(COMMIT_TIMEOUT, connection.close()).await;
        }
    }

    /// Commits a group. It succeeds only if the database's file is in its place before and after.
    pub async fn commit(&mut self, group: &mut Group) -> Result<(), StoreError> {
        self.access.check_file()?;
        let mut tries = 0;
        loop {
            tries += 1;
            let tried = timeout(COMMIT_TIMEOUT, self.try_to_commit(group)).await;
            let Err(failure) = tried.unwrap_or(Err(Failure::Final(StoreError::Silent))) else {
                return self.access.check_file();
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
        let (database, is_for_moves) = (&self.access.database, self.lane == Lane::Moves);
        let begin = if is_for_moves { "BEGIN" } else { database.begin_alone() };
        // Heartbeats must notice a restart of the database, and they go by the lane for moves.
        let may_be_stale = matches!(database, Database::Postgres(_)) && !is_for_moves;
        let fault = self.faults.replace(None);
        let meet = |kind| if fault == Some(kind) { Err(StoreError::Silent) } else { Ok(()) };
        let tx = self.connect().await.map_err(Failure::Final)?;
        if group.is_one_statement() {
            meet(CommitFault::RolledBack)?;
            group.apply_moves(tx).await?;
        } else {
            let begin = sqlx::raw_sql(AssertSqlSafe(format!("{begin}; SAVEPOINT part")));
            begin.execute(tx.raw()).await.map_err(StoreError::from).map_err(|error| {
                if may_be_stale && !error.has_code(&[postgres::LOCK_NOT_AVAILABLE]) {
                    Failure::WorthRepeating(error)
                } else {
                    error.into()
                }
            })?;
            group.apply_parts(tx).await?;
            meet(CommitFault::RolledBack)?;
            // In a failed transaction PostgreSQL's COMMIT would quietly roll back. RELEASE says so.
            tx.run_script("RELEASE part; COMMIT").await?;
        }
        Ok(meet(CommitFault::AnswerLost)?)
    }
}
