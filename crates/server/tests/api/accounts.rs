//! Signing up, in and out.

use futures_util::future::join_all;
use serde_json::json;

use crate::harness::{PASSWORD, Site};

#[tokio::test]
async fn signing_up_signs_in_with_a_cookie_that_scripts_cannot_read() {
    let site = Site::new().await;
    let answer = site.try_sign_up("মিতা রানী", PASSWORD).await;
    let me = json!({"id": answer.json(201)["id"].as_str().unwrap(), "name": "মিতা রানী", "rating": 1000, "playing": [], "seek": null, "guest": false, "face": null, "nickname": null, "invitation": null, "computer": false, "challenges": []});
    let mut welcome = answer.json(201);
    assert!(welcome.as_object_mut().unwrap().remove("recovery_code").unwrap().is_string());
    assert_eq!(welcome, me);
    assert!(answer.header("set-cookie").ends_with("; HttpOnly; SameSite=Lax"));

    let mut mita = site.stranger().signed_in_by(&answer);
    mita.cookie = format!("other=ü; {}; last=1", mita.cookie);
    assert_eq!(mita.me().await, me);
    site.stranger().get("/me").await.is_problem(401, "not-signed-in");
}

#[tokio::test]
async fn two_spellings_are_one_account_and_either_signs_in() {
    let site = Site::new().await;
    for (name, other) in
        [("Mita", "mita"), ("রি\u{9df}া", "রি\u{9af}\u{9bc}া"), ("Émile", "e\u{301}mile")]
    {
        site.sign_up(name).await;
        site.try_sign_up(other, PASSWORD).await.is_problem(409, "name-taken");
        for spelling in [name, other, &format!("{other} ")] {
            assert_eq!(site.try_sign_in(spelling, PASSWORD).await.json(200)["name"], name);
        }
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn of_racing_sign_ups_for_one_name_one_wins() {
    let site = Site::new().await;
    let names = ["mita", "Mita", "MITA", "miTa", "ｍｉｔａ"];
    let answers = join_all(names.map(|name| site.try_sign_up(name, PASSWORD))).await;
    let mut statuses: Vec<_> = answers.iter().map(|answer| answer.status).collect();
    statuses.sort();
    assert_eq!(statuses, [201, 409, 409, 409, 409]);
}

#[tokio::test]
async fn a_refused_name_or_password_says_why_and_makes_no_account() {
    let site = Site::new().await;
    for (name, password, code) in [
        ("m", PASSWORD, "name-length"),
        (&"m".repeat(21), PASSWORD, "name-length"),
        ("mi\0ta", PASSWORD, "name-characters"),
        ("<b>mita</b>", PASSWORD, "name-characters"),
        ("Zеn Master", PASSWORD, "name-reserved"),
        ("mita", "সাতটিচি", "password-length"),
        ("mita", &"p".repeat(129), "password-length"),
    ] {
        site.try_sign_up(name, password).await.is_problem(422, code);
    }
    assert_eq!(site.stranger().get("/leaderboard").await.json(200)["players"], json!([]));
}

#[tokio::test]
async fn a_password_may_hold_any_characters_and_all_of_them_count() {
    let site = Site::new().await;
    let long = "😀".repeat(127);
    for (name, password, typed, wrong) in [
        ("ab", format!("{long}1"), format!("{long}1"), format!("{long}2")),
        ("cd", "\0 \"\n4567".to_owned(), "\0 \"\n4567".to_owned(), "\0 \"\n4568".to_owned()),
        ("ef", "caf\u{e9} noir".to_owned(), "cafe\u{301} noir".to_owned(), "cafe noir".to_owned()),
    ] {
        site.try_sign_up(name, &password).await.json(201);
        site.try_sign_in(name, &typed).await.json(200);
        site.try_sign_in(name, &wrong).await.is_problem(401, "wrong-credentials");
    }
    site.try_sign_in("no\0body", PASSWORD).await.is_problem(401, "wrong-credentials");
}

#[tokio::test]
async fn signing_out_ends_that_cookie_its_sockets_and_the_seek() {
    let site = Site::new().await;
    let phone = site.sign_up("mita").await;
    let laptop = site.stranger().signed_in_by(&site.try_sign_in("mita", PASSWORD).await);
    let (phone_page, mut laptop_page) = (phone.open_page().await, laptop.open_page().await);
    phone.seek(15).await;

    phone.sign_out().await;
    phone.get("/me").await.is_problem(401, "not-signed-in");
    assert_eq!(phone_page.closed().await, Some(1008));
    assert!(laptop.me().await["seek"].is_null());
    laptop.seek(30).await;
    laptop_page.until("me", |me| me["seek"]["minutes"] == 30).await;
    phone.sign_out().await;
    assert_eq!(laptop.me().await["seek"]["minutes"], 30);
}

#[tokio::test]
async fn a_sign_in_lasts_a_year() {
    let site = Site::by_hand().await;
    let mita = site.sign_up("mita").await;
    site.skip_days(364).await;
    mita.me().await;
    site.skip_days(1).await;
    mita.get("/me").await.is_problem(401, "not-signed-in");
}

#[tokio::test]
async fn neither_password_nor_token_is_stored() {
    let site = Site::new().await;
    let mita = site.sign_up("mita").await;
    let stored = sqlx::query_as("SELECT password_hash, token_hash FROM players, sign_ins");
    let (password, token): (String, String) =
        stored.fetch_one(&mut site.database().await).await.unwrap();
    assert!(password.starts_with("$argon2id$"));
    assert!(!mita.cookie.contains(&token));
}
