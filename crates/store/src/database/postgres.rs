//! Connecting to PostgreSQL, and the advisory locks by which nodes share it.
//!
//! Each of these has two keys. The first is ours, 16001 to 16004, and says what it is for.

use std::time::Duration;

use sqlx::{AnyConnection, Connection};
use tokio::time::timeout;

use super::{Opener, PostgresUrl};
use crate::{StoreError, connection::Statement};

const CONNECT_TIMEOUT: Duration = Duration::from_secs(10);

pub const BEGIN_ALONE: &str = "BEGIN; SELECT pg_advisory_xact_lock(16001, 0)";

/// Every session's settings, whatever the defaults. A stricter `synchronous_commit` is left alone.
const SETTINGS: &str = "
    SET default_transaction_isolation = 'read committed';
    SET jit = off;
    SELECT set_config('synchronous_commit', 'on', false)
    WHERE current_setting('synchronous_commit') = 'off'";

/// A node that freezes, or is cut off, must not hold its locks for long.
pub const WRITERS_SETTINGS: &str =
    "SET idle_in_transaction_session_timeout = '4s'; SET lock_timeout = '6s'";

/// For the sessions that serve requests. Planning costs more than most of their statements, so a
/// plan is kept, and one that was made while the tables were small must not read all of a table.
pub const PLAN_BY_INDEX: &str = "
    SET enable_seqscan = off; SET enable_hashjoin = off; SET enable_mergejoin = off;
    SET plan_cache_mode = force_generic_plan";

/// The settings of the session for moves.
///
/// Heartbeats keep this session busy: if it idles, its node is gone. One that freezes in a
/// heartbeat holds up the others', and must let go before they count that as an outage.
const MOVERS_SETTINGS: &str =
    "SET idle_session_timeout = '15s'; SET idle_in_transaction_session_timeout = '2s'";

pub const LOCK_NOT_AVAILABLE: &str = "55P03";

/// Connects to a primary or a standby.
pub async fn connect(url: &PostgresUrl) -> Result<AnyConnection, StoreError> {
    connect_and_ask(url).await.map(|(db, _)| db)
}

/// Connects, and refuses a standby, whose reads would be stale and whose writes would fail.
pub async fn connect_to_primary(url: &PostgresUrl) -> Result<AnyConnection, StoreError> {
    let (db, is_standby) = connect_and_ask(url).await?;
    if is_standby { Err(StoreError::Standby) } else { Ok(db) }
}

/// Connects, and returns whether the server is a standby.
async fn connect_and_ask(url: &PostgresUrl) -> Result<(AnyConnection, bool), StoreError> {
    let connect = async {
        let mut db =
            AnyConnection::connect(url.reveal()).await.map_err(|error| url.explain(error))?;
        sqlx::raw_sql(SETTINGS).execute(&mut db).await?;
        let ask = sqlx::query_as(
            "SELECT current_setting('server_version_num')::INT >= 140000
                 AND current_setting('server_encoding') IN ('UTF8', 'SQL_ASCII'),
                 pg_is_in_recovery()",
        );
        let (fits, is_standby): (bool, bool) = ask.fetch_one(&mut db).await?;
        if fits { Ok((db, is_standby)) } else { Err(StoreError::Unfit) }
    };
    timeout(CONNECT_TIMEOUT, connect).await.map_err(|_| StoreError::Silent)?
}

/// Makes `db` the connection for moves. For as long as it lasts, it marks the node as serving.
pub async fn claim_for_moves(db: &mut AnyConnection, opener: Opener) -> Result<(), StoreError> {
    sqlx::raw_sql(MOVERS_SETTINGS).execute(&mut *db).await?;
    let (lock, refusal) = match opener {
        Opener::Operator => return Ok(()),
        Opener::LoneNode => (sqlx::query("SELECT pg_advisory_lock(16002, 0)"), StoreError::Served),
        Opener::NodeOnBus(node) => {
            let lock = sqlx::query(
                "SELECT pg_advisory_lock_shared(16002, 0), pg_advisory_lock_shared(16003, $1::INT)",
            );
            (lock.bind(node.0), StoreError::ServedAlone)
        }
    };
    lock_briefly(db, lock, refusal).await
}

/// Waits until nobody else is migrating or restoring. The turn lasts as long as the session.
pub async fn wait_to_claim(url: &PostgresUrl) -> Result<AnyConnection, StoreError> {
    let mut db = connect_to_primary(url).await?;
    let wait = "SET idle_session_timeout = 0; SELECT pg_advisory_lock(16004, 0)";
    sqlx::raw_sql(wait).execute(&mut db).await?;
    Ok(db)
}

/// Refuses if any node serves the database, and keeps all out for as long as the session lasts.
pub async fn keep_nodes_out(db: &mut AnyConnection) -> Result<(), StoreError> {
    lock_briefly(db, sqlx::query("SELECT pg_advisory_lock(16002, 0)"), StoreError::Live).await
}

async fn lock_briefly(
    db: &mut AnyConnection,
    lock: Statement,
    refusal: StoreError,
) -> Result<(), StoreError> {
    // The wait is for the session of a node that has only just been killed.
    let mut briefly = db.begin_with("BEGIN; SET LOCAL lock_timeout = '1s'").await?;
    match lock.execute(&mut *briefly).await.map_err(StoreError::from) {
        Err(error) if error.has_code(&[LOCK_NOT_AVAILABLE]) => Err(refusal),
        Err(error) => Err(error),
        Ok(_) => Ok(briefly.commit().await?),
    }
}

/// The ids of the nodes that `claim_for_moves` has marked as serving on a bus.
macro_rules! serving_nodes {
    () => {
        "(SELECT objid::BIGINT AS id FROM pg_locks WHERE locktype = 'advisory' AND classid = 16003 AND objsubid = 2
          AND database = (SELECT oid FROM pg_database WHERE datname = current_database()))"
    };
}
pub(crate) use serving_nodes;
