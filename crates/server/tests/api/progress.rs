//! A player's progress in levels, lessons and puzzles.

use futures_util::future::join_all;
use serde_json::{Value, json};

use crate::harness::{Match, PASSWORD, Site};

const MOST_BYTES: usize = 128 * 1024;

#[tokio::test]
async fn a_save_replaces_the_parts_that_it_names_and_keeps_the_others() {
    let site = Site::new().await;
    let (phone, laptop) = (site.sign_up("mita").await, site.sign_in("mita").await);
    let owner = phone.me().await["id"].take();
    assert_eq!(laptop.progress().await, json!({"owner": owner, "version": 0, "parts": {}}));
    let odd = json!(["গুটি \0 '\"", 1.5, null, {}]);
    phone.save_progress(json!({"lessons": 1, "puzzles": 2, "odd": odd})).await.json(200);
    let saved = laptop.save_progress(json!({"lessons": 3, "puzzles": null})).await;
    assert_eq!(saved.json(200), json!({"version": 2}));
    let progress = json!({"owner": owner, "version": 2, "parts": {"lessons": 3, "odd": odd}});
    assert_eq!(phone.progress().await, progress);
    assert_eq!(phone.get("/me/data").await.json(200)["progress"], progress);
}

#[tokio::test(flavor = "multi_thread")]
async fn of_devices_that_save_at_once_one_wins_and_the_others_are_told() {
    let site = Site::new().await;
    let mita = site.sign_up("mita").await;
    let (owner, mut kept) = (mita.progress().await["owner"].take(), json!({}));
    for version in 0..4 {
        let part = |device: usize| format!("{device} at {version}");
        let save = |device| json!({"owner": owner, "version": version, "parts": {part(device): 1}});
        let answers = join_all((0..8).map(|device| mita.post("/me/progress", save(device)))).await;
        let winner = answers.iter().position(|answer| answer.status == 200).unwrap();
        for (_, answer) in answers.iter().enumerate().filter(|&(device, _)| device != winner) {
            answer.is_problem(409, "progress-changed");
        }
        kept[part(winner)] = json!(1);
    }
    assert_eq!(mita.progress().await["parts"], kept);
}

#[tokio::test]
async fn progress_that_was_read_as_one_player_cannot_be_saved_as_another() {
    let site = Site::new().await;
    let (mita, robi) = (site.sign_up("mita").await, site.sign_up("robi").await);
    let (hers, his) = (mita.progress().await, robi.progress().await);
    for (owner, version) in
        [(&hers["owner"], 0), (&json!("x"), 0), (&his["owner"], 1), (&his["owner"], -1)]
    {
        let save = json!({"owner": owner, "version": version, "parts": {"lessons": 1}});
        robi.post("/me/progress", save).await.is_problem(409, "progress-changed");
    }
    for parts in [json!([]), json!("{}"), Value::Null] {
        robi.save_progress(parts).await.is_problem(422, "invalid-body");
    }
    assert_eq!([mita.progress().await, robi.progress().await], [hers, his]);
}

#[tokio::test]
async fn the_limit_is_on_all_the_parts_together() {
    let site = Site::new().await;
    let guest = site.guest().await;
    let filling = "x".repeat(MOST_BYTES - r#"{"a":""}"#.len());
    guest.save_progress(json!({"a": filling})).await.json(200);
    guest.save_progress(json!({"b": 1})).await.is_problem(413, "progress-too-large");
    guest.save_progress(json!({"a": filling + "x"})).await.is_problem(413, "progress-too-large");
    assert_eq!(guest.save_progress(json!({"a": null, "b": 1})).await.json(200)["version"], 2);
}

#[tokio::test]
async fn a_guests_progress_comes_into_their_account_and_goes_with_it() {
    let site = Site::new().await;
    let guest = site.guest().await;
    guest.save_progress(json!({"lessons": 1})).await.json(200);
    let before = guest.progress().await;
    guest.post("/accounts", json!({"name": "mita", "password": PASSWORD})).await.json(201);
    let mita = site.sign_in("mita").await;
    assert_eq!(mita.progress().await, before);
    assert_eq!(mita.post("/me/delete", json!({"password": PASSWORD})).await.status, 204);
    assert_eq!(site.count("progress").await, 0);
    assert_ne!(site.sign_up("mita").await.progress().await["owner"], before["owner"]);
}

#[tokio::test]
async fn an_expired_guests_progress_goes_even_if_a_game_keeps_their_seat() {
    let site = Site::new().await;
    let (mita, guest) = (site.sign_up("mita").await, site.guest().await);
    Match::by_invitation(&mita, &guest).await.finish().await;
    for player in [&mita, &guest] {
        player.save_progress(json!({"lessons": 1})).await.json(200);
    }
    site.skip_days(32).await;
    assert_eq!([site.count("players").await, site.count("progress").await], [2, 1]);
    assert_eq!(mita.progress().await["parts"], json!({"lessons": 1}));
}

#[tokio::test]
async fn damaged_progress_reads_as_none_and_can_be_saved_again() {
    let site = Site::new().await;
    let mita = site.sign_up("mita").await;
    mita.save_progress(json!({"lessons": 1})).await.json(200);
    site.run("UPDATE progress SET parts = '{\"less'").await;
    assert_eq!(mita.progress().await["parts"], json!({}));
    assert_eq!(mita.save_progress(json!({"lessons": 1})).await.json(200)["version"], 2);
}
