//! The one writer. Changes that arrive while it commits share the next commit.

use futures_util::future::BoxFuture;
use sqlx::{AnyConnection, Connection};
use tokio::sync::{mpsc, oneshot};
use tokio_util::sync::CancellationToken;

use super::{Database, Statement, StoreError, run_all};

/// Past this, callers wait for room.
const QUEUE: usize = 4096;

/// Bounds how long the first change of a group waits for the last.
const LARGEST_GROUP: usize = 256;

/// A change, and the caller who waits for it.
trait Job: Send {
    fn apply<'a>(&'a mut self, db: &'a mut AnyConnection) -> BoxFuture<'a, sqlx::Result<()>>;
    fn answer(self: Box<Self>, committed: Result<(), StoreError>);
}

struct Change<F, T> {
    change: Option<F>,
    result: Option<T>,
    caller: oneshot::Sender<Result<T, StoreError>>,
}

impl<F, T: Send> Job for Change<F, T>
where
    F: FnOnce(&mut AnyConnection) -> BoxFuture<'_, sqlx::Result<T>> + Send,
{
    fn apply<'a>(&'a mut self, db: &'a mut AnyConnection) -> BoxFuture<'a, sqlx::Result<()>> {
        Box::pin(async move {
            if let Some(change) = self.change.take() {
                self.result = Some(change(db).await?);
            }
            Ok(())
        })
    }

    fn answer(self: Box<Self>, committed: Result<(), StoreError>) {
        let _ = self.caller.send(committed.and(self.result.ok_or(StoreError::Closed)));
    }
}

pub struct Writer {
    queue: mpsc::Sender<Box<dyn Job>>,
    closing: CancellationToken,
}

impl Writer {
    pub fn start(database: Database, connection: AnyConnection) -> Writer {
        let (queue, jobs) = mpsc::channel(QUEUE);
        let closing = CancellationToken::new();
        tokio::spawn(run(database, connection, jobs, closing.clone()));
        Writer { queue, closing }
    }

    /// Runs `change` inside a transaction, and answers after the commit.
    ///
    /// An error undoes the whole group. So a change reports a lost race as a value, and tests its
    /// condition before it writes anything else.
    pub async fn write<T: Send + 'static>(
        &self,
        change: impl FnOnce(&mut AnyConnection) -> BoxFuture<'_, sqlx::Result<T>> + Send + 'static,
    ) -> Result<T, StoreError> {
        let (caller, answer) = oneshot::channel();
        let job = Box::new(Change { change: Some(change), result: None, caller });
        self.queue.send(job).await.map_err(|_| StoreError::Closed)?;
        answer.await.map_err(|_| StoreError::Closed)?
    }

    /// Runs one statement, and says whether it changed a row.
    pub async fn execute(&self, query: Statement) -> Result<bool, StoreError> {
        Ok(self.write(|db| Box::pin(query.execute(db))).await?.rows_affected() > 0)
    }

    /// Runs all the statements, or none.
    pub async fn execute_all(&self, statements: Vec<Statement>) -> Result<(), StoreError> {
        self.write(|db| Box::pin(run_all(db, statements))).await
    }

    pub async fn close(&self) {
        self.closing.cancel();
        self.queue.closed().await;
    }
}

async fn run(
    database: Database,
    connection: AnyConnection,
    mut jobs: mpsc::Receiver<Box<dyn Job>>,
    closing: CancellationToken,
) {
    let mut connection = Some(connection);
    let mut group = Vec::new();
    while let Some(1..) =
        closing.run_until_cancelled(jobs.recv_many(&mut group, LARGEST_GROUP)).await
    {
        let committed = commit(&database, &mut connection, &mut group).await;
        // SQLite may or may not have rolled back by itself. A new connection leaves no doubt.
        if let Some(broken) = connection.take_if(|_| committed.is_err()) {
            let _ = broken.close().await;
        }
        group.drain(..).for_each(|job| job.answer(committed.clone()));
    }
    if let Some(connection) = connection {
        let _ = connection.close().await;
    }
}

async fn commit(
    database: &Database,
    connection: &mut Option<AnyConnection>,
    group: &mut [Box<dyn Job>],
) -> Result<(), StoreError> {
    let connection = match connection {
        Some(connection) => connection,
        None => connection.insert(database.connect_to_write().await?),
    };
    // Taking the lock at once lets a change read and then write with nothing in between.
    let mut transaction = connection.begin_with("BEGIN IMMEDIATE").await?;
    for job in group {
        job.apply(&mut transaction).await?;
    }
    Ok(transaction.commit().await?)
}
