//! Every route, as a stranger, a guest, a player, a banned player, a bot's token, a moderator and an
//! organiser. A route that is added fails here until it is given its line.

use reqwest::Method;
use serde_json::{Value, json};
use sholo_guti_server::Staff;

use crate::harness::{Answer, Class, PASSWORD, Site, Tournament, Visitor};

/// What each gets from the routes of other people's game, profile and invitation, and of the
/// organiser's tournament.
const ROUTES: &str = "
    GET /api/openapi.json 200 200 200 200 200 200 200
    GET /healthz 200 200 200 200 200 200 200
    GET /metrics 200 200 200 200 200 200 200
    GET /session 200 200 200 200 200 200 200
    GET /lobby 200 200 200 200 200 200 200
    GET /lobby/counts 200 200 200 200 200 200 200
    GET /bots 200 200 200 200 200 200 200
    GET /moves 200 200 200 200 200 200 200
    GET /recent-games 200 200 200 200 200 200 200
    GET /leaderboards/rating 200 200 200 200 200 200 200
    GET /leaderboards/week 200 200 200 200 200 200 200
    GET /players 200 200 200 200 200 200 200
    GET /players/{name}/contact 200 200 200 200 200 200 200
    GET /push 200 200 200 200 200 200 200
    GET /zen 200 200 200 200 200 200 200
    GET /site 200 200 200 200 200 200 200
    GET /notice 200 200 200 200 200 200 200
    POST /reports 401 403 204 401 403 204 204
    GET /moderation 401 403 403 401 403 200 403
    GET /moderation/pairs 401 403 403 401 403 200 403
    GET /moderation/players 401 403 403 401 403 200 403
    GET /moderation/players/{name} 401 403 403 401 403 200 403
    POST /moderation/exports 401 403 403 401 403 403 403
    GET /moderation/backups 401 403 403 401 403 403 403
    POST /moderation/backups 401 403 403 401 403 403 403
    POST /moderation/backups/download 401 403 403 401 403 403 403
    POST /moderation/actions 401 403 403 401 403 200 403
    GET /moderation/settings 401 403 403 401 403 403 403
    GET /moderation/network 401 403 403 401 403 403 403
    PUT /moderation/network 401 403 403 401 403 403 403
    POST /set-up/check 403 403 403 403 403 403 403
    POST /set-up 401 403 403 401 403 403 403
    GET /leaderboard 200 200 200 200 200 200 200
    GET /players/{name} 200 200 200 200 200 200 200
    GET /players/{name}/games 200 200 200 200 200 200 200
    GET /players/{name}/ratings 200 200 200 200 200 200 200
    GET /players/{name}/records 200 200 200 200 200 200 200
    GET /games 200 200 200 200 200 200 200
    GET /games/{id} 200 200 200 200 200 200 200
    GET /games/{id}/record 200 200 200 200 200 200 200
    GET /games/{id}/picture.png 200 200 200 200 200 200 200
    GET /picture.png 200 200 200 200 200 200 200
    GET /games/{id}/socket 101 101 101 101 101 101 101
    POST /games/{id}/moves 401 403 403 401 403 403 403
    POST /games/{id}/resign 401 403 403 401 403 403 403
    POST /games/{id}/greetings 401 403 403 401 403 403 403
    POST /games/{id}/reactions 401 403 403 401 403 403 403
    POST /games/{id}/rematch 401 403 403 401 403 403 403
    DELETE /games/{id}/rematch 401 403 403 401 403 403 403
    POST /games 401 201 201 401 201 201 201
    POST /seeks 401 403 200 401 403 200 200
    DELETE /seeks 401 204 204 401 204 204 204
    POST /invitations 401 201 201 401 201 201 201
    POST /invitations/find 404 404 404 404 404 404 404
    GET /invitations/{id} 200 200 200 200 200 200 200
    DELETE /invitations/{id} 401 403 403 401 403 403 403
    POST /invitations/{id}/ready 401 200 200 401 200 200 200
    DELETE /invitations/{id}/ready 401 204 204 401 204 204 204
    POST /invitations/{id}/decline 401 403 403 401 403 403 403
    GET /tournaments 200 200 200 200 200 200 200
    GET /tournaments/weekly 200 200 200 200 200 200 200
    GET /players/{name}/podiums 200 200 200 200 200 200 200
    GET /me/tournaments 401 200 200 401 200 200 200
    POST /tournaments 401 403 201 401 403 201 201
    POST /tournaments/codes 404 404 404 404 404 404 404
    GET /tournaments/{id} 200 200 200 200 200 200 200
    GET /tournaments/{id}/board 404 404 404 404 404 404 404
    GET /tournaments/{id}/games 200 200 200 200 200 200 200
    GET /tournaments/{id}/standings.csv 200 200 200 200 200 200 200
    GET /tournaments/{id}/records 200 200 200 200 200 200 200
    GET /tournaments/{id}/calendar.ics 200 200 200 200 200 200 200
    POST /tournaments/{id}/join 401 200 200 401 403 200 200
    POST /tournaments/{id}/present 401 204 204 401 204 204 204
    POST /tournaments/{id}/withdraw 401 200 200 401 200 200 200
    POST /tournaments/{id}/rounds 401 403 403 401 403 403 409
    POST /tournaments/{id}/schedule 401 403 403 401 403 403 200
    POST /tournaments/{id}/statuses 401 403 403 401 403 403 200
    POST /tournaments/{id}/passes 401 403 403 401 403 403 409
    POST /tournaments/{id}/corrections 401 403 403 401 403 403 404
    POST /tournaments/{id}/entries 401 403 403 401 403 403 409
    POST /tournaments/{id}/names 401 403 403 401 403 403 409
    POST /tournaments/{id}/results 401 403 403 401 403 403 409
    POST /tournaments/{id}/end 401 403 403 401 403 403 200
    DELETE /tournaments/{id} 401 403 403 401 403 403 204
    GET /classes 401 200 200 401 403 200 200
    POST /classes 401 403 201 401 403 201 201
    GET /classes/{id} 401 404 404 401 403 404 404
    POST /classes/{id}/name 401 404 404 401 403 404 404
    POST /classes/{id}/pupils 401 404 404 401 403 404 404
    POST /classes/{id}/cards 401 404 404 401 403 404 404
    POST /classes/{id}/pupils/{pupil}/name 401 404 404 401 403 404 404
    POST /classes/{id}/pupils/{pupil}/release 401 404 404 401 403 404 404
    DELETE /classes/{id}/pupils/{pupil} 401 404 404 401 403 404 404
    POST /classes/{id}/work 401 404 404 401 403 404 404
    DELETE /classes/{id}/work/{number} 401 404 404 401 403 404 404
    PUT /classes/{id}/teachers/{name} 401 404 404 401 403 404 404
    DELETE /classes/{id}/teachers/{name} 401 404 404 401 403 404 404
    DELETE /classes/{id} 401 404 404 401 403 404 404
    GET /me/class 401 404 404 401 404 404 404
    GET /me 401 200 200 401 200 200 200
    GET /me/socket 401 101 101 401 101 101 101
    GET /me/data 401 200 200 401 403 200 200
    GET /me/progress 401 200 200 401 200 200 200
    POST /me/progress 401 409 409 401 403 409 409
    POST /me/face 401 200 200 401 403 200 200
    POST /me/nickname 401 200 409 401 403 409 409
    GET /me/games 401 200 200 401 200 200 200
    POST /me/games 401 409 409 401 403 409 409
    GET /me/studies 401 200 200 401 200 200 200
    PUT /me/studies/{key} 401 200 200 401 403 200 200
    GET /me/studies/{key} 401 200 200 401 404 200 200
    PUT /me/studies/{key}/link 401 403 200 401 403 200 200
    DELETE /me/studies/{key}/link 401 200 200 401 403 200 200
    DELETE /me/studies/{key} 401 204 204 401 403 204 204
    GET /studies/{id} 404 404 404 404 404 404 404
    POST /studies/{id}/reports 401 404 404 401 403 404 404
    GET /moderation/studies/{id} 401 403 403 401 403 404 403
    GET /me/opponents 401 200 200 401 200 200 200
    GET /me/following-online 401 200 200 401 200 200 200
    GET /me/following 401 200 200 401 200 200 200
    PUT /me/following/{name} 401 204 204 401 403 204 204
    DELETE /me/following/{name} 401 204 204 401 403 204 204
    GET /me/blocked 401 200 200 401 200 200 200
    PUT /me/blocked/{name} 401 204 204 401 403 204 204
    DELETE /me/blocked/{name} 401 204 204 401 403 204 204
    GET /me/privacy 401 200 200 401 403 200 200
    PUT /me/privacy 401 200 200 401 403 200 200
    PUT /me/push 401 422 422 401 403 422 422
    DELETE /me/push 401 204 204 401 403 204 204
    GET /me/tokens 401 200 200 401 403 200 200
    POST /me/tokens 401 403 201 401 403 201 201
    DELETE /me/tokens/{id} 401 404 404 401 403 404 404
    POST /me/bot 401 403 200 401 403 200 200
    POST /me/password 401 403 403 401 403 403 403
    POST /me/recovery-code 401 403 403 401 403 403 403
    POST /sign-in 401 401 401 401 401 401 401
    POST /sign-in/code 401 401 401 401 401 401 401
    POST /recover 401 401 401 401 401 401 401
    POST /accounts 409 409 409 409 409 409 409
    POST /guests 201 200 200 201 200 200 200
    POST /me/delete 401 204 403 401 403 403 403
    POST /sign-out-everywhere 401 401 204 401 403 204 204
    POST /sign-out 204 204 204 204 403 204 204";

fn lines() -> impl Iterator<Item = Vec<&'static str>> {
    ROUTES.trim().lines().map(|line| line.split_whitespace().collect())
}

/// A line's route, for other people's game, invitation, tournament and class.
fn filled(route: &str, [game, invitation, tournament]: [&str; 3], class: &Class) -> String {
    let route = route.replace("/classes/{id}/pupils/{pupil}", &class.pupils_route(0));
    let route = route.replace("/classes/{id}", &class.route).replace("{number}", "1");
    let route = route.replace("/invitations/{id}", invitation).replace("{key}", "a");
    route.replace("/tournaments/{id}", tournament).replace("{id}", game).replace("{name}", "mita")
}

async fn status(visitor: &Visitor, method: &str, route: &str) -> u16 {
    if route.ends_with("/socket") {
        return visitor.try_socket(route, None).await.map_or_else(|refused| refused, |_| 101);
    }
    // It would do for any route, if only its sender were mita, or a player, and knew the password.
    let is_own = ["/me/tokens", "/me/bot"].contains(&route);
    let mut body = json!({
        "name": "mita", "password": if is_own { PASSWORD } else { "not the password" }, "new_password": PASSWORD,
        "code": "0000", "opponent": "zen-calm", "side": "soldiers",
        "turn": 0, "move": "b4-a5", "phrase": "hello", "face": "face-1",
        "owner": "0", "version": 0, "parts": {}, "emoji": "clap",
        "challenges_from": "anyone", "shows_online": true,
        "endpoint": "https://push.invalid/", "keys": {"p256dh": "", "auth": ""}, "language": "bn",
        "player": "mita", "reason": "name", "action": "dismiss-reports", "secret": "0000",
        "round": 1, "board": 1, "number": 0, "status": "removed", "result": "draw",
    });
    (body["names"], body["pupils"]) = (json!(["Abu"]), json!([]));
    (body["kind"], body["subject"]) = (json!("lesson"), json!("step"));
    (body["title"], body["record"], body["stamps"]) =
        (json!("A"), json!("1. c4-c5 *"), json!(["s"]));
    if route == "/me/games" {
        (body["key"], body["moves"]) = (json!("a"), json!([]));
        (body["played_at"], body["reason"]) = (json!("2026-12-24T09:30:00Z"), json!("time"));
    }
    let is_outside = ["/api/", "/healthz", "/metrics"].iter().any(|it| route.starts_with(it));
    let route = &format!("{route}?q=m&game=none&position=T2/3/5/5/5/5/5/3/2S+s+0");
    let method: Method = method.parse().unwrap();
    let request =
        if is_outside { visitor.request(method, route) } else { visitor.api(method, route) };
    let answer = Answer::to(request.json(&body)).await;
    let text = String::from_utf8_lossy(&answer.body);
    assert!(!text.contains("$argon2") && !text.contains("_hash"), "{route}");
    answer.status
}

#[test]
fn every_described_route_has_its_line() {
    let document: Value = serde_json::from_str(sholo_guti_server::openapi()).unwrap();
    for (path, operations) in document["paths"].as_object().unwrap() {
        for method in operations.as_object().unwrap().keys() {
            let route = [&*method.to_uppercase(), path.trim_start_matches("/api/v1")];
            assert!(lines().any(|line| line[..2] == route), "{route:?}");
        }
    }
}

#[tokio::test]
async fn nobody_gets_further_than_their_role_or_changes_what_is_not_theirs() {
    let site = Site::new().await;
    let game = site.pair().await;
    let invitation = site.sign_up("host").await.invite(15).await;
    let Tournament { route: tournament, organiser, .. } = Tournament::new(&site, json!({})).await;
    let class = Class::by(game.soldiers.clone(), &["Abu"]).await;
    let roles = [
        site.stranger(),
        site.guest().await,
        site.sign_up("fan").await,
        site.sign_up("cheat").await,
        site.bot("coder").await,
        site.staff("helper", Staff::Moderator).await,
        organiser,
    ];
    site.operator().await.ban("cheat").await.unwrap();
    let theirs = async || {
        (
            game.state().await,
            class.state().await,
            game.soldiers.me().await,
            game.t3rminators.me().await,
        )
    };
    let (before, mut wrong) = (theirs().await, Vec::new());
    for (role, visitor) in roles.iter().enumerate() {
        for line in lines() {
            let route = filled(line[1], [&game.id, &invitation, &tournament], &class);
            let status = status(visitor, line[0], &route).await;
            if status.to_string() != line[2 + role] {
                wrong.push(format!("{} gives role {role} {status}", line.join(" ")));
            }
            // A teacher could not become a bot.
            if line[1] == "/classes" && status == 201 {
                let made = visitor.get("/classes").await.json(200)["classes"][0]["id"].take();
                visitor.delete(&format!("/classes/{}", made.as_str().unwrap())).await;
            }
        }
    }
    assert!(wrong.is_empty(), "{wrong:#?}");
    assert_eq!(theirs().await, before);
    site.stranger().get(&invitation).await.json(200);
}

#[tokio::test]
async fn no_route_acts_as_or_reveals_a_player_whom_the_request_does_not_name() {
    let site = Site::new().await;
    let game = site.pair().await;
    let (player, invitation) = (&game.soldiers, game.soldiers.invite(15).await);
    let tournament = Tournament::by(player.clone(), json!({})).await.route;
    site.operator().await.appoint(&player.name, Some(Staff::Operator)).await.unwrap();
    let class = Class::by(player.clone(), &["Abu"]).await;
    let (mistaken, before) = (player.naming("0.1"), player.get("/me/data").await.json(200));
    for line in lines().filter(|line| !["/sign-in", "/sign-in/code", "/recover"].contains(&line[1]))
    {
        let route = filled(line[1], [&game.id, &invitation, &tournament], &class);
        let status = status(&mistaken, line[0], &route).await;
        // What is not refused must be a read that tells a stranger the same.
        if status != 409 {
            assert_eq!([line[0], &status.to_string()], ["GET", line[2]], "{route}");
            let (told, public) = (mistaken.get(&route).await, site.stranger().get(&route).await);
            assert_eq!(told.body, public.body, "{route}");
        }
    }
    assert_eq!(player.get("/me/data").await.json(200), before);
}
