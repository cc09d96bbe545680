//! The backups that a node makes by itself, and on the operator's page.

use std::{
    fs,
    path::{Path, PathBuf},
};

use reqwest::Method;
use serde_json::{Value, json};
use sholo_guti_server::{
    BackupSettings, Database, Server, Simulated, Staff,
    backup::{back_up, replace, restore},
};
use tempfile::TempDir;

use crate::harness::{Answer, PASSWORD, SECOND, Site, new_database};

const BACKUPS: &str = "/moderation/backups";
const DOWNLOAD: &str = "/moderation/backups/download";
const FORMATS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/formats");

/// The files whose names hold this text, by date.
fn files(folder: &Path, part: &str) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).into_iter().flatten().map(Result::unwrap);
    let named = entries.filter(|entry| entry.file_name().to_str().unwrap().contains(part));
    let mut files: Vec<_> = named.map(|entry| entry.path()).collect();
    files.sort();
    files
}

async fn site_backing_up_to(folder: &Path) -> Site {
    Site::with(|config| {
        config.backups = Some(BackupSettings::in_folder(folder.into()));
        config.simulated = Some(Simulated::default());
    })
    .await
}

/// A site that was restored from the file.
async fn restored(file: &Path) -> (Site, TempDir) {
    let home = TempDir::new().unwrap();
    let database = new_database(home.path()).await;
    restore(&database, file).await.unwrap();
    (Site::with(|config| config.database = database).await, home)
}

async fn wait_minutes(site: &Site, minutes: i64) {
    site.jump(minutes * 60 * SECOND);
    site.jump_days(0).await;
}

#[tokio::test]
async fn the_first_backup_waits_for_a_player_and_is_then_kept_up_with_the_afternoon() {
    let folder = TempDir::new().unwrap();
    let site = site_backing_up_to(folder.path()).await;
    wait_minutes(&site, 0).await;
    assert_eq!(files(folder.path(), ""), [""; 0].map(PathBuf::from));

    let boss = site.staff("boss", Staff::Operator).await;
    assert_eq!(boss.overview().await["health"]["backed_up_at"], Value::Null);
    wait_minutes(&site, 0).await;
    assert_eq!(boss.get(BACKUPS).await.json(200)["latest"]["players"], 1);
    site.pair().await.finish().await;
    wait_minutes(&site, 5).await;
    let latest = boss.get(BACKUPS).await.json(200)["latest"].take();
    assert_eq!([&latest["players"], &latest["games"]], [3, 1]);
    assert_eq!(latest["made_at"], "2026-12-25T10:05:00.000Z");
    let [file] = &files(folder.path(), "")[..] else { panic!("one day has one backup") };
    restored(file).await.0.sign_in("mita").await;

    // One that somebody has removed is not counted on.
    fs::remove_file(file).unwrap();
    wait_minutes(&site, 0).await;
    assert_eq!(files(folder.path(), "-daily-").len(), 1);
}

#[tokio::test]
async fn a_week_of_daily_backups_is_kept_and_the_operators_own_files_are_left() {
    let home = TempDir::new().unwrap();
    let folder = home.path().join("new/backups");
    let site = site_backing_up_to(&folder).await;
    site.sign_up("mita").await;
    site.skip_days(0).await;
    back_up(&site.config.database, &folder.join("sholo-guti-2020-01-01-daily-mine.backup"))
        .await
        .unwrap();
    // The daily ones of an earlier release do not say whose they are.
    let nameless = Path::new(FORMATS).join("5/backup");
    fs::copy(&nameless, folder.join("sholo-guti-2020-01-02.backup")).unwrap();
    fs::copy(&nameless, &files(&folder, "2026-12-25")[0]).unwrap();
    for _ in 0..8 {
        site.skip_days(1).await;
    }
    let day = |file: &PathBuf| file.file_name().unwrap().to_str().unwrap()[16..21].to_owned();
    let days: Vec<_> = files(&folder, "").iter().map(day).collect();
    assert_eq!(days.join(" "), "01-01 01-02 12-25 12-27 12-28 12-29 12-30 12-31 01-01 01-02");
    assert_eq!(site.metric("backup_timestamp_seconds").await, 1_798_884_000.0);
}

#[tokio::test]
async fn a_stop_backs_up_what_has_changed_and_pushes_out_no_daily_backup() {
    let folder = TempDir::new().unwrap();
    let mut site = site_backing_up_to(folder.path()).await;
    site.guest().await;
    for _ in 0..7 {
        site.skip_days(1).await;
    }
    let dailies = files(folder.path(), "");
    site = site.restart(SECOND, &mut []).await;
    assert_eq!(files(folder.path(), ""), dailies);
    for pupil in 0..9 {
        site.sign_up(&format!("pupil{pupil}")).await;
        site = site.restart(SECOND, &mut []).await;
    }
    assert_eq!((files(folder.path(), "-daily-"), dailies.len()), (dailies, 7));
    let stops = files(folder.path(), "-stop-");
    assert_eq!(stops.len(), 3);
    restored(&stops[2]).await.0.sign_in("pupil8").await;
}

#[tokio::test]
async fn a_site_whose_database_was_lost_says_so_and_removes_none_of_its_backups() {
    let folder = TempDir::new().unwrap();
    let mut site = site_backing_up_to(folder.path()).await;
    site.pair().await.finish().await;
    for _ in 0..7 {
        site.skip_days(1).await;
    }
    assert_eq!(site.server.lost_site, None);
    site.config.database = new_database(site.folder.path()).await;
    site = site.restart(SECOND, &mut []).await;
    let good = files(folder.path(), "");
    let way_back = format!("sholo-guti restore --replace {}", good[6].display());
    assert!(site.server.lost_site.as_ref().unwrap().ends_with(&way_back));

    let mut boss = site.staff("boss", Staff::Operator).await;
    for _ in 0..40 {
        site.skip_days(1).await;
    }
    assert!(good.iter().all(|file| file.exists()));
    site = site.restart(SECOND, &mut [&mut boss]).await;
    assert!(site.server.lost_site.is_some());
    let shown = boss.get(BACKUPS).await.json(200);
    assert_eq!([&shown["found"]["players"], &shown["latest"]["players"]], [2, 1]);
    assert_eq!(shown["found"]["restore_command"], way_back);

    boss.post("/moderation/actions", json!({"action": "dismiss-backup"})).await.json(200);
    site = site.restart(SECOND, &mut [&mut boss]).await;
    assert_eq!(site.server.lost_site, None);
    assert_eq!(boss.get(BACKUPS).await.json(200)["found"], Value::Null);
    assert!(good.iter().all(|file| file.exists()));
}

#[tokio::test]
async fn two_sites_that_share_a_folder_are_both_backed_up() {
    let folder = TempDir::new().unwrap();
    let sites = [site_backing_up_to(folder.path()).await, site_backing_up_to(folder.path()).await];
    sites[0].sign_up("mita").await;
    sites[1].sign_up("robi").await;
    for site in sites.iter().cycle().take(18) {
        site.skip_days(1).await;
    }
    assert_eq!(files(folder.path(), "").len(), 14);
    let mut found = Vec::new();
    for file in files(folder.path(), "2027-01-03") {
        found.push(restored(&file).await.0.stranger().get("/players/robi").await.status);
    }
    found.sort();
    assert_eq!(found, [200, 404]);
}

#[tokio::test]
async fn a_copy_in_another_database_removes_none_of_the_sites_later_backups() {
    let folder = TempDir::new().unwrap();
    let mut site = site_backing_up_to(folder.path()).await;
    site.sign_up("mita").await;
    for _ in 0..3 {
        site.skip_days(1).await;
    }
    let before = files(folder.path(), "");
    site.config.database = new_database(site.folder.path()).await;
    restore(&site.config.database, &before[1]).await.unwrap();
    site = site.restart(SECOND, &mut []).await;
    for _ in 0..9 {
        site.skip_days(1).await;
    }
    assert_eq!([0, 1, 2].map(|day| before[day].exists()), [false, true, true]);
}

#[tokio::test]
async fn the_backups_that_a_restore_forgot_go_once_a_week_has_succeeded_them() {
    let folder = TempDir::new().unwrap();
    let site = site_backing_up_to(folder.path()).await;
    site.sign_up("mita").await;
    for _ in 0..3 {
        site.skip_days(1).await;
    }
    let (database, before) = (site.config.database.clone(), files(folder.path(), "-daily-"));
    let mine = ["keep.backup", "sholo-guti-2020-01-01-100000-before-restore-abc123.backup"];
    let mine = mine.map(|name| folder.path().join(name));
    fs::copy(&before[2], &mine[0]).unwrap();
    let go_back = async { replace(&database, &before[0], &mine[1]).await.map(drop).unwrap() };
    let site = site.restart_after(SECOND, go_back).await;
    for _ in 0..6 {
        site.skip_days(1).await;
    }
    assert!(before.iter().all(|file| file.exists()));
    site.skip_days(1).await;
    assert!(!before.iter().any(|file| file.exists()));
    assert!(mine.iter().all(|file| file.exists()));
}

#[tokio::test]
async fn the_way_out_of_damage_is_the_latest_backup_and_not_a_larger_site_that_was_there_before() {
    let (home, folder) = (TempDir::new().unwrap(), TempDir::new().unwrap());
    let (file, mut config) = (home.path().join("site.db"), None);
    for (backup, players) in [("old", 3), ("new", 1)] {
        let site = Site::with(|config| {
            (config.database, config.nats) = (Database::Sqlite(file.clone()), None)
        })
        .await;
        for _ in 0..players {
            site.guest().await;
        }
        back_up(&site.config.database, &folder.path().join(backup)).await.unwrap();
        config = Some(site.config.clone());
        site.server.stop().await;
        files(home.path(), "site.db").iter().for_each(|file| fs::remove_file(file).unwrap());
    }
    fs::write(&file, [7; 8192]).unwrap();
    let mut config = config.unwrap();
    config.backups = Some(BackupSettings::in_folder(folder.path().into()));
    let advice = Server::start(config).await.err().unwrap().to_string();
    assert!(advice.contains("players: 1, games: 0") && advice.ends_with("new"), "{advice}");
}

#[tokio::test]
async fn a_node_clears_no_failure_of_another_nodes_unless_it_has_just_started() {
    let folder = TempDir::new().unwrap();
    let mut site = site_backing_up_to(folder.path()).await;
    let mut boss = site.staff("boss", Staff::Operator).await;
    wait_minutes(&site, 0).await;
    site.run("UPDATE site SET backup_failure = 'full'").await;
    wait_minutes(&site, 5).await;
    assert_eq!(boss.overview().await["health"]["backup_failure"], "full");
    site = site.restart(SECOND, &mut [&mut boss]).await;
    wait_minutes(&site, 5).await;
    assert_eq!(boss.overview().await["health"]["backup_failure"], Value::Null);
}

#[tokio::test]
async fn backups_go_on_under_a_clock_that_jumps_both_ways() {
    let folder = TempDir::new().unwrap();
    let site = site_backing_up_to(folder.path()).await;
    site.guest().await;
    for days in [0, 400, -800] {
        site.jump_days(days).await;
    }
    site.sign_up("mita").await;
    site.jump_days(400).await;
    assert_eq!(files(folder.path(), "").len(), 4);
    site.sign_up("robi").await;
    wait_minutes(&site, 5).await;
    restored(&files(folder.path(), "2026-12-25-1005")[0]).await.0.sign_in("robi").await;
}

#[tokio::test]
async fn a_failure_removes_nothing_shows_on_the_page_and_in_the_metrics_and_is_tried_again() {
    let home = TempDir::new().unwrap();
    let (folder, away) = (home.path().join("backups"), home.path().join("away"));
    let site = site_backing_up_to(&folder).await;
    let boss = site.staff("boss", Staff::Operator).await;
    for _ in 0..7 {
        site.skip_days(1).await;
    }
    fs::rename(&folder, &away).unwrap();
    fs::write(&folder, "in the way").unwrap();
    site.skip_days(1).await;
    let health = boss.overview().await["health"].take();
    assert!(health["backup_failure"].as_str().unwrap().starts_with("cannot write the backup"));
    assert_eq!(health["backed_up_at"], "2027-01-01T10:00:00.000Z");
    assert_eq!(site.metric("backup_failing").await, 1.0);
    boss.post(BACKUPS, json!({})).await.is_problem(503, "backup-failed");

    fs::remove_file(&folder).unwrap();
    fs::rename(&away, &folder).unwrap();
    wait_minutes(&site, 5).await;
    assert_eq!(boss.overview().await["health"]["backup_failure"], Value::Null);
    assert_eq!((site.metric("backup_failing").await, files(&folder, "").len()), (0.0, 7));
    assert_eq!(files(&folder, "2027-01-02").len(), 1);
}

#[tokio::test]
async fn a_database_that_cannot_list_its_backups_neither_piles_them_up_nor_loses_track() {
    let folder = TempDir::new().unwrap();
    let site = site_backing_up_to(folder.path()).await;
    site.guest().await;
    site.fail_updates("site", "TRUE").await;
    for _ in 0..3 {
        site.jump(300 * SECOND);
        site.keep_time().await;
        site.server.tidy().await.unwrap_err();
    }
    assert_eq!(files(folder.path(), "").len(), 1);
    site.mend("site").await;
    wait_minutes(&site, 0).await;
    wait_minutes(&site, 0).await;
    assert_eq!((files(folder.path(), "").len(), site.count("backups").await), (1, 1));
}

#[tokio::test]
async fn the_operator_makes_one_now_and_downloads_it_with_the_password() {
    let folder = TempDir::new().unwrap();
    let site = site_backing_up_to(folder.path()).await;
    let boss = site.staff("boss", Staff::Operator).await;
    for _ in 0..4 {
        assert_eq!(boss.post(BACKUPS, json!({})).await.json(200)["latest"]["players"], 1);
    }
    assert_eq!(files(folder.path(), "-requested-").len(), 3);

    let helper = site.staff("helper", Staff::Moderator).await;
    let password = json!({"password": PASSWORD});
    helper.post(DOWNLOAD, password.clone()).await.is_problem(403, "rank-too-low");
    boss.post(DOWNLOAD, json!({"password": "a guess"})).await.is_problem(403, "wrong-password");
    let (file, download) = (site.folder.path().join("saved"), boss.post(DOWNLOAD, password).await);
    fs::write(&file, download.body).unwrap();
    restored(&file).await.0.sign_in("helper").await;
    let log = boss.overview().await["log"].take();
    assert_eq!([&log[0]["by"], &log[0]["action"]], ["boss", "download-backup"]);
    assert_eq!(log[1]["action"], "appoint");
    assert_eq!([&log[2]["by"], &log[2]["action"]], ["boss", "make-backup"]);
}

#[tokio::test]
async fn a_backup_is_downloaded_only_over_https_or_on_the_machine_itself() {
    let folder = TempDir::new().unwrap();
    for (public_url, proxy, status) in [
        ("https://guti.example", "127.0.0.1", 200),
        ("https://guti.example", "", 403),
        ("http://guti.example", "127.0.0.1", 403),
    ] {
        let site = Site::with(|config| {
            config.backups = Some(BackupSettings::in_folder(folder.path().into()));
            config.public_url = public_url.parse().ok();
            config.trusted_proxies = proxy.parse().unwrap();
        });
        let site = site.await;
        let boss = site.staff("boss", Staff::Operator).await;
        let request = boss.request(Method::POST, &format!("/api/v1{DOWNLOAD}"));
        let request = request.header("x-forwarded-for", "192.0.2.7");
        let answer = Answer::to(request.json(&json!({"password": PASSWORD}))).await;
        assert_eq!(answer.status, status, "{public_url} {proxy}");
    }
}

#[tokio::test]
#[ignore = "needs scripts/with-services"]
async fn nodes_keep_a_week_in_a_folder_that_they_share_and_in_one_of_their_own() {
    let [shared, apart] = [(); 2].map(|()| TempDir::new().unwrap());
    let mut first = site_backing_up_to(shared.path()).await;
    let second = first.another_node().await;
    first.config.backups = Some(BackupSettings::in_folder(apart.path().into()));
    let third = first.another_node().await;
    first.guest().await;
    for _ in 0..9 {
        first.jump_days(1).await;
        second.jump_days(0).await;
        third.jump_days(0).await;
    }
    assert_eq!([shared, apart].map(|folder| files(folder.path(), "").len()), [7, 7]);
}

#[tokio::test]
async fn no_database_is_migrated_without_a_backup_even_with_backups_off() {
    let (site, home) = (Site::by_hand().await, TempDir::new().unwrap());
    let (old, folder) = (home.path().join("old.db"), home.path().join("backups"));
    fs::copy(format!("{FORMATS}/5/sqlite.db"), &old).unwrap();
    let mut config = site.config.clone();
    (config.database, config.nats) = (Database::Sqlite(old.clone()), None);
    let off = |folder| BackupSettings { are_regular: false, ..BackupSettings::in_folder(folder) };
    for backups in [None, Some(off(old.join("no folder")))] {
        config.backups = backups;
        let refusal = Server::start(config.clone()).await.err().unwrap().to_string();
        assert!(refusal.ends_with("the database is not migrated without one"), "{refusal}");
    }
    config.backups = Some(off(folder.clone()));
    let server = Server::start(config.clone()).await.unwrap();
    server.tidy().await.unwrap();
    server.stop().await;
    assert_eq!(config.database.pending_format().await.unwrap(), None);
    let [file] = &files(&folder, "")[..] else { panic!("only the migration makes one") };
    let text = zstd::decode_all(&*fs::read(file).unwrap()).unwrap();
    assert!(text.starts_with(br#"{"format":"sholo-guti backup 1","schema":5}"#));
    restored(file).await.0.sign_in("lata").await;
}
