//! Moves, resignations, ends and records.

use futures_util::future::join_all;
use serde_json::{Value, json};
use sholo_guti_rules::record::Record;

use crate::harness::{Match, SECOND, Site, outcome, recorded_games};

/// The last of these moves brings about the start for the third time.
const REPETITION: &str = "b4-a5 d6-e5 a5-b4 e5-d6 b4-a5 d6-e5 a5-b4 e5-d6";

#[tokio::test]
async fn a_game_is_sent_whole_to_anyone() {
    let site = Site::new().await;
    let game = site.pair().await;
    site.pass(2 * SECOND).await;
    game.play("c4-c5 c6xc4").await;
    site.pass(SECOND).await;
    let seat = |name| json!({"name": name, "rating": 1000, "rating_change": null, "computer": false, "level": null, "face": null, "guest": false, "deleted": false});
    let expected = json!({
        "id": game.id,
        "version": 3,
        "started_at": "2026-12-25T10:00:00.000Z",
        "soldiers": seat(&game.soldiers.name),
        "t3rminators": seat(&game.t3rminators.name),
        "minutes": 15,
        "rated": true,
        "moves": ["c4-c5", "c6xc4"],
        "position": "TTT/TTT/TTTTT/TT1TT/5/SSTSS/SSSSS/SSS/SSS s 0",
        "clock": {"soldiers_ms": 897_000, "t3rminators_ms": 900_000, "move_ms": 119_000},
        "outcome": null,
        "rematch": null,
    });
    assert_eq!(site.stranger().game(&game.id).await, expected);
}

#[tokio::test]
async fn a_move_is_checked_in_the_stated_order() {
    let site = Site::new().await;
    let game = site.pair().await;
    let (id, before) = (&game.id, game.state().await);
    let spectator = site.sign_up("spectator").await;
    for body in [json!({"turn": 7, "move": "nonsense"}), json!({"move": 5})] {
        let route = format!("/games/{id}/moves");
        site.stranger().post(&route, body.clone()).await.is_problem(401, "not-signed-in");
        spectator.post(&route, body.clone()).await.is_problem(403, "not-a-player");
        game.t3rminators.post(&route, body).await.is_problem(409, "not-your-turn");
    }
    game.soldiers.play(id, 7, "nonsense").await.is_problem(409, "wrong-turn");
    for (path, code) in [
        ("nonsense", "unreadable-move"),
        ("c4-c5\0", "unreadable-move"),
        (&format!("c4{}", "xc6xc4".repeat(5000)), "unreadable-move"),
        ("c5-b5", "no-piece"),
        ("c6-c5", "wrong-side"),
        ("a4-b5", "no-line"),
        ("c3-c4", "occupied"),
        ("c3xc5", "no-enemy"),
        ("c4xe5", "no-jump"),
    ] {
        game.soldiers.play(id, 0, path).await.is_problem(422, code);
    }
    assert_eq!(game.state().await, before);

    game.play("c4-c5").await;
    game.t3rminators.play(id, 1, "a6-a5").await.is_problem(422, "must-capture");
    spectator.resign(id).await.is_problem(403, "not-a-player");
    game.t3rminators.resign(id).await.json(200);
    game.t3rminators.play(id, 1, "nonsense").await.is_problem(409, "game-over");
    game.soldiers.resign(id).await.is_problem(409, "game-over");
}

#[tokio::test]
async fn a_chain_is_played_whole_by_one_piece_or_not_at_all() {
    let site = Site::new().await;
    let game = site.pair().await;
    let recorded = recorded_games();
    let games = recorded.iter().map(|game| game["moves"].as_str().unwrap().split(' ').collect());
    let to_first_chain = |moves: Vec<&str>| {
        let turn = moves.iter().position(|path| path.len() == "a1xa3xa5".len())?;
        Some((turn, moves[..turn].join(" "), moves[turn].to_owned()))
    };
    let (turn, opening, chain) = games.filter_map(to_first_chain).min().unwrap();
    let before = game.play(&opening).await;
    let mover = [&game.soldiers, &game.t3rminators][turn % 2];

    mover.play(&game.id, turn, &chain[..5]).await.is_problem(422, "must-continue");
    // Its second jump cannot be sent as a move of its own, nor a step put in its place.
    mover.play(&game.id, turn, &chain[3..]).await.is_problem(422, "no-piece");
    let mixed = format!("{}-{}", &chain[..5], &chain[6..]);
    mover.play(&game.id, turn, &mixed).await.is_problem(422, "unreadable-move");
    assert_eq!(game.state().await, before);
    assert_eq!(game.play(&chain).await["moves"][turn], chain);
}

#[tokio::test(flavor = "multi_thread")]
async fn a_move_sent_again_is_played_once() {
    let site = Site::new().await;
    let game = site.pair().await;
    let resend = || game.soldiers.play(&game.id, 0, "b4-a5");
    for answer in join_all((0..8).map(|_| resend())).await {
        assert_eq!(answer.json(200)["moves"], json!(["b4-a5"]));
    }
    // It is not the opponent's move to send again.
    game.t3rminators.play(&game.id, 0, "b4-a5").await.is_problem(409, "wrong-turn");

    // The same move is legal again on this later turn.
    let later = game.play("d6-e5 a5-b4 e5-d6").await;
    assert_eq!(resend().await.json(200), later);
    game.soldiers.play(&game.id, 0, "a4-a5").await.is_problem(409, "wrong-turn");

    let ended = game.play("b4-a5 d6-e5 a5-b4 e5-d6").await;
    assert_eq!(game.t3rminators.play(&game.id, 7, "e5-d6").await.json(200), ended);
    assert_eq!(game.ratings().await, [1006, 997]);
}

#[tokio::test(flavor = "multi_thread")]
async fn of_different_moves_for_one_turn_one_is_played() {
    let site = Site::new().await;
    let game = site.pair().await;
    let paths = ["a4-a5", "b4-a5", "b4-b5", "c4-c5", "d4-d5", "e4-e5"];
    let answers = join_all(paths.map(|path| game.soldiers.play(&game.id, 0, path))).await;
    let (played, refused): (Vec<_>, Vec<_>) =
        paths.iter().zip(&answers).partition(|(_, answer)| answer.status == 200);
    assert_eq!(played.len(), 1);
    refused.iter().for_each(|(_, answer)| answer.is_problem(409, "not-your-turn"));
    assert_eq!(game.state().await["moves"], json!([played[0].0]));
}

#[tokio::test]
async fn the_player_who_repeats_loses_and_the_record_says_so() {
    let site = Site::new().await;
    let game = site.pair().await;
    let ended = game.play(REPETITION).await;
    assert_eq!(ended["outcome"], outcome(Some("soldiers"), "repetition"));
    for (side, change) in [("soldiers", 6), ("t3rminators", -3)] {
        assert_eq!([&ended[side]["rating"], &ended[side]["rating_change"]], [1000, change]);
    }
    assert_eq!(ended["clock"]["move_ms"], Value::Null);

    let record = site.stranger().get(&format!("/games/{}/record", game.id)).await;
    assert_eq!(record.header("content-type"), "text/plain; charset=utf-8");
    let expected = format!(
        "[Variant \"T-3 Sholo Guti\"]\n[Date \"2026.12.25\"]\n[Soldiers \"{}\"]\n\
         [T3rminators \"{}\"]\n[Result \"1-0\"]\n[Termination \"repetition\"]\n\n\
         1. b4-a5 d6-e5 2. a5-b4 e5-d6 3. b4-a5 d6-e5 4. a5-b4 e5-d6 1-0\n",
        game.soldiers.name, game.t3rminators.name,
    );
    assert_eq!(record.text(), expected);
}

#[tokio::test]
async fn a_name_stays_text_in_a_record_whatever_is_stored() {
    let site = Site::new().await;
    let game = site.pair().await;
    let rename = sqlx::query("UPDATE players SET name = $1").bind("a\\\"]\n[Result \"1-0\"]");
    rename.execute(&mut site.database().await).await.unwrap();
    let text = site.stranger().get(&format!("/games/{}/record", game.id)).await;
    let record: Record = text.text().parse().unwrap();
    assert_eq!(record.tag("Soldiers"), Some("a\\\"] [Result \"1-0\"]"));
    assert_eq!(record.tag("Result"), Some("*"));
}

#[tokio::test]
async fn whole_games_end_as_the_rules_say_and_their_records_replay() {
    let site = Site::new().await;
    let recorded = recorded_games();
    for reason in ["captured-all", "blocked", "forty-turns"] {
        let with_reason = recorded.iter().filter(|game| game["outcome"]["reason"] == reason);
        let expected = with_reason.min_by_key(|game| game["moves"].to_string().len()).unwrap();
        let moves = expected["moves"].as_str().unwrap();
        let one = site.sign_up(&format!("{reason} 1")).await;
        let game = Match::between(&one, &site.sign_up(&format!("{reason} 2")).await, 15).await;

        let ended = game.play(moves).await;
        assert_eq!(ended["outcome"], expected["outcome"]);
        assert_eq!(ended["position"], expected["position"]);
        assert_eq!(game.state().await, ended);
        let (ratings, counted) = match expected["outcome"]["winner"].as_str() {
            Some("soldiers") => ([1006, 997], "wins"),
            Some(_) => ([997, 1006], "losses"),
            None => ([1000, 1000], "draws"),
        };
        assert_eq!(game.ratings().await, ratings);
        assert_eq!(
            one.get(&format!("/players/{}", game.soldiers.name)).await.json(200)[counted],
            1
        );

        let text = one.get(&format!("/games/{}/record", game.id)).await;
        let record: Record = text.text().parse().unwrap();
        let replayed: Vec<_> = record.game().moves().iter().map(ToString::to_string).collect();
        assert_eq!(replayed.join(" "), moves);
    }
}

#[tokio::test]
async fn resigning_before_ones_own_first_move_abandons_the_game() {
    let site = Site::new().await;
    let game = site.pair().await;
    game.play("b4-a5").await;
    let ended = game.t3rminators.resign(&game.id).await.json(200);
    assert_eq!(ended["outcome"], outcome(None, "abandoned"));
    assert_eq!(game.ratings().await, [1000, 1000]);

    let game = Match::between(&game.soldiers, &game.t3rminators, 15).await;
    game.play("b4-a5").await;
    let ended = game.soldiers.resign(&game.id).await.json(200);
    assert_eq!(ended["outcome"], outcome(Some("t3rminators"), "resigned"));
    assert_eq!(game.ratings().await, [997, 1006]);
}

#[tokio::test(flavor = "multi_thread")]
async fn a_move_two_resignations_and_a_time_out_race_to_one_outcome() {
    let site = Site::new().await;
    let (mita, robi) = (site.sign_up("mita").await, site.sign_up("robi").await);
    let (before_last, last) = REPETITION.rsplit_once(' ').unwrap();
    for round in 0..12 {
        let game = Match::between(&mita, &robi, 15).await;
        let ratings = game.ratings().await.map(|rating| rating.as_i64().unwrap());
        game.play(before_last).await;
        site.pass(120 * SECOND - 1).await;
        let (moved, first, second, ()) = tokio::join!(
            game.t3rminators.play(&game.id, 7, last),
            game.soldiers.resign(&game.id),
            game.t3rminators.resign(&game.id),
            async {
                // Each round the last millisecond goes at another moment of the requests.
                join_all((0..round).map(|_| game.state())).await;
                site.pass(1).await;
            },
        );

        let ended = game.state().await;
        let answers = [moved, first, second];
        assert!(answers.iter().all(|answer| [200, 409].contains(&answer.status)));
        let accepted: Vec<_> = answers.iter().filter(|answer| answer.status == 200).collect();
        assert_eq!(accepted.len(), usize::from(ended["outcome"]["reason"] != "move-time"));
        accepted.iter().for_each(|answer| assert_eq!(answer.json(200), ended));
        assert_eq!(ended["version"], 9);
        let changes = if ended["outcome"]["winner"] == "soldiers" { [6, -3] } else { [-3, 6] };
        assert_eq!(game.ratings().await, [ratings[0] + changes[0], ratings[1] + changes[1]]);
    }
}
