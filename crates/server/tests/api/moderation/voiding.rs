//! Taking back a cheat's games.

use serde_json::{Value, json};

use crate::harness::{Match, Site, Visitor};

async fn ratings<const N: usize>(players: [&Visitor; N]) -> Vec<Value> {
    futures_util::future::join_all(players.map(async |it| it.me().await["rating"].take())).await
}

#[tokio::test]
async fn the_victims_get_their_points_back_once_and_the_games_stay_marked() {
    let site = Site::by_hand().await;
    let (cheat, mita, robi) =
        (site.sign_up("cheat").await, site.sign_up("mita").await, site.sign_up("robi").await);
    let play = async |winner: &Visitor, loser: &Visitor, turns| {
        site.jump(1);
        Match::by_invitation(winner, loser).await.won_after(turns, winner).await["id"].take()
    };
    // Of the long games against mita, only the first three count for the week.
    let first = play(&cheat, &mita, 2).await;
    for winner in [&cheat, &mita, &cheat, &cheat] {
        play(winner, if winner.name == "mita" { &cheat } else { &mita }, 20).await;
    }
    let honest = play(&mita, &robi, 20).await;
    play(&robi, &cheat, 2).await;
    let live = Match::by_invitation(&cheat, &robi).await;
    let mut watcher = robi.watch(first.as_str().unwrap()).await;

    let operator = site.operator().await;
    assert_eq!(
        [operator.void("cheat").await.unwrap(), operator.void("cheat").await.unwrap()],
        [6, 0]
    );
    assert_eq!(ratings([&cheat, &mita, &robi]).await, [1000, 1006, 997]);
    let graph = robi.get("/players/mita/ratings").await.json(200)["points"].take();
    assert_eq!((&graph[0]["rating"], &graph[1]), (&json!(1006), &Value::Null));
    let week = mita.get("/leaderboards/week").await.json(200)["players"].take();
    let line = |it: &Value| json!([it["name"], it["points"], it["wins"], it["losses"]]);
    let lines: Value = week.as_array().unwrap().iter().map(line).collect();
    assert_eq!(lines, json!([["mita", 6, 1, 0], ["robi", -3, 0, 1]]));
    site.server.tidy().await.unwrap();
    watcher.until("game", |game| game["voided"] == true).await;
    assert_eq!(mita.game(honest.as_str().unwrap()).await["voided"], Value::Null);

    // A game that ends later is left for the next time, and no game is taken back twice.
    live.won_after(2, &cheat).await;
    assert_eq!(
        [operator.void("robi").await.unwrap(), operator.void("mita").await.unwrap()],
        [2, 0]
    );
    assert_eq!(ratings([&cheat, &mita, &robi]).await, [1000; 3]);
}
