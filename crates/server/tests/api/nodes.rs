//! Several nodes of one site. These tests need PostgreSQL and NATS: `scripts/with-services`.

use std::time::Duration;

use futures_util::future::join_all;
use serde_json::{Value, json};
use sholo_guti_rules::Position;
use sholo_guti_server::{Config, Server, backup};

use crate::harness::{
    Match, PASSWORD, SECOND, Site, Socket, Visitor, eventually, new_database, outcome,
};

async fn three_nodes(adjust: impl FnOnce(&mut Config)) -> [Site; 3] {
    let first = Site::with(adjust).await;
    let (second, third) = tokio::join!(first.another_node(), first.another_node());
    [first, second, third]
}

async fn pair_across(one: &Site, other: &Site) -> Match {
    Match::between(&one.sign_up("mita").await, &other.sign_up("robi").await, 15).await
}

fn first_answer_to(game: &Value) -> String {
    let position: Position = game["position"].as_str().unwrap().parse().unwrap();
    position.legal_moves()[0].to_string()
}

async fn total(nodes: &[Site], metric: &str) -> f64 {
    join_all(nodes.iter().map(|node| node.metric(metric))).await.iter().sum()
}

async fn until_present(socket: &mut Socket, soldiers: bool, t3rminators: bool) {
    let wanted = json!({"soldiers": soldiers, "t3rminators": t3rminators});
    socket.until("presence", |presence| *presence == wanted).await;
}

#[tokio::test]
#[ignore = "needs scripts/with-services"]
async fn two_players_and_a_spectator_on_three_nodes_share_a_game() {
    let [a, b, c] = three_nodes(|_| {}).await;
    let (mita, robi) = (a.sign_up("mita").await, b.sign_up("robi").await);
    let mut page = c.receive(&mita).open_page().await;
    let game = Match::between(&mita, &robi, 15).await;
    page.until("me", |me| me["playing"] == json!([game.id])).await;

    let mut spectator = c.stranger().watch(&game.id).await;
    let (one, mut other) =
        (game.soldiers.watch(&game.id).await, game.t3rminators.watch(&game.id).await);
    until_present(&mut spectator, true, true).await;
    for path in ["b4-a5", "d6-e5"] {
        let played = game.play(path).await;
        assert_eq!(spectator.next("game").await, played);
    }
    let greeting = json!({"phrase": "good-luck"});
    game.soldiers.post(&format!("/games/{}/greetings", game.id), greeting).await;
    assert_eq!(other.next("greeting").await["phrase"], "good-luck");
    one.close().await;
    until_present(&mut spectator, false, true).await;

    game.t3rminators.resign(&game.id).await.json(200);
    page.until("me", |me| me["rating"] != 1000).await;
    let rematch = format!("/games/{}/rematch", game.id);
    game.soldiers.post(&rematch, json!({})).await.json(200);
    other.until("game", |game| game["rematch"]["offered_by"] == "soldiers").await;
    let next = game.t3rminators.post(&rematch, json!({})).await.json(200)["rematch"]["game"].take();
    spectator.until("game", |game| game["rematch"]["game"] == next).await;
}

#[tokio::test]
#[ignore = "needs scripts/with-services"]
async fn who_is_online_a_question_and_a_challenge_cross_nodes() {
    let [a, b, c] = three_nodes(|_| {}).await;
    let (mita, robi) = (a.sign_up("mita").await, b.sign_up("robi").await);
    let mut page = c.receive(&mita).open_page().await;
    let _bots_page = a.bot("robot").await.open_page().await;
    let is_online = async || robi.get("/players/mita/contact").await.json(200)["online"] == true;
    eventually(async || is_online().await && robi.names("/bots").await == ["robot"]).await;
    assert_eq!(robi.get("/lobby/counts").await.json(200)["online"], 2);

    robi.invite_with(json!({"to": "mita"})).await;
    page.until("me", |me| me["challenges"][0]["from"] == "robi").await;
    mita.seek_with(json!({"ask_first": true})).await;
    robi.seek(15).await;
    page.until("me", |me| me["seek"]["found"].is_object()).await;
    assert!(mita.seek(15).await.is_object());

    c.server.stop().await;
    eventually(async || !is_online().await).await;
}

#[tokio::test]
#[ignore = "needs scripts/with-services"]
async fn a_node_hears_only_of_games_that_it_has_sockets_for() {
    let [a, b, c] = three_nodes(|_| {}).await;
    let game = pair_across(&a, &a).await;
    let mut spectator = b.stranger().watch(&game.id).await;
    spectator.next("game").await;
    let sent = a.metric("bus_sent_total").await;
    game.play("b4-a5 d6-e5 a5-b4 e5-d6").await;
    eventually(async || b.metric("bus_heard_total").await == 4.0).await;
    assert_eq!(a.metric("bus_sent_total").await - sent, 4.0);
    assert_eq!(total(&[a, c], "bus_heard_total").await, 0.0);
}

#[tokio::test]
#[ignore = "needs scripts/with-services"]
async fn an_invitation_a_sign_out_and_a_ban_cross_nodes() {
    let [a, b, c] = three_nodes(|_| {}).await;
    let (host, friend) = (a.sign_up("host").await, b.sign_up("friend").await);
    let mut hosts_page = c.receive(&host).open_page().await;
    let invitation = host.invite(10).await;
    friend.ready(&invitation).await.json(200);
    hosts_page.until("me", |me| me["invitation"]["friend"] == "friend").await;
    let game = host.ready(&invitation).await.json(200)["game"].take();

    let friends_game = c.receive(&friend).watch(game.as_str().unwrap()).await;
    assert_eq!(host.post("/sign-out-everywhere", json!({})).await.status, 204);
    assert_eq!(hosts_page.closed().await, Some(1008));
    a.operator().await.ban("friend").await.unwrap();
    assert_eq!(friends_game.closed().await, Some(1008));
}

#[tokio::test]
#[ignore = "needs scripts/with-services"]
async fn a_seek_lasts_until_its_last_page_on_any_node_closes() {
    let [a, b, c] = three_nodes(|_| {}).await;
    let mita = a.sign_up("mita").await;
    let [first, second] = [mita.open_page().await, b.receive(&mita).open_page().await];
    c.receive(&mita).seek(15).await;
    first.close().await;
    eventually(async || !mita.me().await["seek"].is_null()).await;
    b.pass(40 * SECOND).await;
    assert_eq!(mita.me().await["seek"]["minutes"], 15);
    second.close().await;
    eventually(async || mita.me().await["seek"].is_null()).await;
}

#[tokio::test]
#[ignore = "needs scripts/with-services"]
async fn a_seek_that_another_node_renews_meets_whoever_came_while_it_had_lapsed() {
    let a = Site::by_hand().await;
    let b = a.another_node().await;
    let (mita, robi) = (a.sign_up("mita").await, a.sign_up("robi").await);
    let [first, _second] = [mita.open_page().await, b.receive(&mita).open_page().await];
    mita.seek(15).await;
    first.close().await;
    assert_eq!(robi.seek(15).await, Value::Null);
    b.keep_time().await;
    assert_eq!([a.count("live_games").await, a.count("seeks").await], [2, 0]);
}

#[tokio::test]
#[ignore = "needs scripts/with-services"]
async fn a_move_that_one_node_cannot_store_stops_the_clocks_of_all() {
    let nodes = three_nodes(|_| {}).await;
    let game = pair_across(&nodes[0], &nodes[0]).await;
    nodes[0].fail_updates("live_states", "NEW.moves <> OLD.moves").await;
    game.soldiers.play(&game.id, 0, "b4-a5").await.is_problem(503, "unavailable");
    for _ in 0..70 {
        nodes[0].jump(SECOND);
        join_all(nodes.iter().map(|node| node.server.keep_time())).await;
    }
    assert_eq!(join_all(nodes.iter().map(Site::health)).await, [503; 3]);
    nodes[0].mend("live_states").await;
    eventually(async || join_all(nodes.iter().map(Site::health)).await == [200; 3]).await;
    let played = nodes[2].receive(&game.soldiers).play(&game.id, 0, "b4-a5").await.json(200);
    assert_eq!(played["clock"]["soldiers_ms"], 900_000);
}

#[tokio::test]
#[ignore = "needs scripts/with-services"]
async fn a_clone_of_the_database_on_the_same_nats_is_another_site() {
    let site = Site::new().await;
    let game = site.pair().await;
    let (file, clone) = (site.folder.path().join("backup"), new_database(site.folder.path()).await);
    backup::back_up(&site.config.database, &file).await.unwrap();
    backup::restore(&clone, &file).await.unwrap();
    let clone = Site::with(|config| config.database = clone).await;
    let other_node = site.another_node().await;
    let mut spectator = other_node.stranger().watch(&game.id).await;
    spectator.next("game").await;
    clone.receive(&game.soldiers).play(&game.id, 0, "c4-c5").await.json(200);
    game.play("b4-a5").await;
    assert_eq!(spectator.next("game").await["moves"], json!(["b4-a5"]));
}

#[tokio::test(flavor = "multi_thread")]
#[ignore = "needs scripts/with-services"]
async fn racing_seeks_pair_everybody_once() {
    let nodes = three_nodes(|_| {}).await;
    let names: Vec<_> = (0..12).map(|number| format!("player {number}")).collect();
    let people = join_all(names.iter().map(|name| nodes[0].sign_up(name))).await;
    let everywhere = people.iter().flat_map(|it| nodes.iter().map(|node| node.receive(it)));
    join_all(everywhere.map(async |person| person.seek(15).await)).await;
    let counts = join_all(["games", "live_games", "seeks"].map(|it| nodes[0].count(it))).await;
    assert_eq!(counts, [6, 12, 0]);
}

#[tokio::test(flavor = "multi_thread")]
#[ignore = "needs scripts/with-services"]
async fn racing_moves_and_resignations_give_one_move_and_one_result() {
    let nodes = three_nodes(|_| {}).await;
    let people = [nodes[0].sign_up("mita").await, nodes[1].sign_up("robi").await];
    for round in 1..=15 {
        let game = Match::between(&people[0], &people[1], 15).await;
        let tries = nodes.iter().zip(["b4-a5", "b4-b5", "c4-c5"]);
        let play = async |(node, path): (&Site, _)| {
            node.receive(&game.soldiers).play(&game.id, 0, path).await
        };
        let mut played = join_all(tries.map(play)).await;
        played.sort_by_key(|answer| answer.status);
        assert_eq!(played.iter().map(|answer| answer.status).collect::<Vec<_>>(), [200, 409, 409]);
        assert_eq!(game.state().await, played[0].json(200));
        game.play(&first_answer_to(&played[0].json(200))).await;

        let both = |node: &Site| people.each_ref().map(|person| node.receive(person));
        let resign = async |person: Visitor| person.resign(&game.id).await.status;
        let resigned = join_all(nodes.iter().flat_map(both).map(resign)).await;
        assert_eq!(resigned.iter().filter(|&&status| status == 200).count(), 1, "{resigned:?}");
        let sum: i64 = game.ratings().await.iter().filter_map(Value::as_i64).sum();
        assert_eq!(sum, 2000 + 3 * round);
    }
}

#[tokio::test]
#[ignore = "needs scripts/with-services"]
async fn an_overdue_game_is_ended_once_though_every_node_sweeps() {
    let nodes = three_nodes(|_| {}).await;
    let game = pair_across(&nodes[0], &nodes[1]).await;
    game.play("b4-a5 d6-e5").await;
    nodes[2].pass(119 * SECOND).await;
    nodes[2].jump(SECOND);
    join_all(nodes.iter().map(Site::keep_time)).await;
    assert_eq!(game.state().await["outcome"], outcome(Some("t3rminators"), "move-time"));
    assert_eq!(game.ratings().await, [997, 1006]);
}

#[tokio::test]
#[ignore = "needs scripts/with-services"]
async fn zens_turn_is_with_one_node_and_passes_to_one_other_when_that_goes() {
    let first = Site::with(|config| config.zen_pace.pause = Duration::from_secs(60)).await;
    let mita = first.sign_up("mita").await;
    let id = mita.challenge("zen-master", "t3rminators").await;
    let others = [first.another_node().await, first.another_node().await];
    others[0].pass(2 * SECOND).await;
    assert_eq!(
        [first.metric("zen_turns_total").await, total(&others, "zen_turns_total").await],
        [1.0, 0.0]
    );

    first.server.stop().await;
    others[0].jump(SECOND);
    join_all(others.iter().map(Site::keep_time)).await;
    others[1].receive(&mita).watch(&id).await.until("game", |game| game["version"] == 2).await;
    assert_eq!(total(&others, "zen_turns_total").await, 1.0);
}

#[tokio::test]
#[ignore = "needs scripts/with-services"]
async fn sockets_catch_up_on_changes_that_were_never_published() {
    let [a, b, _c] = three_nodes(|_| {}).await;
    let game = pair_across(&a, &a).await;
    let mut spectator = b.stranger().watch(&game.id).await;
    let mut page = b.receive(&game.soldiers).open_page().await;
    spectator.next("game").await;
    a.run("UPDATE live_states SET version = 2, moves = 'b4-a5'").await;
    assert_eq!(spectator.next("game").await["moves"], json!(["b4-a5"]));
    // A node on no bus tells nobody of its change.
    let operator = a.operator().await;
    a.run("UPDATE live_states SET moves = 'a1-e9'").await;
    operator.clear_game(&game.id).await.unwrap();
    page.until("me", |me| me["playing"] == json!([])).await;
}

#[tokio::test]
#[ignore = "needs scripts/with-services"]
async fn presence_mends_itself_after_the_database_forgets_and_after_a_node_goes() {
    let [a, b, _c] = three_nodes(|_| {}).await;
    let game = pair_across(&a, &a).await;
    let _player = game.soldiers.watch(&game.id).await;
    let mut spectator = b.stranger().watch(&game.id).await;
    until_present(&mut spectator, true, false).await;
    a.run("DELETE FROM nodes").await;
    eventually(async || b.count("seats").await == 1).await;
    a.server.stop().await;
    eventually(async || b.count("seats").await == 0).await;
    until_present(&mut spectator, false, false).await;
}

#[tokio::test]
#[ignore = "needs scripts/with-services"]
async fn guessing_gains_nothing_from_being_spread_over_nodes() {
    let nodes = three_nodes(|config| config.rate_limits = true).await;
    nodes[0].sign_up("mita").await;
    let guesses = nodes.iter().cycle().take(30).map(|node| node.try_sign_in("mita", "a wrong one"));
    let tried = join_all(guesses).await.iter().filter(|answer| answer.status != 429).count();
    assert_eq!(tried, 10);
    nodes[1].try_sign_in("mita", PASSWORD).await.is_problem(429, "rate-limited");

    let strangers = nodes.each_ref().map(Site::stranger);
    let mut tried = 0;
    for _ in 0..11 {
        let guesses = strangers.iter().cycle().take(30);
        let guesses = guesses.map(|it| it.post("/invitations/find", json!({"code": "000000"})));
        tried += join_all(guesses).await.iter().filter(|answer| answer.status != 429).count();
    }
    assert_eq!(tried, 300);
}

#[tokio::test(flavor = "multi_thread")]
#[ignore = "needs scripts/with-services"]
async fn nodes_that_start_together_migrate_once() {
    let site = Site::new().await;
    let database = new_database(site.folder.path()).await;
    let start = || Site::with(|config| config.database = database.clone());
    let nodes = join_all([start(), start(), start(), start()]).await;
    assert_eq!(nodes[0].count("_sqlx_migrations").await, site.count("_sqlx_migrations").await);
    pair_across(&nodes[0], &nodes[3]).await;
}

#[tokio::test]
#[ignore = "needs scripts/with-services"]
async fn a_node_that_is_not_on_the_bus_neither_joins_nor_is_joined() {
    let refusal = async |config| Server::start(config).await.err().unwrap().to_string();
    let on_the_bus = Site::new().await;
    let error = refusal(Config { nats: None, ..on_the_bus.config.clone() }).await;
    assert!(error.contains("another node serves it; to run several"), "{error}");

    let alone = Site::with(|config| config.nats = None).await;
    assert!(refusal(alone.config.clone()).await.contains("another node serves it"));
    let error = refusal(Config { nats: on_the_bus.config.nats, ..alone.config.clone() }).await;
    assert!(error.contains("a node without --nats serves it"), "{error}");
    alone.restart(0, &mut []).await.pair().await.finish().await;
}

#[tokio::test]
#[ignore = "needs scripts/with-services"]
async fn a_node_that_has_lost_its_heartbeat_stamps_no_move_with_a_stale_time() {
    let site = Site::new().await;
    let game = site.pair().await;
    site.fail_updates("service_time", "TRUE").await;
    site.jump(30 * SECOND);
    game.soldiers.play(&game.id, 0, "b4-a5").await.is_problem(503, "unavailable");
    site.mend("service_time").await;
    site.keep_time().await;
    game.play("b4-a5").await;
}

#[tokio::test]
#[ignore = "needs scripts/with-services"]
async fn who_is_online_is_reported_again_after_the_database_forgets() {
    let a = Site::new().await;
    let b = a.another_node().await;
    let (mita, robi) = (a.sign_up("mita").await, a.sign_up("robi").await);
    let (_stays, leaves) = (mita.open_page().await, robi.open_page().await);
    let online = async || b.stranger().get("/lobby/counts").await.json(200)["online"].take();
    eventually(async || online().await == 2).await;
    a.run("DELETE FROM nodes").await;
    leaves.close().await;
    eventually(async || b.count("presence WHERE online = 1").await == 1 && online().await == 1)
        .await;
}

#[tokio::test]
#[ignore = "needs scripts/with-services"]
async fn whichever_node_goes_another_takes_up_the_sweeps() {
    let mut nodes = Vec::from(three_nodes(|_| {}).await);
    let mita = nodes[0].sign_up("mita").await;
    while let Some(node) = nodes.pop() {
        node.receive(&mita).challenge("zen-calm", "soldiers").await;
        node.run(
            "UPDATE live_states SET turn_start = turn_start - 60000, deadline = deadline - 60000",
        )
        .await;
        eventually(async || node.count("live_games").await == 0).await;
        node.server.stop().await;
    }
}

#[tokio::test]
#[ignore = "needs scripts/with-services"]
async fn a_change_waits_only_for_those_that_touch_the_same_player() {
    let site = Site::by_hand().await;
    let (game, asha, tuli) =
        (site.pair().await, site.sign_up("asha").await, site.sign_up("tuli").await);
    let mut db = site.database().await;
    let hold = "SELECT pg_advisory_lock(id) FROM players WHERE name = 'mita'";
    sqlx::raw_sql(hold).execute(&mut db).await.unwrap();
    let others = async {
        eventually(async || site.count("pg_locks WHERE NOT granted AND database = (SELECT oid FROM pg_database WHERE datname = current_database())").await == 1).await;
        Match::between(&asha, &tuli, 15).await.finish().await;
        assert_eq!(site.count("live_games").await, 2);
        drop(db);
    };
    tokio::join!(game.soldiers.resign(&game.id), others).0.json(200);
}
