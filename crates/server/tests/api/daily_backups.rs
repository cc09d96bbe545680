//! The backups that a node makes by itself.

use std::{fs, path::Path};

use serde_json::Value;
use sholo_guti_server::{Database, Server, Simulated, Staff, backup::restore};
use tempfile::TempDir;

use crate::harness::{SECOND, Site};

fn files(folder: &Path) -> Vec<String> {
    let mut names: Vec<_> = fs::read_dir(folder)
        .unwrap()
        .map(|it| it.unwrap().file_name().into_string().unwrap())
        .collect();
    names.sort();
    names
}

async fn site_backing_up_to(folder: &Path) -> Site {
    Site::with(|config| {
        (config.backups, config.simulated) = (Some(folder.into()), Some(Simulated::default()))
    })
    .await
}

#[tokio::test]
async fn a_week_of_daily_backups_is_kept_and_the_operators_own_files_are_left() {
    let home = TempDir::new().unwrap();
    let folder = home.path().join("new/backups");
    let site = site_backing_up_to(&folder).await;
    site.sign_up("mita").await;
    site.skip_days(0).await;
    fs::write(folder.join("sholo-guti-2020-01-01-mine.backup"), "mine").unwrap();
    for _ in 0..8 {
        site.skip_days(1).await;
    }
    let kept = files(&folder);
    assert_eq!(kept[..2], ["sholo-guti-2020-01-01-mine.backup", "sholo-guti-2026-12-27.backup"]);
    assert_eq!((kept.len(), &*kept[7]), (8, "sholo-guti-2027-01-02.backup"));
    assert!(
        restore(&Database::Sqlite(home.path().join("copy.db")), &folder.join(&kept[7]))
            .await
            .unwrap()
            > 1
    );
    assert_eq!(site.metric("backup_timestamp_seconds").await, 1_798_884_000.0);
}

#[tokio::test]
async fn a_failure_removes_nothing_shows_on_the_page_and_in_the_metrics_and_is_tried_again() {
    let folder = TempDir::new().unwrap();
    let site = site_backing_up_to(folder.path()).await;
    let boss = site.staff("boss", Staff::Operator).await;
    for _ in 0..7 {
        site.skip_days(1).await;
    }
    let in_the_way = folder.path().join("sholo-guti-2027-01-02.backup");
    fs::create_dir(&in_the_way).unwrap();
    site.skip_days(1).await;
    let health = boss.overview().await["health"].take();
    assert!(health["backup_failure"].as_str().unwrap().starts_with("cannot write the backup"));
    assert_eq!(health["backed_up_at"], "2027-01-01T10:00:00.000Z");
    assert_eq!((site.metric("backup_failing").await, files(folder.path()).len()), (1.0, 8));

    fs::remove_dir(&in_the_way).unwrap();
    // One that was cut short is made again.
    fs::write(
        &in_the_way,
        &fs::read(folder.path().join("sholo-guti-2027-01-01.backup")).unwrap()[..50],
    )
    .unwrap();
    site.jump(900 * SECOND);
    site.skip_days(0).await;
    assert_eq!(boss.overview().await["health"]["backup_failure"], Value::Null);
    assert_eq!((site.metric("backup_failing").await, files(folder.path()).len()), (0.0, 7));
    assert!(fs::metadata(in_the_way).unwrap().len() > 50);
}

#[tokio::test]
async fn no_database_is_migrated_without_a_backup() {
    let (site, home) = (Site::by_hand().await, TempDir::new().unwrap());
    let old = home.path().join("old.db");
    fs::copy(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/formats/1/sqlite.db"), &old).unwrap();
    let mut config = site.config.clone();
    (config.database, config.nats) = (Database::Sqlite(old.clone()), None);
    let format = config.database.pending_format().await.unwrap().unwrap();

    config.backups = Some(old.join("no folder"));
    let refusal = Server::start(config.clone()).await.err().unwrap().to_string();
    assert!(refusal.ends_with("the database is not migrated without one"), "{refusal}");
    config.backups = None;
    Server::start(config.clone()).await.unwrap().stop().await;
    assert_eq!(config.database.pending_format().await.unwrap(), None);
    let backup =
        fs::read(home.path().join(format!("old.db.2026-12-25-before-format-{format}.backup")))
            .unwrap();
    assert!(
        zstd::decode_all(&*backup)
            .unwrap()
            .starts_with(br#"{"format":"sholo-guti backup 1","schema":1}"#)
    );
}
