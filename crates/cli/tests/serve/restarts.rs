//! Nothing acknowledged is lost, however the server is stopped.

use std::{
    fs,
    time::{Duration, Instant},
};

use serde_json::{Value, json};
use tempfile::TempDir;
use tokio::time::{sleep, timeout};

use crate::node::{Node, command};

fn route(game: &Value) -> String {
    format!("/games/{}", game["id"].as_str().unwrap())
}

#[tokio::test]
async fn a_game_goes_on_after_each_kill_and_the_outage_costs_no_time() {
    let home = TempDir::new().unwrap();
    let start = || Node::start(&mut command(home.path()));
    let mut node = start();
    let mut cookies = [node.sign_up("mita").await, node.sign_up("robi").await];
    node.post(&cookies[0], "/seeks", json!({})).await;
    let game = node.post(&cookies[1], "/seeks", json!({})).await["game"].take();
    if game["soldiers"]["name"] == "robi" {
        cookies.reverse();
    }

    let outage = Duration::from_millis(400);
    for (turn, path) in "b4-a5 d6-e5 a5-b4 e5-d6 b4-a5 d6-e5 a5-b4 e5-d6".split(' ').enumerate() {
        let sent = Instant::now();
        let body = json!({"turn": turn, "move": path});
        let acknowledged = node.post(&cookies[turn % 2], &(route(&game) + "/moves"), body).await;
        drop(node);
        sleep(outage).await;
        node = start();

        let found = node.get("", &route(&game)).await;
        for field in ["version", "moves", "outcome"] {
            assert_eq!(found[field], acknowledged[field]);
        }
        // However slow this machine is, the turn has cost no more than the time it was served.
        if let Some(left) = found["clock"]["move_ms"].as_u64() {
            let spent = if turn == 0 { 60_000 } else { 120_000 } - left;
            assert!(u128::from(spent) <= (sent.elapsed() - outage).as_millis() + 2);
        }
    }
    assert_eq!(node.get(&cookies[0], "/me").await["rating"], 1006);
    assert_eq!(node.get(&cookies[1], "/me").await["rating"], 997);
}

#[tokio::test]
async fn zen_moves_after_a_kill_in_the_middle_of_its_turn() {
    let home = TempDir::new().unwrap();
    let node = Node::start(&mut command(home.path()));
    let cookie = node.sign_up("mita").await;
    let game = json!({"opponent": "zen-master", "side": "t3rminators"});
    let game = node.post(&cookie, "/games", game).await;
    drop(node);

    let node = Node::start(&mut command(home.path()));
    let moved = async {
        while node.get("", &route(&game)).await["moves"] == json!([]) {
            sleep(Duration::from_millis(50)).await;
        }
    };
    timeout(Duration::from_secs(30), moved).await.expect("Zen never moved");
}

#[tokio::test]
async fn a_signal_stops_it_in_order_and_leaves_one_whole_file() {
    let home = TempDir::new().unwrap();
    let start = || Node::start(command(home.path()).args(["--database", "sqlite://guti.db"]));
    for signal in ["TERM", "INT"] {
        let node = start();
        let cookie = node.sign_up(signal).await;
        assert_eq!(node.stop_with(signal).code(), Some(0));
        let files = fs::read_dir(home.path()).unwrap().map(|file| file.unwrap().file_name());
        assert_eq!(files.collect::<Vec<_>>(), ["guti.db"]);
        assert_eq!(start().get(&cookie, "/me").await["name"], signal);
    }
}
