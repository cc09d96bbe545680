//! Which format a database is in, and bringing it up to date.

use std::sync::LazyLock;

use sqlx::{
    AnyConnection, Connection, SqlStr,
    migrate::{Migration, MigrationType, Migrator},
};

use crate::{StoreError, database::by_dialect, names::fill_name_shapes, pairs, tallies};

macro_rules! migration {
    ($name:literal) => {
        [
            $name,
            include_str!(concat!("../migrations/sqlite/", $name, ".sql")),
            include_str!(concat!("../migrations/postgres/", $name, ".sql")),
        ]
    };
}

/// Each migration's name and its SQL for SQLite and for PostgreSQL. The nth makes format n.
const MIGRATIONS: &[[&str; 3]] = &[
    migration!("0001_first_tables"),
    migration!("0002_terms_and_causes"),
    migration!("0003_meeting"),
    migration!("0004_tournaments"),
    migration!("0005_moderation"),
    migration!("0006_safety"),
    migration!("0007_scale"),
    migration!("0008_devices"),
    migration!("0009_schools"),
    migration!("0010_studies"),
];

static ON_SQLITE: LazyLock<Migrator> = LazyLock::new(|| migrator(1));
static ON_POSTGRES: LazyLock<Migrator> = LazyLock::new(|| migrator(2));

fn migrator(column: usize) -> Migrator {
    let migration = |(version, it): (i64, &[&'static str; 3])| {
        let sql = SqlStr::from_static(it[column]);
        Migration::new(version, it[0].into(), MigrationType::Simple, sql, false)
    };
    Migrator::with_migrations((1..).zip(MIGRATIONS).map(migration).collect())
}

/// Each migration's format and checksum, for SQLite and then for PostgreSQL.
pub fn migration_checksums() -> impl Iterator<Item = (i64, &'static [u8])> {
    ON_SQLITE.iter().chain(ON_POSTGRES.iter()).map(|it| (it.version, &*it.checksum))
}

/// Every table that a backup holds, each after those that it refers to.
pub const TABLES: &[&str] = &[
    "service_time",
    "classes",
    "players",
    "teachers",
    "pupils",
    "work",
    "name_tails",
    "held_names",
    "sign_ins",
    "guesses",
    "games",
    "live_states",
    "live_games",
    "seeks",
    "abandoners",
    "invitations",
    "progress",
    "own_games",
    "studies",
    "relations",
    "weeks",
    "push_key",
    "push_subscriptions",
    "tournaments",
    "participants",
    "boards",
    "site",
    "backups",
    "reports",
    "reported_studies",
    "staff_log",
    "screened_words",
    "long_jobs",
];

const MIGRATIONS_TABLE: &str = "_sqlx_migrations";

/// The tables that only running nodes need, and those that are worked out from the others.
pub const TRANSIENT_TABLES: &[&str] = &[
    "certificates",
    "set_up_link",
    "player_news",
    "timeline",
    "presence",
    "seats",
    "nodes",
    "tallies",
    "tally_changes",
    "pairs",
    "pair_window",
    MIGRATIONS_TABLE,
];

/// The format that this release writes.
pub fn latest() -> i64 {
    MIGRATIONS.len() as i64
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

/// Migrates to a format.
pub async fn migrate(db: &mut AnyConnection, to: i64) -> Result<(), StoreError> {
    Ok(migrations(db).run_direct(Some(to), db, false).await?)
}

/// Brings a database to the latest format, or leaves it as it was. `begin` starts a transaction
/// that runs alone, so nodes that start together migrate once.
pub async fn upgrade(db: &mut AnyConnection, begin: &'static str) -> Result<(), StoreError> {
    let mut tx = db.begin_with(begin).await?;
    complete(&mut tx).await?;
    Ok(tx.commit().await?)
}

/// Migrates to the latest format, and works out what is derived. It logs each step of a site that has rows.
pub async fn complete(db: &mut AnyConnection) -> Result<(), StoreError> {
    let from = version(db).await?;
    let report = |step: &str| (from > 0).then(|| tracing::info!("migrating: {step}"));
    for format in from + 1..=latest() {
        report(&format!("format {format} of {}", latest()));
        migrate(db, format).await?;
    }
    report("indexing the names");
    fill_name_shapes(db).await?;
    report("counting ranks and days");
    tallies::recount(db).await?;
    report("counting the pairs");
    pairs::recount(db).await?;
    // PostgreSQL would plan for empty tables until it next looked by itself.
    if from > 0 && by_dialect(db, false, true) {
        let analyse = format!("ANALYZE {}, tallies, pairs", TABLES.join(", "));
        sqlx::raw_sql(sqlx::AssertSqlSafe(analyse)).execute(db).await?;
    }
    Ok(())
}

fn migrations(db: &AnyConnection) -> &'static Migrator {
    by_dialect(db, &*ON_SQLITE, &*ON_POSTGRES)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_migration_file_is_listed() {
        for kind in ["sqlite", "postgres"] {
            let folder = format!("{}/migrations/{kind}", env!("CARGO_MANIFEST_DIR"));
            assert_eq!(std::fs::read_dir(folder).unwrap().count(), MIGRATIONS.len());
        }
    }

    #[test]
    fn no_table_is_left_out_of_backups_by_mistake() {
        for migration in ON_SQLITE.iter().chain(ON_POSTGRES.iter()) {
            let lines = migration.sql.as_str().lines().filter(|line| line.starts_with("CREATE"));
            for table in lines.filter_map(|line| line.split_once(" TABLE ")?.1.split(' ').next()) {
                assert!(TABLES.contains(&table) || TRANSIENT_TABLES.contains(&table), "{table}");
            }
        }
    }
}
