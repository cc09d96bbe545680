//! Between two players: presence, greetings, rematches, and leaving Zen for a person.

use serde_json::{Value, json};

use crate::harness::{Answer, Match, SECOND, Site, Visitor, outcome_by};

async fn want_rematch(player: &Visitor, id: &str) -> Answer {
    player.post(&format!("/games/{id}/rematch"), json!({})).await
}

#[tokio::test]
async fn players_see_whether_their_opponent_is_connected() {
    let site = Site::new().await;
    let game = site.pair().await;
    let present = |t3rminators| json!({"soldiers": true, "t3rminators": t3rminators});
    let _spectator = site.stranger().watch(&game.id).await;
    let mut socket = game.soldiers.watch(&game.id).await;
    assert_eq!(socket.next("presence").await, present(false));
    let mut tabs = [game.t3rminators.watch(&game.id).await, game.t3rminators.watch(&game.id).await];
    assert_eq!(socket.next("presence").await, present(true));
    tabs[1].next("presence").await;
    let [one, other] = tabs;
    one.close().await;
    assert_eq!(site.stranger().watch(&game.id).await.next("presence").await, present(true));
    other.close().await;
    assert_eq!(socket.next("presence").await, present(false));
}

#[tokio::test]
async fn only_players_greet_and_only_in_preset_words_and_not_too_often() {
    let site = Site::new().await;
    let game = site.pair().await;
    let mut socket = game.soldiers.watch(&game.id).await;
    socket.next("presence").await;
    let route = format!("/games/{}/greetings", game.id);
    let greet = async |who: &Visitor, phrase| who.post(&route, json!({"phrase": phrase})).await;
    greet(&site.guest().await, "hello").await.is_problem(403, "not-a-player");
    greet(&game.t3rminators, "free text").await.is_problem(422, "invalid-body");
    for _ in 0..5 {
        assert_eq!(greet(&game.t3rminators, "oops").await.status, 204);
        assert_eq!(socket.next("greeting").await, json!({"side": "t3rminators", "phrase": "oops"}));
    }
    greet(&game.t3rminators, "oops").await.is_problem(429, "rate-limited");
}

#[tokio::test]
async fn a_rematch_needs_both_players_and_begins_once() {
    let site = Site::new().await;
    let (mita, robi) = (site.sign_up("mita").await, site.sign_up("robi").await);
    let mut game = Match::between(&mita, &robi, 30).await;
    want_rematch(&mita, &game.id).await.is_problem(409, "game-not-over");
    for round in 1..=5 {
        game.finish().await;
        let mut socket = site.stranger().watch(&game.id).await;
        tokio::join!(
            want_rematch(&mita, &game.id),
            want_rematch(&robi, &game.id),
            want_rematch(&robi, &game.id)
        );
        let ended = socket.until("game", |game| game["rematch"]["game"].is_string()).await;
        let id = &ended["rematch"]["game"];
        assert_eq!(mita.me().await["playing"], json!([id]));
        let next = mita.game(id.as_str().unwrap()).await;
        assert_eq!(next["minutes"], 30);
        game = Match::of(&next, &mita, &robi);
        let sum: i64 = game.ratings().await.iter().map(|rating| rating.as_i64().unwrap()).sum();
        assert_eq!((sum, site.count("games").await), (2000 + 3 * round, round + 1));
    }
}

#[tokio::test]
async fn an_offer_ends_when_it_is_withdrawn_or_lapses_or_its_maker_leaves() {
    let site = Site::new().await;
    let game = site.pair().await;
    game.finish().await;
    let offer = async || {
        let offered = want_rematch(&game.soldiers, &game.id).await.json(200)["rematch"].take();
        assert_eq!(
            offered,
            json!({"offered_by": "soldiers", "expires_ms": 120_000, "game": null, "declined": []})
        );
    };
    offer().await;
    let withdrawn = game.soldiers.delete(&format!("/games/{}/rematch", game.id)).await;
    assert_eq!(withdrawn.json(200)["rematch"], Value::Null);
    offer().await;
    site.pass(120 * SECOND).await;
    assert_eq!(game.state().await["rematch"], Value::Null);
    offer().await;
    game.t3rminators.watch(&game.id).await.close().await;
    assert_eq!(game.state().await["rematch"]["offered_by"], "soldiers");
    game.soldiers.watch(&game.id).await.close().await;
    assert_eq!(game.state().await["rematch"], Value::Null);
}

#[tokio::test]
async fn a_rematch_is_refused_against_zen_and_while_either_plays_another() {
    let site = Site::new().await;
    let game = site.pair().await;
    game.finish().await;
    want_rematch(&game.soldiers, &game.id).await.json(200);
    Match::between(&game.soldiers, &site.sign_up("asha").await, 15).await;
    for player in [&game.soldiers, &game.t3rminators] {
        want_rematch(player, &game.id).await.is_problem(409, "already-playing");
    }
    let against_zen = game.soldiers.challenge("zen-calm", "soldiers").await;
    want_rematch(&game.soldiers, &against_zen).await.is_problem(409, "against-zen");
}

#[tokio::test]
async fn no_rematch_is_offered_to_a_player_who_is_banned_or_deleted() {
    let site = Site::new().await;
    let (game, operator) = (site.pair().await, site.operator().await);
    game.finish().await;
    operator.ban(&game.t3rminators.name).await.unwrap();
    want_rematch(&game.soldiers, &game.id).await.is_problem(403, "not-accepted");
    operator.delete(&game.t3rminators.name).await.unwrap();
    want_rematch(&game.soldiers, &game.id).await.is_problem(403, "not-accepted");
}

#[tokio::test]
async fn leaving_zen_for_a_person_is_no_loss_and_happens_only_on_pairing() {
    let site = Site::new().await;
    let (mita, robi) = (site.sign_up("mita").await, site.sign_up("robi").await);
    let mut games = Vec::new();
    for player in [&mita, &robi] {
        games.push(player.challenge("zen-calm", "soldiers").await);
        player.play(games.last().unwrap(), 0, "b4-a5").await.json(200);
    }
    mita.post("/seeks", json!({"leave_zen": true})).await.json(200);
    assert_eq!(mita.game(&games[0]).await["outcome"], Value::Null);
    let mut socket = mita.watch(&games[0]).await;
    let paired = robi.seek(15).await;
    socket
        .until("game", |game| game["outcome"] == outcome_by("called-off", None, "abandoned"))
        .await;
    assert_eq!(mita.me().await["playing"], json!([paired["id"]]));
    assert_eq!(mita.get("/players/mita").await.json(200)["losses"], 0);
    assert_eq!(robi.me().await["playing"], json!([paired["id"], games[1]]));
}
