//! What goes wrong on a real afternoon.

use serde_json::{Value, json};

use crate::harness::{Match, PASSWORD, SECOND, Site, Tournament};

#[tokio::test]
async fn a_missed_first_move_forfeits_changes_no_rating_and_marks_the_player_absent() {
    let site = Site::by_hand().await;
    let mut cup = Tournament::new(&site, json!({"rated": true, "rounds": 3})).await;
    for name in ["mita", "robi", "lata", "tuli"] {
        cup.add(site.sign_up(name).await).await;
    }
    let games = cup.start(1).await;
    games[1].play("b4-a5").await;
    site.pass(60 * SECOND).await;
    let boards = cup.state().await["rounds"][0]["pairings"].take();
    assert_eq!(
        [&boards[0]["result"], &boards[1]["result"]],
        ["t3rminators-by-forfeit", "soldiers-by-forfeit"]
    );
    assert_eq!(games[0].ratings().await, [1000, 1000]);
    assert_eq!(cup.column("status").await, json!(["playing", "playing", "absent", "absent"]));
    assert_eq!(games[0].soldiers.me().await["tournaments"][0]["absent"], true);
    assert_eq!(site.count("abandoners").await, 0);

    assert_eq!(cup.play(2).await.len(), 1);
    cup.by_player(&games[0].soldiers, "join", json!({})).await.json(200);
    let number = cup.standing(&games[1].t3rminators).await["number"].take();
    cup.by_organiser("statuses", json!({"number": number, "status": "playing"})).await.json(200);
    assert_eq!(cup.start(3).await.len(), 2);
}

#[tokio::test]
async fn when_both_are_absent_neither_scores_and_the_next_round_waits_for_them() {
    let site = Site::by_hand().await;
    let cup = Tournament::with_guests(&site, json!({"break_seconds": 5}), 4).await;
    for player in &cup.players {
        cup.by_player(player, "join", json!({"roll_call": true})).await.json(200);
    }
    let games = cup.start(1).await;
    assert_eq!(cup.by_player(&games[0].t3rminators, "present", json!({})).await.status, 204);
    site.pass(70 * SECOND).await;
    assert_eq!(cup.column("points").await, json!([1.0, 0.0, 0.0, 0.0]));
    assert_eq!(cup.column("status").await, json!(["playing", "absent", "absent", "absent"]));
    assert_eq!(cup.state().await["short_of_players"], true);
    cup.by_player(&games[1].soldiers, "join", json!({})).await.json(200);
    site.pass(5 * SECOND).await;
    assert_eq!(cup.state().await["rounds_started"], 2);
}

#[tokio::test]
async fn a_pass_gives_a_place_and_its_game_to_another_phone() {
    let site = Site::new().await;
    let mut cup = Tournament::with_guests(&site, json!({"rounds": 2}), 3).await;
    cup.add(site.guest().await).await;
    let game = cup.start(1).await.remove(0);
    game.play("b4-a5").await;
    let (dead, spare) = (&game.t3rminators, site.guest().await);
    cup.by_player(dead, "join", json!({"name": "রিনা"})).await.json(200);
    let number = cup.standing(dead).await["number"].take();
    let pass = cup.by_organiser("passes", json!({"number": number})).await.json(201)["pass"].take();
    let enter = async |who: &crate::harness::Visitor| {
        who.post("/tournaments/codes", json!({"code": pass})).await
    };
    enter(&site.stranger()).await.is_problem(401, "not-signed-in");
    enter(&game.soldiers).await.is_problem(409, "has-a-place");
    enter(&cup.organiser).await.is_problem(409, "pass-for-guests");
    assert_eq!(enter(&spare).await.json(200)["tournament"], cup.state().await["id"]);
    enter(&site.guest().await).await.is_problem(404, "code-not-found");

    assert_eq!(spare.me().await["tournaments"][0]["game"], game.id);
    assert_eq!(
        (dead.me().await["playing"].take(), cup.standing(dead).await),
        (json!([]), Value::Null)
    );
    dead.play(&game.id, 1, "d6-e5").await.is_problem(403, "not-a-player");
    spare.play(&game.id, 1, "d6-e5").await.json(200);
    game.soldiers.resign(&game.id).await.json(200);
    let standing = cup.standing(&spare).await;
    assert_eq!((&standing["name"], &standing["points"]), (&json!("রিনা"), &json!(1.0)));

    cup.add(site.sign_up("mita").await).await;
    cup.by_organiser("passes", json!({"number": 4})).await.is_problem(409, "not-a-guest");
    cup.by_organiser("passes", json!({"number": 5})).await.is_problem(404, "player-not-found");
}

#[tokio::test]
async fn the_removed_the_banned_the_deleted_and_a_new_bot_are_paired_no_more() {
    let site = Site::new().await;
    let mut cup = Tournament::with_guests(&site, json!({}), 4).await;
    for name in ["cheat", "coder"] {
        cup.add(site.sign_up(name).await).await;
    }
    cup.by_player(&cup.players[1], "join", json!({"name": "Rina Das"})).await.json(200);
    cup.play(1).await;
    let set =
        async |status| cup.by_organiser("statuses", json!({"number": 0, "status": status})).await;
    set("removed").await.json(200);
    cup.by_player(&cup.players[0], "withdraw", json!({})).await.json(200);
    cup.by_player(&cup.players[0], "join", json!({})).await.is_problem(403, "removed");
    set("playing").await.is_problem(409, "has-left");
    cup.players[1].post("/me/delete", json!({})).await;
    site.operator().await.ban("cheat").await.unwrap();
    cup.players[5].post("/me/bot", json!({})).await.json(200);
    cup.by_player(&cup.players[5], "join", json!({})).await.is_problem(403, "bot-account");

    assert_eq!(cup.standing(&cup.players[5]).await["computer"], true);
    assert_eq!(cup.column("status").await.as_array().unwrap()[4..], ["removed", "removed"]);
    let names = cup.column("name").await.to_string();
    assert!(names.contains("Anonymous") && !names.contains("Rina"), "{names}");
    assert_eq!(cup.column("status").await.to_string().matches("playing").count(), 2);
    set("withdrawn").await.json(200);
    cup.by_player(&cup.players[0], "join", json!({})).await.json(200);
    assert_eq!(cup.start(2).await.len(), 1);
}

#[tokio::test]
async fn a_correction_is_marked_and_moves_the_podium_and_no_rating() {
    let site = Site::new().await;
    let mut cup = Tournament::new(&site, json!({"rated": true, "rounds": 1})).await;
    cup.add(site.sign_up("mita").await).await;
    cup.add(site.sign_up("robi").await).await;
    let game = cup.start(1).await.remove(0);
    let correct = async |board, result| {
        cup.by_organiser("corrections", json!({"round": 1, "board": board, "result": result})).await
    };
    correct(1, "draw").await.is_problem(409, "game-not-over");
    game.finish().await;
    correct(2, "draw").await.is_problem(404, "board-not-found");
    for (result, corrected, place) in
        [("t3rminators", true, Value::Null), ("soldiers", false, json!(1))]
    {
        let board = correct(1, result).await.json(200)["rounds"][0]["pairings"][0].take();
        assert_eq!((&board["result"], &board["corrected"]), (&json!(result), &json!(corrected)));
        let podiums = game.soldiers.get(&format!("/players/{}/podiums", game.soldiers.name)).await;
        assert_eq!(podiums.json(200)["podiums"][0]["place"], place);
    }
    assert_eq!(game.ratings().await, [1006, 997]);
}

#[tokio::test]
async fn ending_early_freezes_the_standings_and_lets_the_games_go_on() {
    let site = Site::new().await;
    let cup = Tournament::with_guests(&site, json!({"break_seconds": 5}), 4).await;
    let games = cup.start(1).await;
    games[0].finish().await;
    assert_eq!(cup.by_organiser("end", json!({})).await.json(200)["state"], "finished");
    games[1].finish().await;
    assert_eq!(cup.column("points").await, json!([1.0, 0.0, 0.0, 0.0]));
    cup.by_organiser("corrections", json!({"round": 1, "board": 2, "result": "draw"}))
        .await
        .json(200);
    assert_eq!(cup.column("points").await, json!([1.0, 0.5, 0.5, 0.0]));
    cup.by_player(&site.guest().await, "join", json!({})).await.is_problem(409, "tournament-over");
}

#[tokio::test]
async fn a_tournament_ends_when_its_organiser_is_gone_or_it_is_forgotten() {
    let site = Site::by_hand().await;
    let (mut cup, watcher) = (Tournament::new(&site, json!({})).await, site.stranger());
    let forgotten = Tournament::by(site.sign_up("mita").await, json!({})).await;
    let guest = site.guest().await;
    forgotten.by_player(&guest, "join", json!({"name": "Rina"})).await.json(200);
    forgotten.by_player(&site.guest().await, "join", json!({})).await.json(200);
    forgotten.by_organiser("rounds", json!({"round": 1})).await.json(200);
    cup.add(guest.clone()).await;
    cup.organiser.post("/me/delete", json!({"password": PASSWORD})).await;
    let ended = watcher.get(&cup.route).await.json(200);
    assert_eq!((&ended["state"], &ended["organiser"]), (&json!("finished"), &json!("Anonymous")));

    site.skip_days(32).await;
    assert!(forgotten.column("name").await.as_array().unwrap().contains(&json!("Rina")));
    site.skip_days(61).await;
    assert_eq!(forgotten.state().await["state"], "finished");
    assert_eq!(watcher.get(&cup.route).await.json(200)["state"], "finished");
}

#[tokio::test]
async fn damage_to_a_game_or_a_tournament_holds_up_nothing_else() {
    let site = Site::by_hand().await;
    let cup = Tournament::with_guests(&site, json!({}), 4).await;
    let games: Vec<Match> = cup.start(1).await;
    site.run(&format!(
        "UPDATE games SET moves = 'a1-a1', origin = '?' WHERE id = '{}'",
        games[0].id
    ))
    .await;
    games[0].soldiers.resign(&games[0].id).await.json(200);
    assert_eq!(cup.state().await["rounds"][0]["pairings"][0]["result"], "void");

    site.run("UPDATE boards SET soldiers = 77; UPDATE tournaments SET version = 1").await;
    cup.organiser.get(&cup.route).await.is_problem(503, "unavailable");
    games[1].finish().await;
    assert_eq!(games[1].soldiers.me().await["playing"], json!([]));
}
