//! The face that a player chooses.

use serde_json::{Value, json};

use crate::harness::{Match, PASSWORD, Site};

#[tokio::test]
async fn a_face_shows_at_once_on_the_players_pages_and_in_their_game() {
    let site = Site::new().await;
    let game = site.pair().await;
    let Match { soldiers: player, t3rminators: opponent, id } = &game;
    let (mut page, mut board) = (player.open_page().await, opponent.watch(id).await);
    game.play("b4-a5").await;
    assert_eq!(player.choose_face("face-12").await["face"], "face-12");
    page.until("me", |me| me["face"] == "face-12").await;
    board.until("game", |game| game["soldiers"]["face"] == "face-12").await;
    let played_on = game.play("d6-e5").await;
    assert_eq!(played_on["soldiers"]["face"], "face-12");
    assert_eq!(played_on["t3rminators"]["face"], Value::Null);
    let profile = format!("/players/{}", player.name);
    assert_eq!(opponent.get(&profile).await.json(200)["face"], "face-12");

    player.choose_face("face-12").await;
    assert_eq!(game.state().await["version"], played_on["version"]);
    player.post("/me/face", json!({"face": null})).await.json(200);
    assert_eq!(game.state().await["soldiers"]["face"], Value::Null);
}

#[tokio::test]
async fn only_a_known_face_can_be_chosen_and_a_newer_releases_is_passed_on() {
    let site = Site::new().await;
    let mita = site.sign_up("mita").await;
    site.run("UPDATE players SET face = 'face-99'").await;
    for face in [json!("face-0"), json!("face-17"), json!("face-01"), json!(""), json!(1)] {
        mita.post("/me/face", json!({"face": face})).await.is_problem(422, "invalid-body");
    }
    mita.post("/me/face", json!({})).await.is_problem(422, "invalid-body");
    assert_eq!(mita.me().await["face"], "face-99");
    assert_eq!(mita.choose_face("face-16").await["face"], "face-16");
}

#[tokio::test]
async fn a_guests_face_comes_into_their_account_and_goes_with_it() {
    let site = Site::new().await;
    let (guest, host) = (site.guest().await, site.sign_up("host").await);
    guest.choose_face("face-3").await;
    let game = Match::by_invitation(&host, &guest).await;
    guest.post("/accounts", json!({"name": "mita", "password": PASSWORD})).await.json(201);
    let mita = site.sign_in("mita").await;
    assert_eq!(mita.get("/me/data").await.json(200)["profile"]["face"], "face-3");
    assert_eq!(mita.post("/me/delete", json!({"password": PASSWORD})).await.status, 204);
    assert!(!host.game(&game.id).await.to_string().contains("face-3"));
}
