//! The connections that read. They are driven from a thread of their own.
//!
//! Driven by its caller, a connection would be held while the caller waits for its turn among
//! thousands of requests, or for a client that does not read.

use std::{io, time::Duration};

use futures_util::{
    FutureExt, StreamExt, TryFutureExt, TryStreamExt,
    future::BoxFuture,
    stream::{self, BoxStream},
};
use sqlx::{
    Any, AnyConnection, AnyPool, Describe, Either, Execute, Executor, SqlStr,
    any::{AnyQueryResult, AnyRow, AnyStatement, AnyTypeInfo},
};
use tokio::{runtime::Handle, time::timeout};
use tokio_util::sync::{CancellationToken, DropGuard};

use super::{Database, thread_with_runtime};

/// A network that drops everything gives no error of its own for many minutes.
const PATIENCE: Duration = Duration::from_secs(15);

#[derive(Debug)]
pub struct Readers {
    /// For a query that may rightly take longer than a request could wait.
    pub patient: AnyPool,
    thread: Handle,
    _ends_the_thread: DropGuard,
}

impl Readers {
    pub fn start(database: &Database) -> sqlx::Result<Readers> {
        let ending = CancellationToken::new();
        let thread = thread_with_runtime("readers", ending.clone().cancelled_owned())?;
        Ok(Readers { patient: database.readers()?, thread, _ends_the_thread: ending.drop_guard() })
    }

    pub fn run<T, F>(&self, read: F) -> BoxFuture<'static, sqlx::Result<T>>
    where
        T: Send + 'static,
        F: FnOnce(&mut AnyConnection) -> BoxFuture<'_, sqlx::Result<T>> + Send + 'static,
    {
        let pool = self.patient.clone();
        let read = self.thread.spawn(async move {
            let mut db = pool.acquire().await?;
            let answer = timeout(PATIENCE, read(&mut db)).await;
            // Given back, a silent connection would keep its place in the pool.
            answer.map_err(io::Error::from).inspect_err(|_| drop(db.detach()))?
        });
        async { read.await.map_err(io::Error::from)? }.boxed()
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
        self.patient.prepare_with(sql, parameters)
    }

    fn describe<'e>(self, sql: SqlStr) -> BoxFuture<'e, sqlx::Result<Describe<Any>>>
    where
        'c: 'e,
    {
        self.patient.describe(sql)
    }
}
