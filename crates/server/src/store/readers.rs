//! The connections that read. They are driven from a thread of their own.
//!
//! Driven by its caller, a connection would be held while the caller waits for its turn among
//! thousands of requests, or for a client that does not read.

use std::{
    io,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
    time::Duration,
};

use futures_util::{
    FutureExt, StreamExt, TryFutureExt, TryStreamExt,
    future::BoxFuture,
    stream::{self, BoxStream},
};
use sqlx::{
    Any, AnyConnection, Connection, Describe, Either, Execute, Executor, SqlStr,
    any::{AnyQueryResult, AnyRow, AnyStatement, AnyTypeInfo},
};
use tokio::{runtime::Handle, sync::Semaphore, time::timeout};
use tokio_util::sync::{CancellationToken, DropGuard};

use super::{Database, thread_with_runtime};

/// A network that drops everything gives no error of its own for many minutes.
const PATIENCE: Duration = Duration::from_secs(15);

const CONNECTIONS: u32 = 6;

#[derive(Debug)]
pub struct Readers {
    pool: Arc<Pool>,
    thread: Handle,
    _ends_the_thread: DropGuard,
}

/// sqlx's own pool pings a connection after every use, which costs as much as the read.
#[derive(Debug)]
struct Pool {
    database: Database,
    places: Semaphore,
    idle: Mutex<Vec<AnyConnection>>,
}

impl Pool {
    async fn lend<T>(
        &self,
        read: impl FnOnce(&mut AnyConnection) -> BoxFuture<'_, sqlx::Result<T>>,
    ) -> sqlx::Result<T> {
        let _place = self.places.acquire().await.map_err(|_| sqlx::Error::PoolClosed)?;
        let idle = self.idle().pop();
        let mut db = match idle {
            Some(db) => db,
            None => self.database.connect_to_read().await?,
        };
        let answer = read(&mut db).await;
        // If the database has restarted, the others are dead too.
        if answer.is_ok() {
            self.idle().push(db)
        } else {
            self.idle().clear()
        };
        answer
    }

    fn idle(&self) -> MutexGuard<'_, Vec<AnyConnection>> {
        self.idle.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Readers {
    pub fn start(database: &Database) -> sqlx::Result<Readers> {
        let places = Semaphore::new(CONNECTIONS as usize);
        let pool = Arc::new(Pool { database: database.clone(), places, idle: Mutex::default() });
        let ending = CancellationToken::new();
        let thread = thread_with_runtime("readers", ending.clone().cancelled_owned())?;
        Ok(Readers { pool, thread, _ends_the_thread: ending.drop_guard() })
    }

    pub fn run<T, F>(&self, read: F) -> BoxFuture<'static, sqlx::Result<T>>
    where
        T: Send + 'static,
        F: FnOnce(&mut AnyConnection) -> BoxFuture<'_, sqlx::Result<T>> + Send + 'static,
    {
        let pool = Arc::clone(&self.pool);
        let read = self.thread.spawn(async move {
            let answer = timeout(PATIENCE, pool.lend(read)).await;
            answer.map_err(io::Error::from).inspect_err(|_| pool.idle().clear())?
        });
        async { read.await.map_err(io::Error::from)? }.boxed()
    }

    /// For the operator's queries, which may rightly take longer than a request could wait.
    pub async fn run_patiently<T>(
        &self,
        read: impl FnOnce(&mut AnyConnection) -> BoxFuture<'_, sqlx::Result<T>>,
    ) -> sqlx::Result<T> {
        self.pool.lend(read).await
    }

    /// Waits for the reads that are under way.
    pub async fn close(&self) {
        let _all = self.pool.places.acquire_many(CONNECTIONS).await;
        self.pool.places.close();
        let idle = std::mem::take(&mut *self.pool.idle());
        for db in idle {
            let _ = db.close().await;
        }
    }
}

/// So that a query takes `&Readers` as it would a pool.
impl<'c> Executor<'c> for &'c Readers {
    type Database = Any;

    fn fetch_many<'e, 'q: 'e, E: Execute<'q, Any> + 'q>(
        self,
        mut query: E,
    ) -> BoxStream<'e, sqlx::Result<Either<AnyQueryResult, AnyRow>>>
    where
        'c: 'e,
    {
        let (arguments, sql) = (query.take_arguments(), query.sql());
        let all = self.run(|db| {
            Box::pin(async {
                let query = (sql, arguments.map_err(sqlx::Error::Encode)?);
                db.fetch_many(query).try_collect::<Vec<_>>().await
            })
        });
        all.map_ok(|all| stream::iter(all).map(Ok)).try_flatten_stream().boxed()
    }

    fn fetch_optional<'e, 'q: 'e, E: Execute<'q, Any> + 'q>(
        self,
        query: E,
    ) -> BoxFuture<'e, sqlx::Result<Option<AnyRow>>>
    where
        'c: 'e,
    {
        self.fetch_all(query).map_ok(|rows| rows.into_iter().next()).boxed()
    }

    fn prepare_with<'e>(
        self,
        sql: SqlStr,
        parameters: &'e [AnyTypeInfo],
    ) -> BoxFuture<'e, sqlx::Result<AnyStatement>>
    where
        'c: 'e,
    {
        let parameters = parameters.to_vec();
        self.run(|db| Box::pin(async move { db.prepare_with(sql, &parameters).await }))
    }

    fn describe<'e>(self, sql: SqlStr) -> BoxFuture<'e, sqlx::Result<Describe<Any>>>
    where
        'c: 'e,
    {
        self.run(|db| db.describe(sql))
    }
}
