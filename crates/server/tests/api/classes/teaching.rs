//! Making a class, its cards, its table and its work.

use serde_json::{Value, json};
use sholo_guti_model::CardCode;

use crate::harness::{Class, Match, PASSWORD, Site};

fn column(rows: &Value, field: &str) -> Value {
    rows.as_array().unwrap().iter().map(|row| row[field].clone()).collect()
}

#[tokio::test]
async fn forty_cards_sign_in_from_one_address_however_many_wrong_codes_it_sends() {
    let site = Site::with(|config| config.rate_limits = true).await;
    let class = Class::new(&site, &["\u{feff} মিতা\u{a0} দাস "; 40]).await;
    for _ in 0..210 {
        site.try_card(&json!("0000-0000-0000")).await.is_problem(401, "wrong-card");
    }
    for card in &class.cards {
        let code = card["code"].as_str().unwrap();
        assert_eq!(site.count(&format!("pupils WHERE card_hash LIKE '%{}%'", &code[..9])).await, 0);
        let me = site.try_card(&json!(code.to_lowercase().replace('-', " "))).await.json(200);
        assert_eq!((&me["name"], &me["id"]), (&card["name"], &card["id"]));
        assert_eq!(
            (&me["pupil"]["class"]["name"], &me["guest"]),
            (&json!("Seven B"), &json!(false))
        );
    }
    assert_eq!([&class.cards[0]["name"], &class.cards[39]["name"]], ["মিতা দাস", "মিতা দাস (40)"]);
    site.skip_days(90).await;
    site.server.tidy().await.unwrap();
    assert_eq!(column(&class.state().await["pupils"], "has_signed_in"), json!(vec![true; 40]));
}

#[tokio::test]
async fn a_new_card_ends_the_old_one_and_its_sign_ins_and_keeps_the_progress() {
    let site = Site::new().await;
    let class = Class::new(&site, &["Mita", "Rafi"]).await;
    let (mita, rafi) = (class.pupil(&site, 0).await, class.pupil(&site, 1).await);
    mita.save_progress(json!({"lessons": {"done": ["step"]}})).await.json(200);
    let page = mita.open_page().await;
    let new = class.post("cards", json!({"pupils": [class.cards[0]["id"]]})).await.json(201);
    page.closed().await;
    let marks = column(&class.state().await["pupils"], "card_mark");
    assert_eq!(marks, json!([new["pupils"][0]["card_mark"], class.cards[1]["card_mark"]]));
    let code = CardCode::typed(new["pupils"][0]["code"].as_str().unwrap().to_owned());
    assert_eq!(marks[0], code.hash()[..4]);
    mita.get("/me").await.is_problem(401, "not-signed-in");
    site.try_card(&class.cards[0]["code"]).await.is_problem(401, "wrong-card");
    rafi.me().await;
    let mita = site.stranger().signed_in_by(&site.try_card(&new["pupils"][0]["code"]).await);
    assert_eq!(mita.progress().await["parts"]["lessons"]["done"], json!(["step"]));

    let other = Class::by(site.sign_up("other").await, &[]).await;
    let theft = other.post("cards", json!({"pupils": [class.cards[1]["id"]]})).await;
    theft.is_problem(404, "player-not-found");
}

#[tokio::test]
async fn the_teacher_sees_what_the_privacy_page_says_and_pupils_hear_of_work_at_once() {
    let site = Site::new().await;
    let class = Class::new(&site, &["Mita", "Rafi", "Abu"]).await;
    let (mita, rafi) = (class.pupil(&site, 0).await, class.pupil(&site, 1).await);
    mita.save_progress(json!({"puzzles": {"done": ["a"]}, "mistakes": {}})).await.json(200);
    let challenge = mita.invite_with(json!({"to": "rafi"})).await;
    Match::on(&challenge, &mita, &rafi).await.won_after(2, &mita).await;
    let pupils = class.state().await["pupils"].take();
    assert_eq!(column(&pupils, "name"), json!(["Mita", "Rafi", "Abu"]));
    assert_eq!(column(&pupils, "progress"), json!([{"puzzles": {"done": ["a"]}}, {}, {}]));
    assert_eq!(column(&column(&pupils, "score"), "wins"), json!([1, 0, 0]));

    let mut page = rafi.open_page().await;
    let version = rafi.me().await["pupil"]["class"]["version"].take();
    let task = json!({"kind": "puzzles", "subject": "chain", "count": 5});
    for _ in 0..2 {
        class.post("work", task.clone()).await.json(200);
    }
    page.until("me", |me| me["pupil"]["class"]["version"] != version).await;
    let own = rafi.get("/me/class").await.json(200);
    assert_eq!(column(&own["work"], "count"), json!([5]));
    assert_eq!(column(&own["classmates"], "name"), json!(["Mita", "Abu"]));
    let route = format!("{}/work/{}", class.route, own["work"][0]["number"]);
    assert_eq!(class.teacher.delete(&route).await.json(200)["work"], json!([]));
}

#[tokio::test]
async fn each_limit_and_each_bad_name_is_refused_with_its_cause_and_adds_nobody() {
    let site = Site::new().await;
    let class = Class::new(&site, &["Mita"; 99]).await;
    let refusal = class.post("pupils", json!({"names": ["Abu", "Rafi"]})).await;
    refusal.is_problem(409, "list-full");
    assert!(refusal.text().contains("100 pupils"));
    let refusal = class.post("pupils", json!({"names": ["Abu", " "]})).await;
    refusal.is_problem(422, "listed-name");
    assert!(refusal.text().contains("name 2 of the list"));
    assert_eq!(site.count("pupils").await, 99);
    let rename = format!("{}/name", class.pupils_route(1));
    class.teacher.post(&rename, json!({"name": "mita"})).await.is_problem(409, "name-taken");
    class.post("name", json!({"name": ""})).await.is_problem(422, "class-name");
    class
        .post("work", json!({"kind": "level", "subject": "<b>"}))
        .await
        .is_problem(422, "invalid-body");
    for count in 1..=51 {
        let set =
            class.post("work", json!({"kind": "puzzles", "subject": "chain", "count": count}));
        assert_eq!(set.await.status, if count <= 50 { 200 } else { 409 });
    }
    for number in 2..=21 {
        let made = class.teacher.post("/classes", json!({"name": "Eight"})).await;
        assert_eq!(made.status, if number <= 20 { 201 } else { 409 });
    }
    site.guest()
        .await
        .post("/classes", json!({"name": "A"}))
        .await
        .is_problem(403, "account-needed");
}

#[tokio::test]
async fn a_second_teacher_can_do_all_that_the_first_can_until_they_are_removed() {
    let site = Site::new().await;
    let class = Class::new(&site, &["Mita", "Rafi"]).await;
    let (cup, second) = (class.tournament("boards").await, site.sign_up("second").await);
    let [first_route, second_route] =
        ["teacher", "second"].map(|it| format!("{}/teachers/{it}", class.route));
    class.teacher.delete(&first_route).await.is_problem(409, "last-teacher");
    second.put(&second_route, json!({})).await.is_problem(404, "class-not-found");
    class.teacher.list("following", &second).await;
    class.teacher.put(&second_route, json!({})).await.is_problem(403, "not-followed");
    class.add_teacher(&second).await;
    second.post("/me/bot", json!({"password": PASSWORD})).await.is_problem(403, "bot-teacher");
    let started = cup.by_player(&second, "rounds", json!({"round": 1})).await.json(200);
    assert_eq!(started["players"], 2);
    assert_eq!(second.delete(&first_route).await.status, 204);
    class.teacher.get(&class.route).await.is_problem(404, "class-not-found");
    class.teacher.get(&cup.route).await.is_problem(404, "tournament-not-found");
    cup.by_organiser("end", json!({})).await.is_problem(403, "not-the-organiser");
    assert_eq!(second.get(&cup.route).await.json(200)["organiser"], "second");
}

#[tokio::test]
async fn a_banned_teacher_leaves_their_tournament_to_the_other_and_counts_as_none() {
    let site = Site::new().await;
    let class = Class::new(&site, &["Mita", "Rafi"]).await;
    let (cup, second) = (class.tournament("boards").await, site.sign_up("second").await);
    class.add_teacher(&second).await;
    site.operator().await.ban("teacher").await.unwrap();
    let started = cup.by_player(&second, "rounds", json!({"round": 1})).await.json(200);
    assert_eq!([&started["state"], &started["organiser"]], ["running", "second"]);
    second.post("/me/delete", json!({"password": PASSWORD})).await.is_problem(409, "last-teacher");
    second
        .delete(&format!("{}/teachers/second", class.route))
        .await
        .is_problem(409, "last-teacher");
}

#[tokio::test]
async fn a_classmate_is_found_by_their_name_whatever_signs_it_has() {
    let site = Site::new().await;
    let names = ["Rafi", "Abdul-Karim", "Abdul–Karim", "D‘Souza", "Mitali,"];
    let class = Class::new(&site, &names).await;
    site.sign_up("Mitali").await;
    let rafi = class.pupil(&site, 0).await;
    for name in &names[1..] {
        assert_eq!(rafi.get(&format!("/players/{name}")).await.json(200)["name"], *name);
        rafi.post("/invitations", json!({"to": name})).await.json(201);
    }
}

#[tokio::test]
async fn a_pupil_whose_name_is_taken_in_a_tournament_gets_the_next_number() {
    let site = Site::new().await;
    let class = Class::new(&site, &["Rafi"]).await;
    let cup = class.tournament("boards").await;
    cup.by_organiser("entries", json!({"names": ["Mita"]})).await.json(200);
    class.post("pupils", json!({"names": ["Mita"]})).await.json(201);
    cup.by_organiser("entries", json!({"names": ["Mita"]})).await.json(200);
    assert_eq!(cup.column("name").await, json!(["Rafi", "Mita", "Mita (2)"]));
}
