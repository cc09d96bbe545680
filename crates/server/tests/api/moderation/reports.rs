//! Players' reports.

use serde_json::{Value, json};
use sholo_guti_server::Staff;

use crate::harness::{Answer, Match, PASSWORD, Site, Tournament, Visitor};

async fn report(by: &Visitor, player: &str, game: Option<&str>) -> Answer {
    by.post("/reports", json!({"player": player, "reason": "cheating", "game": game})).await
}

async fn queue(staff: &Visitor) -> Vec<(String, usize)> {
    let line = |it: &Value| {
        (it["name"].as_str().unwrap().to_owned(), it["reports"].as_array().unwrap().len())
    };
    staff.overview().await["reported"].as_array().unwrap().iter().map(line).collect()
}

#[tokio::test]
async fn a_report_reaches_the_staff_with_its_game_and_bans_nobody() {
    let site = Site::new().await;
    let (helper, cheat, guest) = (
        site.staff("helper", Staff::Moderator).await,
        site.sign_up("cheat").await,
        site.guest().await,
    );
    let game = Match::by_invitation(&cheat, &guest).await;
    report(&guest, "cheat", None).await.is_problem(403, "account-needed");
    report(&guest, "helper", Some(&game.id)).await.is_problem(422, "invalid-body");
    report(&cheat, "cheat", None).await.is_problem(422, "yourself");
    assert_eq!(report(&guest, "cheat", Some(&game.id)).await.status, 204);
    let filed = helper.overview().await["reported"][0]["reports"][0].take();
    assert_eq!(
        [&filed["reporter"], &filed["reason"], &filed["game"]],
        [&guest.name, "cheating", &game.id]
    );
    assert_eq!(guest.get("/me/data").await.json(200)["reports"][0]["about"], "cheat");
    assert!(!cheat.get("/me/data").await.text().contains("cheating"));

    let cup = Tournament::by(cheat.clone(), json!({})).await.state().await["id"].take();
    assert_eq!(
        helper.post("/reports", json!({"tournament": cup, "reason": "name"})).await.status,
        204
    );
    assert_eq!(queue(&helper).await, [("Class 7".into(), 1), ("cheat".into(), 1)]);
    helper.act("dismiss-reports", json!({"tournament": cup})).await.json(200);
    helper.act("ban", json!({"player": "cheat"})).await.json(200);
    assert_eq!(queue(&helper).await, [("cheat".into(), 1)]);
    assert_eq!(helper.overview().await["reported"][0]["banned"], true);
    helper.act("dismiss-reports", json!({"player": "cheat"})).await.json(200);
    assert_eq!(queue(&helper).await, []);
}

#[tokio::test]
async fn a_report_replaces_only_one_with_the_same_reason_and_keeps_its_game() {
    let site = Site::new().await;
    let helper = site.staff("helper", Staff::Moderator).await;
    let Match { id, soldiers: victim, t3rminators: cheat } = site.pair().await;
    report(&victim, &cheat.name, Some(&id)).await;
    victim.post("/reports", json!({"player": cheat.name, "reason": "name"})).await;
    report(&victim, &cheat.name, None).await;
    let filed = async || {
        let reports = helper.overview().await["reported"][0]["reports"].take();
        reports
            .as_array()
            .unwrap()
            .iter()
            .map(|it| json!([it["reason"], it["game"]]))
            .collect::<Value>()
    };
    assert_eq!(filed().await, json!([["cheating", id], ["name", null]]));
    helper.act("rename", json!({"player": cheat.name, "text": "polite"})).await.json(200);
    site.jump_days(400).await;
    assert_eq!(filed().await, json!([["cheating", id]]));
    site.skip_days(366).await;
    assert_eq!(site.count("reports").await, 0);
}

#[tokio::test]
async fn nobody_on_the_staff_learns_who_reported_them() {
    let site = Site::new().await;
    let (boss, helper) =
        (site.staff("boss", Staff::Operator).await, site.staff("helper", Staff::Moderator).await);
    let mita = site.sign_up("mita").await;
    let mut cup = Tournament::by(helper.clone(), json!({})).await;
    for player in [&mita, &site.guest().await] {
        cup.add(player.clone()).await;
    }
    let (game, id) = (cup.start(1).await.remove(0).id, cup.state().await["id"].take());
    mita.post("/reports", json!({"tournament": id, "reason": "trading-wins", "game": game})).await;
    site.jump(1);
    for name in ["boss", "helper"] {
        assert_eq!(report(&mita, name, None).await.status, 204);
    }

    assert_eq!(queue(&helper).await, [("Class 7".into(), 1), ("boss".into(), 1)]);
    assert_eq!(
        helper.overview().await["reported"][0]["reports"],
        json!([{
            "reporter": null, "withheld": true, "reason": "trading-wins", "game": null,
            "alias": null, "made_at": "2026-12-25T00:00:00.000Z",
        }])
    );
    assert_eq!(queue(&boss).await, [("Class 7".into(), 1), ("helper".into(), 1)]);
    assert_eq!(boss.overview().await["reported"][0]["reports"][0]["reporter"], "mita");
    let export = json!({"player": "mita", "password": PASSWORD});
    let reports = boss.post("/moderation/exports", export).await.json(200)["reports"].take();
    let about: Value = reports.as_array().unwrap().iter().map(|it| it["about"].clone()).collect();
    assert_eq!(about, json!(["Class 7", "helper"]));
}

#[tokio::test]
async fn an_organiser_who_deletes_a_reported_tournament_answers_for_it() {
    let site = Site::new().await;
    let (helper, mita) = (site.staff("helper", Staff::Moderator).await, site.sign_up("mita").await);
    let cup = Tournament::new(&site, json!({})).await;
    let id = cup.state().await["id"].take();
    for reason in ["name", "trading-wins"] {
        mita.post("/reports", json!({"tournament": id, "reason": reason})).await;
    }
    assert_eq!(cup.organiser.delete(&cup.route).await.status, 204);
    assert_eq!(queue(&helper).await, [(cup.organiser.name, 1)]);
}

#[tokio::test]
async fn one_player_cannot_bury_the_queue() {
    let site = Site::with(|config| config.rate_limits = true).await;
    let (helper, pest) = (site.staff("helper", Staff::Moderator).await, site.sign_up("pest").await);
    let mut others = Vec::new();
    for _ in 0..6 {
        others.push(site.guest().await.name);
    }
    for name in others[..5].iter().chain(&others[..5]) {
        assert_eq!(report(&pest, name, None).await.status, 204);
    }
    report(&pest, &others[5], None).await.is_problem(409, "too-many-reports");
    site.jump(1);
    for reporter in [&helper, &site.sign_up("mita").await] {
        report(reporter, "pest", None).await;
    }
    let waiting = queue(&helper).await;
    assert_eq!((waiting.len(), &waiting[0]), (6, &("pest".into(), 2)));
    pest.post("/me/delete", json!({"password": PASSWORD})).await;
    assert_eq!(queue(&helper).await.len(), 6);

    for _ in 13..30 {
        assert_eq!(report(&helper, "mita", None).await.status, 204);
    }
    report(&helper, "mita", None).await.is_problem(429, "rate-limited");
}

#[tokio::test]
async fn a_moderator_cannot_be_rid_of_the_reports_about_their_own_tournament() {
    let site = Site::new().await;
    let helper = site.staff("helper", Staff::Moderator).await;
    let boss = site.staff("boss", Staff::Operator).await;
    let id = Tournament::by(helper.clone(), json!({})).await.state().await["id"].take();
    let report = json!({"tournament": id, "reason": "cheating"});
    assert_eq!(site.sign_up("mita").await.post("/reports", report).await.status, 204);
    helper.act("dismiss-reports", json!({"tournament": id})).await.is_problem(403, "rank-too-low");
    helper.act("delete", json!({"tournament": id})).await.json(200);
    assert_eq!(queue(&boss).await, [("helper".to_owned(), 1)]);
}
