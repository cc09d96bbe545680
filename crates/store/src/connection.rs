//! The two handles through which SQL is run. Each table's file adds its own methods to them.

use std::{
    ops::{Deref, DerefMut},
    str::FromStr,
};

use serde::Serialize;
use sholo_guti_model::PlayerId;
use sholo_guti_rules::Minutes;
use sqlx::{
    Any, AnyConnection, Row,
    any::{AnyArguments, AnyRow},
    query::Query,
};

use crate::{StoreError, database::by_dialect};

pub(crate) type Statement = Query<'static, Any, AnyArguments>;

/// A connection that reads. Each query sees what was committed before it began.
pub struct Connection(pub(crate) AnyConnection);

/// A connection inside a transaction, which can write as well as read.
pub struct Transaction(pub(crate) Connection);

impl Deref for Transaction {
    type Target = Connection;

    fn deref(&self) -> &Connection {
        &self.0
    }
}

impl DerefMut for Transaction {
    fn deref_mut(&mut self) -> &mut Connection {
        &mut self.0
    }
}

impl Connection {
    pub(crate) fn raw(&mut self) -> &mut AnyConnection {
        &mut self.0
    }

    /// Picks between the two forms of a query that has no common one.
    pub(crate) fn dialect(&self, sqlite: &'static str, postgres: &'static str) -> Statement {
        sqlx::query(by_dialect(&self.0, sqlite, postgres))
    }

    pub(crate) async fn rows(&mut self, query: Statement) -> Result<Vec<AnyRow>, StoreError> {
        Ok(query.fetch_all(&mut self.0).await?)
    }

    /// Reads every row of a query.
    pub(crate) async fn all<T>(
        &mut self,
        query: Statement,
        read: fn(&AnyRow) -> sqlx::Result<T>,
    ) -> Result<Vec<T>, StoreError> {
        Ok(self.rows(query).await?.iter().map(read).collect::<Result<_, _>>()?)
    }

    /// Reads the rows of a list, and leaves out any that is damaged so that it spoils no other.
    pub(crate) async fn all_sound<T>(
        &mut self,
        query: Statement,
        read: fn(&AnyRow) -> sqlx::Result<T>,
    ) -> Result<Vec<T>, StoreError> {
        let rows = self.rows(query).await?;
        let log = |error| crate::damage::log_once(format!("a damaged row is left out: {error}"));
        Ok(rows.iter().filter_map(|row| read(row).map_err(log).ok()).collect())
    }

    /// Reads the row of a query that has at most one.
    pub(crate) async fn optional<T>(
        &mut self,
        query: Statement,
        read: fn(&AnyRow) -> sqlx::Result<T>,
    ) -> Result<Option<T>, StoreError> {
        Ok(self.all(query, read).await?.pop())
    }

    /// Reads the row of a query that always has one.
    pub(crate) async fn one<T>(
        &mut self,
        query: Statement,
        read: fn(&AnyRow) -> sqlx::Result<T>,
    ) -> Result<T, StoreError> {
        Ok(self.optional(query, read).await?.ok_or(sqlx::Error::RowNotFound)?)
    }

    /// Runs a statement, and returns how many rows it changed.
    pub(crate) async fn run(&mut self, statement: Statement) -> Result<u64, StoreError> {
        Ok(statement.execute(&mut self.0).await?.rows_affected())
    }

    /// Runs statements that have no parameters, in one round trip.
    pub(crate) async fn run_script(&mut self, sql: &'static str) -> Result<(), StoreError> {
        // Only SQLite can keep several statements prepared as one.
        if by_dialect(&self.0, true, false) {
            return self.run(sqlx::query(sql)).await.map(drop);
        }
        Ok(sqlx::raw_sql(sql).execute(&mut self.0).await.map(drop)?)
    }
}

impl Transaction {
    /// Marks the start of writes that `undo_trial` will take back.
    pub async fn begin_trial(&mut self) -> Result<(), StoreError> {
        self.run_script("SAVEPOINT trial").await
    }

    /// Takes back all that was written since `begin_trial`, and any failure with it.
    pub async fn undo_trial(&mut self) -> Result<(), StoreError> {
        self.run_script("ROLLBACK TO trial; RELEASE trial").await
    }
}

/// Many rows as one parameter, which either database can take apart.
pub(crate) fn json_rows(rows: impl Iterator<Item = impl Serialize>) -> String {
    serde_json::to_string(&rows.collect::<Vec<_>>()).expect("rows are plain data")
}

/// A statement on a connection, between whose two parts stand the `json_rows` of `$1`, each as
/// `value`.
macro_rules! with_json_rows {
    ($db:expr, $before:literal, $after:literal) => {
        $db.dialect(
            concat!($before, "jsonb_each($1)", $after),
            concat!($before, "jsonb_array_elements($1::JSONB)", $after),
        )
    };
}
pub(crate) use with_json_rows;

/// A statement on a connection, with "is one of the ids in `$1`" between each two of its parts.
macro_rules! with_ids {
    ($db:expr, $first:expr $(, $rest:expr)+) => {
        $db.dialect(
            concat!($first $(, " IN (SELECT value FROM json_each($1)) ", $rest)+),
            concat!($first $(, " = ANY (ARRAY(SELECT jsonb_array_elements($1::JSONB)::BIGINT)) ", $rest)+),
        )
    };
}
pub(crate) use with_ids;

/// Players' ids as the parameter of `with_ids`.
pub(crate) fn json_ids(players: &[PlayerId]) -> String {
    json_rows(players.iter().map(|player| player.0))
}

/// Parses a text column.
pub(crate) fn parsed<T>(row: &AnyRow, column: &str) -> sqlx::Result<T>
where
    T: FromStr<Err: std::error::Error + Send + Sync + 'static>,
{
    row.try_get::<String, _>(column)?.parse().map_err(unreadable)
}

/// Parses a text column that may be null.
pub(crate) fn parsed_or_null<T>(row: &AnyRow, column: &str) -> sqlx::Result<Option<T>>
where
    T: FromStr<Err: std::error::Error + Send + Sync + 'static>,
{
    let text: Option<String> = row.try_get(column)?;
    text.map(|text| text.parse()).transpose().map_err(unreadable)
}

/// Reads a column that holds 0 or 1.
pub(crate) fn flag(row: &AnyRow, column: &str) -> sqlx::Result<bool> {
    row.try_get(column).map(|number: i64| number != 0)
}

/// Reads a first column that holds a JSON array of players' ids.
pub(crate) fn read_players(row: &AnyRow) -> sqlx::Result<Vec<PlayerId>> {
    let ids: Vec<i64> = serde_json::from_str(&row.try_get::<String, _>(0)?).map_err(unreadable)?;
    Ok(ids.into_iter().map(PlayerId).collect())
}

/// Reads a column that holds a game clock's minutes.
pub(crate) fn minutes(row: &AnyRow, column: &str) -> sqlx::Result<Minutes> {
    Minutes::try_from(row.try_get::<i64, _>(column)?).map_err(unreadable)
}

/// The error for a stored value that this release would not have written.
pub(crate) fn unreadable(cause: impl std::error::Error + Send + Sync + 'static) -> sqlx::Error {
    sqlx::Error::Decode(cause.into())
}

/// A flag for each side as one number: 1 for the Soldiers and 2 for the T3rminators, added up.
pub(crate) fn pack_sides([soldiers, t3rminators]: [bool; 2]) -> i64 {
    i64::from(soldiers) + 2 * i64::from(t3rminators)
}

pub(crate) fn unpack_sides(sides: i64) -> [bool; 2] {
    [sides & 1 != 0, sides & 2 != 0]
}
