//! What the staff decide stands, and nothing ends or resumes a tournament unasked.

use serde_json::{Value, json};
use sholo_guti_server::Staff;

use crate::harness::{SECOND, Site, Tournament};

#[tokio::test]
async fn a_winner_who_is_voided_after_the_end_comes_last_in_every_tournament() {
    let site = Site::new().await;
    let (teacher, cheat, honest) =
        (site.sign_up("teacher").await, site.sign_up("cheat").await, site.sign_up("honest").await);
    let mut cups = Vec::new();
    for rated in [true, false] {
        let mut cup = Tournament::by(teacher.clone(), json!({"rated": rated})).await;
        cup.add(cheat.clone()).await;
        cup.add(honest.clone()).await;
        cup.start(1).await[0].won_after(2, &cheat).await;
        cups.push(cup);
    }
    let podiums = async || honest.get("/players/cheat/podiums").await.json(200)["podiums"].take();
    assert_eq!(podiums().await[1]["place"], 1);
    site.operator().await.void("cheat").await.unwrap();
    for cup in cups {
        assert_eq!(cup.column("name").await, json!(["honest", "cheat"]));
        assert_eq!(cup.column("disqualified").await, json!([false, true]));
    }
    assert_eq!(podiums().await, json!([]));
}

#[tokio::test]
async fn a_leader_who_is_voided_comes_last_but_keeps_a_place_where_nothing_was_played() {
    let site = Site::new().await;
    let (teacher, cheat, honest) =
        (site.sign_up("teacher").await, site.sign_up("cheat").await, site.sign_up("honest").await);
    let mut cup = Tournament::by(teacher.clone(), json!({"rounds": 3})).await;
    cup.add(cheat.clone()).await;
    cup.add(honest.clone()).await;
    cup.start(1).await[0].won_after(2, &cheat).await;
    let mut later = Tournament::by(teacher, json!({})).await;
    later.add(cheat.clone()).await;
    assert_eq!(cup.state().await["state"], "running");

    site.operator().await.void("cheat").await.unwrap();
    cup.by_organiser("end", json!({})).await.json(200);
    assert_eq!(cup.column("name").await, json!(["honest", "cheat"]));
    assert_eq!(later.column("disqualified").await, json!([false]));
}

#[tokio::test]
async fn an_organiser_cannot_undo_a_moderators_removal() {
    let site = Site::new().await;
    let cup = Tournament::with_guests(&site, json!({}), 1).await;
    let fields = json!({"tournament": cup.route, "text": cup.players[0].name});
    let moderator = site.staff("warden", Staff::Moderator).await;
    assert!(moderator.act("remove-participant", fields).await.status < 300);
    cup.by_organiser("statuses", json!({"number": 0, "status": "withdrawn"}))
        .await
        .is_problem(403, "removed");
}

#[tokio::test]
async fn a_round_that_cannot_be_paired_can_be_refused_and_a_pause_outlasts_a_round() {
    let site = Site::by_hand().await;
    let cup = Tournament::with_guests(&site, json!({"rounds": 3, "break_seconds": 5}), 2).await;
    cup.by_organiser("schedule", json!({"paused": true})).await.json(200);
    cup.by_organiser("rounds", json!({"round": 1, "countdown": true})).await.json(200);
    site.pass(6 * SECOND).await;
    cup.games().await[0].finish().await;
    let state = cup.state().await;
    assert_eq!((&state["paused"], &state["next_round_ms"]), (&json!(true), &Value::Null));

    let ask = json!({"round": 2, "or_finish": false});
    cup.by_organiser("rounds", ask).await.is_problem(409, "no-pairing");
    cup.by_player(&cup.players[0], "withdraw", json!({})).await.json(200);
    let listed = cup.organiser.get("/me/tournaments").await.json(200)["tournaments"][0].take();
    assert_eq!((&listed["state"], &listed["players"]), (&json!("running"), &state["players"]));
    assert_eq!(cup.by_organiser("end", json!({})).await.json(200)["ended_early"], true);
}
