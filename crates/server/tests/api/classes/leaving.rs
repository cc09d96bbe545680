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
    site.operator().await.delete("teacher").await.unwrap();
    site.server.tidy().await.unwrap();
    assert_nothing_is_left(&site).await;
}
