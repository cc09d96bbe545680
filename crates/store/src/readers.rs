//! The connections that read. They are driven from a thread of their own.
//!
//! Driven by its caller, a connection would be held while the caller waits for its turn among
//! thousands of requests, or for a client that does not read.

use std::{cell::RefCell, rc::Rc, sync::Arc, time::Duration};

use futures_util::future::LocalBoxFuture;
use sqlx::Connection as _;
use tokio::{
    sync::{Semaphore, mpsc, oneshot},
    task::spawn_local,
    time::timeout,
};
use tokio_util::sync::CancellationToken;

use crate::{Connection, Store, StoreError, database::Access, spawn_thread};

/// A network that drops everything gives no error of its own for many minutes.
const READ_TIMEOUT: Duration = Duration::from_secs(15);

const CONNECTIONS: u32 = 6;

type Read = Box<dyn FnOnce(Rc<Pool>) -> LocalBoxFuture<'static, ()> + Send>;

#[derive(Clone)]
pub(crate) struct Readers {
    queue: mpsc::UnboundedSender<Read>,
    closing: CancellationToken,
}

/// The idle connections. sqlx's own pool pings one after every use, which costs as much as the read.
struct Pool {
    access: Arc<Access>,
    permits: Semaphore,
    idle: RefCell<Vec<Connection>>,
}

impl Store {
    /// Lends a connection to `read`, and gives up after 15 seconds.
    pub fn read<T, F>(&self, read: F) -> impl Future<Output = Result<T, StoreError>> + use<T, F>
    where
        T: Send + 'static,
        F: AsyncFnOnce(&mut Connection) -> Result<T, StoreError> + Send + 'static,
    {
        self.read_within(READ_TIMEOUT, read)
    }

    /// Lends a connection to `read`, and gives up after `limit`.
    pub fn read_within<T, F>(
        &self,
        limit: Duration,
        read: F,
    ) -> impl Future<Output = Result<T, StoreError>> + use<T, F>
    where
        T: Send + 'static,
        F: AsyncFnOnce(&mut Connection) -> Result<T, StoreError> + Send + 'static,
    {
        let (caller, answer) = oneshot::channel();
        let _ = self.readers.queue.send(Box::new(move |pool| {
            Box::pin(async move {
                let answer = timeout(limit, pool.lend(read)).await;
                let answer = answer.unwrap_or(Err(StoreError::Silent));
                // If the database has restarted, the other connections are dead too.
                if answer.as_ref().is_err_and(|error| !error.is_damage()) {
                    pool.idle.take();
                }
                let _ = caller.send(answer);
            })
        }));
        async { answer.await.unwrap_or(Err(StoreError::Closed)) }
    }
}

impl Pool {
    async fn lend<T>(
        &self,
        read: impl AsyncFnOnce(&mut Connection) -> Result<T, StoreError>,
    ) -> Result<T, StoreError> {
        let _permit = self.permits.acquire().await.map_err(|_| StoreError::Closed)?;
        let mut db = self.take().await?;
        let answer = read(&mut db).await;
        self.idle.borrow_mut().push(db);
        answer
    }

    async fn take(&self) -> Result<Connection, StoreError> {
        let idle = self.idle.borrow_mut().pop();
        match idle {
            Some(db) => Ok(db),
            None => Box::pin(self.access.connect_reader()).await.map(Connection),
        }
    }

    async fn close(&self) {
        let _all = self.permits.acquire_many(CONNECTIONS).await;
        self.permits.close();
        for db in self.idle.take() {
            let _ = db.0.close().await;
        }
    }
}

impl Readers {
    pub fn start(access: Arc<Access>) -> Result<Readers, StoreError> {
        let (queue, mut reads) = mpsc::unbounded_channel::<Read>();
        let readers = Readers { queue, closing: CancellationToken::new() };
        let closing = readers.closing.clone();
        spawn_thread("readers", async move || {
            let permits = Semaphore::new(CONNECTIONS as usize);
            let pool = Rc::new(Pool { access, permits, idle: RefCell::default() });
            while let Some(Some(read)) = closing.run_until_cancelled(reads.recv()).await {
                spawn_local(read(Rc::clone(&pool)));
            }
            pool.close().await;
        })?;
        Ok(readers)
    }

    /// Waits for the reads that are under way, and closes the connections.
    pub async fn close(&self) {
        self.closing.cancel();
        self.queue.closed().await;
    }
}
