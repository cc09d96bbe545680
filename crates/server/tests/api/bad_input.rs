//! Bad input of any kind gets a 4xx problem document, and changes nothing.

use reqwest::Method;
use serde_json::{Value, json};

use crate::harness::{Answer, Site};

#[tokio::test]
async fn every_route_with_a_body_refuses_bad_ones() {
    let site = Site::new().await;
    let game = site.pair().await;
    let before = (game.state().await, game.soldiers.me().await);
    let in_every_field = |value: &str| {
        let fields = ["name", "password", "opponent", "side", "minutes", "turn", "move"];
        format!("{{{}}}", fields.map(|field| format!("\"{field}\": {value}")).join(", "))
    };
    let deep = "[".repeat(4000) + &"]".repeat(4000);
    let malformed = [r#""\ud800""#, "1e999", &deep].map(in_every_field);
    let malformed = malformed.iter().map(String::as_bytes).chain([&b"{"[..], b"\0", b"\"\xff\""]);
    let invalid = ["99999999999999999999", "null", "0.5", "true", "[]"].map(in_every_field);
    let invalid = invalid.iter().map(String::as_str).chain(["null", "[]", r#"[0, "b4-a5"]"#]);
    let large = " ".repeat(65_535) + "{}";

    let json = "application/json; charset=utf-8";
    let mut cases = vec![
        (json, large.as_bytes(), 413, "body-too-large"),
        ("text/plain", b"{}", 415, "not-json"),
        ("application/x-www-form-urlencoded", b"minutes=15", 415, "not-json"),
    ];
    cases.extend(malformed.map(|body| (json, body, 400, "malformed-body")));
    cases.extend(invalid.map(|body| (json, body.as_bytes(), 422, "invalid-body")));
    for route in ["/accounts", "/sign-in", "/games", "/seeks", &format!("/games/{}/moves", game.id)]
    {
        for &(content_type, body, status, code) in &cases {
            println!("{route} {:.80}", String::from_utf8_lossy(body));
            let request = game.soldiers.api(Method::POST, route).body(body.to_vec());
            Answer::to(request.header("content-type", content_type)).await.is_problem(status, code);
        }
    }
    assert_eq!((game.state().await, game.soldiers.me().await), before);
}

#[tokio::test]
async fn values_outside_their_range_are_refused() {
    let site = Site::new().await;
    let game = site.pair().await;
    let mita = &game.soldiers;
    for minutes in [0, -15, 20, 256 + 15, i64::MAX] {
        mita.post("/seeks", json!({"minutes": minutes})).await.is_problem(422, "invalid-minutes");
        let game = json!({"opponent": "zen-calm", "side": "soldiers", "minutes": minutes});
        mita.post("/games", game).await.is_problem(422, "invalid-minutes");
    }
    for (opponent, side) in [("zen", "soldiers"), ("zen-calm", "white")] {
        let game = json!({"opponent": opponent, "side": side});
        mita.post("/games", game).await.is_problem(422, "invalid-body");
    }
    for turn in [-1, 1 << 32, i64::MAX, i64::MIN] {
        let body = json!({"turn": turn, "move": "b4-a5"});
        mita.post(&format!("/games/{}/moves", game.id), body).await.is_problem(409, "wrong-turn");
    }
}

#[tokio::test]
async fn bad_paths_queries_and_upgrades_are_refused() {
    let site = Site::new().await;
    let game = site.pair().await;
    for (route, status, code) in [
        ("", 404, "not-found"),
        ("/nothing", 404, "not-found"),
        ("/me/", 404, "not-found"),
        ("/games/AAAAAAAA", 404, "game-not-found"),
        ("/games/AAAAAAAA/record", 404, "game-not-found"),
        ("/games/AAAA%00AAA", 404, "game-not-found"),
        ("/games/1' OR '1'='1", 404, "game-not-found"),
        ("/games/%FF", 400, "invalid-path"),
        ("/players/%00", 404, "player-not-found"),
        ("/players/%25/games", 404, "player-not-found"),
        ("/players/%C3/games", 400, "invalid-path"),
        ("/players/mita/games?cursor=1.2", 400, "invalid-query"),
        ("/players/mita/games?cursor=%00", 400, "invalid-query"),
        ("/leaderboard?limit=0", 400, "invalid-query"),
        ("/leaderboard?limit=101", 400, "invalid-query"),
        ("/leaderboard?limit=-1", 400, "invalid-query"),
        ("/leaderboard?limit=99999999999999999999", 400, "invalid-query"),
        ("/leaderboard?limit=1&limit=2", 400, "invalid-query"),
        ("/leaderboard?cursor=1.1.1.99999999999", 400, "invalid-query"),
        ("/me/socket", 400, "not-a-socket"),
        (&format!("/games/{}/socket", game.id), 400, "not-a-socket"),
    ] {
        println!("{route}");
        game.soldiers.get(route).await.is_problem(status, code);
    }
    game.soldiers.play("AAAAAAAA", 0, "b4-a5").await.is_problem(404, "game-not-found");
    game.soldiers.resign("AAAAAAAA").await.is_problem(404, "game-not-found");
    let outside = Answer::to(game.soldiers.request(Method::POST, "/anything")).await;
    outside.is_problem(404, "not-found");
}

/// Walks the OpenAPI document, so a new route is covered without being named here.
#[tokio::test]
async fn every_described_route_answers_a_stranger_as_described_and_takes_no_other_method() {
    let site = Site::new().await;
    let (game, stranger) = (site.pair().await, site.stranger());
    let document = Answer::to(stranger.request(Method::GET, "/api/openapi.json")).await.json(200);
    assert_eq!(document, serde_json::from_str::<Value>(sholo_guti_server::openapi()).unwrap());
    let codes = document["components"]["schemas"]["Code"]["enum"].as_array().unwrap();
    let paths = document["paths"].as_object().unwrap();
    assert!(paths.contains_key("/api/v1/games/{id}/moves"));

    for (path, operations) in paths {
        let path = path.replace("{id}", &game.id).replace("{name}", "mita");
        for method in [Method::GET, Method::POST, Method::PUT, Method::DELETE] {
            println!("{method} {path}");
            let operation = &operations[method.as_str().to_lowercase()];
            let answer = Answer::to(stranger.request(method, &path)).await;
            if operation.is_null() {
                answer.is_problem(405, "method-not-allowed");
                assert_ne!(answer.header("allow"), "");
            } else if operation["security"].is_array() {
                answer.is_problem(401, "not-signed-in");
            } else if answer.status >= 400 {
                assert!(answer.status < 500 && codes.contains(&answer.json(answer.status)["code"]));
            } else {
                assert!(operation["responses"][answer.status.to_string()].is_object());
            }
        }
    }
}
