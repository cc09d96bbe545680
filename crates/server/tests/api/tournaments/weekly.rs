//! The weekly tournament.

use serde_json::{Value, json};
use sholo_guti_server::Staff;

use crate::harness::{PushService, SECOND, Site, Tournament};

const MINUTE: i64 = 60 * SECOND;

async fn set(site: &Site, when: Option<&str>) {
    site.operator().await.set_weekly(when.map(|it| it.parse().unwrap())).await.unwrap();
}

async fn shown(site: &Site) -> Value {
    site.stranger().get("/tournaments/weekly").await.json(200)["tournament"].take()
}

#[tokio::test]
async fn it_reminds_starts_by_itself_and_makes_the_next() {
    let mut service = PushService::start().await;
    let site = Site::with(|config| {
        service.allow(config);
        config.simulated = Some(Default::default());
    });
    let site = site.await;
    assert_eq!(shown(&site).await, Value::Null);
    set(&site, Some("friday 20:00 Asia/Dhaka")).await;
    let first = shown(&site).await;
    assert_eq!(first["held_at"], "2026-12-25T14:00:00.000Z");
    let route = format!("/tournaments/{}", first["id"].as_str().unwrap());
    let mut cup = Tournament { route, organiser: site.guest().await, players: Vec::new() };
    cup.add(site.guest().await).await;
    cup.add(site.guest().await).await;
    let browser = service.browser("phone");
    cup.players[0].put("/me/push", browser.subscription("bn")).await;
    cup.by_organiser("rounds", json!({"round": 1})).await.is_problem(403, "not-the-organiser");
    let event = cup.organiser.get(&format!("{}/calendar.ics", cup.route)).await;
    assert!(event.text().contains("\r\nDTSTART:20261225T140000Z\r\n"), "{}", event.text());

    site.jump(230 * MINUTE);
    site.keep_time().await;
    assert_eq!(browser.read(&service.next().await)["kind"], "weekly-soon");
    assert_eq!(cup.players[1].me().await["tournaments"][0]["next_round_ms"], 10 * MINUTE);
    let renewed = service.browser("phone");
    cup.players[0].put("/me/push", renewed.subscription("bn")).await;
    site.jump(10 * MINUTE - 5 * SECOND);
    site.keep_time().await;
    site.pass(5 * SECOND).await;
    let game = cup.games().await.remove(0);
    let begun = renewed.read(&service.next().await);
    assert_eq!(
        begun["page"],
        format!("/game/{}?tournament={}", game.id, first["id"].as_str().unwrap())
    );
    assert_eq!(shown(&site).await["id"], first["id"]);
    game.finish().await;
    assert_eq!(shown(&site).await["held_at"], "2027-01-01T14:00:00.000Z");
}

#[tokio::test]
async fn it_can_be_moved_or_stopped_and_gives_up_if_nobody_comes() {
    let site = Site::by_hand().await;
    set(&site, Some("friday 20:00 Asia/Dhaka")).await;
    let id = shown(&site).await["id"].take();
    set(&site, Some("saturday 09:30 Asia/Kolkata")).await;
    let moved = shown(&site).await;
    assert_eq!((&moved["id"], &moved["held_at"]), (&id, &json!("2026-12-26T04:00:00.000Z")));

    site.jump(18 * 60 * MINUTE);
    site.pass(15 * SECOND).await;
    assert_eq!(shown(&site).await["id"], id);
    site.skip_days(1).await;
    assert_eq!(shown(&site).await["held_at"], "2027-01-02T04:00:00.000Z");
    let listed = site.stranger().get("/tournaments").await.json(200);
    assert_eq!(listed["tournaments"].as_array().unwrap().len(), 1);
    set(&site, None).await;
    assert_eq!(shown(&site).await, Value::Null);
}

#[tokio::test]
async fn a_player_whose_ban_is_lifted_can_join_it_again() {
    let site = Site::by_hand().await;
    set(&site, Some("friday 20:00 Asia/Dhaka")).await;
    let join = format!("/tournaments/{}/join", shown(&site).await["id"].as_str().unwrap());
    site.sign_up("mita").await.post(&join, json!({})).await.json(200);
    let operator = site.operator().await;
    operator.ban("mita").await.unwrap();
    operator.unban("mita").await.unwrap();
    site.sign_in("mita").await.post(&join, json!({})).await.json(200);
}

#[tokio::test]
async fn nobody_takes_an_accounts_name_in_it_and_its_calendar_file_follows_a_move() {
    let site = Site::by_hand().await;
    set(&site, Some("friday 20:00 Asia/Dhaka")).await;
    let route = format!("/tournaments/{}", shown(&site).await["id"].as_str().unwrap());
    let (_, guest) = (site.sign_up("mita").await, site.guest().await);
    guest
        .post(&format!("{route}/join"), json!({"name": "MITA"}))
        .await
        .is_problem(409, "name-taken");
    for (hour, sequence) in
        [("20:00", "SEQUENCE:0"), ("21:00", "SEQUENCE:1"), ("20:00", "SEQUENCE:2")]
    {
        set(&site, Some(&format!("friday {hour} Asia/Dhaka"))).await;
        assert!(guest.get(&format!("{route}/calendar.ics")).await.text().contains(sequence));
    }
}

#[tokio::test]
async fn lifting_a_ban_lets_back_only_whom_the_ban_removed() {
    let site = Site::new().await;
    set(&site, Some("friday 20:00 Asia/Dhaka")).await;
    let (id, operator) = (shown(&site).await["id"].take(), site.operator().await);
    let join = format!("/tournaments/{}/join", id.as_str().unwrap());
    for name in ["mita", "robi"] {
        site.sign_up(name).await.post(&join, json!({})).await.json(200);
    }
    let helper = site.staff("helper", Staff::Moderator).await;
    helper.act("remove-participant", json!({"tournament": id, "text": "robi"})).await.json(200);
    for (name, status) in [("mita", 200), ("robi", 403)] {
        operator.ban(name).await.unwrap();
        operator.unban(name).await.unwrap();
        site.sign_in(name).await.post(&join, json!({})).await.json(status);
    }
}
