//! Several players on one device, each in a slot.

use std::collections::BTreeMap;

use reqwest::Method;
use serde_json::{Value, json};

use crate::harness::{Answer, Match, PASSWORD, Site, Visitor};

/// A browser, which sends all its cookies with every request.
struct Phone {
    nobody: Visitor,
    cookies: BTreeMap<String, String>,
}

impl Phone {
    fn new(site: &Site) -> Phone {
        Phone { nobody: site.stranger(), cookies: BTreeMap::new() }
    }

    /// The page, as it is with today's cookies and this value of `Guti-Player`.
    fn naming(&self, player: &str) -> Visitor {
        let mut page = self.nobody.naming(player);
        let pairs = self.cookies.iter().map(|(name, value)| format!("{name}={value}"));
        page.cookie = Vec::from_iter(pairs).join("; ");
        page
    }

    async fn post(&mut self, player: &str, route: &str, body: Value) -> Answer {
        let answer = self.naming(player).post(route, body).await;
        for line in answer.headers.get_all("set-cookie") {
            let pair = line.to_str().unwrap().split(';').next().unwrap();
            match pair.split_once('=').unwrap() {
                (name, "") => self.cookies.remove(name),
                (name, value) => self.cookies.insert(name.into(), value.into()),
            };
        }
        answer
    }

    /// Puts a new guest in a slot, and gives their `SLOT.ID`.
    async fn add_guest(&mut self, slot: &str) -> String {
        let me = self.post(slot, "/guests", json!({})).await.json(201);
        format!("{slot}.{}", me["id"].as_str().unwrap())
    }

    fn cookie_names(&self) -> Vec<&str> {
        self.cookies.keys().map(String::as_str).collect()
    }
}

fn account(name: &str) -> Value {
    json!({"name": name, "password": PASSWORD})
}

fn id_in(player: &str) -> &str {
    player.split_once('.').unwrap().1
}

#[tokio::test]
async fn each_slot_has_its_own_cookie_and_the_first_is_the_one_that_needs_no_naming() {
    let site = Site::new().await;
    let mut phone = Phone::new(&site);
    let mut players = Vec::new();
    for slot in ["0", "a", "a0", "0123456789abcdef"] {
        players.push(phone.add_guest(slot).await);
    }
    assert_eq!(
        phone.cookie_names(),
        ["guti_sign_in", "guti_sign_in_0123456789abcdef", "guti_sign_in_a", "guti_sign_in_a0"]
    );
    let mut unnamed = phone.naming("0");
    unnamed.player = None;
    assert_eq!(unnamed.me().await["id"], id_in(&players[0]));
    for player in &players {
        let (slot, id) = player.split_once('.').unwrap();
        for named in [slot, player] {
            let answer = phone.naming(named).get("/me").await;
            assert_eq!(answer.json(200)["id"], id);
            // No cache keeps one player's answer for another, so it needs no `Vary`.
            assert_eq!(answer.header("cache-control"), "no-store");
            let link = unnamed.get(&format!("/me/data?player={named}")).await;
            assert_eq!(link.json(200)["me"]["id"], id);
            phone.naming(named).open_page().await;
        }
        assert_eq!(phone.post(player, "/guests", json!({})).await.json(200)["id"], id);
    }
}

#[tokio::test]
async fn an_empty_or_dead_slot_is_a_stranger_whoever_else_is_signed_in() {
    let site = Site::new().await;
    let mut phone = Phone::new(&site);
    let (first, gone) = (phone.add_guest("0").await, phone.add_guest("a").await);
    phone.naming(&gone).sign_out().await;
    for named in ["b", &format!("b.{}", id_in(&first)), &gone, "a.1"] {
        phone.naming(named).get("/me").await.is_problem(401, "not-signed-in");
        assert_eq!(phone.naming(named).get("/session").await.json(200), json!({"me": null}));
    }
    assert_ne!(phone.post(&gone, "/guests", json!({})).await.json(201)["id"], id_in(&gone));
}

#[tokio::test]
async fn every_way_in_and_out_touches_only_the_named_slot() {
    let site = Site::new().await;
    let mut phone = Phone::new(&site);
    phone.add_guest("0").await;
    phone.add_guest("b").await;
    let others = phone.cookies.clone();
    let guest = phone.add_guest("a").await;
    let welcome = phone.post(&guest, "/accounts", account("mita")).await.json(201);
    assert_eq!(welcome["id"], id_in(&guest));
    let recovery =
        json!({"name": "mita", "code": welcome["recovery_code"], "new_password": PASSWORD});
    for (way_in, body, way_out) in [
        ("/recover", recovery, "/sign-out-everywhere"),
        ("/sign-in", account("mita"), "/sign-out"),
        ("/sign-in", account("mita"), "/me/delete"),
    ] {
        phone.post("a", way_in, body).await.json(200);
        assert_eq!(phone.naming(&guest).me().await["name"], "mita");
        assert_eq!(phone.post(&guest, way_out, account("mita")).await.status, 204);
        phone.cookies.retain(|name, _| !name.starts_with("guti_device"));
        assert_eq!(phone.cookies, others, "{way_out}");
    }
    for slot in ["0", "b"] {
        assert_eq!(phone.naming(slot).me().await["guest"], true);
    }
}

#[tokio::test]
async fn a_tab_that_names_a_slots_earlier_player_can_only_sign_in() {
    let site = Site::new().await;
    site.sign_up("robi").await;
    let mut phone = Phone::new(&site);
    let (earlier, now) = (Phone::new(&site).add_guest("a").await, phone.add_guest("a").await);
    for route in ["/guests", "/accounts", "/sign-out", "/sign-out-everywhere", "/me/delete"] {
        phone.post(&earlier, route, account("mita")).await.is_problem(409, "other-player");
    }
    phone.naming(&earlier).get("/session").await.is_problem(409, "other-player");
    assert_eq!(phone.naming(&now).me().await["guest"], true);
    phone.post(&earlier, "/sign-in", account("robi")).await.json(200);
    assert_eq!(phone.naming("a").me().await["name"], "robi");
}

/// Moves go through `node`, as players of the same game who are both in slot 0.
async fn assert_moves_only_as_named(node: &Site, game: &Match) {
    let (mover, waiter) = (node.receive(&game.soldiers), node.receive(&game.t3rminators));
    let named = async |player: &Visitor| format!("0.{}", player.me().await["id"].as_str().unwrap());
    let (as_mover, as_waiter) = (named(&mover).await, named(&waiter).await);
    game.play("b4-a5 d6-e5").await;
    for mistaken in [mover.naming(&as_waiter), waiter.naming(&as_mover)] {
        for (turn, path) in [(2, "a5-b4"), (0, "b4-a5"), (2, "?")] {
            mistaken.play(&game.id, turn, path).await.is_problem(409, "other-player");
        }
        let socket = mistaken.try_socket(&format!("/games/{}/socket", game.id), None).await;
        assert_eq!(socket.err(), Some(409));
    }
    assert_eq!(game.state().await["moves"], json!(["b4-a5", "d6-e5"]));
    waiter.naming(&as_waiter).play(&game.id, 2, "a5-b4").await.is_problem(409, "not-your-turn");
    mover.naming(&as_mover).play(&game.id, 2, "a5-b4").await.json(200);
}

#[tokio::test]
async fn a_move_is_never_played_as_another_than_the_named_player() {
    let site = Site::new().await;
    assert_moves_only_as_named(&site, &site.pair().await).await;
}

#[tokio::test]
#[ignore = "needs scripts/with-services"]
async fn another_node_holds_a_move_to_the_named_player_too() {
    let site = Site::new().await;
    assert_moves_only_as_named(&site.another_node().await, &site.pair().await).await;
}

#[tokio::test]
async fn a_named_players_move_still_takes_the_short_way() {
    let site = Site::by_hand().await;
    let game = site.pair().await;
    let named = format!("0.{}", game.soldiers.me().await["id"].as_str().unwrap());
    game.play("b4-a5 d6-e5").await;
    // Looking the caller up, or the game, now fails.
    site.run("ALTER TABLE players RENAME COLUMN face TO hidden").await;
    let mover = game.soldiers.naming(&named);
    assert_eq!(mover.get("/me").await.status, 503);
    mover.play(&game.id, 2, "a5-b4").await.json(200);
}

#[tokio::test]
async fn signing_out_closes_only_that_players_sockets() {
    let site = Site::new().await;
    let mut phone = Phone::new(&site);
    let (leaves, stays) = (phone.add_guest("a").await, phone.add_guest("b").await);
    let (closing, mut open) =
        (phone.naming(&leaves).open_page().await, phone.naming(&stays).open_page().await);
    assert_eq!(phone.post(&leaves, "/sign-out", json!({})).await.status, 204);
    assert_eq!(closing.closed().await, Some(1008));
    phone.naming(&stays).choose_face("face-2").await;
    open.until("me", |me| me["face"] == "face-2").await;
}

#[tokio::test]
async fn a_malformed_or_contradicted_player_is_refused() {
    let site = Site::new().await;
    let mita = site.sign_up("mita").await;
    let cup = mita.post("/tournaments", json!({"name": "Cup"})).await.json(201);
    let cup = format!("/tournaments/{}", cup["id"].as_str().unwrap());
    let (long, huge) = ("a".repeat(17), format!("0.{}", "9".repeat(20)));
    for bad in ["", "A", "a_b", "a;b", "ক", ".1", "0.", "0.x", "0.-1", "0.1.2", &long, &huge] {
        for route in ["/me", "/session", &cup] {
            mita.naming(bad).get(route).await.is_problem(400, "invalid-player");
            mita.get(&format!("{route}?player={bad}")).await.is_problem(400, "invalid-player");
        }
        mita.naming(bad).post("/sign-in", account("mita")).await.is_problem(400, "invalid-player");
    }
    mita.naming("0").get("/me?player=a").await.is_problem(400, "invalid-player");
    mita.get("/me?player=0&player=a").await.is_problem(400, "invalid-player");
    mita.naming("0").get("/me?player=0").await.json(200);
}

#[tokio::test]
async fn a_token_needs_no_slot_but_is_held_to_a_named_id() {
    let site = Site::new().await;
    let program = site.sign_up("mita").await.program().await;
    assert_eq!(program.naming("a").me().await["name"], "mita");
    program.naming("a.1").get("/me").await.is_problem(409, "other-player");
}

#[tokio::test]
async fn a_slots_cookie_is_guarded_as_the_first_is() {
    let site = Site::with(|config| config.public_url = "https://guti.example.org".parse().ok());
    let site = site.await;
    let mut phone = Phone::new(&site);
    let made = phone.post("a", "/guests", json!({})).await;
    let attributes = "; Path=/; Max-Age=31536000; HttpOnly; SameSite=Lax; Secure";
    assert!(made.header("set-cookie").ends_with(attributes));
    let (page, foreign) = (phone.naming("a"), "https://example.org");
    let sign_out = page.api(Method::POST, "/sign-out").header("origin", foreign);
    Answer::to(sign_out).await.is_problem(403, "foreign-origin");
    assert_eq!(page.try_socket("/me/socket", Some(foreign)).await.err(), Some(403));
}

#[tokio::test]
async fn a_sign_in_that_is_not_to_be_kept_has_a_session_cookie() {
    let site = Site::new().await;
    let (mut phone, mut code) = (Phone::new(&site), Value::Null);
    for (name, keep) in [("mita", false), ("robi", true)] {
        for route in ["/accounts", "/recover", "/sign-in"] {
            let body = json!({
                "name": name, "password": PASSWORD, "new_password": PASSWORD, "code": code, "keep": keep,
            });
            let answer = phone.post(name, route, body).await;
            code =
                answer.json(if route == "/accounts" { 201 } else { 200 })["recovery_code"].take();
            assert_eq!(answer.header("set-cookie").contains("Max-Age"), keep, "{route}");
            let later = phone.naming(name).get("/me").await;
            assert_eq!((later.status, later.header("set-cookie")), (200, ""));
        }
    }
}

#[tokio::test]
async fn the_marks_of_those_who_signed_out_stand_side_by_side_and_serve_in_any_slot() {
    let site = Site::new().await;
    let mut phone = Phone::new(&site);
    for (slot, name) in [("a", "mita"), ("0", "robi")] {
        phone.post(slot, "/accounts", account(name)).await.json(201);
        phone.post(slot, "/sign-out", json!({})).await;
    }
    for name in ["mita", "robi"] {
        while site.try_sign_in(name, "a guess").await.status != 429 {}
        site.try_sign_in(name, PASSWORD).await.is_problem(429, "rate-limited");
        phone.post("b", "/sign-in", account(name)).await.json(200);
    }
    // New slots leave no new cookies.
    for slot in ["b", "c", "d", "e"] {
        phone.post(slot, "/sign-in", account("mita")).await.json(200);
        phone.post(slot, "/sign-out", json!({})).await;
    }
    assert_eq!(phone.cookies.len(), 2, "{:?}", phone.cookie_names());
}

#[tokio::test]
async fn forty_phones_with_four_players_each_get_in_from_one_address() {
    let site = Site::with(|config| config.rate_limits = true).await;
    let mut pages = Vec::new();
    for _ in 0..40 {
        let mut phone = Phone::new(&site);
        for slot in ["0", "1", "2", "3"] {
            let player = phone.add_guest(slot).await;
            pages.push(phone.naming(&player).open_page().await);
        }
    }
    assert_eq!(site.count("players").await, 160);
}
