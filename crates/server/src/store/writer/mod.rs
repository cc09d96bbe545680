//! A connection that writes. Changes that arrive while it commits share the next commit.

mod job;
mod lane;

use std::{sync::Arc, time::Instant};

use futures_util::future::BoxFuture;
use sqlx::AnyConnection;
use tokio::sync::{mpsc, oneshot};
use tokio_util::sync::CancellationToken;

use self::job::{Change, Group, Work};
pub use self::lane::Lane;
use super::{Statement, StoreError, moves::NewMove, run_all, thread_with_runtime};
use crate::metrics::Metrics;

/// Past this, callers wait for room.
const QUEUE: usize = 4096;

/// Bounds how long the first change of a group waits for the last.
const LARGEST_GROUP: usize = 512;

#[derive(Clone)]
pub struct Writer {
    queue: mpsc::Sender<Work>,
    closing: CancellationToken,
}

impl Writer {
    /// It has a thread of its own. Among the requests, each statement would wait its turn.
    pub async fn start(mut lane: Lane, metrics: Arc<Metrics>) -> Result<Writer, StoreError> {
        let (queue, work) = mpsc::channel(QUEUE);
        let (connected, is_connected) = oneshot::channel();
        let writer = Writer { queue, closing: CancellationToken::new() };
        let closing = writer.closing.clone();
        let life = async move {
            let _ = connected.send(lane.connect().await.map(drop));
            run(lane, work, closing, metrics).await;
        };
        thread_with_runtime("writer", life).map_err(sqlx::Error::from)?;
        is_connected.await.map_err(|_| StoreError::Closed)?.map(|()| writer)
    }

    /// Runs `change` inside a transaction, and answers after the commit.
    ///
    /// An error undoes the whole group. So a change reports a lost race as a value, and tests its
    /// condition before it writes anything else. It is run again if the database asks for that.
    pub async fn write<T, F>(&self, change: F) -> Result<T, StoreError>
    where
        T: Send + 'static,
        F: FnOnce(&mut AnyConnection) -> BoxFuture<'_, sqlx::Result<T>> + Clone + Send + 'static,
    {
        self.ask(|caller| Work::Job(Box::new(Change::new(change, caller)))).await
    }

    /// Runs one statement, and says whether it changed a row.
    pub async fn execute(
        &self,
        statement: impl FnOnce() -> Statement + Clone + Send + 'static,
    ) -> Result<bool, StoreError> {
        Ok(self.write(|db| Box::pin(statement().execute(db))).await?.rows_affected() > 0)
    }

    /// Runs all the statements, or none.
    pub async fn execute_all(
        &self,
        statements: impl FnOnce() -> Vec<Statement> + Clone + Send + 'static,
    ) -> Result<(), StoreError> {
        self.write(|db| Box::pin(run_all(db, statements()))).await
    }

    /// All the moves of a group are one statement.
    pub async fn save_move(&self, new: NewMove) -> Result<bool, StoreError> {
        self.ask(|caller| Work::Move(new, caller)).await
    }

    pub async fn close(&self) {
        self.closing.cancel();
        self.queue.closed().await;
    }

    async fn ask<T>(&self, work: impl FnOnce(job::Caller<T>) -> Work) -> Result<T, StoreError> {
        let (caller, answer) = oneshot::channel();
        self.queue.send(work(caller)).await.map_err(|_| StoreError::Closed)?;
        answer.await.map_err(|_| StoreError::Closed)?
    }
}

async fn run(
    mut lane: Lane,
    mut queue: mpsc::Receiver<Work>,
    closing: CancellationToken,
    metrics: Arc<Metrics>,
) {
    let mut work = Vec::new();
    while let Some(size @ 1..) =
        closing.run_until_cancelled(queue.recv_many(&mut work, LARGEST_GROUP)).await
    {
        let began = Instant::now();
        let mut group = Group::of(work.drain(..));
        let committed = lane.commit(&mut group).await;
        metrics.commit_seconds.observe(began.elapsed().as_secs_f64());
        metrics.commit_changes.observe(size as f64);
        group.answer(committed);
    }
    lane.disconnect().await;
}
