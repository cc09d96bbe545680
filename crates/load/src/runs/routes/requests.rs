//! The request with which each operation is timed, and whatever must be done before it.

use anyhow::{Context, bail};
use hyper::Method;
use serde_json::{Value, json};

use super::{
    Operation,
    stage::{OPERATOR, ORGANISER, Request, Stage},
};
use crate::seed::{Account, HEAVY_PLAYERS, PASSWORD};

const HEAVY: Account = HEAVY_PLAYERS[0];
const OPENING: [&str; 2] = ["b4-a5", "d6-e5"];

/// The generator of the curve P-256, which is as good a public key as any.
const PUSH_KEY: &str =
    "BGsX0fLhLEJH-Lzm5WOkQPJ3A32BLeszoPShOUXYmMKWT-NC4v4af5uO5-tKfA-eFivOM1drMV7Oy7ZAaDe_UfU";

/// The queries or the actions with which an operation is timed. `p` begins every name.
pub fn variants(operation: &str) -> &'static [&'static str] {
    match operation {
        "by_rating" | "this_week" => &["", "?q=p", "?q=player+q"],
        "search" | "search_players" => &["?q=p", "?q=player+q"],
        "live_games" => &["", "?against=zen"],
        "own_games" => &["", "?limit=100"],
        "history" => &["", "?result=win", "?opponent=zen-fox&result=draw"],
        "overview" => &["?utc_offset=360"],
        "legal_moves" | "position_picture" => {
            &["?position=TTT/TTT/TTTTT/TTTTT/5/SSSSS/SSSSS/SSS/SSS+s+0"]
        }
        "tournament" => &["", "?round=99&rows=50"],
        "act" => &["dismiss-reports", "unban", "announce", "doubt-word"],
        _ => &[""],
    }
}

/// A request is the heavy player's unless it is the operator's, and has no body unless it is given one.
pub async fn prepare(
    stage: &Stage,
    Operation { id, method, path }: &Operation,
    variant: &str,
) -> anyhow::Result<Request> {
    let query = if variant.starts_with('?') { variant } else { "" };
    let sender = if path.contains("/moderation") { OPERATOR } else { HEAVY };
    let mut request = Request {
        method: method.clone(),
        path: format!("{path}{query}"),
        cookie: sender.cookie(),
        body: Value::Null,
    };
    match path.split('/').nth(3).filter(|_| path.contains("{id}")) {
        Some("games") => in_game(stage, id, &mut request).await?,
        Some("invitations") => in_invitation(stage, id, &mut request).await?,
        Some("tournaments") => in_tournament(stage, id, &mut request).await?,
        _ if method == Method::GET => read(stage, id, &mut request),
        _ => change(stage, id, variant, &mut request).await?,
    }
    Ok(request)
}

fn read(stage: &Stage, operation: &str, request: &mut Request) {
    request.path = request.path.replace("{name}", &HEAVY.name());
    match operation {
        "by_rating" | "this_week" | "contact" => request.cookie = stage.ranked_last.cookie(),
        "my_tournaments" => request.cookie = stage.participant().cookie(),
        _ => {}
    }
}

async fn in_game(stage: &Stage, operation: &str, request: &mut Request) -> anyhow::Result<()> {
    // The heavy player's game of the last request may still be live.
    if let Some(live) = stage.get("/me", HEAVY).await?["playing"][0].as_str() {
        stage.post(&format!("/games/{live}/resign"), HEAVY, json!({})).await?;
    }
    // One player's remarks are limited even with `--no-rate-limits`.
    let player = if matches!(operation, "greet" | "react") { stage.spare() } else { HEAVY };
    let (id, [soldiers, _]) = stage.game([player, stage.spare()], &OPENING).await?;
    (request.path, request.cookie) = (request.path.replace("{id}", &id), soldiers.cookie());
    if operation.ends_with("_rematch") {
        stage.post(&format!("/games/{id}/resign"), soldiers, json!({})).await?;
    }
    request.body = match operation {
        "play_move" => json!({"turn": OPENING.len(), "move": "a5-b4"}),
        "greet" => json!({"phrase": "hello"}),
        "react" => json!({"emoji": "clap"}),
        "want_rematch" => json!({}),
        _ => Value::Null,
    };
    Ok(())
}

async fn in_invitation(
    stage: &Stage,
    operation: &str,
    request: &mut Request,
) -> anyhow::Result<()> {
    let (host, friend) = (stage.spare(), stage.spare());
    let id = stage.id_of(stage.post("/invitations", host, json!({"to": friend.name()})).await?)?;
    stage.post(&format!("/invitations/{id}/ready"), host, json!({})).await?;
    let sender = if matches!(operation, "ready" | "decline") { friend } else { host };
    (request.path, request.cookie) = (request.path.replace("{id}", &id), sender.cookie());
    request.body = if operation == "ready" { json!({}) } else { Value::Null };
    Ok(())
}

async fn in_tournament(
    stage: &Stage,
    operation: &str,
    request: &mut Request,
) -> anyhow::Result<()> {
    let (route, player) = (format!("/tournaments/{}", stage.tournament), stage.participant());
    (request.path, request.cookie) =
        (request.path.replace("{id}", &stage.tournament), ORGANISER.cookie());
    match operation {
        "board_of_game" => request.path += &format!("?game={}", stage.boards(1).await?[0].0),
        "join_tournament" | "withdraw_from_tournament" | "answer_roll_call" => {
            let undo = if operation == "join_tournament" { "withdraw" } else { "join" };
            stage.post(&format!("{route}/{undo}?rows=0"), player, json!({})).await?;
            (request.cookie, request.body) = (player.cookie(), json!({}));
        }
        "start_round" => request.body = json!({"round": stage.shape.rounds}),
        "reschedule" => {
            stage
                .post(&format!("{route}/schedule?rows=0"), ORGANISER, json!({"paused": true}))
                .await?;
            request.body = json!({"paused": false});
        }
        "set_status" => {
            stage
                .post(
                    &format!("{route}/statuses?rows=0"),
                    ORGANISER,
                    json!({"number": 2, "status": "absent"}),
                )
                .await?;
            request.body = json!({"number": 2, "status": "playing"});
        }
        "issue_pass" => request.body = json!({"number": 0}),
        "correct_result" => {
            request.body = json!({"round": 1, "board": fastrand::usize(1..=stage.shape.field / 2), "result": "draw"});
        }
        "delete_tournament" => {}
        // Any other request has to read the tournament, to which a new face gives a new version.
        _ => {
            for face in ["face-1", "face-2"] {
                stage.post("/me/face", player, json!({"face": face})).await?;
            }
        }
    }
    Ok(())
}

async fn change(
    stage: &Stage,
    operation: &str,
    variant: &str,
    request: &mut Request,
) -> anyhow::Result<()> {
    let own = stage.spare();
    request.body = match operation {
        "act" => json!({"action": variant, "player": HEAVY_PLAYERS[1].name(), "text": "grumble"}),
        "make_backup" => Value::Null,
        "download_backup" => json!({"password": PASSWORD}),
        "export_player" => json!({"player": HEAVY.name(), "password": PASSWORD}),
        "choose_face" => json!({"face": format!("face-{}", own.0 % 12 + 1)}),
        "choose_nickname" => {
            request.cookie =
                stage.client.post("/api/v1/guests", "", "{}".into()).await?.cookie()?;
            json!({"name": "Mita Rani"})
        }
        "keep_own_game" => stage.own_game(HEAVY).await?,
        "set_privacy" => json!({"challenges_from": "anyone", "shows_online": true}),
        "invite" => json!({"to": own.name()}),
        "save_progress" => {
            let mut progress = stage.get("/me/progress", HEAVY).await?;
            progress["parts"] = json!({"lessons": {"done": vec!["step"; 200]}});
            progress
        }
        _ => as_anybody(stage, operation, own, request).await?,
    };
    Ok(())
}

/// Has an ordinary account send the request, and returns its body.
async fn as_anybody(
    stage: &Stage,
    operation: &str,
    own: Account,
    request: &mut Request,
) -> anyhow::Result<Value> {
    let password = json!({"password": PASSWORD});
    let new_account = json!({"name": format!("newcomer {}", own.0), "password": PASSWORD});
    let token = json!({"name": "script", "password": PASSWORD});
    request.cookie = own.cookie();
    Ok(match operation {
        "become_guest" | "sign_up" => {
            request.cookie.clear();
            new_account
        }
        "sign_in" => json!({"name": own.name(), "password": PASSWORD}),
        "sign_out" | "sign_out_everywhere" | "unsubscribe" | "withdraw" => Value::Null,
        "follow" | "unfollow" | "block" | "unblock" => {
            request.path = request.path.replace("{name}", &HEAVY.name());
            Value::Null
        }
        "recover" => {
            let code =
                stage.post("/me/recovery-code", own, password).await?["recovery_code"].take();
            json!({"name": own.name(), "code": code, "new_password": PASSWORD})
        }
        "change_password" => json!({"password": PASSWORD, "new_password": "another one"}),
        "renew_recovery_code" | "delete_account" => password,
        "make_token" => token,
        "revoke_token" => {
            request.path = request
                .path
                .replace("{id}", &stage.id_of(stage.post("/me/tokens", own, token).await?)?);
            Value::Null
        }
        "become_bot" => {
            request.cookie = stage
                .client
                .post("/api/v1/accounts", "", new_account.to_string())
                .await?
                .cookie()?;
            password
        }
        "subscribe" => {
            let keys = json!({"p256dh": PUSH_KEY, "auth": "A".repeat(22)});
            json!({"endpoint": format!("https://fcm.googleapis.com/fcm/send/{}", own.0), "keys": keys, "language": "en"})
        }
        "play_zen" => json!({"opponent": "zen-calm", "side": "soldiers"}),
        "seek" => {
            stage.post("/seeks", stage.spare(), json!({})).await?;
            json!({})
        }
        "report" => json!({"player": HEAVY.name(), "reason": "cheating"}),
        "create_tournament" => json!({"name": "Cup"}),
        "find_invitation" => {
            json!({"code": stage.post("/invitations", stage.spare(), json!({})).await?["code"]})
        }
        "enter_code" => {
            let shown =
                stage.get(&format!("/tournaments/{}?rows=0", stage.tournament), ORGANISER).await?;
            json!({"code": shown["code"].as_str().context("the tournament has no code")?})
        }
        _ => bail!("give {operation} a request in {}", file!()),
    })
}
