//! Inviting a friend.

use futures_util::future::join_all;
use reqwest::Method;
use serde_json::{Value, json};

use crate::harness::{Answer, Match, SECOND, Site};

#[tokio::test]
async fn the_game_starts_only_when_both_are_on_the_page() {
    let site = Site::new().await;
    let (mita, robi) = (site.sign_up("mita").await, site.sign_up("robi").await);
    let invitation = mita.invite(30).await;
    let mut hidden_tab = mita.open_page().await;
    mita.ready(&invitation).await.json(200);
    assert_eq!(mita.delete(&format!("{invitation}/ready")).await.status, 204);
    assert_eq!(robi.ready(&invitation).await.json(200)["game"], Value::Null);
    hidden_tab.until("me", |me| me["invitation"]["friend"] == "robi").await;

    // Robi's phone goes to sleep without a word.
    site.pass(8 * SECOND).await;
    let waiting = mita.ready(&invitation).await.json(200);
    assert_eq!((&waiting["friend"], &waiting["game"]), (&Value::Null, &Value::Null));

    let id = robi.ready(&invitation).await.json(200)["game"].take();
    let me = hidden_tab.until("me", |me| me["playing"] == json!([id])).await;
    assert_eq!(me["invitation"], Value::Null);
    for player in [&mita, &robi] {
        assert_eq!(player.ready(&invitation).await.json(200)["game"], id);
    }
    let game = mita.game(id.as_str().unwrap()).await;
    assert_eq!((&game["minutes"], &game["rated"]), (&json!(30), &json!(true)));
}

#[tokio::test]
async fn of_a_group_that_opens_one_link_one_gets_the_game() {
    let site = Site::new().await;
    let host = site.guest().await;
    let invitation = host.invite(15).await;
    host.ready(&invitation).await.json(200);
    let friends = join_all((0..8).map(|_| site.guest())).await;
    let mut answers = join_all(friends.iter().map(|friend| friend.ready(&invitation))).await;
    answers.sort_by_key(|answer| answer.status);
    assert_eq!(host.me().await["playing"], json!([answers[0].json(200)["game"]]));
    answers[1..].iter().for_each(|answer| answer.is_problem(409, "invitation-taken"));
}

#[tokio::test]
async fn an_invitation_ends_both_seeks_and_waits_for_a_game_in_progress() {
    let site = Site::new().await;
    let (game, asha) = (site.pair().await, site.sign_up("asha").await);
    let invitation = asha.invite(15).await;
    game.soldiers.ready(&invitation).await.is_problem(409, "already-playing");
    game.finish().await;
    asha.seek(10).await;
    game.soldiers.seek(60).await;
    Match::by_invitation(&asha, &game.soldiers).await;
    assert_eq!(site.count("seeks").await, 0);
}

#[tokio::test]
async fn an_invitation_can_be_withdrawn_or_replaced_and_expires() {
    let site = Site::new().await;
    let (mita, robi) = (site.sign_up("mita").await, site.guest().await);
    let (replaced, withdrawn) = (mita.invite(15).await, mita.invite(15).await);
    robi.delete(&withdrawn).await.is_problem(403, "not-the-host");
    assert_eq!(mita.delete(&withdrawn).await.status, 204);
    for gone in [replaced, withdrawn] {
        robi.ready(&gone).await.is_problem(404, "invitation-not-found");
    }
    let expired = mita.invite(15).await;
    site.skip_days(1).await;
    robi.ready(&expired).await.is_problem(404, "invitation-not-found");
    assert_eq!(site.count("invitations").await, 0);
}

async fn find(site: &Site, code: &Value) -> Answer {
    site.stranger().post("/invitations/find", json!({"code": code})).await
}

#[tokio::test]
async fn only_the_host_is_told_the_code_and_anybody_finds_the_invitation_by_it() {
    let site = Site::new().await;
    let (mita, robi) = (site.sign_up("mita").await, site.sign_up("robi").await);
    let made = mita.post("/invitations", json!({})).await.json(201);
    let route = format!("/invitations/{}", made["id"].as_str().unwrap());
    assert_eq!(mita.get(&route).await.json(200)["code"], made["code"]);
    for answer in
        [site.stranger().get(&route).await, robi.get(&route).await, robi.ready(&route).await]
    {
        assert_eq!(answer.json(200).get("code"), None);
    }
    let code = made["code"].as_str().unwrap();
    for (zero, between) in [('0', ""), ('০', " "), ('०', "-")] {
        let digit =
            |digit: char| char::from_u32(zero as u32 + digit.to_digit(10).unwrap()).unwrap();
        let typed =
            [&code[..3], &code[3..]].map(|half| half.chars().map(digit).collect::<String>());
        assert_eq!(
            find(&site, &json!(typed.join(between))).await.json(200),
            json!({"id": made["id"]})
        );
    }
    for wrong in ["", "000000", &code[1..], &format!("{code}0"), &format!("0{code}")] {
        find(&site, &json!(wrong)).await.is_problem(404, "code-not-found");
    }
    assert_eq!(mita.post("/invitations", json!({"to": "robi"})).await.json(201).get("code"), None);
}

#[tokio::test]
async fn a_code_dies_with_its_invitation() {
    let site = Site::by_hand().await;
    let (mita, robi) = (site.sign_up("mita").await, site.guest().await);
    for end in ["replaced", "withdrawn", "expired", "used"] {
        let route = mita.invite(15).await;
        let code = mita.get(&route).await.json(200)["code"].take();
        find(&site, &code).await.json(200);
        match end {
            "replaced" => drop(mita.invite(15).await),
            "withdrawn" => drop(mita.delete(&route).await),
            // It has yet to be cleared away.
            "expired" => site.run("UPDATE invitations SET expiry = expiry - 86400000").await,
            _ => drop(Match::on(&route, &mita, &robi).await),
        }
        find(&site, &code).await.is_problem(404, "code-not-found");
    }
}

#[tokio::test]
async fn a_challenged_player_and_an_organiser_are_said_to_be_bots() {
    let site = Site::new().await;
    let (mita, robi) = (site.sign_up("mita").await, site.sign_up("robi").await);
    mita.invite_with(json!({"to": "robi"})).await;
    let cup = robi.post("/tournaments", json!({"name": "Cup"})).await.json(201)["id"].take();
    let cup = format!("/tournaments/{}", cup.as_str().unwrap());
    let labels = async || {
        let (mut me, mut cup) = (mita.me().await, mita.get(&cup).await.json(200));
        json!([me["invitation"]["to_computer"].take(), cup["organiser_computer"].take()])
    };
    assert_eq!(labels().await, json!([null, null]));
    robi.post("/me/bot", json!({})).await.json(200);
    assert_eq!(labels().await, json!([true, true]));
}

#[tokio::test]
async fn a_chat_apps_fetch_gets_a_preview_and_accepts_nothing() {
    let site = Site::new().await;
    let (mita, robi) = (site.sign_up("মিতা").await, site.sign_up("robi").await);
    let invitation = mita.invite(15).await;
    let before = mita.ready(&invitation).await.json(200);
    let address = invitation.replace("invitations", "invite");
    for (query, title) in [("", "মিতা invites you"), ("?lang=bn", "মিতা আপনাকে")]
    {
        let page = Answer::to(robi.request(Method::GET, &format!("{address}{query}"))).await;
        assert!(page.text().contains(&format!("\"og:title\" content=\"{title}")));
        assert!(page.text().contains(&format!("\"http://{}/preview.png\"", robi.address)));
    }
    assert_eq!(mita.get(&invitation).await.json(200), before);
}

#[tokio::test]
async fn a_preview_keeps_whatever_it_is_given_as_text() {
    let site = Site::new().await;
    let game = site.pair().await;
    site.run("UPDATE players SET name = '\"><b>&'").await;
    let request = site.stranger().request(Method::GET, &format!("/game/{}", game.id));
    let page = Answer::to(request.header("host", "\"><b>")).await;
    assert!(page.text().contains("&quot;&gt;&lt;b&gt;&amp; vs") && !page.text().contains("<b>"));
}
