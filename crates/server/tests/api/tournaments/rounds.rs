//! Starting rounds, and playing them to the end.

use futures_util::future::join_all;
use serde_json::{Value, json};

use crate::harness::{SECOND, Site, Tournament, outcome_by};

#[tokio::test]
async fn a_rated_swiss_runs_from_the_first_round_to_the_podium() {
    let site = Site::new().await;
    let settings = json!({"system": "swiss", "rounds": 2, "minutes": 10, "rated": true});
    let mut cup = Tournament::new(&site, settings).await;
    cup.by_organiser("rounds", json!({"round": 1})).await.is_problem(409, "too-few-players");
    for name in ["mita", "রবি", "lata"] {
        cup.add(site.sign_up(name).await).await;
    }
    let mut page = cup.players[0].open_page().await;
    cup.by_player(&cup.players[0], "rounds", json!({"round": 1}))
        .await
        .is_problem(403, "not-the-organiser");
    cup.by_organiser("rounds", json!({"round": 2})).await.is_problem(409, "wrong-round");
    let first = cup.start(1).await.remove(0);
    page.until("me", |me| me["tournaments"][0]["rounds_started"] == 1).await;
    assert_eq!(first.soldiers.me().await["tournaments"][0]["game"], first.id);
    assert_eq!(cup.column("points").await, json!([1.0, 0.0, 0.0]));
    cup.by_organiser("rounds", json!({"round": 2})).await.is_problem(409, "round-in-progress");
    assert_eq!(first.finish().await["minutes"], 10);
    assert_eq!(first.ratings().await, [1006, 997]);

    cup.play(2).await;
    let end = cup.state().await;
    assert_eq!((&end["state"], &end["code"]), (&json!("finished"), &Value::Null));
    assert_eq!(end["rounds"][1]["bye"], first.t3rminators.name);
    assert_eq!(cup.column("points").await, json!([2.0, 1.0, 1.0]));
    page.until("me", |me| me["tournaments"].is_null()).await;
    let podiums = format!("/players/{}/podiums", end["standings"][0]["name"].as_str().unwrap());
    let podium = site.stranger().get(&podiums).await.json(200)["podiums"][0].take();
    assert_eq!((&podium["place"], &podium["name"]), (&json!(1), &json!("Class 7")));
    assert_eq!(podium["tournament"], Value::Null, "an unlisted tournament's id stays unknown");

    cup.by_organiser("rounds", json!({"round": 1})).await.json(200);
    cup.by_organiser("rounds", json!({"round": 3})).await.is_problem(409, "tournament-over");
    assert_eq!(cup.state().await, end);
}

#[tokio::test]
async fn a_round_robin_gives_no_point_for_a_bye_and_a_walkover_against_one_who_left() {
    let site = Site::new().await;
    let settings = json!({"system": "round-robin", "rounds": 1});
    let mut cup = Tournament::with_guests(&site, settings, 3).await;
    let first = cup.play(1).await.remove(0);
    assert_eq!(cup.column("points").await, json!([1.0, 0.0, 0.0]));
    cup.add(site.guest().await).await;
    cup.by_player(&site.guest().await, "join", json!({})).await.is_problem(409, "table-fixed");
    assert_eq!(cup.play(2).await.len(), 2);
    cup.by_player(&first.soldiers, "withdraw", json!({})).await.json(200);
    assert_eq!(cup.play(3).await.len(), 1);
    let end = cup.state().await;
    assert_eq!((&end["state"], &end["planned_rounds"]), (&json!("finished"), &json!(3)));
    let (walkover, standings) = (&end["rounds"][2]["walkovers"][0], end["standings"].as_array());
    let leaver = &standings.unwrap().iter().find(|it| it["status"] == "withdrawn").unwrap()["name"];
    let winner = if walkover["soldiers"] == *leaver { "t3rminators" } else { "soldiers" };
    assert_eq!(walkover["result"], format!("{winner}-by-forfeit"));
}

#[tokio::test]
async fn a_players_list_names_the_winner_of_a_forfeit_as_the_tournament_has_it() {
    let site = Site::new().await;
    let mut cup = Tournament::new(&site, json!({"rounds": 1})).await;
    cup.add(site.sign_up("mita").await).await;
    cup.add(site.guest().await).await;
    let game = cup.start(1).await.remove(0);
    let forfeits =
        async || site.stranger().get("/players/mita/games").await.json(200)["forfeits"].take();
    assert_eq!(forfeits().await, Value::Null);
    game.soldiers.resign(&game.id).await.json(200);
    assert_eq!(forfeits().await, json!({&game.id: "t3rminators"}));
    let correction = json!({"round": 1, "board": 1, "result": "void"});
    cup.by_organiser("corrections", correction).await.json(200);
    assert_eq!(forfeits().await, Value::Null);
}

#[tokio::test]
async fn a_swiss_ends_cleanly_when_no_pairing_is_left() {
    let site = Site::new().await;
    let cup = Tournament::with_guests(&site, json!({"rounds": 5}), 2).await;
    cup.play(1).await;
    let end = cup.by_organiser("rounds", json!({"round": 2})).await.json(200);
    assert_eq!((&end["state"], &end["rounds_started"]), (&json!("finished"), &json!(1)));
}

#[tokio::test]
async fn rounds_start_by_themselves_after_the_break_and_not_while_paused_or_down() {
    let site = Site::by_hand().await;
    let mut cup =
        Tournament::with_guests(&site, json!({"rounds": 3, "break_seconds": 20}), 4).await;
    let counting = cup.by_organiser("rounds", json!({"round": 1, "countdown": true})).await;
    assert_eq!(counting.json(200)["rounds"], json!([]));
    assert_eq!(cup.players[0].me().await["tournaments"][0]["next_round_ms"], 5000);
    site.pass(5 * SECOND).await;
    join_all(cup.games().await.iter().map(|game| game.finish())).await;

    site.pass(15 * SECOND).await;
    let mut everybody: Vec<_> = cup.players.iter_mut().chain([&mut cup.organiser]).collect();
    let site = site.restart(600 * SECOND, &mut everybody).await;
    assert_eq!(cup.state().await["next_round_ms"], 5000);
    cup.by_organiser("schedule", json!({"paused": true})).await.json(200);
    site.pass(30 * SECOND).await;
    assert_eq!(
        cup.by_organiser("schedule", json!({"paused": false})).await.json(200)["rounds_started"],
        1
    );
    site.pass(20 * SECOND).await;
    assert_eq!(cup.state().await["rounds_started"], 2);
    cup.by_organiser("schedule", json!({"rounds": 1})).await.is_problem(422, "round-count");
    cup.by_organiser("schedule", json!({"rounds": 2})).await.json(200);
    join_all(cup.games().await.iter().map(|game| game.finish())).await;
    assert_eq!(cup.state().await["state"], "finished");
}

#[tokio::test]
async fn a_round_calls_off_zen_and_seeks_and_leaves_out_whoever_plays_a_person() {
    let site = Site::new().await;
    let cup = Tournament::with_guests(&site, json!({}), 3).await;
    let [busy, with_zen, seeking] = &cup.players[..] else { unreachable!() };
    crate::harness::Match::by_invitation(busy, &cup.organiser).await;
    let zen = with_zen.challenge("zen-calm", "soldiers").await;
    seeking.seek_with(json!({"casual": true})).await;
    let game = cup.start(1).await.remove(0);
    assert_eq!(cup.state().await["rounds"][0]["bye"], Value::Null);
    assert_eq!(with_zen.game(&zen).await["outcome"], outcome_by("called-off", None, "abandoned"));
    let me = seeking.me().await;
    assert_eq!((&me["seek"], &me["playing"]), (&Value::Null, &json!([game.id])));
    assert_eq!(cup.standing(busy).await["status"], "playing");
}

#[tokio::test]
async fn a_round_starts_once_and_whole_whatever_races_or_fails() {
    let site = Site::by_hand().await;
    let cup = Tournament::with_guests(&site, json!({}), 8).await;
    let mut nodes = vec![cup.organiser.clone()];
    let other = if site.is_on_postgres() { Some(site.another_node().await) } else { None };
    nodes.extend(other.iter().map(|node| node.receive(&cup.organiser)));
    // The tournament's own row is written after the games.
    site.fail_updates("tournaments", "NEW.rounds_started = 1").await;
    cup.by_organiser("rounds", json!({"round": 1})).await.is_problem(503, "unavailable");
    assert_eq!([site.count("games").await, site.count("live_games").await], [0, 0]);
    site.mend("tournaments").await;

    let starts =
        nodes.iter().cycle().take(6).map(|it| cup.by_player(it, "rounds", json!({"round": 1})));
    let leaving = cup.by_player(&cup.players[0], "withdraw", json!({}));
    let (answers, _) = tokio::join!(join_all(starts), leaving);
    let rounds: Vec<_> = answers.iter().map(|answer| answer.json(200)["rounds"].take()).collect();
    assert!(rounds.iter().all(|it| *it == rounds[0] && it.as_array().unwrap().len() == 1));
    let games = rounds[0][0]["pairings"].as_array().unwrap().len() as i64;
    assert_eq!([site.count("games").await, site.count("live_games").await], [games, 2 * games]);
}

#[tokio::test]
async fn a_page_asks_for_a_part_and_only_if_it_has_changed() {
    let site = Site::new().await;
    let cup = Tournament::with_guests(&site, json!({}), 6).await;
    cup.play(1).await;
    let last = cup.start(2).await.remove(2);
    let part = last.t3rminators.get(&format!("{}?round=99&rows=1", cup.route)).await.json(200);
    let lengths = ["/rounds", "/rounds/0/pairings", "/standings"];
    assert_eq!(lengths.map(|at| part.pointer(at).unwrap().as_array().unwrap().len()), [1; 3]);
    assert_eq!((&part["rounds"][0]["number"], &part["players"]), (&json!(2), &json!(6)));
    assert_eq!(part["you"]["board"]["game"], last.id);
    let again = format!("{}?unless_version={}", cup.route, part["version"]);
    assert_eq!(site.stranger().get(&again).await.status, 204);
    last.finish().await;
    assert_eq!(site.stranger().get(&again).await.json(200)["games_in_progress"], 2);
    let live = site.stranger().get(&format!("{}/games", cup.route)).await.json(200);
    assert_eq!(live["games"].as_array().unwrap().len(), 2);
}
