//! `players`, `backup` and `restore`, beside a live server.

use serde_json::json;
use tempfile::TempDir;

use crate::node::{Node, command, refusal};

fn run(home: &TempDir, line: &str) -> String {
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

#[test]
fn a_mistyped_database_is_not_created() {
    let home = TempDir::new().unwrap();
    for words in [&["backup", "today"][..], &["players", "show", "mita"]] {
        let error = refusal(command(home.path()).args(words).args(["--database", "sqlite://a.db"]));
        assert!(error.contains("it does not exist"), "{error}");
    }
    assert_eq!(home.path().read_dir().unwrap().count(), 0);
}
