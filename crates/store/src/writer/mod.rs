//! A connection that writes. Work that arrives while it commits shares the next commit.

mod job;
mod session;

use std::{
    sync::Arc,
    time::{Duration, Instant},
};

use tokio::sync::{mpsc, oneshot};
use tokio_util::sync::CancellationToken;

pub(crate) use self::session::Lane;
use self::{
    job::{Group, Pending, Work},
    session::Session,
};
use crate::{Error, Faults, NewMove, Store, StoreError, Transaction, database::Access};

/// Past this, callers wait for room.
const QUEUE: usize = 4096;

/// Bounds how long the first change of a group waits for the last.
const LARGEST_GROUP: usize = 512;

/// What stands beside every commit.
#[derive(Clone)]
pub struct CommitObserver {
    /// Is told how long a commit took, and how many changes shared it.
    pub measure: Arc<dyn Fn(Duration, usize) + Send + Sync>,
    pub faults: Faults,
}

impl Default for CommitObserver {
    fn default() -> CommitObserver {
        CommitObserver { measure: Arc::new(|_, _| {}), faults: Faults::default() }
    }
}

#[derive(Clone)]
pub(crate) struct Writer {
    queue: mpsc::Sender<Work>,
    closing: CancellationToken,
}

impl Store {
    /// Runs `change` in a transaction, and answers after the commit.
    ///
    /// A change that fails is undone alone, and the others in its commit stand. It is run again
    /// from a clone if the database asks for that.
    pub fn write<T, F>(&self, change: F) -> impl Future<Output = Result<T, Error>> + use<T, F>
    where
        T: Send + 'static,
        F: AsyncFnOnce(&mut Transaction) -> Result<T, Error> + Clone + Send + 'static,
    {
        self.changes.write(change)
    }
}

impl Writer {
    /// Connects on a thread of its own. Among the requests, each statement would wait its turn.
    pub async fn start(
        access: Arc<Access>,
        lane: Lane,
        observer: CommitObserver,
    ) -> Result<Writer, StoreError> {
        let (queue, mut work) = mpsc::channel(QUEUE);
        let (connected, is_connected) = oneshot::channel();
        let writer = Writer { queue, closing: CancellationToken::new() };
        let closing = writer.closing.clone();
        crate::spawn_thread("writer", async move || {
            let mut session = Session::new(access, lane, observer.faults);
            let _ = connected.send(session.connect().await.map(drop));
            let mut taken = Vec::new();
            while let Some(size @ 1..) =
                closing.run_until_cancelled(work.recv_many(&mut taken, LARGEST_GROUP)).await
            {
                let began = Instant::now();
                let mut group = Group::of(taken.drain(..));
                let committed = session.commit(&mut group).await;
                (observer.measure)(began.elapsed(), size);
                group.answer(committed);
            }
            session.disconnect().await;
        })?;
        is_connected.await.map_err(|_| StoreError::Closed)?.map(|()| writer)
    }

    pub fn write<T, F>(&self, change: F) -> impl Future<Output = Result<T, Error>> + use<T, F>
    where
        T: Send + 'static,
        F: AsyncFnOnce(&mut Transaction) -> Result<T, Error> + Clone + Send + 'static,
    {
        let (caller, answer) = oneshot::channel();
        let (queue, work) = (self.queue.clone(), Work::Job(Box::new(Pending::new(change, caller))));
        async move {
            queue.send(work).await.map_err(|_| StoreError::Closed)?;
            answer.await.map_err(|_| StoreError::Closed)?
        }
    }

    /// Queues a move. All the moves of a group are one statement.
    pub async fn append_move(&self, new: NewMove) -> Result<bool, StoreError> {
        let (caller, answer) = oneshot::channel();
        self.queue.send(Work::Move(new, caller)).await.map_err(|_| StoreError::Closed)?;
        answer.await.map_err(|_| StoreError::Closed)?
    }

    pub async fn close(&self) {
        self.closing.cancel();
        self.queue.closed().await;
    }
}
