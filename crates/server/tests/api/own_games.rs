//! Games against Zen that were played on a device.

use futures_util::future::join_all;
use serde_json::{Value, json};

use crate::harness::{Answer, Match, PASSWORD, SECOND, Site, Visitor, profile, recorded_games};

/// The test site's time as it starts.
const NOW: &str = "2026-12-25T10:00:00.000Z";

/// A short game that the player resigned, with some fields changed.
fn resigned(key: &str, changed: Value) -> Value {
    let mut game = json!({
        "key": key, "opponent": "zen-calm", "side": "soldiers", "moves": ["b4-a5", "d6-e5"],
        "played_at": "2026-12-24T09:30:00.000Z", "winner": "t3rminators", "reason": "resigned",
    });
    game.as_object_mut().unwrap().extend(changed.as_object().unwrap().clone());
    game
}

async fn send(player: &Visitor, mut game: Value) -> Answer {
    game["owner"] = player.me().await["id"].take();
    player.post("/me/games", game).await
}

/// The player's whole list, read `limit` games at a time.
async fn listed(player: &Visitor, limit: usize) -> Vec<Value> {
    let (mut games, mut cursor) = (Vec::new(), String::new());
    loop {
        let page = player.get(&format!("/me/games?limit={limit}&cursor={cursor}")).await.json(200);
        games.extend(page["games"].as_array().unwrap().clone());
        let Some(next) = page["next"].as_str() else { return games };
        cursor = next.to_owned();
    }
}

async fn keys(player: &Visitor, limit: usize) -> Vec<Value> {
    listed(player, limit).await.into_iter().map(|mut game| game["key"].take()).collect()
}

/// Gives the only player who has a game so many more like it, with keys and times from 1 up.
async fn multiply(site: &Site, copies: usize) {
    site.run(&format!(
        "WITH RECURSIVE numbers (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM numbers WHERE n < {copies})
         INSERT INTO own_games SELECT player_id, CAST(n AS TEXT), n, 1, level, side, minutes, moves,
             winner, reason FROM own_games, numbers"
    ))
    .await;
}

#[tokio::test]
async fn a_game_comes_back_as_it_was_sent_to_its_player_alone_and_counts_for_nothing() {
    let site = Site::new().await;
    let (mita, robi) = (site.sign_up("mita").await, site.sign_up("robi").await);
    let games = [
        resigned("খেলা.1", json!({"minutes": 10, "reason": "time", "opponent": "zen-master"})),
        resigned("b", json!({"minutes": 30, "reason": "move-time", "side": "t3rminators"})),
        resigned("c", json!({"moves": []})),
    ];
    for game in games.iter().rev() {
        assert_eq!(send(&mita, game.clone()).await.json(201), *game);
    }
    assert_eq!(listed(&site.sign_in("mita").await, 20).await, games);
    assert_eq!(listed(&mita.program().await, 20).await, games);
    assert_eq!(robi.get("/me/games").await.json(200), json!({"games": [], "next": null}));
    assert_eq!(robi.get("/players/mita").await.json(200), profile("mita", 1000, [0; 3]));
    for route in ["/players/mita/games", "/recent-games"] {
        assert_eq!(robi.get(route).await.json(200)["games"], json!([]));
    }
}

#[tokio::test]
async fn the_board_decides_a_game_whatever_the_device_says() {
    let site = Site::new().await;
    let guest = site.guest().await;
    for reason in ["captured-all", "blocked", "repetition", "forty-turns"] {
        let is_wanted = |game: &Value| game["outcome"]["reason"] == reason;
        let recorded = recorded_games().into_iter().find(is_wanted).expect(reason);
        let mut moves: Vec<_> = recorded["moves"].as_str().unwrap().split(' ').collect();
        let silent = json!({"moves": moves, "winner": null, "reason": null});
        for (key, said) in [("silent", silent), ("wrong", json!({"moves": moves}))] {
            let kept = send(&guest, resigned(&format!("{key} {reason}"), said)).await.json(201);
            let outcome = json!({"winner": kept["winner"], "reason": kept["reason"]});
            assert_eq!(outcome, recorded["outcome"]);
        }
        moves.push("b4-a5");
        let played_on = send(&guest, resigned("more", json!({"moves": moves}))).await;
        played_on.is_problem(422, "illegal-move");
    }
}

#[tokio::test]
async fn an_illegal_unfinished_or_malformed_game_is_refused() {
    let site = Site::new().await;
    let guest = site.guest().await;
    for (changed, code) in [
        (json!({"moves": ["b4-a5", "b4-a5"]}), "illegal-move"),
        (json!({"moves": ["b4-a5 d6-e5"]}), "illegal-move"),
        (json!({"moves": "b4-a5"}), "invalid-body"),
        (json!({"winner": null}), "unfinished-game"),
        (json!({"reason": null}), "unfinished-game"),
        (json!({"reason": "captured-all"}), "unfinished-game"),
        (json!({"winner": null, "reason": "forty-turns"}), "unfinished-game"),
        (json!({"winner": null, "reason": "abandoned"}), "unfinished-game"),
        (json!({"reason": "bored"}), "invalid-body"),
        (json!({"minutes": 7}), "invalid-minutes"),
        (json!({"opponent": "mita"}), "invalid-body"),
        (json!({"key": ""}), "invalid-body"),
        (json!({"key": "a\0"}), "invalid-body"),
        (json!({"key": "a".repeat(65)}), "invalid-body"),
        (json!({"played_at": "2026-12-24"}), "invalid-body"),
        (json!({"played_at": "2026-12-24T09:30:00"}), "invalid-body"),
    ] {
        send(&guest, resigned("a", changed)).await.is_problem(422, code);
    }
    let refused = send(&guest, resigned("a", json!({"moves": ["b4-a5", "?"]}))).await.json(422);
    assert!(refused["detail"].as_str().unwrap().starts_with("moves[1]: "), "{refused}");
    assert_eq!(site.count("own_games").await, 0);
}

#[tokio::test]
async fn a_game_of_another_owner_is_refused() {
    let site = Site::new().await;
    let (mita, robi) = (site.guest().await, site.guest().await);
    for owner in [mita.me().await["id"].take(), json!("nobody")] {
        let game = resigned("a", json!({"owner": owner}));
        robi.post("/me/games", game).await.is_problem(409, "other-player");
    }
    assert_eq!(site.count("own_games").await, 0);
}

/// One key is sent through all of these at once, and then with another game.
async fn assert_kept_once(devices: &[Visitor]) {
    let game = resigned("a", json!({}));
    let all = devices.iter().cycle().take(8).map(|device| send(device, game.clone()));
    let mut statuses: Vec<_> = join_all(all).await.iter().map(|answer| answer.status).collect();
    statuses.sort();
    assert_eq!(statuses, [200, 200, 200, 200, 200, 200, 200, 201]);
    assert_eq!(send(&devices[0], resigned("a", json!({"moves": []}))).await.json(200), game);
    assert_eq!(listed(&devices[0], 20).await, [game]);
}

#[tokio::test(flavor = "multi_thread")]
async fn a_key_is_kept_once_for_each_player() {
    let site = Site::new().await;
    assert_kept_once(&[site.guest().await]).await;
    assert_kept_once(&[site.guest().await]).await;
}

#[tokio::test(flavor = "multi_thread")]
#[ignore = "needs scripts/with-services"]
async fn two_nodes_keep_a_key_once_and_lose_none_of_the_same_moment() {
    let one = Site::new().await;
    let (other, guest) = (one.another_node().await, one.guest().await);
    let devices = [other.receive(&guest), guest];
    assert_kept_once(&devices).await;
    let game = |number: usize| send(&devices[number % 2], resigned(&number.to_string(), json!({})));
    assert!(join_all((0..8).map(game)).await.iter().all(|answer| answer.status == 201));
    assert_eq!(listed(&devices[0], 2).await.len(), 9);
}

#[tokio::test]
async fn a_wrong_clock_loses_no_game_and_holds_none_at_the_top() {
    let site = Site::new().await;
    let guest = site.guest().await;
    for (key, sent, kept) in [
        ("far", "9999-12-31T23:59:59Z", NOW),
        ("ahead", "2031-01-01T00:00:00Z", NOW),
        ("reset", "1970-01-01T00:00:05+06:00", "1970-01-01T00:00:00.000Z"),
        ("dhaka", "2026-12-25T15:00:00.25+06:00", "2026-12-25T09:00:00.250Z"),
    ] {
        let game = send(&guest, resigned(key, json!({"played_at": sent}))).await.json(201);
        assert_eq!(game["played_at"], kept);
    }
    site.pass(SECOND).await;
    send(&guest, resigned("next", json!({"played_at": "2026-12-25T10:00:01Z"}))).await.json(201);
    for limit in [1, 2, 5] {
        assert_eq!(keys(&guest, limit).await, ["next", "ahead", "far", "dhaka", "reset"]);
    }
    guest.get("/me/games?cursor=x").await.is_problem(400, "invalid-query");
}

#[tokio::test]
async fn a_player_keeps_the_latest_thousand_and_downloads_them_all() {
    let site = Site::new().await;
    let (mita, robi) = (site.guest().await, site.guest().await);
    send(&mita, resigned("first", json!({}))).await.json(201);
    multiply(&site, 999).await;
    send(&robi, resigned("his", json!({"played_at": "1970-01-01T00:00:00Z"}))).await.json(201);
    send(&mita, resigned("last", json!({}))).await.json(201);
    let games = listed(&mita, 100).await;
    assert_eq!(games.len(), 1000);
    assert_eq!([0, 1, 999].map(|place| &games[place]["key"]), ["last", "first", "2"]);
    assert_eq!(keys(&robi, 20).await, ["his"]);

    let on_the_server = mita.challenge("zen-calm", "soldiers").await;
    let data = mita.get("/me/data").await.json(200);
    assert_eq!(data["own_games"], json!(games));
    assert_eq!(data["games"][0]["id"], on_the_server);
}

#[tokio::test]
async fn a_damaged_game_is_left_out_and_can_be_sent_again() {
    let site = Site::new().await;
    let guest = site.guest().await;
    for key in ["a", "b", "c"] {
        send(&guest, resigned(key, json!({}))).await.json(201);
    }
    site.run("UPDATE own_games SET level = 'dragon' WHERE key = 'b'").await;
    assert_eq!(keys(&guest, 1).await, ["c", "a"]);
    send(&guest, resigned("b", json!({}))).await.json(201);
    assert_eq!(keys(&guest, 1).await, ["b", "c", "a"]);
}

#[tokio::test]
async fn a_guests_games_come_into_their_account_and_are_erased_in_slices() {
    let site = Site::by_hand().await;
    let guest = site.guest().await;
    send(&guest, resigned("a", json!({}))).await.json(201);
    multiply(&site, 99).await;
    guest.post("/accounts", json!({"name": "mita", "password": PASSWORD})).await.json(201);
    let mita = site.sign_in("mita").await;
    assert_eq!(listed(&mita, 100).await.len(), 100);

    site.fail_updates("long_jobs", "TRUE").await;
    mita.post("/me/delete", json!({"password": PASSWORD})).await.is_problem(503, "unavailable");
    assert!((1..100).contains(&site.count("own_games").await));
    site.mend("long_jobs").await;
    site.server.tidy().await.unwrap();
    assert_eq!([site.count("own_games").await, site.count("long_jobs").await], [0, 0]);
}

#[tokio::test]
async fn an_expired_guests_games_go_even_if_a_game_keeps_their_seat() {
    let site = Site::new().await;
    let (mita, guest) = (site.sign_up("mita").await, site.guest().await);
    Match::by_invitation(&mita, &guest).await.finish().await;
    for player in [&mita, &guest] {
        send(player, resigned("a", json!({}))).await.json(201);
    }
    site.skip_days(32).await;
    assert_eq!([site.count("players").await, site.count("own_games").await], [2, 1]);
    assert_eq!(keys(&mita, 20).await, ["a"]);
}
