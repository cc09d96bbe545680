//! Connecting to PostgreSQL, and the advisory locks by which nodes share it.
//!
//! Each lock has two keys. The first is ours, 16001 to 16003, and says what it is for.

use std::{fmt, str::FromStr, time::Duration};

use sqlx::{AnyConnection, Connection};
use tokio::time::timeout;
use url::Url;

use super::{InvalidDatabase, Tenant};
use crate::store::{StoreError, has_code};

const CONNECT_PATIENCE: Duration = Duration::from_secs(10);

/// At READ COMMITTED each later statement sees all that the lock's last holder committed.
pub const BEGIN_ALONE: &str = "BEGIN; SELECT pg_advisory_xact_lock(16001, 0)";

/// Whatever the server's own defaults are. A stricter `synchronous_commit` is left as it is.
const SETTINGS: &str = "
    SET default_transaction_isolation = 'read committed';
    SET jit = off;
    SELECT set_config('synchronous_commit', 'on', false)
    WHERE current_setting('synchronous_commit') = 'off'";

/// A node that freezes, or is cut off, must not hold its locks for long.
pub const WRITERS_SETTINGS: &str =
    "SET idle_in_transaction_session_timeout = '4s'; SET lock_timeout = '6s'";

/// A plan is kept, so one made while the tables were small must not read all of a table.
/// Heartbeats keep this session busy: if it idles, its node is gone. One that freezes in a
/// heartbeat holds up the others', and must let go before they count that as an outage.
const MOVERS_SETTINGS: &str = "
    SET enable_seqscan = off; SET enable_hashjoin = off; SET enable_mergejoin = off;
    SET plan_cache_mode = force_generic_plan;
    SET idle_session_timeout = '15s'; SET idle_in_transaction_session_timeout = '2s'";

pub const LOCK_NOT_AVAILABLE: &str = "55P03";

/// Names one run of one node.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct NodeId(pub(in crate::store) i64);

impl NodeId {
    pub fn random() -> NodeId {
        NodeId(rand::random_range(1..i32::MAX).into())
    }
}

/// It prints without its user, password and options.
#[derive(Clone)]
pub struct PostgresUrl(Url);

impl FromStr for PostgresUrl {
    type Err = InvalidDatabase;

    fn from_str(text: &str) -> Result<PostgresUrl, InvalidDatabase> {
        let url = Url::parse(text).map_err(|_| InvalidDatabase::Postgres)?;
        // A password with a bare `/`, `?` or `#` spills into parts that errors repeat.
        let names = url.query_pairs().any(|(name, _)| name.contains('@'));
        if url.path().contains('@') || names || url.fragment().is_some() {
            return Err(InvalidDatabase::Postgres);
        }
        Ok(PostgresUrl(url))
    }
}

impl fmt::Display for PostgresUrl {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "postgres://{}", &self.0[url::Position::BeforeHost..url::Position::AfterPath])
    }
}

impl fmt::Debug for PostgresUrl {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

pub async fn connect(url: &PostgresUrl) -> Result<AnyConnection, StoreError> {
    let connect = async {
        let mut db = connect_to_read(url).await?;
        let fits = sqlx::query_scalar(
            "SELECT current_setting('server_version_num')::INT >= 140000
                 AND current_setting('server_encoding') IN ('UTF8', 'SQL_ASCII')",
        );
        if fits.fetch_one(&mut db).await? { Ok(db) } else { Err(StoreError::Unfit) }
    };
    timeout(CONNECT_PATIENCE, connect).await.map_err(|_| StoreError::Silent)?
}

pub async fn connect_to_read(url: &PostgresUrl) -> sqlx::Result<AnyConnection> {
    let mut db = AnyConnection::connect(url.0.as_str()).await?;
    sqlx::raw_sql(SETTINGS).execute(&mut db).await.map(|_| db)
}

/// Makes `db` the connection for moves. For as long as it lasts, it marks the node as serving.
pub async fn move_in(db: &mut AnyConnection, tenant: Tenant) -> Result<(), StoreError> {
    sqlx::raw_sql(MOVERS_SETTINGS).execute(&mut *db).await?;
    let (lock, refusal) = match tenant {
        Tenant::Operator => return Ok(()),
        Tenant::LoneNode => (sqlx::query("SELECT pg_advisory_lock(16002, 0)"), StoreError::Served),
        Tenant::NodeOnBus(node) => {
            let lock = sqlx::query(
                "SELECT pg_advisory_lock_shared(16002, 0), pg_advisory_lock_shared(16003, $1::INT)",
            );
            (lock.bind(node.0), StoreError::ServedAlone)
        }
    };
    // The wait is for the session of a node that has only just been killed.
    let mut briefly = db.begin_with("BEGIN; SET LOCAL lock_timeout = '1s'").await?;
    match lock.execute(&mut *briefly).await {
        Err(error) if has_code(&error, &[LOCK_NOT_AVAILABLE]) => Err(refusal),
        locked => Ok(locked.and(briefly.commit().await).map(drop)?),
    }
}

/// The ids of the nodes that `move_in` has marked as serving on a bus.
macro_rules! serving_nodes {
    () => {
        "(SELECT objid::BIGINT AS id FROM pg_locks WHERE locktype = 'advisory' AND classid = 16003
          AND database = (SELECT oid FROM pg_database WHERE datname = current_database()))"
    };
}
pub(in crate::store) use serving_nodes;
