//! Backups, and the databases and backups that earlier releases left.

use std::{env, fs, path::Path};

use serde_json::{Value, json};
use sholo_guti_model::CardCode;
use sholo_guti_server::{
    BackupSettings, Database, Staff,
    backup::{back_up, check, restore},
};
use sholo_guti_store::migration_checksums;
use sqlx::{
    AssertSqlSafe, SqlStr,
    migrate::{Migration, MigrationType, Migrator},
};
use tempfile::TempDir;

use crate::harness::{
    Class, Match, PASSWORD, PushService, Site, Tournament, connect_to, new_database,
};

/// A folder for each format that a release may have stored, which never changes. `GUTI_KEEP_FORMAT=11` makes the eleventh.
const FORMATS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/formats");

/// A pupil's card in every format that has classes.
const CARD: &str = "K7Q1-0X9D-M4TB";

const STUDY: &str = "1. c4-c5 {টোপ} c6xc4 *";

fn own_game() -> Value {
    json!({
        "key": "a", "opponent": "zen-fox", "side": "soldiers", "moves": ["b4-a5"], "minutes": 10,
        "played_at": "2026-12-24T09:30:00.000Z", "winner": "soldiers", "reason": "time",
    })
}

/// Puts something in every table, and gives the live game.
async fn fill(site: &Site, push: &PushService) -> Match {
    let first = site.pair().await;
    first.finish().await;
    first.soldiers.post(&format!("/games/{}/rematch", first.id), json!({})).await.json(200);
    let (guest, tuli) = (site.guest().await, site.sign_up("tuli").await);
    guest.challenge("zen-calm", "soldiers").await;
    let abandoned = Match::by_invitation(&tuli, &guest).await;
    tuli.resign(&abandoned.id).await.json(200);
    let lata = site.sign_up("lata").await;
    Match::by_invitation(&tuli, &lata).await.won_after(20, &tuli).await;
    let mut cup = Tournament::by(lata.clone(), json!({"name": "ষোলো কাপ", "rounds": 2})).await;
    for player in [&tuli, &lata, &guest] {
        cup.add(player.clone()).await;
    }
    let missed = cup.start(1).await.remove(0);
    missed.soldiers.resign(&missed.id).await.json(200);
    lata.post("/reports", json!({"player": "tuli", "reason": "stalling"})).await;
    let gone = site.sign_up("gone").await;
    site.jump(1);
    lata.post("/reports", json!({"player": "gone", "reason": "name"})).await;
    gone.post("/me/delete", json!({"password": PASSWORD})).await;
    lata.post("/me/tokens", json!({"name": "club", "organise": true})).await.json(201);
    site.operator().await.appoint("lata", Some(Staff::Moderator)).await.unwrap();
    site.operator().await.add_word("grumble", true).await.unwrap();
    lata.list("following", &tuli).await;
    lata.invite_with(json!({"to": "tuli"})).await;
    tuli.program().await;
    lata.get("/push").await.json(200);
    lata.put("/me/push", push.browser("phone").subscription("bn")).await;
    tuli.seek(30).await;
    tuli.choose_face("face-7").await;
    tuli.save_progress(json!({"lessons": {"done": ["step"]}})).await.json(200);
    guest.post("/me/nickname", json!({"name": "বাবু"})).await.json(200);
    let mut from_a_device = own_game();
    from_a_device["owner"] = tuli.me().await["id"].take();
    tuli.post("/me/games", from_a_device).await.json(201);
    let class = Class::by(tuli.clone(), &["মিতা", "Rafi"]).await;
    class.pupil(site, 0).await.save_progress(json!({"puzzles": {"done": ["a"]}})).await.json(200);
    class.post("work", json!({"kind": "lesson", "subject": "step"})).await.json(200);
    let study = json!({"title": "ফাঁদ", "record": STUDY, "stamps": ["s"]});
    tuli.put("/me/studies/a", study).await.json(200);
    let link = tuli.put("/me/studies/a/link", json!({})).await.json(200)["link"].take();
    lata.post(&format!("/studies/{}/reports", link.as_str().unwrap()), json!({})).await;
    class.post("work", json!({"kind": "study", "subject": "a"})).await.json(200);
    let on_boards = class.tournament("boards").await;
    on_boards.by_organiser("rounds", json!({"round": 1})).await.json(200);
    let result = json!({"round": 1, "board": 1, "result": "draw"});
    on_boards.by_organiser("results", result).await.json(200);
    site.run(&format!(
        "UPDATE pupils SET card_hash = '{}' WHERE number = 1",
        CardCode::typed(CARD.into()).hash()
    ))
    .await;
    site.try_sign_in("tuli", "not the password").await.json(401);
    let live = Match::between(&first.soldiers, &first.t3rminators, 15).await;
    site.pass(1234).await;
    live.play("c4-c5 c6xc4").await;
    site.server.tidy().await.unwrap();
    live
}

/// Each row with its columns' names, in an order that no database decides.
fn rows(backup: &Path) -> Vec<String> {
    let text = String::from_utf8(zstd::decode_all(&*fs::read(backup).unwrap()).unwrap()).unwrap();
    let (mut table, mut rows) = ("", Vec::new());
    for line in text.lines() {
        if line.starts_with('[') {
            rows.push(format!("{table} {line}"))
        } else {
            table = line
        };
    }
    rows.sort();
    rows
}

/// What a player can see of `fill`'s work as it was in a format, which must also play on.
async fn assert_whole(database: Database, format: usize) {
    let backups = TempDir::new().unwrap();
    let site = Site::with(|config| {
        config.nats = config.nats.take().filter(|_| matches!(database, Database::Postgres(_)));
        config.backups = Some(BackupSettings::in_folder(backups.path().into()));
        config.database = database;
    })
    .await;
    let (mita, robi, tuli) =
        (site.sign_in("mita").await, site.sign_in("রবি").await, site.sign_in("tuli").await);
    if format >= 2 {
        assert_eq!(tuli.me().await["face"], "face-7");
        assert_eq!(tuli.progress().await["parts"], json!({"lessons": {"done": ["step"]}}));
    }
    if format >= 3 {
        assert_eq!(site.sign_in("lata").await.names("/me/following").await, ["tuli"]);
        assert_eq!(tuli.me().await["challenges"][0]["from"], "lata");
        let token = tuli.get("/me/tokens").await.json(200)["tokens"][0].take();
        assert_eq!((&token["name"], &token["organise"]), (&json!("a test"), &json!(false)));
        assert_eq!(tuli.names("/leaderboards/week").await, ["tuli", "lata"]);
        assert_eq!([site.count("push_key").await, site.count("push_subscriptions").await], [1, 1]);
        assert!(tuli.get("/push").await.json(200)["key"].is_string());
    }
    if format >= 4 {
        let id = tuli.me().await["tournaments"][0]["id"].take();
        let cup = tuli.get(&format!("/tournaments/{}", id.as_str().unwrap())).await.json(200);
        assert_eq!((&cup["name"], &cup["players"]), (&json!("ষোলো কাপ"), &json!(3)));
        assert_eq!(cup["rounds"][0]["pairings"][0]["result"], "t3rminators-by-forfeit");
        assert!(cup["rounds"][0]["bye"].is_string());
        assert_eq!(tuli.get("/me/tournaments").await.json(200)["tournaments"][0]["players"], 3);
    }
    if format >= 5 {
        let seen = site.sign_in("lata").await.overview().await;
        let kept =
            [&seen["reported"][0]["name"], &seen["words"][0]["word"], &seen["log"][1]["action"]];
        assert_eq!(kept, ["tuli", "grumble", "appoint"]);
    }
    if format >= 10 {
        site.try_sign_up("gone", PASSWORD).await.is_problem(409, "name-taken");
        let tokens = site.sign_in("lata").await.get("/me/tokens").await.json(200);
        assert_eq!(tokens["tokens"][0]["organise"], true);
        assert_eq!(tuli.get("/me/games").await.json(200)["games"], json!([own_game()]));
        assert_eq!(site.count("players WHERE nickname = 'বাবু'").await, 1);
        let pupil = site.stranger().signed_in_by(&site.try_card(&json!(CARD)).await);
        assert_eq!(pupil.progress().await["parts"], json!({"puzzles": {"done": ["a"]}}));
        let class = pupil.get("/me/class").await.json(200);
        let kept = [
            &class["teachers"][0],
            &class["work"][0]["subject"],
            &class["tournaments"][0]["state"],
        ];
        assert_eq!(kept, ["tuli", "step", "finished"]);
        let link = tuli.get("/me/studies/a").await.json(200)["link"].take();
        let work = pupil.get("/me/class").await.json(200)["work"][1]["subject"].take();
        for id in [link, work] {
            let study = pupil.get(&format!("/studies/{}", id.as_str().unwrap())).await.json(200);
            assert_eq!(study["record"], STUDY);
        }
        assert_eq!(site.count("reports JOIN reported_studies ON id = study_id").await, 1);
    }
    let score = mita.get("/players/রবি/contact").await.json(200)["score"].take();
    assert_eq!(mita.get("/players/mita").await.json(200)["against_people"], score);
    assert_eq!(score["wins"].as_i64().unwrap() + score["losses"].as_i64().unwrap(), 1);
    assert_eq!(tuli.me().await["seek"], json!({"minutes": 30}));
    let history = mita.get("/players/mita/games").await.json(200)["games"].take();
    let game = |moves: Value| history.as_array().unwrap().iter().find(|it| it["moves"] == moves);
    assert_eq!(game(json!(["b4-a5", "d6-e5"])).unwrap()["outcome"]["winner"], "soldiers");
    let live = game(json!(["c4-c5", "c6xc4"])).unwrap();
    assert_eq!(live["clock"]["soldiers_ms"], 900_000 - 1234);
    assert_eq!(live["rated"], true);
    let live = Match::of(live, &mita, &robi);
    let [one, other] = live.ratings().await.map(|rating| rating.as_i64().unwrap());
    assert_eq!((one.min(other), one.max(other)), (997, 1006));
    live.play("c3xc5").await;
    let ended = live.t3rminators.resign(&live.id).await.json(200);
    assert_eq!(ended["soldiers"]["rating_change"], 6);
    site.try_sign_up("mit\u{430}", PASSWORD).await.is_problem(409, "name-taken");
    let stored = match format {
        1 | 2 => [4, 4],
        3 => [5, 5],
        4 | 5 => [5, 6],
        _ => [8, 6],
    };
    assert_eq!([site.count("players").await, site.count("games").await], stored);
}

#[tokio::test]
async fn a_backup_beside_a_live_server_goes_through_both_kinds_of_database_unchanged() {
    let (push, backups) = (PushService::start().await, TempDir::new().unwrap());
    let site = Site::with(|config| {
        config.backups = Some(BackupSettings::in_folder(backups.path().into()));
        config.rate_limits = true;
        push.allow(config);
    })
    .await;
    fill(&site, &push).await;
    let file = |name: &str| site.folder.path().join(name);
    back_up(&site.config.database, &file("backup")).await.unwrap();
    if let Ok(format) = env::var("GUTI_KEEP_FORMAT") {
        keep_as_a_fixture(&site, &Path::new(FORMATS).join(format)).await;
    }
    let original = rows(&file("backup"));
    let mut tables: Vec<_> = original.iter().map(|row| row.split(',').next()).collect();
    tables.dedup();
    assert_eq!(tables.len(), 32);

    let copies = [Database::Sqlite(file("copy.db")), new_database(site.folder.path()).await];
    for copy in &copies {
        assert_eq!(restore(copy, &file("backup")).await.unwrap().rows, original.len() as u64);
        back_up(copy, &file("backup")).await.unwrap();
        assert_eq!(rows(&file("backup")), original);
    }
    for copy in copies {
        assert_whole(copy, latest_format()).await;
    }
}

#[tokio::test]
async fn a_backup_cut_or_damaged_anywhere_is_refused_and_leaves_nothing() {
    let folder = TempDir::new().unwrap();
    let whole = fs::read(format!("{FORMATS}/1/backup")).unwrap();
    let (database, file) = (new_database(folder.path()).await, folder.path().join("backup"));
    let cut = (0..whole.len()).map(|length| whole[..length].to_vec());
    // The sixth byte only sizes the decoder's window.
    let flipped = (0..whole.len()).filter(|&at| at != 5).map(|at| {
        let mut bytes = whole.clone();
        bytes[at] ^= 0x81;
        bytes
    });
    for bytes in cut.chain(flipped).chain([[&whole[..], b"more"].concat()]) {
        fs::write(&file, bytes).unwrap();
        let refusal = restore(&database, &file).await.unwrap_err().to_string();
        assert!(refusal.contains("cut or damaged") || refusal.contains("newer"), "{refusal}");
    }
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
}

#[tokio::test]
async fn a_backup_that_fails_half_way_in_leaves_nothing() {
    let folder = TempDir::new().unwrap();
    let whole = Path::new(FORMATS).join("1/backup");
    let text = String::from_utf8(zstd::decode_all(&*fs::read(&whole).unwrap()).unwrap()).unwrap();
    let (database, file) = (new_database(folder.path()).await, folder.path().join("backup"));
    for (ours, other) in [("seeks", "seeks; DROP TABLE games"), ("queued", "no_such_column")] {
        fs::write(&file, zstd::encode_all(text.replace(ours, other).as_bytes(), 0).unwrap())
            .unwrap();
        restore(&database, &file).await.unwrap_err();
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
    }
    restore(&database, &whole).await.unwrap();
}

#[tokio::test]
async fn neither_command_destroys_what_is_there() {
    let site = Site::new().await;
    let (mita, notes) = (site.sign_up("mita").await, site.folder.path().join("notes"));
    let backup = Path::new(FORMATS).join("1/backup");
    let refusal = restore(&site.config.database, &backup).await.unwrap_err();
    assert_eq!(
        refusal.to_string(),
        "the database holds players; restore into a new one, or give --replace"
    );
    mita.me().await;
    fs::write(&notes, "mine").unwrap();
    back_up(&site.config.database, &notes).await.unwrap_err();
    assert_eq!(fs::read(notes).unwrap(), b"mine");

    let (nightly, empty) = (site.folder.path().join("nightly"), Site::new().await);
    fs::copy(&backup, &nightly).unwrap();
    for database in [&site, &site, &empty, &empty].map(|site| &site.config.database) {
        back_up(database, &nightly).await.unwrap();
    }
    let players = |ending| {
        let file = fs::File::open(nightly.with_extension(ending)).ok()?;
        Some(check(file).unwrap().players)
    };
    assert_eq!(["", "kept-1", "kept-2", "kept-3"].map(players), [Some(0), Some(4), Some(1), None]);
}

#[tokio::test]
async fn the_database_and_the_backup_of_every_format_open_whole() {
    // No release stored the formats between.
    for format in (1..=5).chain(10..=latest_format()) {
        let (kept, folder) = (Path::new(FORMATS).join(format.to_string()), TempDir::new().unwrap());
        let copy = folder.path().join("copy.db");
        fs::copy(kept.join("sqlite.db"), &copy).unwrap();
        assert_whole(Database::Sqlite(copy), format).await;
        let restored = new_database(folder.path()).await;
        restore(&restored, &kept.join("backup")).await.unwrap();
        assert_whole(restored, format).await;
    }
}

#[tokio::test]
async fn a_tournament_of_format_5_keeps_its_pause_or_its_final_standings() {
    for (phase, paused, buchholz_of_bye) in [("paused", true, 0.5), ("finished", false, 0.0)] {
        let folder = TempDir::new().unwrap();
        let copy = folder.path().join("copy.db");
        fs::copy(Path::new(FORMATS).join("5/sqlite.db"), &copy).unwrap();
        let database = Database::Sqlite(copy);
        let set = sqlx::query("UPDATE tournaments SET phase = $1").bind(phase);
        set.execute(&mut connect_to(&database).await).await.unwrap();
        let backups = Some(BackupSettings::in_folder(folder.path().join("backups")));
        let site =
            Site::with(|it| (it.database, it.nats, it.backups) = (database, None, backups)).await;
        let tuli = site.sign_in("tuli").await;
        let id = tuli.get("/me/tournaments").await.json(200)["tournaments"][0]["id"].take();
        let cup = tuli.get(&format!("/tournaments/{}", id.as_str().unwrap())).await.json(200);
        let mut lines = cup["standings"].as_array().unwrap().iter();
        let bye = lines.find(|line| line["name"] == cup["rounds"][0]["bye"]).unwrap();
        assert_eq!((&cup["paused"], &bye["buchholz"]), (&json!(paused), &json!(buchholz_of_bye)));
    }
}

/// A restore migrates in one transaction with the rows. Here a server meets the old format itself.
#[tokio::test]
#[ignore = "needs scripts/with-services"]
async fn a_postgres_database_of_the_first_format_opens_whole() {
    let folder = TempDir::new().unwrap();
    let database = new_database(folder.path()).await;
    let mut db = connect_to(&database).await;
    let migration = include_str!("../../../store/migrations/postgres/0001_first_tables.sql");
    let sql = SqlStr::from_static(migration);
    let first = Migration::new(1, "first tables".into(), MigrationType::Simple, sql, false);
    Migrator::with_migrations(vec![first]).run_direct(None, &mut db, false).await.unwrap();
    sqlx::raw_sql("DELETE FROM service_time").execute(&mut db).await.unwrap();
    let backup = zstd::decode_all(&*fs::read(format!("{FORMATS}/1/backup")).unwrap()).unwrap();
    let mut head = Value::Null;
    for line in serde_json::Deserializer::from_slice(&backup).into_iter::<Value>() {
        let line = line.unwrap();
        let (Some(cells), Some(columns)) = (line.as_array(), head["columns"].as_array()) else {
            head = line;
            continue;
        };
        let names = columns.iter().map(|name| name.as_str().unwrap().to_owned());
        let row = Value::Object(names.zip(cells.iter().cloned()).collect()).to_string();
        let table = head["table"].as_str().unwrap();
        let insert = format!(
            "INSERT INTO {table} SELECT * FROM json_populate_record(NULL::{table}, $1::JSON)"
        );
        sqlx::query(AssertSqlSafe(insert)).bind(row).execute(&mut db).await.unwrap();
    }
    assert_whole(database, 1).await;
}

#[test]
fn no_migration_of_a_kept_format_has_changed() {
    for format in fs::read_dir(FORMATS).unwrap() {
        let kept = fs::read_to_string(format.unwrap().path().join("migrations")).unwrap();
        assert!(kept.lines().all(|line| migrations().lines().any(|ours| ours == line)), "{kept}");
    }
}

fn latest_format() -> usize {
    migration_checksums().count() / 2
}

fn migrations() -> String {
    let line = |(format, checksum)| format!("{format} {}\n", hex::encode(checksum));
    migration_checksums().map(line).collect()
}

async fn keep_as_a_fixture(site: &Site, folder: &Path) {
    fs::create_dir(folder).unwrap();
    site.run("UPDATE backups SET file = 'daily.backup'").await;
    back_up(&site.config.database, &folder.join("backup")).await.unwrap();
    site.run(&format!("VACUUM INTO '{}'", folder.join("sqlite.db").display())).await;
    fs::write(folder.join("migrations"), migrations()).unwrap();
}
