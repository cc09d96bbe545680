//! However a game starts, the same things are checked and the same things follow.

use reqwest::Method;
use serde_json::{Value, json};

use crate::harness::{Answer, Match, PASSWORD, SECOND, Site, Visitor, outcome_by};

/// For each way to start a game between two who have just played, the route that both post to.
async fn routes(played: &Match) -> [(&'static str, String); 3] {
    [
        ("seek", "/seeks".to_owned()),
        ("invitation", format!("{}/ready", played.soldiers.invite(15).await)),
        ("rematch", format!("/games/{}/rematch", played.id)),
    ]
}

async fn finished_game(site: &Site) -> Match {
    let game = site.pair().await;
    game.finish().await;
    game
}

async fn playing(player: &Visitor) -> Vec<String> {
    serde_json::from_value(player.me().await["playing"].take()).unwrap()
}

#[tokio::test]
async fn every_start_calls_off_zen_for_whoever_asks_and_ends_all_other_waiting() {
    let site = Site::new().await;
    let (played, host) = (finished_game(&site).await, site.guest().await);
    let (first, second) = (&played.soldiers, &played.t3rminators);
    let elsewhere = host.invite(10).await;
    for (origin, route) in routes(&played).await {
        let mut against_zen = Vec::new();
        for player in [first, second] {
            against_zen.push(player.challenge("zen-calm", "soldiers").await);
        }
        second.seek(60).await;
        second.ready(&elsewhere).await.json(200);
        first.post(&route, json!({"leave_zen": true})).await.json(200);
        second.post(&route, json!({})).await.json(200);

        let [game] = playing(first).await.try_into().unwrap();
        assert_eq!(playing(second).await, [&*game, &against_zen[1]], "{origin}");
        let called_off = first.game(&against_zen[0]).await;
        assert_eq!(called_off["outcome"], outcome_by("called-off", None, "abandoned"));
        assert_eq!(second.me().await["seek"], Value::Null);
        assert_eq!(host.get(&elsewhere).await.json(200)["friend"], Value::Null);
        let stored = format!("games WHERE id = '{game}' AND origin = '{origin}' AND rated = 1");
        assert_eq!(site.count(&stored).await, 1);
        for id in [&game, &against_zen[1]] {
            second.resign(id).await.json(200);
        }
    }
}

#[tokio::test]
async fn no_game_starts_with_a_player_who_was_banned_deleted_or_signed_out_while_waiting() {
    for way in 0..3 {
        for fate in ["banned", "deleted", "signed out", "banned behind the server's back"] {
            let site = Site::new().await;
            let played = finished_game(&site).await;
            let (gone, (origin, route)) = (&played.soldiers, &routes(&played).await[way]);
            gone.post(route, json!({})).await.json(200);
            match fate {
                "banned" => site.operator().await.ban(&gone.name).await.unwrap(),
                "deleted" => drop(gone.post("/me/delete", json!({"password": PASSWORD})).await),
                "signed out" => drop(gone.post("/sign-out-everywhere", json!({})).await),
                _ => {
                    site.run(&format!(
                        "UPDATE players SET banned_at = 1 WHERE name = '{}'",
                        gone.name
                    ))
                    .await
                }
            }
            played.t3rminators.post(route, json!({})).await;
            assert_eq!(site.count("games").await, 1, "{origin}, {fate}");
        }
    }
}

#[tokio::test]
async fn a_declined_rematch_can_be_offered_only_by_the_player_who_declined() {
    let site = Site::new().await;
    let mut game = finished_game(&site).await;
    let route = format!("/games/{}/rematch", game.id);
    game.soldiers.post(&route, json!({})).await.json(200);
    let declined =
        json!({"offered_by": null, "expires_ms": null, "game": null, "declined": ["soldiers"]});
    assert_eq!(game.t3rminators.delete(&route).await.json(200)["rematch"], declined);
    let _site = site.restart(0, &mut [&mut game.soldiers, &mut game.t3rminators]).await;
    assert_eq!(game.state().await["rematch"], declined);
    game.soldiers.post(&route, json!({})).await.is_problem(409, "rematch-declined");
    game.t3rminators.post(&route, json!({})).await.json(200);
    assert!(game.soldiers.post(&route, json!({})).await.json(200)["rematch"]["game"].is_string());
}

#[tokio::test]
async fn a_page_hears_of_an_offer_or_a_ready_friend_and_of_their_lapsing() {
    let site = Site::new().await;
    let game = finished_game(&site).await;
    let (mut page, [_, (_, ready), (_, rematch)]) =
        (game.soldiers.open_page().await, routes(&game).await);
    game.t3rminators.post(&rematch, json!({})).await.json(200);
    game.t3rminators.post(&ready, json!({})).await.json(200);
    let me = page.until("me", |me| me["invitation"]["friend"].is_string()).await;
    assert_eq!(me["rematch"], json!({"game": game.id, "from": game.t3rminators.name}));
    assert_eq!(game.t3rminators.me().await.get("rematch"), None);
    site.pass(8 * SECOND).await;
    page.until("me", |me| me["invitation"]["friend"].is_null() && me["rematch"].is_object()).await;
    site.pass(112 * SECOND).await;
    page.until("me", |me| me.get("rematch").is_none()).await;
}

#[tokio::test]
async fn ready_and_rematch_ignore_a_body_that_is_no_json_object() {
    let site = Site::new().await;
    let game = finished_game(&site).await;
    for (_, route) in &routes(&game).await[1..] {
        for body in ["", "null", "[]", "ready=yes"] {
            Answer::to(game.soldiers.api(Method::POST, route).body(body)).await.json(200);
        }
        game.soldiers.post(route, json!({"leave_zen": 1})).await.is_problem(422, "invalid-body");
    }
}
