//! Seeks and pairing.

use std::{collections::HashMap, time::Duration};

use futures_util::future::join_all;
use reqwest::Method;
use serde_json::{Value, json};

use crate::harness::{Answer, Match, SECOND, Site};

fn counts(lobby: &Value) -> Vec<i64> {
    let queues = lobby["waiting"].as_array().unwrap();
    assert_eq!(queues.iter().map(|queue| &queue["minutes"]).collect::<Vec<_>>(), [10, 15, 30, 60]);
    queues.iter().map(|queue| queue["count"].as_i64().unwrap()).collect()
}

async fn waiting(site: &Site) -> Vec<i64> {
    counts(&site.stranger().get("/lobby").await.json(200))
}

#[tokio::test]
async fn people_are_paired_by_minutes_and_the_waiting_page_hears_of_it() {
    let site = Site::new().await;
    let (mita, robi) = (site.sign_up("mita").await, site.sign_up("robi").await);
    let mut page = mita.open_page().await;
    assert_eq!(counts(&page.next("lobby").await), [0, 0, 0, 0]);

    let unstated = Answer::to(mita.api(Method::POST, "/seeks")).await;
    assert_eq!(unstated.json(200), json!({"game": null}));
    assert_eq!(page.next("me").await["seek"], json!({"minutes": 15}));
    assert!(robi.seek(30).await.is_null());
    assert_eq!(counts(&page.next("lobby").await), [0, 0, 1, 0], "her own seek is left out");
    assert_eq!(waiting(&site).await, [0, 1, 1, 0]);

    let game = robi.seek(15).await;
    let paired = json!({"id": mita.me().await["id"], "name": "mita", "rating": 1000, "playing": [game["id"]], "seek": null, "guest": false, "face": null, "nickname": null, "invitation": null, "computer": false, "challenges": []});
    assert_eq!(page.next("me").await, paired);
    assert_eq!(waiting(&site).await, [0, 0, 0, 0]);
}

#[tokio::test]
async fn chance_decides_the_sides() {
    let site = Site::new().await;
    let (mita, robi) = (site.sign_up("mita").await, site.sign_up("robi").await);
    let mut firsts = Vec::new();
    for _ in 0..40 {
        let game = Match::between(&mita, &robi, 15).await;
        mita.resign(&game.id).await.json(200);
        firsts.push(game.soldiers.name);
    }
    assert!(firsts.contains(&mita.name) && firsts.contains(&robi.name));
}

#[tokio::test]
async fn a_seek_returns_the_game_until_that_player_has_moved() {
    let site = Site::new().await;
    let game = site.pair().await;
    game.soldiers.withdraw().await;
    assert_eq!(game.soldiers.seek(60).await["id"], game.id);
    game.play("b4-a5").await;
    game.soldiers.post("/seeks", json!({})).await.is_problem(409, "already-playing");
    assert_eq!(game.t3rminators.seek(15).await["id"], game.id);
    game.play("d6-e5").await;
    game.t3rminators.post("/seeks", json!({})).await.is_problem(409, "already-playing");
    assert_eq!(waiting(&site).await, [0, 0, 0, 0]);

    game.soldiers.resign(&game.id).await.json(200);
    assert!(game.soldiers.seek(15).await.is_null());
}

#[tokio::test(flavor = "multi_thread")]
async fn nobody_is_paired_twice_or_with_themselves_however_seeks_race() {
    let site = Site::new().await;
    let names: Vec<_> = (0..9).map(|number| format!("player {number}")).collect();
    let players = join_all(names.iter().map(|name| site.sign_up(name))).await;
    // Each has four tabs, which ask for two clocks.
    let tabs = [10, 30, 10, 30].into_iter();
    join_all(tabs.flat_map(|minutes| players.iter().map(move |player| player.seek(minutes)))).await;
    join_all(players.iter().map(|player| player.seek(10))).await;

    let mut games = HashMap::<String, usize>::new();
    for player in &players {
        let me = player.me().await;
        let history = player.get(&format!("/players/{}/games", player.name)).await.json(200);
        match history["games"].as_array().unwrap().as_slice() {
            [] => assert_eq!(me["seek"]["minutes"], 10),
            [game] => {
                assert_eq!((&me["playing"], &me["seek"]), (&json!([game["id"]]), &Value::Null));
                *games.entry(game["id"].to_string()).or_default() += 1;
            }
            more => panic!("{} has {} games", player.name, more.len()),
        }
    }
    assert_eq!(games.into_values().collect::<Vec<_>>(), [2; 4]);
}

#[tokio::test]
async fn a_cancelled_seek_starts_no_game() {
    let site = Site::new().await;
    let (mita, robi) = (site.sign_up("mita").await, site.sign_up("robi").await);
    let mut page = mita.open_page().await;
    mita.seek(15).await;
    page.until("me", |me| me["seek"].is_object()).await;
    mita.withdraw().await;
    assert!(page.next("me").await["seek"].is_null());
    site.pass(10 * SECOND).await;
    assert!(robi.seek(15).await.is_null());
}

#[tokio::test(flavor = "multi_thread")]
async fn a_cancellation_that_races_a_pairing_leaves_one_game_or_none() {
    let site = Site::new().await;
    let (mita, robi) = (site.sign_up("mita").await, site.sign_up("robi").await);
    for _ in 0..20 {
        mita.seek(15).await;
        let cancel = async {
            mita.withdraw().await;
            mita.me().await
        };
        // Whatever she sees once the cancellation is answered is final.
        let (me, game) = tokio::join!(cancel, robi.seek(15));
        assert_eq!((&me["playing"][0], &me["seek"]), (&game["id"], &Value::Null));
        match game["id"].as_str() {
            Some(id) => drop(mita.resign(id).await.json(200)),
            None => robi.withdraw().await,
        }
    }
}

#[tokio::test]
async fn a_seek_lapses_fifteen_seconds_after_its_last_renewal() {
    let site = Site::new().await;
    let (mita, robi) = (site.sign_up("mita").await, site.sign_up("robi").await);
    mita.seek(15).await;
    site.pass(10 * SECOND).await;
    mita.seek(15).await;
    site.pass(15 * SECOND - 1).await;
    assert_eq!(waiting(&site).await, [0, 1, 0, 0]);
    // It has lapsed whether or not the sweep has removed it.
    site.jump(1);
    assert!(robi.seek(15).await.is_null());
    assert!(mita.me().await["seek"].is_null());
}

#[tokio::test]
async fn an_open_page_keeps_a_seek_alive_and_the_last_to_close_withdraws_it() {
    let site = Site::new().await;
    let (mita, robi) = (site.sign_up("mita").await, site.sign_up("robi").await);
    let (first_tab, second_tab) = (mita.open_page().await, mita.open_page().await);
    mita.seek(15).await;
    first_tab.close().await;
    site.pass(100 * SECOND).await;
    assert_eq!(waiting(&site).await, [0, 1, 0, 0]);
    second_tab.close().await;
    assert!(robi.seek(15).await.is_null());
}

#[tokio::test]
async fn a_page_that_is_killed_or_goes_silent_loses_its_seek() {
    let site = Site::with(|config| config.socket_heartbeat = Duration::from_millis(500)).await;
    let (mita, robi) = (site.sign_up("mita").await, site.sign_up("robi").await);
    let watcher = site.sign_up("watcher").await;
    mita.seek(10).await;
    robi.seek(30).await;
    site.keep_time().await;
    // Only a socket that is read answers pings.
    let (mut watching, killed) = (watcher.open_page().await, mita.open_page().await);
    drop(killed);
    watching.until("lobby", |lobby| counts(lobby) == [0, 0, 1, 0]).await;
    let _silent = robi.open_page().await;
    watching.until("lobby", |lobby| counts(lobby) == [0, 0, 0, 0]).await;
}

#[tokio::test]
async fn a_seek_outlasts_a_restart() {
    let site = Site::new().await;
    let (mut mita, mut robi) = (site.sign_up("mita").await, site.sign_up("robi").await);
    let page = mita.open_page().await;
    mita.seek(15).await;
    let _site = site.restart(600 * SECOND, &mut [&mut mita, &mut robi]).await;
    assert_eq!(page.closed().await, Some(1012));
    assert!(robi.seek(15).await.is_object());
}
