//! Rows as types. A struct's fields are its columns, and the SQL that lists them is made from it.
//!
//! Any number of rows go to the database as one JSON parameter, so one statement serves for all.

mod column;
mod writing;

use serde::Serialize;
use sqlx::{AnyConnection, AssertSqlSafe, any::AnyRow};

pub(crate) use self::{
    column::{Column, Unreadable},
    writing::{Unsent, assignments},
};
use crate::{
    Connection,
    connection::{Statement, json_rows},
    database::by_dialect,
};

/// A struct that `row!` has declared. It is serialised as an array of its columns.
pub(crate) trait Row: Serialize + Sized {
    /// The names, with commas between.
    const COLUMNS: &str;
    /// Each name, and whether its column holds a number.
    const FIELDS: &[(&str, bool)];

    fn read(row: &AnyRow) -> sqlx::Result<Self>;

    /// Reads the text of `Connection::gathered`.
    fn read_gathered(json: String) -> Result<Vec<Self>, Unreadable>;
}

/// A row of one table.
pub(crate) trait Table: Row {
    const NAME: &str;
}

/// A row of a table that has a primary key.
pub(crate) trait Keyed: Table {
    /// The columns of the key, with commas between.
    const KEY: &str;
}

/// Declares a struct whose fields are named as columns are. `in "table"` makes it a `Table`, and
/// `by "key"` after that makes it `Keyed`.
macro_rules! row {
    (
        $(#[$about:meta])*
        $visibility:vis struct $Name:ident $(in $table:literal $(by $key:literal)?)? {
            $($(#[$doc:meta])* $field:ident: $Type:ty,)+
        }
    ) => {
        $(#[$about])*
        $visibility struct $Name { $($(#[$doc])* pub $field: $Type,)+ }

        const _: () = {
            use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error as _};
            use $crate::rows::{Column, Unreadable};

            #[derive(Deserialize)]
            struct Stored { $($field: <$Type as Column>::Stored,)+ }

            #[derive(Deserialize)]
            struct Gathered { $($field: Option<Vec<<$Type as Column>::Stored>>,)+ }

            impl $crate::rows::Row for $Name {
                const COLUMNS: &str = stringify!($($field),+);
                const FIELDS: &[(&str, bool)] = &[$((stringify!($field), <$Type as Column>::IS_NUMBER),)+];

                fn read(row: &sqlx::any::AnyRow) -> sqlx::Result<$Name> {
                    Ok($Name { $($field: $crate::rows::get(row, stringify!($field))?,)+ })
                }

                fn read_gathered(json: String) -> Result<Vec<$Name>, Unreadable> {
                    let (columns, mut rows) = (serde_json::from_str::<Gathered>(&json)?, Vec::new());
                    $(let mut $field = columns.$field.into_iter().flatten();)+
                    while let ($(Some($field),)+) = ($($field.next(),)+) {
                        rows.push($Name { $($field: Column::load($field)?,)+ });
                    }
                    Ok(rows)
                }
            }

            $(impl $crate::rows::Table for $Name {
                const NAME: &str = $table;
            }

            $(impl $crate::rows::Keyed for $Name {
                const KEY: &str = $key;
            })?)?

            impl Serialize for $Name {
                fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                    use serde::ser::SerializeSeq;
                    let mut cells = serializer.serialize_seq(None)?;
                    $(cells.serialize_element(&self.$field.store())?;)+
                    cells.end()
                }
            }

            impl<'json> Deserialize<'json> for $Name {
                fn deserialize<D: Deserializer<'json>>(json: D) -> Result<$Name, D::Error> {
                    let stored = Stored::deserialize(json)?;
                    Ok($Name { $($field: Column::load(stored.$field).map_err(D::Error::custom)?,)+ })
                }
            }
        };
    };
}
pub(crate) use row;

/// A statement that was put together from this crate's own texts. Values are only ever bound.
pub(crate) fn sql(text: String) -> Statement {
    sqlx::query(AssertSqlSafe(text))
}

/// A query for whole rows of a table.
pub(crate) fn select<T: Table>(rest: &str) -> Statement {
    sql(format!("SELECT {} FROM {} {rest}", T::COLUMNS, T::NAME))
}

/// SQL for the rows in `$1`, as a table called `given`.
pub(crate) fn given<R: Row>(db: &AnyConnection) -> String {
    let cell = |(place, &(name, is_number)): (usize, &(&str, bool))| {
        let cast = if is_number { by_dialect(db, "", "::BIGINT") } else { "" };
        format!("(value ->> {place}){cast} AS {name}")
    };
    let cells: Vec<_> = R::FIELDS.iter().enumerate().map(cell).collect();
    let source = by_dialect(db, "jsonb_each($1)", "jsonb_array_elements($1::JSONB)");
    format!("(SELECT {} FROM {source}) AS given", cells.join(", "))
}

impl Connection {
    /// A statement in which `@given` stands for these rows.
    pub(crate) fn with_rows<R: Row>(&self, text: &str, rows: &[R]) -> Statement {
        sql(text.replace("@given", &given::<R>(&self.wire))).bind(json_rows(rows.iter()))
    }

    /// SQL for "is one of the values in `$1`".
    pub(crate) fn is_listed<T: Column>(&self) -> &'static str {
        let on_postgres = match T::IS_NUMBER {
            true => "= ANY (ARRAY(SELECT jsonb_array_elements($1::JSONB)::BIGINT))",
            false => "= ANY (ARRAY(SELECT jsonb_array_elements_text($1::JSONB)))",
        };
        self.pick("IN (SELECT value FROM jsonb_each($1))", on_postgres)
    }

    /// A statement in which `@listed` stands for "is one of these values".
    pub(crate) fn with_list<T: Column>(&self, text: &str, values: &[T]) -> Statement {
        sql(text.replace("@listed", self.is_listed::<T>())).bind(json_list(values))
    }

    /// SQL for an aggregate of rows as one JSON text, which costs far less than the rows would.
    /// It has an array for each column, since PostgreSQL is slow to build one for each row.
    pub(crate) fn gathered<R: Row>(&self) -> String {
        let (gather, array) =
            self.pick(("json_group_array", "json_array"), ("json_agg", "json_build_array"));
        let columns: Vec<_> =
            R::FIELDS.iter().map(|(name, _)| format!("{gather}({name})")).collect();
        format!("CAST({array}({}) AS TEXT)", columns.join(", "))
    }
}

fn json_list<T: Column>(values: &[T]) -> String {
    json_rows(values.iter().map(T::store))
}

/// Reads a column that holds JSON.
pub(crate) fn from_json<T: serde::de::DeserializeOwned>(
    row: &AnyRow,
    column: &str,
) -> sqlx::Result<T> {
    let json: String = sqlx::Row::try_get(row, column)?;
    serde_json::from_str(&json).map_err(|cause| sqlx::Error::Decode(cause.into()))
}

/// Reads one column.
pub(crate) fn get<T: Column>(row: &AnyRow, column: &str) -> sqlx::Result<T> {
    T::load(sqlx::Row::try_get(row, column)?).map_err(sqlx::Error::Decode)
}
