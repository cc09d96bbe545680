//! Rate limits: they stop one abuser, and let a crowd in.

use futures_util::future::join_all;
use reqwest::Method;
use serde_json::{Value, json};

use crate::harness::{Answer, Match, PASSWORD, SECOND, Site, Visitor};

async fn limited(proxies: &str) -> Site {
    Site::with(|config| {
        (config.rate_limits, config.trusted_proxies) = (true, proxies.parse().unwrap())
    })
    .await
}

/// A request that a proxy says is from one of the addresses kept for documentation.
async fn post_from(visitor: &Visitor, host: usize, route: &str, body: Value) -> Answer {
    let request = visitor.api(Method::POST, route).json(&body);
    Answer::to(request.header("x-forwarded-for", format!("192.0.2.{host}"))).await
}

/// How many get through before the first 429, and the seconds that it names.
async fn until_refused(ask: impl AsyncFn(usize) -> Answer) -> (usize, i64) {
    for asked in 0..1000 {
        let answer = ask(asked).await;
        if answer.status == 429 {
            answer.is_problem(429, "rate-limited");
            return (asked, answer.header("retry-after").parse().unwrap());
        }
    }
    panic!("nothing was refused");
}

#[tokio::test]
async fn a_classroom_behind_one_address_gets_in_and_a_flood_does_not() {
    let site = limited("").await;
    let pupils = join_all((0..40).map(async |number| {
        let name = format!("pupil {number}");
        site.sign_up(&name).await;
        site.try_sign_in(&name, "a slip of the thumb").await.is_problem(401, "wrong-credentials");
        site.stranger().signed_in_by(&site.try_sign_in(&name, PASSWORD).await).open_page().await
    }));
    let _pages = pupils.await;
    let sign_up = async |number| site.try_sign_up(&format!("bot {number}"), PASSWORD).await;
    assert_eq!(until_refused(sign_up).await, (80, 5));
    site.pass(5 * SECOND).await;
    site.sign_up("latecomer").await;
}

#[tokio::test]
async fn a_forwarded_address_counts_only_from_a_named_proxy() {
    for (proxies, status) in [("", 429), ("198.51.100.1", 429), ("127.0.0.1", 201)] {
        let site = limited(proxies).await;
        let guest = async |host| post_from(&site.stranger(), host, "/guests", json!({})).await;
        assert_eq!(until_refused(async |_| guest(1).await).await, (200, 1));
        assert_eq!(guest(2).await.status, status);
    }
}

#[tokio::test]
async fn seeks_games_and_sockets_are_limited_for_each_player() {
    let site = limited("").await;
    let (mita, robi) = (site.sign_up("mita").await, site.sign_up("robi").await);
    assert_eq!(until_refused(async |_| mita.post("/seeks", json!({})).await).await, (40, 1));
    let game = json!({"opponent": "zen-calm", "side": "soldiers"});
    assert_eq!(until_refused(async |_| mita.post("/games", game.clone()).await).await, (30, 5));
    for _ in 0..60 {
        mita.try_socket("/me/socket", None).await.unwrap();
    }
    assert_eq!(mita.try_socket("/me/socket", None).await.err(), Some(429));
    robi.seek(10).await;
    let route = format!("/games/{}/socket", robi.challenge("zen-calm", "soldiers").await);
    let stranger = site.stranger();
    assert_eq!(until_refused(async |_| stranger.get(&route).await).await, (400, 1));
    robi.try_socket(&route, None).await.unwrap();
}

#[tokio::test]
async fn faces_and_progress_each_have_an_allowance_of_their_own() {
    let site = limited("").await;
    let (mita, face) = (site.sign_up("mita").await, json!({"face": null}));
    let progress = mita.progress().await;
    let save = async |_| mita.post("/me/progress", progress.clone()).await;
    assert_eq!(until_refused(save).await, (59, 2));
    assert_eq!(until_refused(async |_| mita.post("/me/face", face.clone()).await).await, (30, 2));
    mita.post("/me/recovery-code", json!({"password": PASSWORD})).await.json(200);
}

#[tokio::test]
async fn a_class_saves_the_fullest_progress_and_a_flood_of_guests_does_not() {
    let site = limited("127.0.0.1").await;
    let fullest = |filling: &str| json!({"a": filling.repeat(128 * 1024 - r#"{"a":""}"#.len())});
    let guests = join_all((0..100).map(|_| site.guest())).await;
    let (class, flood) = guests.split_at(40);
    for pupil in class {
        pupil.save_progress(fullest("x")).await.json(200);
    }
    let answers = join_all(flood.iter().map(|guest| guest.save_progress(fullest("x")))).await;
    assert_eq!(answers.iter().filter(|answer| answer.status == 200).count(), 24);
    let refused = answers.iter().position(|answer| answer.status != 200).unwrap();
    answers[refused].is_problem(429, "rate-limited");
    assert_eq!(site.count("progress").await, 64);

    // What is stored can still be changed, and other addresses are not held up.
    class[0].save_progress(fullest("y")).await.json(200);
    let mut save = flood[refused].progress().await;
    save["parts"] = fullest("x");
    post_from(&flood[refused], 1, "/me/progress", save).await.json(200);
    let latecomer = site.guest().await;
    let wait: i64 =
        latecomer.save_progress(fullest("x")).await.header("retry-after").parse().unwrap();
    site.jump(wait * SECOND);
    latecomer.save_progress(fullest("x")).await.json(200);
}

#[tokio::test]
async fn one_address_adds_only_so_many_records_and_its_games_go_on() {
    let site = limited("127.0.0.1").await;
    let (game, waiting) = (site.pair().await, site.sign_up("waiting").await);
    let cup = waiting.post("/tournaments", json!({"name": "Cup"})).await.json(201);
    let join = format!("/tournaments/{}/join", cup["id"].as_str().unwrap());
    let guests = join_all((0..25).map(|_| site.guest())).await;
    let flood = guests.iter().map(async |guest| {
        for _ in 0..100 {
            guest.post(&join, json!({})).await;
        }
    });
    join_all(flood).await;

    // Three accounts, a game, a tournament and the guests leave 2 of the 20,000, after the joins.
    for _ in 0..10 {
        waiting.seek(15).await;
        waiting.post("/invitations", json!({"minutes": 1})).await.json(422);
    }
    // A game from a device takes one of them, however often it is sent.
    let mut own_game = json!({
        "key": "a", "owner": waiting.me().await["id"], "opponent": "zen-calm", "side": "soldiers",
        "moves": [], "played_at": "2026-12-24T09:30:00Z", "winner": "soldiers", "reason": "time",
    });
    for status in [201, 200, 200] {
        waiting.post("/me/games", own_game.clone()).await.json(status);
    }
    assert_eq!(
        until_refused(async |_| waiting.post("/invitations", json!({})).await).await,
        (1, 4)
    );
    own_game["key"] = json!("b");
    waiting.post("/me/games", own_game).await.is_problem(429, "rate-limited");
    site.try_card(&json!("0000-0000-0000")).await.is_problem(429, "rate-limited");
    let zen = json!({"opponent": "zen-calm", "side": "soldiers"});
    waiting.post("/games", zen.clone()).await.is_problem(429, "rate-limited");
    post_from(&waiting, 1, "/games", zen).await.json(201);
    game.finish().await;
}

#[tokio::test]
async fn guessing_at_an_account_is_stopped_and_does_not_lock_its_owner_out() {
    let mut site = limited("127.0.0.1").await;
    let mita = site.sign_up("mita").await;
    let signed_out = mita.post("/sign-out", json!({})).await;
    let mark = signed_out.headers.get_all("set-cookie").iter().next_back().unwrap();
    let mut device = site.stranger();
    device.cookie = mark.to_str().unwrap().split(';').next().unwrap().to_owned();
    let sign_in = async |visitor: &Visitor, host, password| {
        post_from(visitor, host, "/sign-in", json!({"name": "mita", "password": password})).await
    };

    let stranger = site.stranger();
    let together = join_all((0..30).map(|_| sign_in(&stranger, 1, "a guess"))).await;
    assert_eq!(together.iter().filter(|answer| answer.status == 401).count(), 10);
    site = site.restart(0, &mut [&mut device]).await;
    sign_in(&site.stranger(), 1, PASSWORD).await.is_problem(429, "rate-limited");

    let mut guesses = Vec::new();
    for host in 2..8 {
        guesses.push(
            until_refused(async |_| sign_in(&site.stranger(), host, "a guess").await).await.0,
        );
    }
    // The siege begins with the fiftieth, and leaves that address two of its three.
    assert_eq!(guesses, [10, 10, 10, 10 + 2, 3, 3]);
    for _ in 0..5 {
        sign_in(&site.stranger(), 99, PASSWORD).await.json(200);
    }
    sign_in(&device, 1, PASSWORD).await.json(200);
    device.get("/me").await.is_problem(401, "not-signed-in");

    until_refused(async |_| sign_in(&device, 1, "a classmate's guess").await).await;
    sign_in(&device, 99, PASSWORD).await.json(200);
}

#[tokio::test]
async fn no_limit_outlasts_its_stated_wait_when_the_clock_is_set_back() {
    let site = limited("").await;
    let mita = site.sign_up("mita").await;
    site.guest().await;
    let seek = async |_| mita.post("/seeks", json!({})).await;
    let guess = async |_| site.try_sign_in("mita", "a guess").await;
    assert_eq!([until_refused(seek).await, until_refused(guess).await], [(40, 1), (10, 60)]);
    site.jump(-3600 * SECOND);
    site.guest().await;
    assert_eq!([until_refused(seek).await, until_refused(guess).await], [(0, 1), (0, 60)]);
    site.pass(60 * SECOND).await;
    mita.seek(15).await;
    site.try_sign_in("mita", PASSWORD).await.json(200);
}

#[tokio::test]
async fn a_player_who_keeps_abandoning_games_waits_before_the_next_seek() {
    let site = limited("").await;
    let (mita, robi) = (site.sign_up("mita").await, site.sign_up("robi").await);
    for wait in [0, 0, 30, 60] {
        mita.resign(&Match::between(&mita, &robi, 15).await.id).await.json(200);
        if wait > 0 {
            let refusal = mita.post("/seeks", json!({})).await;
            refusal.is_problem(429, "seek-delayed");
            assert_eq!(refusal.header("retry-after"), wait.to_string());
            robi.seek(60).await;
            robi.withdraw().await;
            site.pass(wait * SECOND).await;
        }
    }
    // A game against one's own guest makes no amends.
    Match::by_invitation(&mita, &site.guest().await).await.finish().await;
    mita.resign(&Match::between(&mita, &robi, 15).await.id).await.json(200);
    mita.post("/seeks", json!({})).await.is_problem(429, "seek-delayed");
    site.pass(120 * SECOND).await;
    Match::between(&mita, &robi, 15).await.finish().await;
    mita.resign(&Match::between(&mita, &robi, 15).await.id).await.json(200);
    mita.seek(15).await;
}

#[tokio::test]
async fn only_wrong_codes_count_against_an_address_and_a_restart_forgives_none() {
    let site = limited("127.0.0.1").await;
    let (host, mut class) = (site.guest().await, site.stranger());
    let right = json!({"code": host.post("/invitations", json!({})).await.json(201)["code"]});
    let tries = [("/invitations/find", "000 000"), ("/tournaments/codes", "000 0000")];
    let (wrong, wait) = until_refused(async |asked| {
        if asked < 20 {
            post_from(&class, 1, "/invitations/find", right.clone()).await.json(200);
        }
        let (route, code) = tries[asked % 2];
        post_from(&class, 1, route, json!({"code": code})).await
    })
    .await;
    assert_eq!((wrong, wait), (300, 20));
    let site = site.restart(0, &mut [&mut class]).await;
    post_from(&class, 1, "/invitations/find", right.clone()).await.is_problem(429, "rate-limited");
    post_from(&class, 2, "/invitations/find", right.clone()).await.json(200);
    site.pass(20 * SECOND).await;
    post_from(&class, 1, "/invitations/find", right).await.json(200);
}
