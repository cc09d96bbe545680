//! The link that makes the first operator.

use futures_util::future::join_all;
use serde_json::{Value, json};
use sholo_guti_server::Staff;

use crate::harness::{Site, Visitor};

async fn new_link(site: &Site) -> Value {
    json!({"secret": site.server.new_set_up_link().await.unwrap().unwrap().reveal()})
}

async fn assert_void(link: &Value, visitor: &Visitor) {
    for route in ["/set-up/check", "/set-up"] {
        visitor.post(route, link.clone()).await.is_problem(403, "wrong-link");
    }
}

async fn assert_one_of_a_crowd_wins(nodes: &[&Site], link: Value) {
    let mut crowd = Vec::new();
    for (name, node) in ["mita", "robi", "tuli", "lata"].into_iter().zip(nodes.iter().cycle()) {
        crowd.push(node.sign_up(name).await);
    }
    let answers = join_all(crowd.iter().map(|visitor| visitor.post("/set-up", link.clone()))).await;
    assert_eq!(answers.iter().filter(|answer| answer.status == 204).count(), 1);
    for (visitor, answer) in crowd.iter().zip(answers) {
        assert_eq!(visitor.me().await["staff"] == "operator", answer.status == 204);
    }
}

#[tokio::test]
async fn only_an_account_with_the_latest_link_becomes_the_operator_and_only_once() {
    let site = Site::new().await;
    let (mita, robi) = (site.sign_up("mita").await, site.sign_up("robi").await);
    let (earlier, link) = (new_link(&site).await, new_link(&site).await);
    for wrong in [earlier, json!({"secret": ""})] {
        assert_void(&wrong, &mita).await;
    }
    assert_eq!(site.stranger().post("/set-up/check", link.clone()).await.status, 204);
    site.stranger().post("/set-up", link.clone()).await.is_problem(401, "not-signed-in");
    site.guest().await.post("/set-up", link.clone()).await.is_problem(409, "not-an-account");

    assert_eq!(mita.post("/set-up", link.clone()).await.status, 204);
    let entry = mita.overview().await["log"][0].take();
    let fields = ["by", "action", "subject", "detail"].map(|field| entry[field].clone());
    assert_eq!(fields, ["mita", "appoint", "mita", "operator"]);
    assert_void(&link, &robi).await;
    assert!(site.server.new_set_up_link().await.unwrap().is_none());
}

#[tokio::test]
async fn a_link_does_not_come_back_to_life_when_an_operator_has_come_and_gone() {
    let site = Site::new().await;
    let link = new_link(&site).await;
    let mita = site.staff("mita", Staff::Operator).await;
    site.operator().await.appoint("mita", None).await.unwrap();
    assert_void(&link, &mita).await;
    assert_eq!(mita.post("/set-up", new_link(&site).await).await.status, 204);
}

#[tokio::test]
async fn of_those_who_race_with_one_link_one_wins() {
    let site = Site::new().await;
    assert_one_of_a_crowd_wins(&[&site], new_link(&site).await).await;
}

#[tokio::test]
#[ignore = "needs scripts/with-services"]
async fn every_node_takes_the_latest_link_and_shows_the_same_settings() {
    let one = Site::new().await;
    let other = one.another_node().await;
    let (earlier, link) = (new_link(&one).await, new_link(&other).await);
    assert_void(&earlier, &one.sign_up("early").await).await;
    assert_eq!(one.stranger().post("/set-up/check", link.clone()).await.status, 204);
    assert_one_of_a_crowd_wins(&[&one, &other], link).await;

    let boss = one.staff("boss", Staff::Operator).await;
    boss.act("describe-site", json!({"text": "Our club"})).await.json(200);
    boss.act("set-weekly", json!({"text": "friday 20:00 Asia/Dhaka"})).await.json(200);
    let settings = other.receive(&boss).get("/moderation/settings").await.json(200);
    assert_eq!(settings["operator"]["text"], "Our club");
    assert_eq!(settings["weekly"]["when"], "friday 20:00 Asia/Dhaka");
    assert_eq!(settings["staff"].as_array().unwrap().len(), 2);
}
