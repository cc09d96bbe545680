//! Which format a database is in, and bringing it up to date.

use sqlx::{AnyConnection, migrate::Migrator};

use super::{StoreError, database::by_dialect};

static ON_SQLITE: Migrator = sqlx::migrate!("migrations/sqlite");
static ON_POSTGRES: Migrator = sqlx::migrate!("migrations/postgres");

/// Every table that a backup holds, each after those that it refers to.
pub const TABLES: [&str; 9] = [
    "service_time",
    "players",
    "sign_ins",
    "guesses",
    "games",
    "live_games",
    "seeks",
    "abandoners",
    "invitations",
];

const MIGRATIONS_TABLE: &str = "_sqlx_migrations";

/// The others.
pub const PASSING_TABLES: [&str; 4] = ["player_news", "seats", "nodes", MIGRATIONS_TABLE];

/// The format that this release writes.
pub fn latest() -> i64 {
    ON_SQLITE.iter().map(|migration| migration.version).max().unwrap_or(0)
}

pub async fn tables(db: &mut AnyConnection) -> sqlx::Result<Vec<String>> {
    let names = by_dialect(
        db,
        "SELECT name FROM sqlite_schema WHERE type = 'table' AND name <> 'sqlite_sequence'",
        "SELECT tablename::TEXT FROM pg_tables WHERE schemaname = current_schema()",
    );
    sqlx::query_scalar(names).fetch_all(db).await
}

/// The database's format, or 0 if it is empty. It only reads.
pub async fn version(db: &mut AnyConnection) -> Result<i64, StoreError> {
    let tables = tables(db).await?;
    if !tables.iter().any(|table| table == MIGRATIONS_TABLE) {
        return if tables.is_empty() { Ok(0) } else { Err(StoreError::Foreign) };
    }
    let applied = sqlx::query_as("SELECT version, checksum FROM _sqlx_migrations ORDER BY version");
    let applied: Vec<(i64, Vec<u8>)> = applied.fetch_all(&mut *db).await?;
    for (version, checksum) in &applied {
        match migrations(db).iter().find(|migration| migration.version == *version) {
            None => return Err(StoreError::Newer),
            Some(ours) if *ours.checksum != **checksum => return Err(StoreError::Foreign),
            Some(_) => {}
        }
    }
    Ok(applied.last().map_or(0, |(version, _)| *version))
}

/// On PostgreSQL, sqlx holds a lock meanwhile, so nodes that start together migrate once.
pub async fn migrate(db: &mut AnyConnection, to: i64) -> Result<(), StoreError> {
    Ok(migrations(db).run_direct(Some(to), db, false).await?)
}

fn migrations(db: &AnyConnection) -> &'static Migrator {
    by_dialect(db, &ON_SQLITE, &ON_POSTGRES)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn both_databases_have_the_same_formats() {
        let formats = |all: &Migrator| all.iter().map(|it| it.version).collect::<Vec<_>>();
        assert_eq!(formats(&ON_SQLITE), formats(&ON_POSTGRES));
    }

    #[test]
    fn no_table_is_left_out_of_backups_by_mistake() {
        for migration in ON_SQLITE.iter().chain(ON_POSTGRES.iter()) {
            let lines = migration.sql.as_str().lines().filter(|line| line.starts_with("CREATE"));
            for table in lines.filter_map(|line| line.split_once(" TABLE ")?.1.split(' ').next()) {
                assert!(TABLES.contains(&table) || PASSING_TABLES.contains(&table), "{table}");
            }
        }
    }
}
