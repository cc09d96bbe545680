//! A connection that writes: its transactions, and what it does when one fails.

use std::{sync::Arc, time::Duration};

use sqlx::Connection as _;
use tokio::time::{sleep, timeout};

use super::{
    group::Group,
    job::{Applied, Job, WORTH_REPEATING},
};
use crate::{
    CommitFault, Connection, Faults, StoreError, Transaction,
    database::{Access, postgres},
    locks::{Held, Locks},
};

/// A network that drops everything gives no error of its own for many minutes.
const COMMIT_TIMEOUT: Duration = Duration::from_secs(20);

const MOST_TRIES: u32 = 3;

/// A change learns of at least one more lock each time that it begins again.
const MOST_BEGINNINGS: u32 = 10;

/// What a session writes.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Lane {
    /// Moves and heartbeats, and on SQLite the changes too.
    Moves,
    /// PostgreSQL's changes.
    Changes,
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
            None => {
                let db = Connection::new(self.access.connect_writer(self.lane).await?);
                Transaction { db, held: Held::default() }
            }
        };
        Ok(self.connection.insert(connection))
    }

    pub async fn disconnect(&mut self) {
        if let Some(tx) = self.connection.take() {
            let _ = timeout(COMMIT_TIMEOUT, tx.db.wire.close()).await;
        }
    }

    pub async fn commit_group(&mut self, group: &mut Group) -> Result<(), StoreError> {
        self.commit(async |tx, may_commit| {
            if !group.has_jobs() {
                may_commit?;
                return Ok(group.apply_moves(tx).await?);
            }
            let begin = tx.pick("BEGIN IMMEDIATE; SAVEPOINT part", "BEGIN; SAVEPOINT part");
            tx.run_script(begin).await?;
            group.apply_parts(tx).await?;
            may_commit?;
            // In a failed transaction PostgreSQL's COMMIT would quietly roll back. RELEASE says so.
            Ok(tx.run_script("RELEASE part; COMMIT").await?)
        })
        .await
    }

    /// Commits one change on PostgreSQL.
    pub async fn commit_alone(
        &mut self,
        locks: &Locks,
        job: &mut dyn Job,
    ) -> Result<(), StoreError> {
        let (left_out, pause, gate) = {
            let plan = self.faults.plan();
            (plan.left_out, plan.pause, plan.gate.clone())
        };
        self.commit(async |tx, may_commit| {
            tx.held.left_out = left_out;
            if !apply_under_locks(tx, locks.clone(), job).await? {
                return Ok(may_commit?);
            }
            if let Some(pause) = pause {
                sleep(pause).await;
            }
            if let Some(gate) = &gate {
                gate.pass().await;
            }
            may_commit?;
            // In a failed transaction COMMIT would quietly roll back. A statement before it says so.
            Ok(tx.run_script("SELECT; COMMIT").await?)
        })
        .await
    }

    /// Runs a transaction. It succeeds only if the database's file is in its place before and after.
    async fn commit(
        &mut self,
        mut transaction: impl AsyncFnMut(
            &mut Transaction,
            Result<(), StoreError>,
        ) -> Result<(), Failure>,
    ) -> Result<(), StoreError> {
        self.access.check_file()?;
        let mut tries = 0;
        loop {
            tries += 1;
            let fault = self.faults.replace(None);
            let meet = |kind| if fault == Some(kind) { Err(StoreError::Silent) } else { Ok(()) };
            let tried = timeout(COMMIT_TIMEOUT, async {
                let tx = self.connect().await.map_err(Failure::Final)?;
                transaction(tx, meet(CommitFault::RolledBack)).await?;
                Ok(meet(CommitFault::AnswerLost)?)
            });
            let Err(failure) = tried.await.unwrap_or(Err(Failure::Final(StoreError::Silent)))
            else {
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
}

/// Begins a transaction and applies a change in it. Returns false if the change was refused or
/// failed by itself, and has been undone.
async fn apply_under_locks(
    tx: &mut Transaction,
    mut locks: Locks,
    job: &mut dyn Job,
) -> Result<bool, Failure> {
    for _ in 0..MOST_BEGINNINGS {
        // The connection may have been lost while it was idle.
        tx.begin_with_locks(&locks).await.map_err(|error| {
            match error.has_code(&[postgres::LOCK_NOT_AVAILABLE]) {
                true => Failure::Final(error),
                false => Failure::WorthRepeating(error),
            }
        })?;
        let cause = match job.apply(tx).await {
            Applied::Done => return Ok(true),
            Applied::Failed(error) if error.has_code(&WORTH_REPEATING) => return Err(error.into()),
            Applied::Failed(error) => Some(error),
            Applied::Refused => None,
        };
        tx.unsent.clear();
        tx.run_script("ROLLBACK").await.map_err(|error| cause.clone().unwrap_or(error))?;
        if !matches!(cause, Some(StoreError::Contended)) {
            return Ok(false);
        }
        locks = tx.take_locks();
    }
    Ok(false)
}
