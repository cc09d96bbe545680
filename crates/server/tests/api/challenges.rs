//! Challenges by name, and invitations that are unrated.

use serde_json::{Value, json};

use crate::harness::{Match, SECOND, Site, Visitor};

async fn try_challenge(host: &Visitor, to: &Visitor) -> crate::harness::Answer {
    host.post("/invitations", json!({"to": to.name})).await
}

#[tokio::test]
async fn a_challenge_reaches_its_player_and_nobody_else_can_take_it() {
    let site = Site::new().await;
    let (mita, robi) = (site.sign_up("mita").await, site.sign_up("Robi").await);
    let mut page = robi.open_page().await;
    let route = mita.invite_with(json!({"to": "robi", "minutes": 30})).await;
    let me = page.until("me", |me| me["challenges"] != json!([])).await;
    let id = route.rsplit('/').next().unwrap();
    let challenge = json!({
        "id": id, "from": "mita", "computer": false, "rating": me["rating"], "minutes": 30,
        "rated": true, "host_ready": false,
    });
    assert_eq!(me["challenges"], json!([challenge]));
    assert_eq!(mita.me().await["invitation"]["to"], "Robi");

    let other = site.sign_up("lata").await;
    other.ready(&route).await.is_problem(403, "not-challenged");
    other.post(&format!("{route}/decline"), json!({})).await.is_problem(403, "not-challenged");
    mita.ready(&route).await.json(200);
    page.until("me", |me| me["challenges"][0]["host_ready"] == true).await;
    site.pass(8 * SECOND).await;
    page.until("me", |me| me["challenges"][0]["host_ready"] == false).await;

    assert_eq!(Match::on(&route, &mita, &robi).await.state().await["rated"], true);
    page.until("me", |me| me["challenges"] == json!([])).await;
    other.ready(&route).await.is_problem(403, "not-challenged");
}

#[tokio::test]
async fn a_friendly_game_and_its_rematch_are_unrated() {
    let site = Site::new().await;
    let (mita, robi) = (site.sign_up("mita").await, site.sign_up("robi").await);
    let route = mita.invite_with(json!({"rated": false})).await;
    assert_eq!(robi.get(&route).await.json(200)["rated"], false);
    let game = Match::on(&route, &mita, &robi).await;
    let before = game.ratings().await;
    assert_eq!(game.finish().await["rated"], false);
    assert_eq!(game.ratings().await, before);
    let rematch = format!("/games/{}/rematch", game.id);
    mita.post(&rematch, json!({})).await.json(200);
    let next = robi.post(&rematch, json!({})).await.json(200)["rematch"]["game"].take();
    assert_eq!(mita.game(next.as_str().unwrap()).await["rated"], false);
}

#[tokio::test]
async fn a_challenge_goes_when_it_is_declined_withdrawn_replaced_or_its_host_is_banned() {
    let site = Site::new().await;
    let (mita, robi) = (site.sign_up("mita").await, site.sign_up("robi").await);
    let mut page = robi.open_page().await;
    for ending in ["declined", "withdrawn", "replaced", "banned"] {
        let route = mita.invite_with(json!({"to": "robi"})).await;
        page.until("me", |me| me["challenges"] != json!([])).await;
        match ending {
            "declined" => {
                assert_eq!(robi.post(&format!("{route}/decline"), json!({})).await.status, 204);
                assert_eq!(mita.get(&route).await.json(200)["declined"], true);
                assert_eq!(mita.me().await["invitation"], Value::Null);
                mita.ready(&route).await.is_problem(409, "challenge-declined");
            }
            "withdrawn" => assert_eq!(mita.delete(&route).await.status, 204),
            "replaced" => drop(mita.invite(15).await),
            _ => site.operator().await.ban("mita").await.unwrap(),
        }
        page.until("me", |me| me["challenges"] == json!([])).await;
    }
    try_challenge(&robi, &mita).await.is_problem(403, "not-accepted");
}

#[tokio::test]
async fn a_player_chooses_who_may_challenge_them() {
    let site = Site::new().await;
    let (mita, robi) = (site.sign_up("mita").await, site.sign_up("robi").await);
    try_challenge(&mita, &mita).await.is_problem(422, "yourself");
    mita.post("/invitations", json!({"to": "nobody"})).await.is_problem(404, "player-not-found");
    let may = async |from: &str| {
        let privacy = json!({"challenges_from": from, "shows_online": true});
        assert_eq!(robi.put("/me/privacy", privacy.clone()).await.json(200), privacy);
        assert_eq!(robi.get("/me/privacy").await.json(200), privacy);
        let is_told = mita.get("/players/robi/contact").await.json(200)["challengeable"] == true;
        assert_eq!(try_challenge(&mita, &robi).await.status, if is_told { 201 } else { 403 });
        is_told
    };
    mita.list("following", &robi).await;
    assert_eq!([may("anyone").await, may("following").await], [true, false]);
    robi.list("following", &mita).await;
    assert_eq!([may("following").await, may("nobody").await], [true, false]);
}

#[tokio::test]
async fn a_guest_challenges_only_a_bot_or_somebody_they_have_played() {
    let site = Site::new().await;
    let (mita, guest) = (site.sign_up("mita").await, site.guest().await);
    try_challenge(&guest, &mita).await.is_problem(403, "account-needed");
    try_challenge(&mita, &guest).await.is_problem(403, "account-needed");
    try_challenge(&guest, &site.bot("robot").await).await.json(201);
    Match::by_invitation(&mita, &guest).await.finish().await;
    try_challenge(&guest, &mita).await.json(201);
    assert_eq!(try_challenge(&mita, &guest).await.json(201)["rated"], false);
}

#[tokio::test]
async fn one_player_cannot_be_challenged_without_end() {
    let site = Site::with(|config| config.rate_limits = true).await;
    let (mita, robi) = (site.sign_up("mita").await, site.sign_up("robi").await);
    for _ in 0..10 {
        try_challenge(&mita, &robi).await.json(201);
    }
    try_challenge(&mita, &robi).await.is_problem(429, "rate-limited");
    try_challenge(&mita, &site.sign_up("lata").await).await.json(201);
}
