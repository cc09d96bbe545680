//! Making a tournament, finding it, and joining it.

use serde_json::{Value, json};

use crate::harness::{Site, Tournament};

#[tokio::test]
async fn bad_settings_are_refused_with_their_cause() {
    let site = Site::new().await;
    let teacher = site.sign_up("teacher").await;
    for (settings, code) in [
        (json!({}), "invalid-body"),
        (json!({"name": " "}), "tournament-name"),
        (json!({"name": "a\u{0}b"}), "tournament-name"),
        (json!({"name": "Cup", "system": "knockout"}), "invalid-body"),
        (json!({"name": "Cup", "rounds": 0}), "round-count"),
        (json!({"name": "Cup", "rounds": 21}), "round-count"),
        (json!({"name": "Cup", "rounds": -1}), "invalid-body"),
        (json!({"name": "Cup", "minutes": 5}), "invalid-minutes"),
        (json!({"name": "Cup", "break_seconds": 4}), "invalid-body"),
    ] {
        teacher.post("/tournaments", settings).await.is_problem(422, code);
    }
    assert_eq!(site.count("tournaments").await, 0);
    teacher.get("/tournaments/nonsense").await.is_problem(404, "tournament-not-found");
    let answer = teacher.post("/tournaments/AAAAAAAA/present", json!({})).await;
    answer.is_problem(404, "tournament-not-found");
}

#[tokio::test]
async fn a_code_leads_to_its_tournament_which_is_unlisted_until_the_operator_lists_it() {
    let site = Site::new().await;
    let (cup, stranger) = (Tournament::new(&site, json!({})).await, site.stranger());
    let state = cup.state().await;
    let (id, code) = (state["id"].as_str().unwrap(), state["code"].as_str().unwrap());
    let enter = async |code| stranger.post("/tournaments/codes", json!({"code": code})).await;
    assert_eq!(enter(format!("{} {}", &code[..3], &code[3..])).await.json(200)["tournament"], id);
    let listed = async |who: &crate::harness::Visitor, route| {
        who.get(route).await.json(200)["tournaments"][0]["id"].clone()
    };
    assert_eq!(listed(&stranger, "/tournaments").await, Value::Null);
    assert_eq!(listed(&cup.organiser, "/me/tournaments").await, id);
    let link = format!("https://guti.example.org/tournament/{id}?lang=bn");
    assert_eq!(site.operator().await.list_tournament(&link, true).await.unwrap(), "Class 7");
    assert_eq!(listed(&stranger, "/tournaments").await, id);

    assert_eq!(cup.organiser.delete(&cup.route).await.status, 204);
    enter(code.to_owned()).await.is_problem(404, "code-not-found");
    stranger.get(&cup.route).await.is_problem(404, "tournament-not-found");
}

#[tokio::test]
async fn a_pupil_types_only_a_name_which_must_differ_from_the_others() {
    let site = Site::new().await;
    let (cup, rina, other) =
        (Tournament::new(&site, json!({})).await, site.guest().await, site.guest().await);
    for _ in 0..2 {
        cup.by_player(&rina, "join", json!({"name": " Rina  Das "})).await.json(200);
    }
    cup.by_player(&other, "join", json!({"name": "rina d\u{430}s"}))
        .await
        .is_problem(409, "name-taken");
    cup.by_player(&other, "join", json!({"name": "=1+1"})).await.is_problem(422, "name-characters");
    cup.by_player(&other, "join", json!({"name": "Zen Master"}))
        .await
        .is_problem(422, "name-reserved");
    assert_eq!(cup.column("name").await, json!(["Rina Das"]));
    assert_eq!(rina.get("/me/data").await.json(200)["tournaments"][0]["alias"], "Rina Das");
    cup.by_player(&rina, "withdraw", json!({})).await.json(200);
    assert_eq!(cup.column("name").await, json!([]));

    let rated = Tournament::by(cup.organiser.clone(), json!({"rated": true})).await;
    rated.by_player(&rina, "join", json!({})).await.is_problem(403, "account-needed");
    rated.by_organiser("join", json!({"name": "Sir"})).await.is_problem(422, "invalid-body");
    rated.by_organiser("join", json!({})).await.json(200);
    assert_eq!(rated.column("name").await, json!(["teacher"]));
    site.operator().await.rename("teacher", "Miss Roy").await.unwrap();
    assert_eq!(rated.column("name").await, json!(["Miss Roy"]));
    cup.organiser.list("blocked", &other).await;
    cup.by_player(&other, "join", json!({})).await.is_problem(403, "not-accepted");
}

#[tokio::test]
async fn the_limits_are_refused_clearly() {
    let site = Site::new().await;
    let full = Tournament::with_guests(&site, json!({"system": "round-robin"}), 32).await;
    let keen = site.guest().await;
    full.by_player(&keen, "join", json!({})).await.is_problem(409, "tournament-full");
    full.by_player(&full.players[0], "withdraw", json!({})).await.json(200);
    full.by_player(&keen, "join", json!({})).await.json(200);
    for _ in 1..10 {
        Tournament::by(full.organiser.clone(), json!({})).await.add(keen.clone()).await;
    }
    let eleventh = full.organiser.post("/tournaments", json!({"name": "Cup"})).await;
    eleventh.is_problem(409, "too-many-tournaments");
    let another = Tournament::by(site.sign_up("mita").await, json!({})).await;
    another.by_player(&keen, "join", json!({})).await.is_problem(409, "too-many-tournaments");
    full.by_organiser("end", json!({})).await.json(200);
    Tournament::by(full.organiser.clone(), json!({})).await.add(keen).await;
}
