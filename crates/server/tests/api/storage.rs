//! What the database itself must hold to.

use sholo_guti_server::Server;

use crate::harness::{SECOND, Site, outcome};

#[tokio::test]
async fn a_database_from_a_newer_release_is_refused() {
    let site = Site::new().await;
    let newer =
        "INSERT INTO _sqlx_migrations (version, description, success, checksum, execution_time)
        VALUES (9999, 'from the future', true, x'00', 0)";
    sqlx::query(newer).execute(&mut site.database().await).await.unwrap();
    let refusal = Server::start(site.config.clone()).await.err().unwrap().to_string();
    assert!(refusal.ends_with("it was written by a newer release of sholo-guti"), "{refusal}");
}

#[tokio::test]
async fn a_result_and_its_rating_changes_are_stored_together_or_not_at_all() {
    let site = Site::new().await;
    let game = site.pair().await;
    let before = game.play("b4-a5 d6-e5").await;
    let mut database = site.database().await;
    // The T3rminators' loss is the last thing written.
    let fail = "CREATE TRIGGER full BEFORE UPDATE ON players WHEN NEW.losses > 0
        BEGIN SELECT RAISE(ABORT, 'full'); END";
    sqlx::raw_sql(fail).execute(&mut database).await.unwrap();
    game.t3rminators.resign(&game.id).await.is_problem(503, "unavailable");
    assert_eq!(game.state().await, before);
    assert_eq!(game.ratings().await, [1000, 1000]);

    sqlx::raw_sql("DROP TRIGGER full").execute(&mut database).await.unwrap();
    game.t3rminators.resign(&game.id).await.json(200);
    assert_eq!(game.ratings().await, [1006, 997]);
}

#[tokio::test]
async fn a_damaged_game_does_not_keep_others_from_ending() {
    let site = Site::new().await;
    let sound = site.pair().await;
    let damaged = sound.soldiers.challenge("zen-calm", "soldiers").await;
    let mut socket = site.stranger().watch(&sound.id).await;
    site.pass(59 * SECOND).await;
    let damage = sqlx::query("UPDATE games SET moves = 'a1-e9', deadline = 0 WHERE id = $1");
    damage.bind(&damaged).execute(&mut site.database().await).await.unwrap();
    site.jump(SECOND);
    socket.until("game", |game| game["outcome"] == outcome(None, "abandoned")).await;
    site.stranger().get(&format!("/games/{damaged}")).await.is_problem(503, "unavailable");
}
