//! Announcements, and planned stops.

use serde_json::{Value, json};
use sholo_guti_server::Staff;

use crate::harness::{SECOND, Site, Tournament};

#[tokio::test]
async fn an_announcement_is_there_for_everybody_until_it_is_taken_down() {
    let site = Site::new().await;
    let boss = site.staff("boss", Staff::Operator).await;
    for (text, shown) in [(" <b>কাল\nছুটি</b> ", json!("<b>কাল ছুটি</b>")), ("", Value::Null)]
    {
        boss.act("announce", json!({"text": text})).await.json(200);
        assert_eq!(site.stranger().get("/notice").await.json(200)["announcement"], shown);
    }
    boss.act("announce", json!({"text": "a".repeat(501)})).await.is_problem(422, "invalid-body");
}

#[tokio::test]
async fn a_planned_stop_lets_games_finish_starts_none_and_ends_with_the_restart() {
    let site = Site::by_hand().await;
    let mut boss = site.staff("boss", Staff::Operator).await;
    let (game, cup) = (site.pair().await, Tournament::with_guests(&site, json!({}), 2).await);
    let invitation = cup.organiser.invite(15).await;
    cup.organiser.seek(10).await;
    cup.by_organiser("rounds", json!({"round": 1, "countdown": true})).await.json(200);
    boss.act("plan-stop", json!({})).await.json(200);
    site.pass(6 * SECOND).await;
    game.finish().await;

    assert_eq!(cup.organiser.me().await["seek"], Value::Null);
    let zen = json!({"opponent": "zen-calm", "side": "soldiers", "round": 1});
    let (ready, rematch) = (format!("{invitation}/ready"), format!("/games/{}/rematch", game.id));
    for route in ["/seeks", "/games", &ready, &rematch] {
        game.soldiers.post(route, zen.clone()).await.is_problem(409, "stopping");
    }
    cup.by_organiser("rounds", zen).await.is_problem(409, "stopping");
    assert_eq!((site.count("games").await, &boss.overview().await["live_games"]), (1, &json!(0)));

    let site = site.restart(SECOND, &mut [&mut boss]).await;
    assert_eq!(boss.get("/notice").await.json(200)["stopping"], false);
    let put_off = boss.get(&cup.route).await.json(200);
    assert_eq!(json!([put_off["next_round_ms"], put_off["short_of_players"]]), json!([null, true]));
    site.pass(30 * SECOND).await;
    assert!(boss.get(&cup.route).await.json(200)["next_round_ms"].is_number());
    site.pass(5 * SECOND).await;
    assert_eq!(boss.get(&cup.route).await.json(200)["rounds_started"], 1);
}

#[tokio::test]
#[ignore = "needs scripts/with-services"]
async fn a_node_that_starts_beside_another_leaves_the_stop_planned() {
    let site = Site::new().await;
    site.staff("boss", Staff::Operator).await.act("plan-stop", json!({})).await.json(200);
    let other = site.another_node().await;
    assert_eq!(other.stranger().get("/notice").await.json(200)["stopping"], true);
}
