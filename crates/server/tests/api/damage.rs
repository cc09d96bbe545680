//! Damage stays with its game, and so does a code from a newer release.

use futures_util::future::join_all;
use serde_json::json;
use sholo_guti_server::backup::{back_up, damaged_games};

use crate::harness::{Match, PASSWORD, SECOND, Site, outcome, outcome_by};

const ILLEGAL_MOVE: &str = "moves = 'b4-a5 a1-e9'";

async fn damage(site: &Site, id: &str, change: &str) {
    site.run(&format!("UPDATE games SET {change} WHERE id = '{id}'")).await;
    site.run(&format!(
        "UPDATE live_states SET moves = (SELECT moves FROM games WHERE id = game_id) WHERE game_id = '{id}'"
    )).await;
}

async fn other_pair(site: &Site) -> Match {
    Match::between(&site.sign_up("asha").await, &site.sign_up("tuli").await, 15).await
}

#[tokio::test]
async fn lists_the_sweep_and_the_other_games_go_on_around_a_damaged_one() {
    let site = Site::new().await;
    let sound = other_pair(&site).await;
    site.pass(SECOND).await;
    let game = site.pair().await;
    let (mita, route) = (&game.soldiers, format!("/players/{}", game.soldiers.name));
    for change in [ILLEGAL_MOVE, "moves = '', minutes = 7", "minutes = 15, origin = 'tomorrow'"] {
        damage(&site, &game.id, change).await;
        mita.get(&format!("/games/{}", game.id)).await.is_problem(503, "game-damaged");
        let first = mita.get("/games?limit=1").await.json(200);
        let second = mita.get(&format!("/games?cursor={}", first["next"].as_str().unwrap())).await;
        assert_eq!(
            (&first["games"], &second.json(200)["games"][0]["id"]),
            (&json!([]), &json!(sound.id))
        );
        assert_eq!(mita.get(&format!("{route}/games")).await.json(200)["games"], json!([]));
        assert_eq!(mita.get(&format!("{route}/records")).await.status, 200);
        mita.get("/me/data").await.json(200);
    }
    site.pass(61 * SECOND).await;
    assert_eq!(sound.state().await["outcome"], outcome(None, "abandoned"));
    assert_eq!(site.health().await, 200);
    // A newer node may be able to read it, so nothing has touched it.
    assert_eq!(site.count("games WHERE origin = 'tomorrow' AND reason IS NULL").await, 1);
}

#[tokio::test]
async fn its_players_can_resign_seek_or_delete_their_account_and_lose_nothing() {
    for way_out in ["resign", "seek", "delete"] {
        let site = Site::new().await;
        let game = site.pair().await;
        damage(&site, &game.id, ILLEGAL_MOVE).await;
        site.guest().await.resign(&game.id).await.is_problem(503, "game-damaged");
        let answer = match way_out {
            "resign" => game.soldiers.resign(&game.id).await,
            "seek" => game.soldiers.post("/seeks", json!({})).await,
            _ => game.soldiers.post("/me/delete", json!({"password": PASSWORD})).await,
        };
        assert!(matches!(answer.status, 200 | 204), "{way_out}: {}", answer.text());
        let cleared = game.t3rminators.game(&game.id).await;
        assert_eq!(cleared["outcome"], outcome_by("damaged", None, "abandoned"));
        assert_eq!(cleared["moves"], json!(["b4-a5"]));
        let me = game.t3rminators.me().await;
        assert_eq!((&me["playing"], &me["rating"]), (&json!([]), &json!(1000)));
    }
}

#[tokio::test]
async fn a_damaged_game_against_zen_does_not_fail_the_stranger_who_meets_its_player() {
    for change in [ILLEGAL_MOVE, "t3rminators_zen = 'tomorrow'"] {
        let site = Site::new().await;
        let (mita, robi) = (site.sign_up("mita").await, site.sign_up("robi").await);
        damage(&site, &mita.challenge("zen-calm", "soldiers").await, change).await;
        mita.post("/seeks", json!({"leave_zen": true})).await.json(200);
        let paired = robi.seek(15).await;
        assert_eq!(mita.me().await["playing"], json!([paired["id"]]));
    }
}

#[tokio::test]
async fn a_stray_byte_in_a_games_moves_is_damage_like_any_other() {
    let site = Site::new().await;
    let game = site.pair().await;
    let stray =
        if site.is_on_postgres() { "moves = 'é'" } else { "moves = CAST(x'62ff' AS TEXT)" };
    damage(&site, &game.id, stray).await;
    assert_eq!(site.stranger().get("/games").await.json(200)["games"], json!([]));
    assert_eq!(game.soldiers.resign(&game.id).await.json(200)["outcome"]["cause"], "damaged");
}

#[tokio::test]
async fn accepting_an_old_offer_does_not_clear_its_makers_new_game() {
    let site = Site::new().await;
    let played = site.pair().await;
    played.finish().await;
    let rematch = format!("/games/{}/rematch", played.id);
    played.soldiers.post(&rematch, json!({})).await.json(200);
    let next = Match::between(&played.soldiers, &site.sign_up("asha").await, 15).await;
    damage(&site, &next.id, "origin = 'tomorrow'").await;
    played.t3rminators.post(&rematch, json!({})).await.is_problem(409, "already-playing");
}

#[tokio::test]
async fn a_damaged_seek_spoils_no_list_and_no_pairing() {
    let site = Site::new().await;
    site.sign_up("mita").await.seek(15).await;
    site.run("UPDATE seeks SET minutes = 7").await;
    site.keep_time().await;
    site.stranger().get("/lobby").await.json(200);
    other_pair(&site).await;
}

#[tokio::test]
async fn a_change_that_fails_is_undone_alone_and_the_others_in_its_commit_stand() {
    let site = Site::by_hand().await;
    let (failing, sound) = (site.pair().await, other_pair(&site).await);
    failing.play("b4-a5 d6-e5").await;
    let guests = join_all((0..6).map(|_| site.guest())).await;
    site.fail_updates("players", "NEW.losses > 0").await;
    let commits = async || site.metric("commit_seconds_count").await;
    let before = commits().await;
    // While the first change waits for this lock, the other requests queue up for one commit. The
    // move must not be the first: on a slow machine it alone is sure to share a commit with a change.
    let (lock, pause) = (site.lock_all().await, std::time::Duration::from_millis(700));
    let unlock = async {
        tokio::time::sleep(2 * pause).await;
        drop(lock);
    };
    let others = async {
        tokio::time::sleep(pause).await;
        tokio::join!(
            failing.soldiers.resign(&failing.id),
            sound.soldiers.play(&sound.id, 0, "b4-a5"),
            join_all(guests[1..].iter().map(|guest| guest.challenge("zen-calm", "soldiers"))),
        )
    };
    let first = guests[0].challenge("zen-calm", "soldiers");
    let (_, (resigned, moved, _), ()) = tokio::join!(first, others, unlock);
    assert!(site.is_on_postgres() || commits().await - before < 8.0, "they shared no commit");
    resigned.is_problem(503, "unavailable");
    assert_eq!(failing.ratings().await, [1000, 1000]);
    assert_eq!(sound.state().await, moved.json(200));
    assert_eq!(site.count("games WHERE reason IS NULL").await, 2 + guests.len() as i64);
}

#[tokio::test]
async fn a_backup_names_damaged_games_and_the_operator_clears_them() {
    let site = Site::new().await;
    let (live, finished) = (site.pair().await, other_pair(&site).await);
    finished.finish().await;
    let operator = site.operator().await;
    assert_eq!(
        operator.clear_game(&live.id).await.unwrap_err().to_string(),
        "that game is not damaged"
    );
    for game in [&live, &finished] {
        damage(&site, &game.id, ILLEGAL_MOVE).await;
    }
    back_up(&site.config.database, &site.folder.path().join("backup")).await.unwrap();
    let damaged = damaged_games(&site.config.database).await.unwrap();
    assert_eq!(damaged.len(), 2);
    for damage in operator.damaged_games().await.unwrap() {
        assert!(damage.cause.starts_with("a1-e9"), "{damage}");
        assert_eq!(operator.clear_game(&damage.game).await.unwrap(), Some(1));
    }
    assert!(operator.damaged_games().await.unwrap().is_empty());
    assert_eq!(live.state().await["outcome"], outcome_by("damaged", None, "abandoned"));
    assert_eq!(finished.state().await["outcome"], outcome(Some("soldiers"), "resigned"));
    assert_eq!(finished.ratings().await, [1006, 997]);
}
