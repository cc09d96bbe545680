//! A migration is all or nothing, has a backup before it, and never runs under a live server.

use std::{
    fs::{self, File},
    path::{Path, PathBuf},
    process::Command,
    time::Duration,
};

use sholo_guti_load::Services;
use sholo_guti_server::backup::check;
use sqlx::{AnyConnection, AssertSqlSafe, Connection, migrate::Migrator};
use tempfile::TempDir;
use tokio::time::sleep;

use crate::node::{Node, command, eventually, refusal};

const PLAYERS: u64 = 5000;

/// A site as the first release left it.
struct OldSite {
    home: TempDir,
    url: String,
    services: Option<Services>,
}

impl OldSite {
    async fn on_sqlite() -> OldSite {
        let home = TempDir::new().unwrap();
        let url = format!("sqlite://{}/old.db?mode=rwc", home.path().display());
        OldSite { home, url, services: None }.filled("sqlite").await
    }

    async fn on_postgres() -> OldSite {
        let services = Services::new().unwrap();
        let (home, url) = (TempDir::new().unwrap(), services.postgres.clone());
        OldSite { home, url, services: Some(services) }.filled("postgres").await
    }

    async fn filled(self, kind: &str) -> OldSite {
        let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../store/migrations").join(kind);
        let migrations = Migrator::new(folder).await.unwrap();
        migrations.run_direct(Some(1), &mut self.connect().await, false).await.unwrap();
        self.run(&format!(
            "WITH RECURSIVE counted (n) AS (SELECT 1 UNION SELECT n + 1 FROM counted WHERE n < {PLAYERS})
             INSERT INTO players (id, name, name_key, membership, rating, created_at)
             SELECT n, 'pupil' || n, 'pupil' || n, 'account', 1000, 0 FROM counted"
        ))
        .await;
        self
    }

    async fn connect(&self) -> AnyConnection {
        sqlx::any::install_default_drivers();
        AnyConnection::connect(&self.url).await.unwrap()
    }

    async fn run(&self, sql: &str) {
        sqlx::raw_sql(AssertSqlSafe(sql)).execute(&mut self.connect().await).await.unwrap();
    }

    async fn format(&self) -> i64 {
        let read = sqlx::query_scalar("SELECT MAX(version) FROM _sqlx_migrations");
        read.fetch_one(&mut self.connect().await).await.unwrap()
    }

    fn command(&self) -> Command {
        let mut command = command(self.home.path());
        command.env("GUTI_DATABASE", &self.url);
        command.envs(self.services.iter().map(|services| ("GUTI_NATS", &services.nats)));
        command
    }

    /// The files with this in their names, where backups go when no folder is given.
    fn backups(&self, part: &str) -> Vec<PathBuf> {
        let data = if self.services.is_some() { ".local/share/sholo-guti" } else { "" };
        let files = fs::read_dir(self.home.path().join(data).join("backups")).into_iter().flatten();
        let files = files.map(|file| file.unwrap().path());
        files.filter(|file| file.file_name().unwrap().to_str().unwrap().contains(part)).collect()
    }

    fn assert_backups_are_whole(&self) {
        for file in self.backups(".backup") {
            assert!(check(File::open(file).unwrap()).unwrap().players >= PLAYERS);
        }
    }

    /// Kills the server at a random moment of a backup that it is about to make.
    async fn kill_in_backup(&self, node: Node, drafts_before: &[PathBuf]) {
        let is_new = |draft: &PathBuf| !drafts_before.contains(draft);
        let made = self.backups(".backup");
        eventually(async || {
            self.backups("draft").iter().any(is_new) || self.backups(".backup") != made
        })
        .await;
        sleep(Duration::from_millis(rand::random_range(0..100))).await;
        drop(node);
        self.assert_backups_are_whole();
    }
}

async fn kills_leave_a_way_back(site: OldSite) {
    site.kill_in_backup(Node::spawn(&mut site.command()), &[]).await;
    assert_eq!(site.format().await, 1);

    // Each kill comes later than the last, until one comes too late.
    let (mut within_ms, mut kills, mut first) = (40, 0, None);
    while site.format().await == 1 {
        let node = Node::spawn(&mut site.command());
        node.log_with("will now be migrated").await;
        sleep(Duration::from_millis(rand::random_range(within_ms / 4..within_ms))).await;
        drop(node);
        (within_ms, kills) = (within_ms * 3, kills + 1);
        let kept = site.backups("before-format");
        assert!(first.get_or_insert(kept.clone()) == &kept, "{kept:?}");
    }
    assert!(kills > 1, "no kill came during the migration");
    assert_eq!(site.format().await, 10);

    for round in 0..3 {
        let node = Node::start(&mut site.command());
        node.sign_up(&format!("late{round}")).await;
        let drafts = site.backups("draft");
        node.signal("TERM");
        site.kill_in_backup(node, &drafts).await;
    }
    let node = Node::start(&mut site.command());
    node.get("", "/players/late2").await;
    node.stop_with("TERM");
    assert_eq!(site.backups("draft"), [""; 0].map(PathBuf::from));

    let mut restore = site.command();
    let restored = restore.args(["restore", "--replace"]).arg(&first.unwrap()[0]).output().unwrap();
    assert!(String::from_utf8(restored.stdout).unwrap().contains("Players: 5000;"));
    Node::start(&mut site.command()).get("", "/players/pupil5000").await;
}

#[tokio::test]
async fn kills_during_a_migration_or_a_backup_leave_a_way_back_on_sqlite() {
    kills_leave_a_way_back(OldSite::on_sqlite().await).await;
}

#[tokio::test]
#[ignore = "needs scripts/with-services"]
async fn kills_during_a_migration_or_a_backup_leave_a_way_back_on_postgres() {
    kills_leave_a_way_back(OldSite::on_postgres().await).await;
}

async fn failure_changes_nothing(site: OldSite) {
    // The third format makes this table.
    site.run("CREATE TABLE relations (id BIGINT)").await;
    for _ in 0..2 {
        let output = site.command().output().unwrap();
        let log = String::from_utf8(output.stderr).unwrap();
        assert!(!output.status.success() && log.contains("which is as it was"), "{log}");
        assert_eq!((site.format().await, site.backups("before-format").len()), (1, 1));
    }
    // What was played since is in another backup, and the first stays.
    site.run("UPDATE players SET rating = 1006 WHERE id = 1; DROP TABLE relations").await;
    assert_eq!(Node::start(&mut site.command()).get("", "/players/pupil1").await["rating"], 1006);
    assert_eq!(site.backups("before-format").len(), 2);
}

#[tokio::test]
async fn a_migration_that_fails_half_way_changes_nothing_on_sqlite() {
    failure_changes_nothing(OldSite::on_sqlite().await).await;
}

#[tokio::test]
#[ignore = "needs scripts/with-services"]
async fn a_migration_that_fails_half_way_changes_nothing_on_postgres() {
    failure_changes_nothing(OldSite::on_postgres().await).await;
}

#[tokio::test]
async fn another_command_refuses_an_older_database_and_backup_reads_it_as_it_is() {
    let site = OldSite::on_sqlite().await;
    for words in ["players show pupil1", "games damaged", "words list", "tournaments weekly"] {
        let error = refusal(site.command().args(words.split(' ')));
        assert!(error.contains("start this one's, which backs it up and upgrades it"), "{error}");
    }
    let output = site.command().args(["backup", "today"]).output().unwrap();
    assert!(String::from_utf8(output.stdout).unwrap().ends_with("Players: 5000; games: 0\n"));
    assert_eq!(site.format().await, 1);
}

#[tokio::test]
async fn an_sqlite_file_is_not_migrated_under_an_older_server() {
    let site = OldSite::on_sqlite().await;
    let lock = File::create(site.home.path().join("old.db-lock")).unwrap();
    lock.lock().unwrap();
    assert!(refusal(&mut site.command()).contains("a server is using it"));
    drop(lock);

    // The first release took no lock, and shows itself only by its heartbeats.
    let mut serve = site.command();
    let start = tokio::task::spawn_blocking(move || refusal(&mut serve));
    eventually(async || {
        site.run("UPDATE service_time SET heartbeat_at = heartbeat_at + 1").await;
        start.is_finished()
    })
    .await;
    assert!(start.await.unwrap().contains("a server is using it"));
    assert_eq!(site.format().await, 1);
}

#[tokio::test]
#[ignore = "needs scripts/with-services"]
async fn postgres_is_migrated_once_by_nodes_that_start_together_and_not_under_an_older_one() {
    let site = OldSite::on_postgres().await;
    let mut older = site.connect().await;
    sqlx::raw_sql("SELECT pg_advisory_lock_shared(16002, 0)").execute(&mut older).await.unwrap();
    assert!(refusal(&mut site.command()).contains("a server is using it"));
    assert_eq!(site.format().await, 1);
    older.close().await.unwrap();

    let mut nodes = [(); 3].map(|()| Node::spawn(&mut site.command()));
    assert!(nodes.iter_mut().all(|node| node.line().contains("is ready")));
    assert_eq!(site.backups("before-format").len(), 1);
}
