//! A player's games by opponent, side and result.

use serde_json::json;

use crate::harness::{Class, Match, PASSWORD, Site, Visitor};

/// The ids of every page's games, and how many pages there were.
async fn listed(by: &Visitor, name: &str, query: &str) -> (Vec<String>, usize) {
    let (mut ids, mut cursor) = (Vec::new(), String::new());
    for pages in 1.. {
        let page =
            by.get(&format!("/players/{name}/games?{query}&cursor={cursor}")).await.json(200);
        let games = page["games"].as_array().unwrap();
        ids.extend(games.iter().map(|game| game["id"].as_str().unwrap().to_owned()));
        let Some(next) = page["next"].as_str() else { return (ids, pages) };
        cursor = next.to_owned();
    }
    unreachable!()
}

#[tokio::test]
async fn games_are_listed_by_opponent_side_and_result_a_page_at_a_time() {
    let site = Site::new().await;
    let (mita, robi, tuli) =
        (site.sign_up("mita").await, site.sign_up("robi").await, site.sign_up("tuli").await);
    let mut games = Vec::new();
    for (other, winner) in [(&robi, &mita), (&robi, &robi), (&tuli, &mita), (&tuli, &tuli)] {
        let game = Match::by_invitation(&mita, other).await;
        game.won_after(4, winner).await;
        games.push((game.id.clone(), game.soldiers.name == "mita"));
        site.jump(1);
    }
    let draw = &games[3].0;
    site.run(&format!(
        "UPDATE games SET winner = NULL, reason = 'forty-turns' WHERE id = '{draw}'"
    ))
    .await;
    let abandoned = Match::by_invitation(&mita, &robi).await;
    robi.resign(&abandoned.id).await.json(200);
    games.push((abandoned.id.clone(), abandoned.soldiers.name == "mita"));
    site.jump(1);
    games.push((mita.challenge("zen-calm", "soldiers").await, true));

    let as_side = |side| Vec::from_iter((0..6).rev().filter(|&at| games[at].1 == side));
    for (query, expected) in [
        ("opponent=ROBI", vec![4, 1, 0]),
        ("opponent=zen", vec![5]),
        ("opponent=zen-calm", vec![5]),
        ("opponent=zen-fox", vec![]),
        ("result=win", vec![2, 0]),
        ("result=loss", vec![1]),
        ("result=draw", vec![3]),
        ("result=win&opponent=tuli", vec![2]),
        ("side=soldiers", as_side(true)),
        ("side=t3rminators", as_side(false)),
    ] {
        let expected = Vec::from_iter(expected.into_iter().map(|at| games[at].0.clone()));
        for limit in [1, 20] {
            let (found, _) = listed(&tuli, "mita", &format!("{query}&limit={limit}")).await;
            assert_eq!(found, expected, "{query}");
        }
    }
    tuli.get("/players/mita/games?opponent=nobody").await.is_problem(404, "player-not-found");
    for query in ["side=white", "result=won"] {
        tuli.get(&format!("/players/mita/games?{query}")).await.is_problem(400, "invalid-query");
    }
}

#[tokio::test]
async fn one_request_looks_at_a_thousand_games_and_the_next_goes_on_from_there() {
    let site = Site::new().await;
    let game = site.pair().await;
    game.won_after(4, &game.soldiers).await;
    let columns = "version, minutes, soldiers_id, t3rminators_id, soldiers_ms, t3rminators_ms, turn_start, reason, moves";
    site.run(&format!(
        "WITH RECURSIVE later (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM later WHERE n < 2100)
         INSERT INTO games (id, started_at, winner, {columns})
         SELECT CAST(10000000 + n AS TEXT), started_at + n,
             CASE WHEN n IN (1100, 1101) THEN 'soldiers' ELSE 't3rminators' END, {columns} FROM games, later"
    ))
    .await;
    let (found, pages) = listed(&site.stranger(), &game.soldiers.name, "result=win").await;
    assert_eq!((found, pages), (vec!["10001101".into(), "10001100".into(), game.id], 3));
}

#[tokio::test]
async fn a_filter_tells_a_stranger_nothing_of_a_pupil() {
    let site = Site::new().await;
    let class = Class::new(&site, &["Abu", "Leaver"]).await;
    let (abu, leaver) = (class.pupil(&site, 0).await, class.pupil(&site, 1).await);
    let game = Match::by_invitation(&abu, &leaver).await;
    game.won_after(4, &leaver).await;
    assert_eq!(listed(&abu, "Abu", "opponent=Leaver").await.0, [game.id]);
    class.release(1).await;
    leaver.post("/accounts", json!({"name": "grown", "password": PASSWORD})).await.json(201);
    let stranger = site.stranger();
    stranger.get("/players/grown/games?opponent=Abu").await.is_problem(404, "player-not-found");
    assert_eq!(listed(&stranger, "grown", "result=win").await, (vec![], 1));
}
