//! What an operator sets on their page: moderators, the weekly tournament and who runs the site.

use serde_json::{Value, json};
use sholo_guti_server::Staff;

use crate::harness::{Site, Visitor};

async fn settings(boss: &Visitor) -> Value {
    boss.get("/moderation/settings").await.json(200)
}

async fn latest_entry(boss: &Visitor) -> String {
    let entry = boss.overview().await["log"][0].take();
    let fields = ["by", "action", "subject", "detail"];
    fields.map(|field| entry[field].as_str().unwrap_or("-")).join("|")
}

#[tokio::test]
async fn an_operator_appoints_and_dismisses_moderators_but_no_operator() {
    let site = Site::new().await;
    let (boss, mita) = (site.staff("boss", Staff::Operator).await, site.sign_up("mita").await);
    let (whom, mut page) = (json!({"player": "mita"}), mita.open_page().await);
    let bare = json!({"action": "appoint-moderator", "player": "mita"});
    boss.post("/moderation/actions", bare).await.is_problem(403, "wrong-password");
    boss.act("appoint-moderator", whom.clone()).await.json(200);
    page.until("me", |me| me["staff"] == "moderator").await;
    assert_eq!(latest_entry(&boss).await, "boss|appoint|mita|moderator");
    assert_eq!(
        settings(&boss).await["staff"],
        json!([{"name": "boss", "rank": "operator"}, {"name": "mita", "rank": "moderator"}])
    );

    site.sign_up("robi").await;
    for action in ["appoint-moderator", "set-weekly", "clear-weekly", "describe-site"] {
        let fields = json!({"player": "robi", "text": "friday 20:00 UTC"});
        mita.act(action, fields).await.is_problem(403, "rank-too-low");
    }
    for action in ["appoint-moderator", "dismiss-moderator"] {
        boss.act(action, json!({"player": "boss"})).await.is_problem(403, "rank-too-low");
    }
    let guest = json!({"player": site.guest().await.name});
    boss.act("appoint-moderator", guest).await.is_problem(409, "not-an-account");

    boss.act("dismiss-moderator", whom).await.json(200);
    mita.get("/moderation").await.is_problem(403, "not-staff");
}

#[tokio::test]
async fn the_page_and_the_command_set_the_same_weekly_tournament_and_both_are_logged() {
    let site = Site::new().await;
    let boss = site.staff("boss", Staff::Operator).await;
    let refused = boss.act("set-weekly", json!({"text": "friday 20:00 Dhaka"})).await.json(422);
    assert!(refused["detail"].as_str().unwrap().contains("no time zone"));
    site.operator().await.set_weekly(Some("monday 9:00 UTC".parse().unwrap())).await.unwrap();
    assert_eq!(latest_entry(&boss).await, "-|set-weekly||monday 09:00 UTC");
    let first = settings(&boss).await["weekly"].take();

    boss.act("set-weekly", json!({"text": "friday 20:00 Asia/Dhaka"})).await.json(200);
    let moved = settings(&boss).await["weekly"].take();
    assert_eq!(moved["next"], first["next"]);
    assert!(moved["next_at"].as_str().unwrap().starts_with("2026-12-25T14:00"), "{moved}");

    let bare = json!({"action": "clear-weekly"});
    boss.post("/moderation/actions", bare).await.is_problem(403, "wrong-password");
    boss.act("clear-weekly", json!({})).await.json(200);
    assert_eq!(latest_entry(&boss).await, "boss|clear-weekly||");
    assert!(site.operator().await.weekly().await.unwrap().is_none());
}

#[tokio::test]
async fn who_runs_the_site_is_stored_and_a_flag_wins_for_its_own_field() {
    let mut site = Site::new().await;
    let mut boss = site.staff("boss", Staff::Operator).await;
    let told = async |site: &Site| {
        let facts = site.stranger().get("/site").await.json(200);
        json!([facts["operator"], facts["contact"]])
    };
    let typed = json!({"text": " Our\n club ", "contact": "club@example.org"});
    boss.act("describe-site", typed).await.json(200);
    assert_eq!(latest_entry(&boss).await, "boss|describe-site||Our club, club@example.org");
    for bad in ["a".repeat(201), "a\0".to_owned()] {
        boss.act("describe-site", json!({"contact": bad})).await.is_problem(422, "invalid-body");
    }
    assert_eq!(told(&site).await, json!(["Our club", "club@example.org"]));

    site.config.about.operator = Some("The school".to_owned());
    let site = site.restart(0, &mut [&mut boss]).await;
    assert_eq!(told(&site).await, json!(["The school", "club@example.org"]));
    let shown = settings(&boss).await;
    assert_eq!(
        [&shown["operator"]["set_by_flag"], &shown["contact"]["set_by_flag"]],
        [true, false]
    );
    boss.act("describe-site", json!({})).await.json(200);
    assert_eq!(told(&site).await, json!(["The school", null]));
}
