//! Profiles, histories and the leaderboard.

use serde_json::{Value, json};

use crate::harness::{Match, Site, Visitor, profile};

/// Follows `next` to the end.
async fn pages(reader: &Visitor, route: &str, list: &str, limit: usize) -> Vec<Vec<Value>> {
    let (mut pages, mut cursor) = (Vec::new(), Some(String::new()));
    while let Some(after) = cursor {
        let page = reader.get(&format!("{route}?limit={limit}&cursor={after}")).await.json(200);
        pages.push(page[list].as_array().unwrap().clone());
        cursor = page["next"].as_str().map(str::to_owned);
    }
    pages
}

async fn beat(winner: &Visitor, loser: &Visitor) -> String {
    let game = Match::between(winner, loser, 15).await;
    game.play("b4-a5 d6-e5").await;
    loser.resign(&game.id).await.json(200);
    game.id
}

#[tokio::test]
async fn a_history_is_paged_newest_first_and_keeps_the_ratings_of_its_day() {
    let site = Site::new().await;
    let (mita, robi) = (site.sign_up("Mita").await, site.sign_up("রবি").await);
    let mut ids = Vec::new();
    for side in ["soldiers", "t3rminators"] {
        ids.push(beat(&mita, &robi).await);
        site.pass(1).await;
        ids.push(mita.challenge("zen-calm", side).await);
        mita.resign(ids.last().unwrap()).await.json(200);
        site.pass(1).await;
    }
    ids.push(beat(&robi, &mita).await);
    ids.reverse();

    let pages = pages(&site.stranger(), "/players/mITA/games", "games", 2).await;
    assert_eq!(pages.iter().map(Vec::len).collect::<Vec<_>>(), [2, 2, 1]);
    let games = pages.concat();
    assert_eq!(games.iter().map(|game| game["id"].as_str().unwrap()).collect::<Vec<_>>(), ids);
    let her_rating = |game: &Value| {
        let side = if game["soldiers"]["name"] == "Mita" { "soldiers" } else { "t3rminators" };
        game[side]["rating"].clone()
    };
    assert_eq!(games.iter().map(her_rating).collect::<Vec<_>>(), [1012, 1012, 1006, 1006, 1000]);
    assert_eq!(
        site.stranger().get("/players/রবি").await.json(200),
        profile("রবি", 1000, [1, 0, 2])
    );
}

#[tokio::test]
async fn games_that_began_in_one_millisecond_are_each_listed_once() {
    let site = Site::new().await;
    let (mita, robi) = (site.sign_up("mita").await, site.sign_up("robi").await);
    for _ in 0..6 {
        beat(&mita, &robi).await;
    }
    let whole = pages(&mita, "/players/mita/games", "games", 6).await;
    assert_eq!((whole.len(), whole[0].len()), (1, 6));
    assert_eq!(pages(&mita, "/players/mita/games", "games", 1).await.concat(), whole[0]);
}

#[tokio::test]
async fn equal_ratings_share_a_rank_across_pages() {
    let site = Site::new().await;
    beat(&site.sign_up("winner").await, &site.sign_up("loser").await).await;
    for name in ["aa", "bb", "cc"] {
        site.sign_up(name).await;
    }
    let reader = site.stranger();
    let whole = pages(&reader, "/leaderboard", "players", 100).await.concat();
    let mut first = profile("winner", 1006, [1, 0, 0]);
    first["rank"] = 1.into();
    assert_eq!(whole[0], first);
    assert_eq!(whole.iter().map(|player| &player["rank"]).collect::<Vec<_>>(), [1, 2, 2, 2, 5]);
    assert_eq!(pages(&reader, "/leaderboard", "players", 2).await.concat(), whole);
}

#[tokio::test]
async fn live_games_are_listed_newest_first_until_they_end() {
    let site = Site::new().await;
    let older = site.pair().await;
    site.pass(1).await;
    let newer = Match::between(&site.sign_up("asha").await, &site.sign_up("babu").await, 10).await;
    let against_zen = older.soldiers.challenge("zen-calm", "soldiers").await;
    let list = async |query: &str| {
        let page = site.stranger().get(&format!("/games?{query}")).await.json(200);
        let ids = page["games"].as_array().unwrap().iter().map(|game| game["id"].clone());
        (ids.collect::<serde_json::Value>(), page["next"].as_str().map(str::to_owned))
    };
    let (first, next) = list("limit=1").await;
    assert_eq!(first, json!([newer.id]));
    assert_eq!(list(&format!("cursor={}", next.unwrap())).await, (json!([older.id]), None));
    assert_eq!(list("against=zen").await.0, json!([against_zen]));
    newer.finish().await;
    assert_eq!(list("against=person").await.0, json!([older.id]));
    site.stranger().get("/games?against=all").await.is_problem(400, "invalid-query");
}

#[tokio::test]
async fn the_rating_graph_and_the_download_cover_a_players_games() {
    let site = Site::new().await;
    let (mita, robi) = (site.sign_up("mita").await, site.sign_up("robi").await);
    let mut ratings = Vec::new();
    // More than the download reads at once.
    for round in 0..52 {
        site.jump(1);
        let game = Match::between(&mita, &robi, 15).await;
        if round % 8 == 0 {
            game.finish().await;
            ratings.push(mita.me().await["rating"].take());
        } else {
            mita.resign(&game.id).await.json(200);
        }
    }
    let graph = site.stranger().get("/players/Mita/ratings").await.json(200);
    let points = graph["points"].as_array().unwrap().iter().map(|point| point["rating"].clone());
    assert_eq!(points.collect::<Vec<_>>(), ratings);

    let download = site.stranger().get("/players/mita/records").await;
    assert!(download.header("content-disposition").starts_with("attachment"));
    let records = sholo_guti_rules::record::Reader::new(download.body.as_slice());
    let turns: Vec<_> = records.map(|record| record.unwrap().game().moves().len()).collect();
    assert_eq!(
        turns,
        (0..52).rev().map(|round| if round % 8 == 0 { 2 } else { 0 }).collect::<Vec<_>>()
    );
}
