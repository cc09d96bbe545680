//! Notifications. Only a stand-in on loopback is ever sent one.

use std::time::Duration;

use reqwest::Method;
use serde_json::{Value, json};
use sholo_guti_server::{Config, Operator};

use crate::harness::{
    Answer, Browser, Match, PASSWORD, PushService, SECOND, Site, Visitor, eventually,
};

async fn site_with(adjust: impl FnOnce(&mut Config)) -> (Site, PushService) {
    let service = PushService::start().await;
    let site = Site::with(|config| {
        service.allow(config);
        adjust(config);
    });
    (site.await, service)
}

async fn try_subscribe(visitor: &Visitor, subscription: &Value) -> Answer {
    visitor.put("/me/push", subscription.clone()).await
}

async fn subscribe(visitor: &Visitor, browser: &Browser) {
    let answer = try_subscribe(visitor, &browser.subscription("bn")).await;
    assert_eq!(answer.status, 204, "{}", answer.text());
}

async fn subscribed(site: &Site, service: &PushService, name: &str) -> Visitor {
    let visitor = site.sign_up(name).await;
    subscribe(&visitor, &service.browser(name)).await;
    visitor
}

async fn site_key(site: &Site) -> String {
    site.stranger().get("/push").await.json(200)["key"].as_str().unwrap().to_owned()
}

/// Returns the address of the challenge's page.
async fn challenge(from: &Visitor, to: &Visitor) -> String {
    let invitation = from.post("/invitations", json!({"to": to.name})).await.json(201);
    format!("/invite/{}", invitation["id"].as_str().unwrap())
}

async fn devices(visitor: &Visitor) -> Vec<Value> {
    visitor.get("/me/data").await.json(200)["push_subscriptions"].as_array().unwrap().clone()
}

async fn until_counted(site: &Site, service: &str, outcome: &str, count: usize) {
    let line = format!("guti_pushes_total{{service=\"{service}\",outcome=\"{outcome}\"}} {count}");
    eventually(async || {
        let metrics = Answer::to(site.stranger().request(Method::GET, "/metrics")).await;
        metrics.text().lines().any(|it| it == line)
    })
    .await;
}

#[tokio::test]
async fn an_absent_host_is_sent_a_signed_message_that_only_their_browser_reads() {
    let address = "https://guti.example.org";
    let (site, mut service) = site_with(|it| it.public_url = address.parse().ok()).await;
    let (mita, robi) = (site.guest().await, site.sign_up("রবি").await);
    let browser = service.browser("phone");
    subscribe(&mita, &browser).await;
    let invitation = mita.invite(15).await;
    robi.ready(&invitation).await.json(200);

    let delivery = service.next().await;
    assert_eq!(delivery.path, "/phone");
    assert_eq!(["ttl", "urgency"].map(|name| delivery.header(name)), ["900", "high"]);
    assert_eq!(
        delivery.claims(&site_key(&site).await),
        json!({"aud": service.origin(), "sub": address, "exp": 1_798_192_800 + (15 - 4) * 3600})
    );
    assert_eq!(
        browser.read(&delivery),
        json!({
            "kind": "invitation-opened", "name": "রবি", "computer": false, "language": "bn",
            "page": invitation.replace("/invitations/", "/invite/"),
            "to": {"id": mita.me().await["id"], "name": mita.name},
        })
    );
    delivery.answer(201);
    until_counted(&site, "stand-in", "sent", 1).await;
}

#[tokio::test]
async fn a_challenge_reaches_each_device_in_its_own_language_and_labels_a_bot() {
    let (site, mut service) = site_with(|_| {}).await;
    let (mita, bot) = (site.sign_up("mita").await, site.sign_up("robo").await);
    bot.post("/me/bot", json!({})).await.json(200);
    let browsers = ["bn", "hi"].map(|language| (language, service.browser(language)));
    for (language, browser) in &browsers {
        try_subscribe(&site.sign_in("mita").await, &browser.subscription(language)).await;
    }
    let page = challenge(&bot, &mita).await;
    let mut deliveries = [service.next().await, service.next().await];
    deliveries.sort_by_key(|delivery| delivery.path.clone());
    for ((language, browser), delivery) in browsers.into_iter().zip(deliveries) {
        assert_eq!(delivery.header("ttl"), "3600");
        assert_eq!(
            browser.read(&delivery),
            json!({
                "kind": "challenged", "name": "robo", "computer": true, "language": language,
                "page": page, "to": {"id": mita.me().await["id"], "name": "mita"},
            })
        );
    }
}

#[tokio::test]
async fn one_player_cannot_flood_another_or_drown_out_a_third() {
    let (site, mut service) = site_with(|_| {}).await;
    let mita = subscribed(&site, &service, "mita").await;
    let (robi, tuli) = (site.sign_up("robi").await, site.sign_up("tuli").await);
    for _ in 0..12 {
        challenge(&robi, &mita).await;
    }
    until_counted(&site, "none", "limited", 9).await;
    let mut topic = async || service.next().await.header("topic").to_owned();
    let topics = [topic().await, topic().await, topic().await];
    assert!(topics.iter().all(|it| *it == topics[0] && it.len() == 32));
    challenge(&tuli, &mita).await;
    assert_ne!(topic().await, topics[0]);
    site.jump(600 * SECOND);
    challenge(&robi, &mita).await;
    assert_eq!(topic().await, topics[0]);
}

#[tokio::test]
async fn many_new_guests_cannot_flood_a_host() {
    let (site, service) = site_with(|_| {}).await;
    let mita = subscribed(&site, &service, "mita").await;
    for _ in 0..12 {
        site.guest().await.ready(&mita.invite(15).await).await.json(200);
    }
    until_counted(&site, "none", "limited", 2).await;
}

#[tokio::test]
async fn only_404_and_410_drop_a_subscription_and_no_redirect_is_followed() {
    let (site, mut service) = site_with(|_| {}).await;
    let robi = site.sign_up("robi").await;
    for (status, is_kept) in [(404, false), (410, false), (307, true), (403, true), (500, true)] {
        let player = subscribed(&site, &service, &format!("mita{status}")).await;
        challenge(&robi, &player).await;
        service.next().await.answer(status);
        eventually(async || site.metric("push_queue").await == 0.0).await;
        assert_eq!(devices(&player).await.len(), usize::from(is_kept), "{status}");
    }
    until_counted(&site, "stand-in", "failed", 3).await;
    assert!(service.is_quiet());
}

#[tokio::test]
async fn a_silent_service_holds_up_no_game_no_other_service_and_no_shutdown() {
    let mut silent = PushService::start().await;
    let (site, mut service) = site_with(|config| {
        silent.allow(config);
        config.push.as_mut().unwrap().timeout = Duration::from_hours(1);
    })
    .await;
    let (mita, robi) = (site.sign_up("mita").await, site.sign_up("robi").await);
    for device in 0..6 {
        subscribe(&site.sign_in("mita").await, &silent.browser(&device.to_string())).await;
    }
    for _ in 0..3 {
        challenge(&robi, &mita).await;
    }
    let mut unanswered = Vec::new();
    while unanswered.len() < 16 {
        unanswered.push(silent.next().await);
    }

    challenge(&robi, &subscribed(&site, &service, "tuli").await).await;
    assert_eq!(service.next().await.path, "/tuli");
    Match::between(&mita, &robi, 15).await.finish().await;
    assert!(silent.is_quiet(), "the last two wait for a connection");
    let stop = tokio::time::timeout(Duration::from_secs(4), site.server.stop());
    stop.await.expect("the shutdown waited for the push service");
}

#[tokio::test]
async fn a_message_is_given_up_when_its_service_is_too_slow_or_cannot_prove_who_it_is() {
    let mut impostor = PushService::start().await;
    impostor.stand_in.certificate.clear();
    let (site, service) = site_with(|config| {
        impostor.allow(config);
        config.push.as_mut().unwrap().timeout = Duration::from_millis(500);
    })
    .await;
    let mita = subscribed(&site, &service, "mita").await;
    subscribe(&site.sign_in("mita").await, &impostor.browser("phone")).await;
    challenge(&site.sign_up("robi").await, &mita).await;
    until_counted(&site, "stand-in", "failed", 2).await;
    assert!(impostor.is_quiet());
    assert_eq!(devices(&mita).await.len(), 2);
}

#[tokio::test]
async fn an_address_is_checked_on_subscribing_and_again_on_sending() {
    let (mut site, service) = site_with(|_| {}).await;
    let mut mita = subscribed(&site, &service, "mita").await;
    site.config.push.as_mut().unwrap().stand_ins.clear();
    let site = site.restart(0, &mut [&mut mita]).await;
    let subscription = service.browser("phone").subscription("en");
    try_subscribe(&mita, &subscription).await.is_problem(422, "push-service-unknown");
    challenge(&site.sign_up("robi").await, &mita).await;
    eventually(async || devices(&mita).await.is_empty()).await;
    assert!(service.is_quiet());
}

#[tokio::test]
async fn bad_keys_a_bad_language_strangers_and_tokens_are_refused() {
    let (site, service) = site_with(|_| {}).await;
    let (mita, good) = (site.sign_up("mita").await, service.browser("phone").subscription("en"));
    let off_the_curve = format!("B{}", "A".repeat(86));
    for (field, value) in [
        ("/keys/p256dh", off_the_curve.as_str()),
        ("/keys/p256dh", "?"),
        ("/keys/auth", "c2hvcnQ"),
        ("/language", "Bengali"),
    ] {
        let mut bad = good.clone();
        *bad.pointer_mut(field).unwrap() = value.into();
        try_subscribe(&mita, &bad).await.is_problem(422, "invalid-body");
    }
    try_subscribe(&site.stranger(), &good).await.is_problem(401, "not-signed-in");
    let program = mita.program().await;
    try_subscribe(&program, &good).await.is_problem(403, "token-not-allowed");
    program.delete("/me/push").await.is_problem(403, "token-not-allowed");
    assert_eq!(site.count("push_subscriptions").await, 0);
}

#[tokio::test]
async fn a_slot_has_one_subscription_which_moves_to_whoever_subscribes_it_next() {
    let (site, service) = site_with(|_| {}).await;
    let (mita, robi) = (subscribed(&site, &service, "mita").await, site.sign_up("robi").await);
    let phone = service.browser("phone");
    subscribe(&mita, &phone).await;
    assert_eq!(devices(&mita).await, [phone.subscription("bn")]);
    subscribe(&robi, &phone).await;
    assert_eq!([devices(&mita).await.len(), devices(&robi).await.len()], [0, 1]);
}

/// The same sign-in, as a browser holds it in a slot other than the first.
fn in_slot(player: &Visitor, slot: &str) -> Visitor {
    let mut moved = player.naming(slot);
    moved.cookie = player.cookie.replacen('=', &format!("_{slot}="), 1);
    moved
}

#[tokio::test]
async fn the_players_of_one_browser_are_each_sent_their_own_messages() {
    let (site, mut service) = site_with(|_| {}).await;
    let (mita, guest) = (site.sign_up("mita").await, in_slot(&site.guest().await, "a"));
    let (robi, phone) = (site.sign_up("robi").await, service.browser("phone"));
    let me = guest.post("/me/nickname", json!({"name": "Babu"})).await.json(200);
    subscribe(&mita, &phone).await;
    assert_eq!(try_subscribe(&guest, &phone.subscription("hi")).await.status, 204);
    let mut deliveries = Vec::new();
    for host in [&mita, &guest] {
        robi.ready(&host.invite(15).await).await.json(200);
        deliveries.push(service.next().await);
    }
    // With one topic, the push service would drop the first for the second.
    assert_ne!(deliveries[0].header("topic"), deliveries[1].header("topic"));
    let message = phone.read(&deliveries[1]);
    assert_eq!(message["to"], json!({"id": me["id"], "name": "Babu"}));
    assert_eq!(message["language"], "hi");

    deliveries.remove(0).answer(410);
    eventually(async || site.count("push_subscriptions").await == 0).await;
}

#[tokio::test]
async fn nothing_that_one_player_of_a_browser_does_ends_anothers_subscription() {
    let (site, service) = site_with(|_| {}).await;
    let (mita, phone) = (subscribed(&site, &service, "mita").await, service.browser("mita"));
    let robi = in_slot(&site.sign_up("robi").await, "a");
    subscribe(&robi, &phone).await;
    assert_eq!(robi.delete("/me/push").await.status, 204);
    subscribe(&robi, &phone).await;
    robi.sign_out().await;
    assert_eq!(site.count("push_subscriptions").await, 1);

    // In two slots he is still notified once, until ten other devices push this one out.
    for slot in ["a", "b"] {
        subscribe(&in_slot(&site.sign_in("robi").await, slot), &phone).await;
    }
    assert_eq!(site.count("push_subscriptions").await, 2);
    for device in 0..10 {
        site.jump(1);
        subscribe(&site.sign_in("robi").await, &service.browser(&device.to_string())).await;
    }
    assert_eq!((devices(&mita).await.len(), site.count("push_subscriptions").await), (1, 11));
}

#[tokio::test]
async fn an_eleventh_device_takes_the_place_of_the_first() {
    let (site, service) = site_with(|_| {}).await;
    let mita = subscribed(&site, &service, "mita").await;
    for device in 0..10 {
        site.jump(1);
        subscribe(&site.sign_in("mita").await, &service.browser(&device.to_string())).await;
    }
    let kept = devices(&mita).await;
    assert_eq!(kept.len(), 10);
    assert_eq!(kept[9]["endpoint"], format!("{}/0", service.origin()));
}

#[tokio::test]
async fn unsubscribing_signing_out_a_ban_and_deleting_the_account_each_end_a_subscription() {
    let (site, service) = site_with(|_| {}).await;
    let mut players = Vec::new();
    for name in ["mita", "robi", "tuli", "rafi"] {
        players.push(subscribed(&site, &service, name).await);
    }
    let left = async || site.count("push_subscriptions").await;
    assert_eq!(players[0].delete("/me/push").await.status, 204);
    assert_eq!(left().await, 3);
    players[1].sign_out().await;
    assert_eq!(left().await, 2);
    let operator = Operator::open(&site.config.database, site.config.clock.clone()).await;
    operator.unwrap().ban("tuli").await.unwrap();
    assert_eq!(left().await, 1);
    players[3].post("/me/delete", json!({"password": PASSWORD})).await;
    assert_eq!(left().await, 0);
}

#[tokio::test]
async fn subscribing_too_often_is_refused() {
    let (site, service) = site_with(|config| config.rate_limits = true).await;
    let (mita, phone) = (site.guest().await, service.browser("phone"));
    for _ in 0..30 {
        subscribe(&mita, &phone).await;
    }
    try_subscribe(&mita, &phone.subscription("bn")).await.is_problem(429, "rate-limited");
}

#[tokio::test]
async fn turned_off_it_has_no_key_and_sends_nothing_and_turned_on_again_it_has_lost_nothing() {
    let (mut site, mut service) = site_with(|_| {}).await;
    let (mut mita, mut robi) =
        (subscribed(&site, &service, "mita").await, site.sign_up("robi").await);
    let (key, settings) = (site_key(&site).await, site.config.push.take());
    let mut site = site.restart(0, &mut [&mut mita, &mut robi]).await;
    assert_eq!(mita.get("/push").await.json(200), json!({"key": null}));
    let subscription = service.browser("phone").subscription("en");
    try_subscribe(&robi, &subscription).await.is_problem(409, "push-off");
    challenge(&robi, &mita).await;
    assert_eq!(site.metric("push_queue").await, 0.0);

    site.config.push = settings;
    let _site = site.restart(0, &mut [&mut robi]).await;
    assert!(service.is_quiet());
    challenge(&robi, &mita).await;
    service.next().await.claims(&key);
}

#[tokio::test]
#[ignore = "needs scripts/with-services"]
async fn two_nodes_make_one_key_and_send_a_notification_once() {
    let (one, mut service) = site_with(|_| {}).await;
    let other = one.another_node().await;
    let (key, others_key) = tokio::join!(site_key(&one), site_key(&other));
    assert_eq!(key, others_key);
    let mita = subscribed(&one, &service, "mita").await;
    let mut page = mita.open_page().await;
    challenge(&other.sign_up("robi").await, &mita).await;
    let delivery = service.next().await;
    delivery.claims(&key);
    delivery.answer(201);
    until_counted(&other, "stand-in", "sent", 1).await;
    page.until("me", |me| me["challenges"][0]["from"] == "robi").await;
    assert_eq!(one.metric("push_queue").await, 0.0);
    assert!(service.is_quiet());
}
