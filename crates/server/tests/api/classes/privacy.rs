//! Nobody outside a class meets its pupils, or reads their names.

use reqwest::Method;
use serde_json::{Value, json};
use sholo_guti_server::Staff;

use crate::harness::{Answer, Class, Match, PASSWORD, Site, Visitor};

const NAMES: [&str; 3] = ["Oindrila", "Tanmoyee", "Shreyoshi"];

/// What every route and page answers, with each of `keys` in the place of its path's variables.
async fn everything_shown_to(visitor: &Visitor, keys: &[String]) -> String {
    let document: Value = serde_json::from_str(sholo_guti_server::openapi()).unwrap();
    let mut asked = Vec::new();
    for (path, operations) in document["paths"].as_object().unwrap() {
        for method in operations.as_object().unwrap().keys() {
            if method == "get" || path.contains("{id}") {
                asked.push((method.to_uppercase().parse().unwrap(), path.clone()));
            }
        }
    }
    let pages = "game review invite tournament projector results class player embed/game";
    asked.extend(pages.split(' ').map(|page| (Method::GET, format!("/{page}/{{id}}"))));
    asked.push((Method::GET, "/sitemap.xml".to_owned()));
    let mut shown = String::new();
    for (method, path) in asked {
        for key in &keys[..if path.contains('{') { keys.len() } else { 1 }] {
            let parts = path.split('/').map(|part| if part.starts_with('{') { key } else { part });
            let path = format!("{}?q=oind&game={}", Vec::from_iter(parts).join("/"), keys[0]);
            let answer = Answer::to(visitor.request(method.clone(), &path).json(&json!({}))).await;
            let text = String::from_utf8_lossy(&answer.body);
            if NAMES.iter().chain(&["Seven B"]).any(|name| text.contains(name)) {
                shown += &format!("{method} {path}\n");
            }
        }
    }
    shown
}

#[tokio::test]
async fn no_route_or_page_names_a_pupil_to_a_stranger_the_staff_or_another_class() {
    let site = Site::new().await;
    let class = Class::new(&site, &[NAMES[0], NAMES[1], NAMES[2], "Leaver"]).await;
    let mut pupils = Vec::new();
    for number in 0..4 {
        pupils.push(class.pupil(&site, number).await);
    }
    let mut cup = class.tournament("online").await;
    for number in [0, 3] {
        cup.add(pupils[number].clone()).await;
    }
    let finished = cup.start(1).await.remove(0);
    finished.won_after(20, &pupils[3]).await;
    let live = Match::by_invitation(&pupils[0], &pupils[1]).await;
    let against_zen = pupils[2].challenge("zen-calm", "soldiers").await;
    let invitation = pupils[2].post("/invitations", json!({})).await.json(201);
    class.release(3).await;
    let account = json!({"name": "leaver", "password": PASSWORD});
    pupils[3].post("/accounts", account).await.json(201);

    let last = |route: &str| route.rsplit('/').next().unwrap().to_owned();
    let keys = [
        finished.id.clone(),
        live.id.clone(),
        against_zen,
        invitation["id"].as_str().unwrap().to_owned(),
        last(&cup.route),
        class.id.clone(),
        NAMES[0].to_lowercase(),
        "leaver".to_owned(),
        "teacher".to_owned(),
    ];
    let operator = site.staff("boss", Staff::Operator).await;
    let other = Class::by(site.sign_up("other").await, &["Abu"]).await;
    other.post("name", json!({"name": "Eight"})).await.json(200);
    for outsider in [&site.stranger(), &operator, &other.pupil(&site, 0).await] {
        assert_eq!(everything_shown_to(outsider, &keys).await, "");
        let socket = outsider.try_socket(&format!("/games/{}/socket", live.id), None).await;
        assert_eq!(socket.err(), Some(404));
        let found = outsider.post("/invitations/find", json!({"code": invitation["code"]})).await;
        found.is_problem(404, "code-not-found");
    }
    assert_eq!(site.stranger().get("/games?against=zen").await.json(200)["games"], json!([]));
    let export =
        operator.post("/moderation/exports", json!({"player": "leaver", "password": PASSWORD}));
    assert!(!export.await.json(200).to_string().contains(NAMES[0]));

    class.teacher.watch(&live.id).await;
    let shown = everything_shown_to(&pupils[2], &keys[..1]).await;
    assert!(shown.contains(&format!("/games/{}/record", finished.id)), "{shown}");
    assert_eq!(pupils[2].game(&live.id).await["soldiers"]["pupil"], true);
}

#[tokio::test]
async fn a_pupil_meets_only_classmates_and_makes_nothing_that_strangers_would_see() {
    let site = Site::new().await;
    let class = Class::new(&site, &["Mita", "Rafi"]).await;
    let (mita, namesake) = (class.pupil(&site, 0).await, site.sign_up("Rafi").await);
    let outsider = site.sign_up("outsider").await;
    assert_eq!(mita.get("/players/rafi").await.json(200)["rating"], Value::Null);
    assert_eq!(outsider.get("/players/rafi").await.json(200)["rating"], 1000);
    outsider.post("/invitations", json!({"to": "Mita"})).await.is_problem(404, "player-not-found");
    outsider.ready(&mita.invite(10).await).await.is_problem(404, "invitation-not-found");
    mita.ready(&namesake.invite(10).await).await.is_problem(403, "pupil");
    let open = outsider.post("/tournaments", json!({"name": "Open"})).await.json(201);
    let join = format!("/tournaments/{}/join", open["id"].as_str().unwrap());
    let body = json!({
        "name": "mita", "password": PASSWORD, "casual": true, "to": "outsider",
        "player": "outsider", "reason": "name",
    });
    let routes = "/seeks /invitations /reports /me/tokens /me/bot /tournaments /classes /accounts /me/delete";
    for route in routes.split(' ').chain([&*join]) {
        mita.post(route, body.clone()).await.is_problem(403, "pupil");
    }
    mita.put("/me/following/outsider", json!({})).await.is_problem(403, "pupil");
    let cup = class.tournament("online").await;
    cup.by_player(&outsider, "join", json!({})).await.is_problem(404, "tournament-not-found");
    let joined = cup.by_player(&mita, "join", json!({"name": "Queen"})).await.json(200);
    assert_eq!((&joined["standings"][0]["name"], &joined["code"]), (&json!("Mita"), &Value::Null));
}

#[tokio::test]
async fn a_teachers_token_neither_reads_nor_changes_anything_of_the_class() {
    let site = Site::new().await;
    let class = Class::new(&site, &NAMES).await;
    let cup = class.tournament("boards").await;
    let game =
        Match::by_invitation(&class.pupil(&site, 0).await, &class.pupil(&site, 1).await).await;
    let made = class.teacher.post("/me/tokens", json!({"name": "club", "organise": true})).await;
    let mut program = site.stranger();
    program.bearer = Some(format!("Bearer {}", made.json(201)["token"].as_str().unwrap()));
    let before = cup.state().await;
    let keys = [game.id, before["id"].as_str().unwrap().to_owned(), class.id.clone()];
    assert_eq!(everything_shown_to(&program, &keys).await, "");
    assert_eq!(cup.state().await["version"], before["version"]);
    let new = program.post("/tournaments", json!({"name": "Cup", "class": class.id})).await;
    new.is_problem(403, "token-not-allowed");
    assert_eq!(site.count("tournaments").await, 1);
}

#[tokio::test]
async fn no_outsider_reports_what_is_a_classs_or_lists_its_tournament() {
    let site = Site::new().await;
    let class = Class::new(&site, &["Mita", "Rafi"]).await;
    let id = class.tournament("boards").await.state().await["id"].take();
    let game =
        Match::by_invitation(&class.pupil(&site, 0).await, &class.pupil(&site, 1).await).await;
    class.teacher.delete(&class.pupils_route(0)).await.json(200);
    let helper = site.staff("helper", Staff::Moderator).await;
    let report = helper.post("/reports", json!({"tournament": id, "reason": "name"})).await;
    report.is_problem(404, "tournament-not-found");
    let report = json!({"player": "Anonymous", "game": game.id, "reason": "cheating"});
    helper.post("/reports", report).await.is_problem(404, "game-not-found");
    helper.act("list", json!({"tournament": id})).await.is_problem(403, "pupil");
}
