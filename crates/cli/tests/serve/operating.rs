//! `players`, `backup` and `restore`, beside a live server.

use std::fs::File;

use serde_json::json;
use sqlx::{AnyConnection, Connection};
use tempfile::TempDir;

use crate::node::{Node, command, refusal};

pub fn run(home: &TempDir, line: &str) -> String {
    let output = command(home.path()).args(line.split(' ')).output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

#[tokio::test]
async fn players_are_looked_up_renamed_banned_and_given_a_new_password() {
    let home = TempDir::new().unwrap();
    let node = Node::start(&mut command(home.path()));
    node.sign_up("mita").await;
    assert!(run(&home, "players show MITA").starts_with("name         mita\nrating       1000\n"));
    assert!(run(&home, "players rename mita মিতা").starts_with("name         মিতা\n"));
    assert!(run(&home, "players ban মিতা").contains("banned       since 2"));
    assert!(run(&home, "players unban মিতা").contains("banned       no"));
    let password = run(&home, "players reset-password মিতা");
    node.post("", "/sign-in", json!({"name": "মিতা", "password": password.trim()})).await;
    assert_eq!(run(&home, "players pairs --days 7").lines().count(), 1);
    let error = refusal(command(home.path()).args(["players", "ban", "mita"]));
    assert_eq!(error, "error: no player has the name \"mita\"\n");
}

#[tokio::test]
async fn a_live_game_goes_on_from_a_restored_backup() {
    let home = TempDir::new().unwrap();
    let node = Node::start(&mut command(home.path()));
    let (game, cookies) = node.pair().await;
    node.play(&cookies[0], &game, 0, "b4-a5").await;
    assert!(run(&home, "backup today").starts_with("Backed up"));
    assert!(refusal(command(home.path()).args(["restore", "today"])).contains("holds players"));
    run(&home, "restore today --database sqlite://new.db");
    let node = Node::start(command(home.path()).args(["--database", "sqlite://new.db"]));
    assert_eq!(node.play(&cookies[1], &game, 1, "d6-e5").await, 200);
}

#[tokio::test]
async fn a_damaged_game_is_logged_named_by_a_backup_and_cleared() {
    let home = TempDir::new().unwrap();
    let node = Node::start(&mut command(home.path()));
    let (game, _) = node.pair().await;
    let id = game.trim_start_matches("/games/");
    assert_eq!(run(&home, "games damaged"), "No game is damaged\n");
    sqlx::any::install_default_drivers();
    let data =
        if cfg!(target_os = "macos") { "Library/Application Support" } else { ".local/share" };
    let url = format!("sqlite://{}/{data}/sholo-guti/sholo-guti.db", home.path().display());
    let mut db = AnyConnection::connect(&url).await.unwrap();
    sqlx::query("UPDATE live_states SET moves = 'b4-a5 a1-a9'").execute(&mut db).await.unwrap();

    let damage = format!("game {id} cannot be read: ");
    assert_eq!(node.get("", "/games").await["games"], json!([]));
    node.log_with(&damage).await;
    let backup = command(home.path()).args(["backup", "today"]).output().unwrap();
    assert!(
        backup.status.success()
            && backup.stderr.starts_with(format!("warning: {damage}").as_bytes())
    );
    assert!(run(&home, "games damaged").starts_with(&damage));
    assert_eq!(
        run(&home, &format!("games clear {id}")),
        format!("Cleared game {id}; moves kept: 1\n")
    );
    assert_eq!(node.get("", &game).await["outcome"]["cause"], "damaged");
}

#[test]
fn a_backup_removes_what_a_killed_one_left_and_not_what_a_running_one_writes() {
    let home = TempDir::new().unwrap();
    drop(Node::start(&mut command(home.path())));
    let drafts =
        ["killed", "running"].map(|it| home.path().join(format!(".sholo-guti-draft-{it}")));
    let files = drafts.each_ref().map(|draft| File::create(draft).unwrap());
    files[1].lock().unwrap();
    run(&home, "backup today");
    assert_eq!(drafts.map(|draft| draft.exists()), [false, true]);
}

#[test]
fn a_mistyped_database_is_not_created() {
    let home = TempDir::new().unwrap();
    for words in [&["backup", "today"][..], &["players", "show", "mita"]] {
        let error = refusal(command(home.path()).args(words).args(["--database", "sqlite://a.db"]));
        assert!(error.contains("it does not exist"), "{error}");
    }
    assert_eq!(home.path().read_dir().unwrap().count(), 0);
}

#[tokio::test]
async fn a_players_data_is_printed_and_their_account_is_deleted() {
    let home = TempDir::new().unwrap();
    let node = Node::start(&mut command(home.path()));
    node.sign_up("mita").await;
    let data: serde_json::Value = serde_json::from_str(&run(&home, "players export mita")).unwrap();
    assert_eq!([&data["me"]["name"], &data["staff_log"][0]["action"]], ["mita", "export"]);
    let teacher = node.sign_up("didi").await;
    node.post(&teacher, "/classes", json!({"name": "Seven", "pupils": ["Lina"]})).await;
    assert!(run(&home, "players pupils lin").ends_with("\tSeven\tdidi\n"));
    assert_eq!(
        run(&home, "players delete didi"),
        "Deleted: didi\nDeleted with them: the class Seven; pupils: 1\n"
    );
    assert_eq!(run(&home, "players delete mita"), "Deleted: mita\n");
    let error = refusal(command(home.path()).args(["players", "export", "mita"]));
    assert_eq!(error, "error: no player has the name \"mita\"\n");
}
