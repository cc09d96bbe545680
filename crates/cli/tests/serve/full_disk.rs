//! A disk that takes no more. A limit on the size of files does that without root.

use std::process::Command;

use serde_json::json;
use tempfile::TempDir;

use crate::node::{Node, command_through, eventually};

fn limit_files(node: &Node, bytes: &str) {
    let flags = [format!("--pid={}", node.id()), format!("--fsize={bytes}:")];
    assert!(Command::new("prlimit").args(flags).status().unwrap().success());
}

#[tokio::test]
async fn a_full_disk_gives_503_and_a_log_line_and_play_resumes_without_a_restart() {
    let home = TempDir::new().unwrap();
    // With the signal ignored, a write past the limit just fails.
    let ignoring = ["sh", "-c", "trap '' XFSZ; exec \"$0\""];
    let node = Node::start(&mut command_through(&ignoring, home.path()));
    let (game, cookies) = node.pair().await;
    limit_files(&node, "0");
    assert_eq!(node.play(&cookies[0], &game, 0, "b4-a5").await, 503);
    node.log_with("the heartbeat fails: disk I/O error").await;
    assert_eq!(node.health().await, 503);
    node.log_with("a request failed in the database: disk I/O error").await;

    limit_files(&node, "unlimited");
    eventually(async || node.health().await == 200).await;
    assert_eq!(node.play(&cookies[0], &game, 0, "a4-a5").await, 200);
    assert_eq!(node.get("", &game).await["moves"], json!(["a4-a5"]));
    node.log_with("the heartbeat works again").await;
}
