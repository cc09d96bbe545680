//! What a guest is called on their own devices.

use serde_json::{Value, json};
use sholo_guti_server::Staff;

use crate::harness::{Answer, Match, PASSWORD, Site, Visitor};

async fn choose(player: &Visitor, name: &str) -> Answer {
    player.post("/me/nickname", json!({"name": name})).await
}

#[tokio::test]
async fn a_nickname_is_cleaned_need_not_be_unique_and_shows_on_the_guests_pages() {
    let site = Site::new().await;
    site.sign_up("মিতা রানী").await;
    for guest in [site.guest().await, site.guest().await] {
        let mut page = guest.open_page().await;
        assert_eq!(guest.me().await.get("nickname"), Some(&Value::Null));
        let me = choose(&guest, " মিতা \u{200b} রানী\n").await.json(200);
        assert_eq!([&me["nickname"], &me["name"]], ["মিতা রানী", &guest.name]);
        page.until("me", |me| me["nickname"] == "মিতা রানী").await;
        assert_eq!(guest.get("/me/data").await.json(200)["me"]["nickname"], "মিতা রানী");
    }
}

#[tokio::test]
async fn a_nickname_is_screened_as_a_name_is() {
    let site = Site::new().await;
    let guest = site.guest().await;
    site.operator().await.add_word("grumble", true).await.unwrap();
    choose(&guest, "Mita").await.json(200);
    for (name, code) in [
        ("M", "name-length"),
        ("<b>mita", "name-characters"),
        ("Zen 2", "name-reserved"),
        ("Admin", "name-reserved"),
        ("Old Grumble", "name-abusive"),
    ] {
        choose(&guest, name).await.is_problem(422, code);
    }
    assert_eq!(guest.me().await["nickname"], "Mita");
}

#[tokio::test]
async fn neither_an_opponent_nor_a_moderator_is_shown_even_a_doubtful_nickname() {
    let site = Site::new().await;
    let (guest, helper) = (site.guest().await, site.staff("helper", Staff::Moderator).await);
    site.operator().await.add_word("grumble", false).await.unwrap();
    choose(&guest, "Grumble").await.json(200);
    let game = Match::by_invitation(&helper, &guest).await;
    game.finish().await;
    let name = guest.name.replace('#', "%23");
    for route in [
        format!("/games/{}", game.id),
        format!("/games/{}/record", game.id),
        format!("/players/{name}"),
        format!("/moderation/players/{name}"),
        "/moderation".into(),
        "/me/data".into(),
    ] {
        let answer = helper.get(&route).await;
        assert!(answer.status == 200 && !answer.text().contains("Grumble"), "{route}");
    }
    assert_eq!(site.count("reports").await, 0);
}

#[tokio::test]
async fn signing_up_or_being_deleted_ends_a_nickname() {
    let site = Site::new().await;
    let (stays, leaves) = (site.guest().await, site.guest().await);
    for guest in [&stays, &leaves] {
        choose(guest, "Mitu").await.json(200);
    }
    stays.post("/accounts", json!({"name": "mita", "password": PASSWORD})).await.json(201);
    choose(&site.sign_in("mita").await, "Mitu").await.is_problem(409, "not-a-guest");
    assert_eq!(leaves.post("/me/delete", json!({})).await.status, 204);
    assert_eq!(site.count("players WHERE nickname IS NULL").await, 2);
}
