//! Which games the bot takes.

use serde_json::json;

use crate::{
    node::eventually,
    site::{Site, ZEN, turn},
};

#[tokio::test]
async fn it_is_listed_plays_a_challenge_to_the_end_and_accepts_a_rematch() {
    let site = Site::start().await;
    let _bot = site.start_bot(ZEN).await;
    eventually(async || site.is_bot_listed().await).await;

    let route = site.start_game().await;
    let game = site.play(&route, 1000).await;
    assert_eq!(game[game["outcome"]["winner"].as_str().unwrap()]["name"], "robo", "{game}");

    site.node.post(&site.person, &format!("{route}/rematch"), json!({})).await;
    eventually(async || site.node.get("", &route).await["rematch"]["game"].is_string()).await;
    let rematch = site.node.get("", &route).await["rematch"]["game"].take();
    assert!(turn(&site.play(&format!("/games/{}", rematch.as_str().unwrap()), 2).await) >= 4);
}

#[tokio::test]
async fn a_challenger_who_is_away_holds_up_nobody_and_one_who_waits_is_next() {
    let site = Site::start().await;
    let (away, next) = (site.node.sign_up("robi").await, site.node.sign_up("tuli").await);
    site.challenge(&away).await;
    let _bot = site.start_bot(ZEN).await;
    let first = site.start_game().await;

    let challenge = site.challenge(&next).await;
    let waiting = site.node.post(&next, &format!("{challenge}/ready"), json!({})).await;
    assert!(waiting["game"].is_null());
    site.resign(&site.person, &first).await;
    site.wait_on(&next, &challenge).await;
}

#[tokio::test]
async fn it_is_ready_first_for_a_new_challenge_and_takes_that_back_when_it_stops() {
    let site = Site::start().await;
    let mut bot = site.start_bot(ZEN).await;
    let challenge = site.challenge(&site.person).await;
    eventually(async || site.node.get("", &challenge).await["friend"]["name"] == "robo").await;

    assert!(bot.stop_with("INT").await.success());
    assert!(site.node.get("", &challenge).await["friend"].is_null());
    eventually(async || !site.is_bot_listed().await).await;
}

#[tokio::test]
async fn it_leaves_its_game_running_when_it_stops_and_takes_it_up_when_it_starts() {
    let site = Site::start().await;
    let mut bot = site.start_bot(ZEN).await;
    let route = site.start_game().await;
    let game = site.play(&route, 1).await;
    assert!(bot.stop_with("TERM").await.success());
    site.make_move(&route, &game).await;

    let _bot = site.start_bot(ZEN).await;
    assert_eq!(turn(&site.play(&route, 1).await), turn(&game) + 4);
}
