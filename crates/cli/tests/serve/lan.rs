//! Serving a classroom's network.

use futures_util::future::join_all;
use reqwest::Method;
use serde_json::json;
use tempfile::TempDir;

use crate::node::{Node, command, refusal};

#[tokio::test]
async fn forty_pupils_behind_one_address_come_in_and_play_with_no_refusal() {
    let home = TempDir::new().unwrap();
    let mut node = Node::start(command(home.path()).arg("--lan"));
    let host = node.url.strip_prefix("http://").unwrap().split(':').next().unwrap().to_owned();
    match node.get("", "/site").await["local_address"].as_str() {
        Some(address) => {
            assert!(address == host && !address.starts_with("127."), "{address}");
            let printed = [node.line(), node.line(), node.line(), node.line(), node.line()];
            assert!(printed[1].ends_with(&node.url) && printed[4].contains('█'), "{printed:?}");
        }
        None => assert!(node.line().starts_with("This machine is on no network")),
    }

    let teacher = node.sign_up("teacher").await;
    let made = node.post(&teacher, "/tournaments", json!({"name": "Class 7"})).await;
    let (route, node) = (&format!("/tournaments/{}", made["id"].as_str().unwrap()), &node);
    let come = async |number| {
        let guest = node.request(Method::POST, "/api/v1/guests").header("origin", &node.url);
        let answer = guest.send().await.unwrap().error_for_status().unwrap();
        let cookie = answer.headers()["set-cookie"].to_str().unwrap().to_owned();
        node.post(&cookie, "/tournaments/codes", json!({"code": made["code"]})).await;
        node.post(&cookie, &format!("{route}/join"), json!({"name": format!("Roll {number}")}))
            .await;
        cookie
    };
    let pupils = join_all((1..=40).map(come)).await;
    let started = node.post(&teacher, &format!("{route}/rounds"), json!({"round": 1})).await;
    let boards = started["rounds"][0]["pairings"].as_array().unwrap();
    assert_eq!(boards.len(), 20);
    for board in boards {
        for (turn, (side, path)) in
            [("soldiers", "b4-a5"), ("t3rminators", "d6-e5")].into_iter().enumerate()
        {
            let number: usize = board[side].as_str().unwrap()["Roll ".len()..].parse().unwrap();
            let game = format!("/games/{}", board["game"].as_str().unwrap());
            assert_eq!(node.play(&pupils[number - 1], &game, turn, path).await, 200);
        }
    }
}

#[test]
fn every_address_is_never_printed_as_the_one_to_open() {
    let home = TempDir::new().unwrap();
    let node = Node::start(command(home.path()).args(["--listen", "0.0.0.0:0"]));
    assert!(!node.url.contains("//0.0.0.0"), "{}", node.url);
    assert!(
        refusal(command(home.path()).args(["--lan", "--domain", "a.example"]))
            .contains("without --domain")
    );
}
