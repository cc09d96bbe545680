//! Writes whose answer nobody needs. PostgreSQL is sent them together, in one round trip, before
//! the next other statement or the commit.

use super::{Column, Keyed, Row, Table, get, given, json_list, sql};
use crate::{Connection, StoreError, Transaction, connection::json_rows};

/// A write that waits to be sent.
pub(crate) struct Unsent {
    /// The tables that it reads or writes. The parts of one statement do not see each other's writes.
    tables: &'static [&'static str],
    text: String,
    /// Its one parameter.
    json: String,
}

/// SQL that sets these columns from those of the same names in `source`.
pub(crate) fn assignments(columns: &str, source: &str) -> String {
    let assign = |column: &str| format!("{0} = {source}.{0}", column.trim());
    columns.split(',').map(assign).collect::<Vec<_>>().join(", ")
}

impl Transaction {
    /// The `number` for a table's next row. It needs `Lock::SITE`.
    pub(crate) async fn next_number(&mut self, table: &str) -> Result<i64, StoreError> {
        let next = sql(format!("SELECT COALESCE(MAX(number), 0) + 1 AS next FROM {table}"));
        self.one(next, |row| get(row, "next")).await
    }

    pub(crate) async fn insert<T: Table>(&mut self, rows: &[T]) -> Result<(), StoreError> {
        let insert = format!("INSERT INTO {} ({}) SELECT * FROM @given", T::NAME, T::COLUMNS);
        self.write_rows(const { &[T::NAME] }, &insert, rows).await
    }

    /// Stores rows, new or not.
    pub(crate) async fn save<T: Keyed>(&mut self, rows: &[T]) -> Result<(), StoreError> {
        let is_key = |name| T::KEY.split(", ").any(|key| key == name);
        let others: Vec<_> =
            T::FIELDS.iter().map(|&(name, _)| name).filter(|name| !is_key(*name)).collect();
        self.insert_or(&assignments(&others.join(","), "excluded"), rows).await
    }

    /// Inserts rows. Where one is there already, it is changed by `update`, which sees it as `excluded`.
    pub(crate) async fn insert_or<T: Keyed>(
        &mut self,
        update: &str,
        rows: &[T],
    ) -> Result<(), StoreError> {
        // SQLite needs the WHERE to tell this ON from a join's.
        let save = format!(
            "INSERT INTO {} ({}) SELECT * FROM @given WHERE TRUE ON CONFLICT ({}) DO UPDATE SET {update}",
            T::NAME,
            T::COLUMNS,
            T::KEY,
        );
        self.write_rows(const { &[T::NAME] }, &save, rows).await
    }

    /// Writes by a statement in which `@given` stands for these rows.
    pub(crate) async fn write_rows<R: Row>(
        &mut self,
        tables: &'static [&'static str],
        text: &str,
        rows: &[R],
    ) -> Result<(), StoreError> {
        if rows.is_empty() {
            return Ok(());
        }
        let text = text.replace("@given", &given::<R>(&self.wire));
        self.write(Unsent { tables, text, json: json_rows(rows.iter()) }).await
    }

    /// Writes by a statement in which `@listed` stands for "is one of these values".
    pub(crate) async fn write_list<T: Column>(
        &mut self,
        tables: &'static [&'static str],
        text: &str,
        values: &[T],
    ) -> Result<(), StoreError> {
        if values.is_empty() {
            return Ok(());
        }
        let text = text.replace("@listed", self.is_listed::<T>());
        self.write(Unsent { tables, text, json: json_list(values) }).await
    }

    async fn write(&mut self, write: Unsent) -> Result<(), StoreError> {
        if !self.is_postgres() {
            return self.run(sql(write.text).bind(write.json)).await.map(drop);
        }
        if self
            .unsent
            .iter()
            .flat_map(|other| other.tables)
            .any(|table| write.tables.contains(table))
        {
            self.send_writes().await?;
        }
        self.unsent.push(write);
        Ok(())
    }
}

impl Connection {
    pub(crate) async fn send_writes(&mut self) -> Result<(), StoreError> {
        let writes = std::mem::take(&mut self.unsent);
        if writes.is_empty() {
            return Ok(());
        }
        let part = |(number, write): (usize, &Unsent)| {
            format!("write{number} AS ({})", write.text.replace("$1", &format!("${number}")))
        };
        let parts: Vec<_> = (1..).zip(&writes).map(part).collect();
        let all = sql(format!("WITH {} SELECT", parts.join(", ")));
        let all = writes.into_iter().fold(all, |all, write| all.bind(write.json));
        Ok(all.execute(self.raw()).await.map(drop)?)
    }
}
