//! Tournaments on real boards, where nobody has a device.

use serde_json::{Value, json};
use sholo_guti_server::Staff;

use crate::harness::{PASSWORD, SECOND, Site, Tournament};

async fn with_names(site: &Site, mut settings: Value, names: &[&str]) -> Tournament {
    settings["venue"] = "boards".into();
    let cup = Tournament::new(site, settings).await;
    cup.by_organiser("entries", json!({"names": names})).await.json(200);
    cup
}

async fn enter(cup: &Tournament, round: usize, board: usize, result: &str) -> Value {
    cup.by_organiser("results", json!({"round": round, "board": board, "result": result}))
        .await
        .json(200)
}

#[tokio::test]
async fn a_championship_runs_on_names_and_results_through_a_late_comer_and_a_correction() {
    let site = Site::by_hand().await;
    let cup =
        with_names(&site, json!({"rounds": 2}), &["Mita", " mita ", "Md. Abdur Rahman", "রবি"])
            .await;
    assert_eq!(cup.column("name").await, json!(["Mita", "mita (2)", "Md. Abdur Rahman", "রবি"]));
    let started =
        cup.by_organiser("rounds", json!({"round": 1, "countdown": true})).await.json(200);
    assert_eq!(started["rounds"][0]["pairings"][1]["game"], Value::Null);
    site.pass(200 * SECOND).await;
    assert_eq!(
        (cup.state().await["games_in_progress"].take(), site.count("games").await),
        (json!(2), 0)
    );

    cup.by_organiser("entries", json!({"names": ["Late"]})).await.json(200);
    enter(&cup, 1, 1, "soldiers").await;
    cup.by_organiser("rounds", json!({"round": 2})).await.is_problem(409, "round-in-progress");
    assert_eq!(enter(&cup, 1, 2, "soldiers-by-forfeit").await["still_in"], 5);
    assert!(cup.column("status").await.to_string().contains("absent"));
    let mended = enter(&cup, 1, 2, "draw").await;
    assert_eq!(mended["rounds"][0]["pairings"][1]["corrected"], false);
    assert_eq!(cup.column("status").await, json!(vec!["playing"; 5]));

    let second = cup.by_organiser("rounds", json!({"round": 2})).await.json(200);
    assert_eq!(second["rounds"][1]["boards"], 2);
    enter(&cup, 2, 1, "soldiers").await;
    assert_eq!(enter(&cup, 2, 2, "t3rminators").await["state"], "finished");
    let correction = json!({"round": 1, "board": 1, "result": "t3rminators"});
    let corrected = cup.by_organiser("corrections", correction).await.json(200);
    assert_eq!(corrected["rounds"][0]["pairings"][0]["corrected"], true);
    cup.by_organiser("names", json!({"number": 4, "name": "Lata"})).await.json(200);
    assert!(
        site.stranger().get(&format!("{}/standings.csv", cup.route)).await.text().contains("Lata")
    );
}

#[tokio::test]
async fn a_result_on_the_wrong_table_is_cleared_until_the_next_round_or_the_end() {
    let site = Site::by_hand().await;
    let cup = with_names(&site, json!({"rounds": 2}), &["Mita", "Rafi", "Abu", "Tuli"]).await;
    let clear = async |round: usize| {
        cup.by_organiser("results", json!({"round": round, "board": 1, "result": null})).await
    };
    cup.by_organiser("rounds", json!({"round": 1})).await.json(200);
    enter(&cup, 1, 1, "soldiers-by-forfeit").await;
    enter(&cup, 1, 2, "draw").await;
    let no_result = json!({"round": 1, "board": 1});
    cup.by_organiser("results", no_result).await.is_problem(422, "invalid-body");
    let cleared = clear(1).await.json(200);
    assert_eq!(cleared["rounds"][0]["pairings"][0]["result"], Value::Null);
    assert_eq!(cup.column("points").await, json!([0.5, 0.5, 0.0, 0.0]));
    assert_eq!(cup.column("status").await, json!(vec!["playing"; 4]));
    cup.by_organiser("rounds", json!({"round": 2})).await.is_problem(409, "round-in-progress");

    enter(&cup, 1, 1, "draw").await;
    cup.by_organiser("rounds", json!({"round": 2})).await.json(200);
    clear(1).await.is_problem(409, "wrong-round");
    enter(&cup, 2, 1, "draw").await;
    enter(&cup, 2, 2, "draw").await;
    clear(2).await.is_problem(409, "tournament-over");
}

#[tokio::test]
async fn a_list_is_entered_whole_or_not_at_all_and_whoever_left_comes_back_by_name() {
    let site = Site::new().await;
    let cup = with_names(&site, json!({"system": "round-robin"}), &["Mita", "Rafi"]).await;
    for (names, status, code) in [
        (json!(["Abu", ""]), 422, "listed-name"),
        (json!(["Abu", "Moderator"]), 422, "listed-name"),
        (json!(vec!["Abu"; 31]), 409, "tournament-full"),
    ] {
        cup.by_organiser("entries", json!({"names": names})).await.is_problem(status, code);
    }
    cup.by_organiser("statuses", json!({"number": 0, "status": "removed"})).await.json(200);
    cup.by_organiser("entries", json!({"names": ["Mita"]})).await.json(200);
    assert_eq!(cup.column("name").await, json!(["Mita", "Rafi"]));
}

#[tokio::test]
async fn each_venue_refuses_what_belongs_to_the_other() {
    let site = Site::new().await;
    let (boards, guest) = (with_names(&site, json!({}), &["Mita"]).await, site.guest().await);
    boards.by_player(&guest, "join", json!({})).await.is_problem(409, "wrong-venue");
    boards.by_organiser("passes", json!({"number": 0})).await.is_problem(409, "wrong-venue");
    boards
        .by_player(&guest, "entries", json!({"names": ["Abu"]}))
        .await
        .is_problem(403, "not-the-organiser");
    let rated = json!({"name": "Cup", "venue": "boards", "rated": true});
    boards.organiser.post("/tournaments", rated).await.is_problem(422, "invalid-body");
    let online = Tournament::by(boards.organiser, json!({})).await;
    let body = json!({"names": ["Abu"], "round": 1, "board": 1, "result": "draw"});
    for action in ["entries", "results"] {
        online.by_organiser(action, body.clone()).await.is_problem(409, "wrong-venue");
    }
}

#[tokio::test]
async fn entered_names_go_with_their_organiser_or_at_a_moderators_word() {
    let site = Site::new().await;
    let cup = with_names(&site, json!({}), &["Mita Das", "Abdul–Karim", "Rahim Khan"]).await;
    let online = Tournament::by(cup.organiser.clone(), json!({})).await;
    let helper = site.staff("helper", Staff::Moderator).await;
    let removal = json!({"tournament": cup.route, "text": "Abdul–Karim"});
    helper.act("remove-participant", removal).await.json(200);
    cup.by_organiser("end", json!({})).await.json(200);
    assert_eq!(cup.organiser.post("/me/delete", json!({"password": PASSWORD})).await.status, 204);
    helper.get(&cup.route).await.is_problem(404, "tournament-not-found");
    assert_eq!(site.count("participants").await, 0);
    helper.get(&online.route).await.json(200);
}
