//! Playing with no account.

use serde_json::{Value, json};

use crate::harness::{Answer, Match, PASSWORD, Site, Visitor};

#[tokio::test]
async fn a_guest_plays_zen_and_keeps_the_games_on_signing_up() {
    let site = Site::new().await;
    assert_eq!(site.stranger().get("/session").await.json(200), json!({"me": null}));
    let guest = site.guest().await;
    let me = guest.me().await;
    assert_eq!((&me["guest"], &me["rating"]), (&json!(true), &Value::Null));
    assert_eq!(guest.post("/guests", json!({})).await.json(200), me);
    assert_eq!(guest.get("/session").await.json(200)["me"], me);
    guest.post("/seeks", json!({})).await.is_problem(403, "account-needed");
    let id = guest.challenge("zen-calm", "soldiers").await;
    assert_eq!(guest.game(&id).await["soldiers"]["guest"], true);

    let signed_up = guest.post("/accounts", json!({"name": "mita", "password": PASSWORD})).await;
    let mita = site.stranger().signed_in_by(&signed_up);
    guest.get("/me").await.is_problem(401, "not-signed-in");
    let me = mita.me().await;
    assert_eq!(
        [&me["guest"], &me["rating"], &me["playing"]],
        [&json!(false), &json!(1000), &json!([id])]
    );
    assert_eq!(mita.play(&id, 0, "b4-a5").await.json(200)["soldiers"]["name"], "mita");
    assert_eq!(mita.get("/players/mita/games").await.json(200)["games"][0]["id"], id);
}

#[tokio::test]
async fn signing_up_from_an_account_makes_another_and_a_taken_name_leaves_the_guest() {
    let site = Site::new().await;
    let (mita, guest) = (site.sign_up("mita").await, site.guest().await);
    mita.post("/accounts", json!({"name": "robi", "password": PASSWORD})).await.json(201);
    assert_eq!(mita.me().await["name"], "mita");
    let taken = guest.post("/accounts", json!({"name": "Robi", "password": PASSWORD})).await;
    taken.is_problem(409, "name-taken");
    assert_eq!(guest.me().await["guest"], true);
    site.try_sign_in(&guest.name, "").await.is_problem(401, "wrong-credentials");
}

#[tokio::test]
async fn a_game_with_a_guest_is_unrated_even_if_they_sign_up_during_it() {
    let site = Site::new().await;
    let (mita, guest) = (site.sign_up("mita").await, site.guest().await);
    let mut game = Match::by_invitation(&mita, &guest).await;
    let signed_up = guest.post("/accounts", json!({"name": "robi", "password": PASSWORD})).await;
    let seat =
        if game.soldiers.name == "mita" { &mut game.t3rminators } else { &mut game.soldiers };
    *seat = site.stranger().signed_in_by(&signed_up);
    assert_eq!(game.finish().await["rated"], false);
    assert_eq!(game.ratings().await, [1000, 1000]);
}

/// The account that a guest becomes.
async fn signed_up(site: &Site, guest: &Visitor) -> Visitor {
    let account = guest.post("/accounts", json!({"name": "robi", "password": PASSWORD})).await;
    site.stranger().signed_in_by(&account)
}

#[tokio::test]
async fn the_rematch_of_a_game_with_a_guest_stays_unrated_when_they_sign_up() {
    for rated in [false, true] {
        let site = Site::new().await;
        let (mita, guest) = (site.sign_up("mita").await, site.guest().await);
        let game = Match::on(&mita.invite_with(json!({"rated": rated})).await, &mita, &guest).await;
        game.finish().await;
        let rematch = format!("/games/{}/rematch", game.id);
        mita.post(&rematch, json!({})).await.json(200);
        let accepted = signed_up(&site, &guest).await.post(&rematch, json!({})).await.json(200);
        assert_eq!(mita.game(accepted["rematch"]["game"].as_str().unwrap()).await["rated"], false);
    }
}

#[tokio::test]
async fn an_invitation_that_was_shown_as_unrated_stays_so_when_its_guest_signs_up() {
    for role in ["host", "friend", "challenger", "challenged"] {
        let site = Site::by_hand().await;
        let (mita, guest) = (site.sign_up("mita").await, site.guest().await);
        Match::by_invitation(&mita, &guest).await.finish().await;
        let route = match role {
            "host" => guest.invite(15).await,
            "friend" => mita.invite(15).await,
            "challenger" => guest.invite_with(json!({"to": mita.name})).await,
            _ => mita.invite_with(json!({"to": guest.name})).await,
        };
        assert_eq!(guest.ready(&route).await.json(200)["rated"], false, "{role}");
        signed_up(&site, &guest).await;
        let started = mita.ready(&route).await.json(200);
        assert_eq!(mita.game(started["game"].as_str().unwrap()).await["rated"], false, "{role}");
    }
}

#[tokio::test]
async fn a_guests_seek_ends_when_they_sign_up() {
    let site = Site::by_hand().await;
    let (mita, guest) = (site.sign_up("mita").await, site.guest().await);
    guest.seek_with(json!({"casual": true})).await;
    assert!(signed_up(&site, &guest).await.me().await["seek"].is_null());
    assert!(mita.seek(15).await.is_null());
}

#[tokio::test]
async fn guests_who_never_return_are_cleared_away_and_their_opponents_keep_the_games() {
    let site = Site::new().await;
    let mita = site.sign_up("mita").await;
    let (loner, friend, regular) = (site.guest().await, site.guest().await, site.guest().await);
    let against_zen = loner.challenge("zen-calm", "soldiers").await;
    loner.resign(&against_zen).await.json(200);
    let game = Match::by_invitation(&mita, &friend).await;
    game.finish().await;

    site.skip_days(30).await;
    mita.game(&against_zen).await;
    regular.me().await;
    site.skip_days(2).await;
    regular.me().await;
    for gone in [&loner, &friend] {
        gone.get("/me").await.is_problem(401, "not-signed-in");
    }
    mita.get(&format!("/games/{against_zen}")).await.is_problem(404, "game-not-found");
    let side = if game.soldiers.name == "mita" { "t3rminators" } else { "soldiers" };
    let seat = mita.game(&game.id).await[side].take();
    assert_eq!((&seat["name"], &seat["deleted"]), (&json!("Anonymous"), &json!(true)));
    assert_eq!(site.count("players").await, 3);
}

#[tokio::test]
async fn an_opponent_sees_the_name_of_a_guest_who_signs_up_in_mid_game() {
    let site = Site::new().await;
    let (guest, host) = (site.guest().await, site.sign_up("host").await);
    let game = crate::harness::Match::by_invitation(&host, &guest).await;
    let mut socket = host.watch(&game.id).await;
    guest.post("/accounts", json!({"name": "tuli", "password": PASSWORD})).await.json(201);
    socket.until("game", |game| game.to_string().contains(r#""name":"tuli""#)).await;
}

#[tokio::test]
async fn a_links_preview_calls_a_guest_a_friend_in_its_language() {
    let site = Site::new().await;
    let guest = site.guest().await;
    let link = guest.invite(15).await.replace("/invitations", "/invite") + "?lang=bn";
    let page = Answer::to(guest.request(reqwest::Method::GET, &link)).await;
    assert!(page.text().contains("এক বন্ধু আপনাকে"), "{}", page.text());
}

#[tokio::test]
async fn one_tidying_clears_all_old_guests_and_expired_sign_ins_however_many() {
    let site = Site::by_hand().await;
    for _ in 0..40 {
        site.guest().await;
    }
    site.sign_up("mita").await;
    site.skip_days(32).await;
    assert_eq!([site.count("players").await, site.count("sign_ins").await], [1, 1]);
    site.skip_days(365).await;
    assert_eq!([site.count("players").await, site.count("sign_ins").await], [1, 0]);
}
