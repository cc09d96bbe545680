//! The examples in the manual that need a running server.

use std::process::Command;

use tempfile::TempDir;

use crate::node::{Node, command};

#[test]
fn the_first_game_of_the_api_page_is_played_and_its_record_printed() {
    let home = TempDir::new().unwrap();
    let node = Node::start(&mut command(home.path()));
    let (_, rest) = include_str!("../../../../docs/api.md").split_once("```sh\n").unwrap();
    let script = rest.split("```").next().unwrap().replace("http://127.0.0.1:8080", &node.url);
    let mut shell = Command::new("sh");
    shell.args(["-ec", &script]).current_dir(home.path()).env("no_proxy", "127.0.0.1");
    let printed = String::from_utf8(shell.output().unwrap().stdout).unwrap();
    assert!(printed.contains("\"mita\"]") && printed.contains("1. c4-c5"), "{printed}");
}
