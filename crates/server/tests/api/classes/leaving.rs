//! The year's end: releasing pupils, and deleting them or their class.

use serde_json::{Value, json};

use crate::harness::{Class, Match, PASSWORD, Site};

#[tokio::test]
async fn a_released_pupil_stays_private_until_they_sign_up_and_keeps_all_they_have() {
    let site = Site::new().await;
    let class = Class::new(&site, &["Mita", "Rafi"]).await;
    let (mita, rafi) = (class.pupil(&site, 0).await, class.pupil(&site, 1).await);
    mita.save_progress(json!({"lessons": {"done": ["step"]}})).await.json(200);
    let game = Match::by_invitation(&mita, &rafi).await;
    game.won_after(2, &mita).await;
    class.release(0).await;
    let rematch = rafi.post(&format!("/games/{}/rematch", game.id), json!({})).await;
    rematch.is_problem(403, "pupil");
    assert_eq!(rafi.names("/me/opponents").await, [""; 0]);
    assert_eq!(class.teacher.delete(&class.route).await.status, 204);

    let mita = class.pupil(&site, 0).await;
    assert_eq!(mita.me().await["pupil"], json!({"class": null}));
    site.stranger().get(&format!("/games/{}", game.id)).await.is_problem(404, "game-not-found");
    assert_eq!(mita.get("/players/Mita/games").await.json(200)["games"][0]["id"], game.id);
    let made = mita.post("/accounts", json!({"name": "tiger", "password": PASSWORD})).await;
    let tiger = site.stranger().signed_in_by(&made);
    assert_eq!(tiger.me().await["pupil"], Value::Null);
    assert_eq!(tiger.progress().await["parts"]["lessons"]["done"], json!(["step"]));
    assert_eq!(tiger.get("/players/tiger").await.json(200)["wins"], 1);
    site.try_card(&class.cards[0]["code"]).await.is_problem(401, "wrong-card");
}

#[tokio::test]
async fn a_pupil_is_not_released_until_they_have_used_their_present_card() {
    let site = Site::new().await;
    let class = Class::new(&site, &["Mita"]).await;
    let route = format!("{}/release", class.pupils_route(0));
    class.teacher.post(&route, json!({})).await.is_problem(409, "card-unused");
    class.pupil(&site, 0).await;
    let new = class.post("cards", json!({"pupils": [class.cards[0]["id"]]})).await.json(201);
    class.teacher.post(&route, json!({})).await.is_problem(409, "card-unused");
    site.try_card(&new["pupils"][0]["code"]).await.json(200);
    class.release(0).await;
}

/// A class with games, progress, work and tournaments, and one game in progress.
async fn busy_class(site: &Site) -> Class {
    let class = Class::new(site, &["Mita", "Rafi", "Abu"]).await;
    let mut cup = class.tournament("online").await;
    for number in 0..2 {
        cup.add(class.pupil(site, number).await).await;
    }
    cup.play(1).await;
    class.tournament("boards").await;
    class.post("work", json!({"kind": "lesson", "subject": "step"})).await.json(200);
    cup.players[0].save_progress(json!({"lessons": {}})).await.json(200);
    cup.players[0].challenge("zen-calm", "soldiers").await;
    Match::by_invitation(&cup.players[0], &cup.players[1]).await;
    class
}

async fn assert_nothing_is_left(site: &Site) {
    let tables = "classes teachers pupils work tournaments participants games progress relations invitations";
    for table in tables.split(' ').chain(["players WHERE name NOT IN ('teacher', 'Anonymous')"]) {
        assert_eq!(site.count(table).await, 0, "{table}");
    }
}

#[tokio::test]
async fn deleting_a_class_leaves_nothing_of_it() {
    let site = Site::new().await;
    let class = busy_class(&site).await;
    let abu = class.pupil(&site, 2).await;
    let left = class.teacher.delete(&class.pupils_route(2)).await.json(200);
    assert_eq!(left["pupils"].as_array().unwrap().len(), 2);
    abu.get("/me").await.is_problem(401, "not-signed-in");
    assert_eq!(class.teacher.delete(&class.route).await.status, 204);
    assert_nothing_is_left(&site).await;
    assert_eq!(site.count("sign_ins").await, 1);
    class.teacher.delete(&class.route).await.is_problem(404, "class-not-found");
}

#[tokio::test]
async fn a_class_goes_with_its_only_teacher_but_not_by_their_own_slip() {
    let site = Site::new().await;
    let class = busy_class(&site).await;
    let slip = class.teacher.post("/me/delete", json!({"password": PASSWORD})).await;
    slip.is_problem(409, "last-teacher");
    let gone = site.operator().await.delete("teacher").await.unwrap();
    assert_eq!(
        Vec::from_iter(gone.iter().map(|class| (&*class.name, class.pupils))),
        [("Seven B", 3)]
    );
    site.server.tidy().await.unwrap();
    assert_nothing_is_left(&site).await;
}

#[tokio::test]
async fn a_released_pupil_is_cleared_away_after_a_year_without_a_visit() {
    let site = Site::by_hand().await;
    let class = Class::new(&site, &["Mita", "Rafi", "Abu"]).await;
    for number in 0..2 {
        class.pupil(&site, number).await;
        class.release(number).await;
    }
    site.skip_days(365).await;
    assert_eq!(site.count("pupils").await, 3);
    class.pupil(&site, 0).await.me().await;
    site.skip_days(2).await;
    site.try_card(&class.cards[1]["code"]).await.is_problem(401, "wrong-card");
    assert_eq!(site.count("players WHERE name = 'Rafi'").await, 0);
    site.skip_days(360).await;
    for number in [0, 2] {
        site.try_card(&class.cards[number]["code"]).await.json(200);
    }
}

#[tokio::test]
async fn the_command_line_finds_exports_and_deletes_a_pupil_and_logs_no_name() {
    let site = Site::new().await;
    let class = Class::new(&site, &["Mita Das", "Mita Roy", "Abu"]).await;
    class.pupil(&site, 0).await;
    class.release(0).await;
    let (operator, abu) = (site.operator().await, class.pupil(&site, 2).await);
    let before = abu.me().await;
    let mut found = operator.pupils("mita").await.unwrap();
    found.sort_by_key(|row| row[1].clone());
    assert_eq!(
        Vec::from_iter(found.iter().map(|row| row[1..].join("|"))),
        ["Mita Das|2026-12-25|(released)|", "Mita Roy|2026-12-25|Seven B|teacher"]
    );
    for [label, name, ..] in &found {
        let mut data = Vec::new();
        operator.export(label, &mut data).await.unwrap();
        assert_eq!(serde_json::from_slice::<Value>(&data).unwrap()["me"]["name"], *name);
        operator.ban(label).await.unwrap_err();
        operator.delete(label).await.unwrap();
    }
    assert_ne!(abu.me().await, before);
    assert_eq!(site.count("players WHERE name LIKE 'Mita%'").await, 0);
    assert_eq!(site.count("staff_log WHERE subject LIKE 'Pupil #%'").await, 4);
    let teacher = format!("Pupil #{}", class.teacher.me().await["id"].as_str().unwrap());
    assert!(operator.delete(&teacher).await.is_err());
}
