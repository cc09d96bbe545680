//! What players do to their own accounts.

use serde_json::{Value, json};

use crate::harness::{Match, PASSWORD, Site, outcome};

const NEW: &str = "thirty-seven points";

#[tokio::test]
async fn a_new_password_needs_the_old_one_and_signs_out_other_devices() {
    let site = Site::new().await;
    let (mita, phone) = (site.sign_up("mita").await, site.sign_in("mita").await);
    let page = phone.open_page().await;
    let change = async |old, new| {
        mita.post("/me/password", json!({"password": old, "new_password": new})).await
    };
    change(NEW, NEW).await.is_problem(403, "wrong-password");
    change(PASSWORD, "short").await.is_problem(422, "password-length");
    let stolen = phone.post("/me/recovery-code", json!({"password": PASSWORD})).await.json(200);
    let changed = change(PASSWORD, NEW).await.json(200);
    assert_eq!(page.closed().await, Some(1008));
    mita.me().await;
    site.try_sign_in("mita", PASSWORD).await.is_problem(401, "wrong-credentials");
    site.try_sign_in("mita", NEW).await.json(200);
    for (answer, status) in [(stolen, 401), (changed, 200)] {
        let recovery =
            json!({"name": "mita", "code": answer["recovery_code"], "new_password": NEW});
        site.stranger().post("/recover", recovery).await.json(status);
    }
}

#[tokio::test]
async fn signing_out_everywhere_closes_every_socket() {
    let site = Site::new().await;
    let game = site.pair().await;
    let phone = site.sign_in(&game.soldiers.name).await;
    let sockets = [phone.open_page().await, phone.watch(&game.id).await];
    phone.play(&game.id, 0, "b4-a5").await.json(200);
    game.t3rminators.play(&game.id, 1, "d6-e5").await.json(200);
    assert_eq!(game.soldiers.post("/sign-out-everywhere", json!({})).await.status, 204);
    for socket in sockets {
        assert_eq!(socket.closed().await, Some(1008));
    }
    for device in [&phone, &game.soldiers] {
        device.play(&game.id, 2, "a5-b4").await.is_problem(401, "not-signed-in");
    }
}

#[tokio::test]
async fn a_recovery_code_works_once_and_shuts_out_whoever_was_in() {
    let site = Site::new().await;
    let signed_up = site.try_sign_up("mita", PASSWORD).await;
    let thief = site.stranger().signed_in_by(&signed_up);
    let recover = async |code: &Value| {
        let code = code.as_str().unwrap().to_lowercase();
        site.stranger()
            .post("/recover", json!({"name": "Mita", "code": code, "new_password": NEW}))
            .await
    };
    recover(&json!("")).await.is_problem(401, "wrong-recovery-code");
    let first = &signed_up.json(201)["recovery_code"];
    let (one, other) = tokio::join!(recover(first), recover(first));
    let (recovered, late) = if one.status == 200 { (one, other) } else { (other, one) };
    late.is_problem(401, "wrong-recovery-code");
    thief.get("/me").await.is_problem(401, "not-signed-in");

    let mita = site.stranger().signed_in_by(&recovered);
    let renewed = mita.post("/me/recovery-code", json!({"password": NEW})).await.json(200);
    mita.me().await;
    recover(&recovered.json(200)["recovery_code"]).await.is_problem(401, "wrong-recovery-code");
    recover(&renewed["recovery_code"]).await.json(200);
}

#[tokio::test]
async fn your_data_holds_your_games_and_no_secret() {
    let site = Site::new().await;
    assert_eq!(site.guest().await.get("/me/data").await.json(200)["games"], json!([]));
    let game = site.pair().await;
    let ended = game.finish().await;
    site.jump(1);
    let live = game.soldiers.challenge("zen-calm", "soldiers").await;
    let download = game.soldiers.get("/me/data").await;
    let data = download.json(200);
    assert_eq!(data["games"], json!([game.soldiers.game(&live).await, ended]));
    assert_eq!((&data["me"], &data["profile"]["wins"]), (&game.soldiers.me().await, &json!(1)));
    assert!(!download.text().contains("argon2"));
}

#[tokio::test]
async fn deleting_an_account_leaves_opponents_their_games_under_an_anonymous_name() {
    let site = Site::new().await;
    let game = site.pair().await;
    let Match { soldiers: leaver, t3rminators: opponent, id } = &game;
    game.play("b4-a5 d6-e5").await;
    let against_zen = leaver.challenge("zen-calm", "soldiers").await;
    let invitation = leaver.invite(15).await;
    leaver.post("/me/delete", json!({})).await.is_problem(403, "wrong-password");
    assert_eq!(leaver.post("/me/delete", json!({"password": PASSWORD})).await.status, 204);

    leaver.get("/me").await.is_problem(401, "not-signed-in");
    for gone in [format!("/games/{against_zen}"), format!("/players/{}", leaver.name), invitation] {
        assert_eq!(opponent.get(&gone).await.status, 404, "{gone}");
    }
    assert_eq!(
        opponent.get("/leaderboard").await.json(200)["players"].as_array().unwrap().len(),
        1
    );
    site.skip_days(40).await;
    let kept = opponent.game(id).await;
    assert_eq!(kept["outcome"], outcome(Some("t3rminators"), "resigned"));
    assert_eq!(
        (&kept["soldiers"]["name"], &kept["soldiers"]["deleted"]),
        (&json!("Anonymous"), &json!(true))
    );
    assert!(!opponent.get(&format!("/games/{id}/record")).await.text().contains(&leaver.name));
    let heir = site.sign_up(&leaver.name).await;
    assert_eq!(heir.get("/me/data").await.json(200)["games"], json!([]));
}
