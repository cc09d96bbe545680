//! What sockets send, and when they end.

use std::time::Duration;

use futures_util::SinkExt;
use reqwest::Method;
use serde_json::json;
use tokio_tungstenite::tungstenite::Message;

use crate::harness::{SECOND, Site, outcome};

#[tokio::test]
async fn a_spectator_gets_the_game_at_once_and_after_every_change() {
    let site = Site::new().await;
    let game = site.pair().await;
    game.play("b4-a5").await;
    let mut socket = site.stranger().watch(&game.id).await;
    assert_eq!(socket.message().await, Ok(json!({"type": "game", "game": game.state().await})));
    for path in ["d6-e5", "a5-b4"] {
        let played = game.play(path).await;
        assert_eq!(socket.next("game").await, played);
    }
    // A move sent again is no change.
    game.soldiers.play(&game.id, 2, "a5-b4").await.json(200);
    site.pass(120 * SECOND).await;
    assert_eq!(socket.next("game").await["outcome"], outcome(Some("soldiers"), "move-time"));
}

#[tokio::test]
async fn a_page_hears_of_the_end_and_the_new_rating() {
    let site = Site::new().await;
    let game = site.pair().await;
    let mut page = game.t3rminators.open_page().await;
    game.play("b4-a5").await;
    game.soldiers.resign(&game.id).await.json(200);
    let me = page.next("me").await;
    assert_eq!((&me["rating"], &me["playing"]), (&json!(1006), &json!([])));
}

#[tokio::test]
async fn a_move_reaches_the_opponent_though_its_sender_hung_up() {
    let site = Site::new().await;
    let game = site.pair().await;
    let mut socket = game.t3rminators.watch(&game.id).await;
    socket.next("game").await;
    let lock = site.lock_all().await;

    let request = game.soldiers.api(Method::POST, &format!("/games/{}/moves", game.id));
    let request = request.json(&json!({"turn": 0, "move": "b4-a5"}));
    // It is not acknowledged while it cannot be stored.
    assert!(request.timeout(Duration::from_secs(1)).send().await.unwrap_err().is_timeout());
    assert_eq!(game.state().await["moves"], json!([]));
    drop(lock);
    assert_eq!(socket.next("game").await["moves"], json!(["b4-a5"]));
}

#[tokio::test]
async fn both_sockets_send_heartbeats() {
    let site = Site::with(|config| config.socket_heartbeat = Duration::from_millis(200)).await;
    let game = site.pair().await;
    game.soldiers.open_page().await.next("heartbeat").await;
    let mut socket = game.soldiers.watch(&game.id).await;
    socket.next("presence").await;
    assert_eq!(socket.message().await, Ok(json!({"type": "heartbeat"})));
}

#[tokio::test]
async fn what_a_client_sends_is_ignored_and_a_large_frame_ends_its_socket() {
    let site = Site::new().await;
    let game = site.pair().await;
    let mut socket = game.soldiers.watch(&game.id).await;
    socket.next("game").await;
    socket.0.send(Message::text(r#"{"turn": 0, "move": "a4-a5"}"#)).await.unwrap();
    game.play("b4-a5").await;
    assert_eq!(socket.next("game").await["moves"], json!(["b4-a5"]));
    socket.0.send(Message::binary(vec![0; 1025])).await.unwrap();
    assert!(socket.message().await.is_err());
}

#[tokio::test]
async fn a_socket_needs_its_game_or_its_player() {
    let site = Site::new().await;
    assert_eq!(site.stranger().try_socket("/me/socket", None).await.err(), Some(401));
    assert_eq!(site.stranger().try_socket("/games/AAAAAAAA/socket", None).await.err(), Some(404));
}

#[tokio::test]
async fn a_flood_of_pings_ends_its_socket() {
    let site = Site::new().await;
    let mut socket = site.stranger().watch(&site.pair().await.id).await;
    for _ in 0..250 {
        let _ = socket.0.send(Message::Ping(vec![0; 100].into())).await;
    }
    socket.closed().await;
}
