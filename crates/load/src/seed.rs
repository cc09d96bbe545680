//! Fills a site with signed-in accounts and finished games, by writing a backup and restoring it.
//!
//! Signing up 16,000 players would spend minutes on Argon2id before every run.

use std::{
    fs::File,
    io::{BufWriter, Write},
    time::{SystemTime, UNIX_EPOCH},
};

use anyhow::anyhow;
use argon2::{Argon2, password_hash::PasswordHasher};
use serde_json::{Value, json};
use sha2::{Digest, Sha256};
use sholo_guti_rules::{Game, STARTING_RATING, Side};

use crate::{games::random_game, node::Site, services::output};

pub const PASSWORD: &str = "sixteen pieces";

/// A seeded account, by its number.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Account(pub usize);

impl Account {
    pub fn named(name: &str) -> Option<Account> {
        name.strip_prefix("player")?.parse().ok().map(Account)
    }

    pub fn name(self) -> String {
        format!("player{}", self.0)
    }

    pub fn cookie(self) -> String {
        format!("guti_sign_in={}", self.token())
    }

    pub fn with_cookie(cookie: &str) -> Option<Account> {
        cookie.split_once('=')?.1.parse().ok().map(Account)
    }

    fn token(self) -> String {
        format!("{:064}", self.0)
    }

    /// The account's id. Ids are scattered, as the server's own are.
    fn id(self) -> u64 {
        (self.0 as u64 + 1).wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 1
    }
}

/// Fills the site's database with accounts and finished games. With no games, every rating is the
/// starting one.
pub fn seed(site: &Site, accounts: usize, games: usize) -> anyhow::Result<()> {
    let path = site.folder.path().join("seed");
    let mut file = BufWriter::new(zstd::Encoder::new(File::create(&path)?, 1)?.auto_finish());
    let mut write = |line: Value| writeln!(file, "{line}");
    let table = |name: &str, columns: &str| json!({"table": name, "columns": columns.split_whitespace().collect::<Vec<_>>()});
    let now = SystemTime::now().duration_since(UNIX_EPOCH)?.as_millis() as u64;
    let hash =
        Argon2::default().hash_password(PASSWORD.as_bytes()).map_err(|it| anyhow!("{it}"))?;

    write(json!({"format": "sholo-guti backup 1", "schema": 1}))?;
    let columns = "id name name_key membership password_hash recovery_hash rating created_at";
    write(table("players", columns))?;
    for account in (0..accounts).map(Account) {
        let rating = STARTING_RATING + if games == 0 { 0 } else { 3 * fastrand::i32(-10..40) };
        let (id, name) = (account.id(), account.name());
        write(json!([id, name, name, "account", hash.to_string(), "", rating, now]))?;
    }
    write(table("sign_ins", "token_hash player_id expires_at"))?;
    for account in (0..accounts).map(Account) {
        write(json!([hex::encode(Sha256::digest(account.token())), account.id(), now * 2]))?;
    }
    write(table("games", GAME_COLUMNS))?;
    let played: Vec<_> = (0..games.min(1000)).map(|_| game_cells(&random_game())).collect();
    for (number, cells) in (0..games).zip(played.iter().cycle()) {
        let one = fastrand::usize(..accounts);
        let other = (one + fastrand::usize(1..accounts)) % accounts;
        let id: String = (0..8).map(|_| fastrand::alphanumeric()).collect();
        let started_at = now - 1000 * (games - number) as u64;
        let who =
            [json!(id), json!(started_at), Account(one).id().into(), Account(other).id().into()];
        write(who.iter().chain(cells.as_array().into_iter().flatten()).cloned().collect())?;
    }
    write(json!({"rows": 2 * accounts + games}))?;
    drop(file);
    output(site.command().arg("restore").arg(path)).map(drop)
}

const GAME_COLUMNS: &str = "id started_at soldiers_id t3rminators_id
    version minutes soldiers_rating t3rminators_rating soldiers_rating_change
    t3rminators_rating_change soldiers_ms t3rminators_ms turn_start winner reason moves";

fn game_cells(game: &Game) -> Value {
    let outcome = game.outcome().expect("it is over");
    let [soldiers, t3rminators] = Side::BOTH.map(|side| outcome.rating_change(side));
    let (winner, reason) = (outcome.winner().map(Side::code), outcome.reason().code());
    let paths: Vec<_> = game.moves().iter().map(ToString::to_string).collect();
    let (version, moves) = (paths.len() + 1, paths.join(" "));
    json!([
        version,
        15,
        1000,
        1000,
        soldiers,
        t3rminators,
        600_000,
        600_000,
        0,
        winner,
        reason,
        moves
    ])
}
