//! What the database holds, read with none of the server's code.

use sqlx::{AnyConnection, Row, any::AnyRow};

#[derive(Default)]
pub struct Stored {
    /// Every game, the oldest first.
    pub games: Vec<Game>,
    pub players: Vec<Player>,
    /// Each player with a game that is marked as their live one.
    pub live_games: Vec<(i64, String)>,
    /// The player and the minutes of each seek that has not lapsed.
    pub seeks: Vec<(i64, i64)>,
    /// The invitations that no game has come of.
    pub invitations: Vec<String>,
}

#[derive(Debug, Hash)]
pub struct Game {
    pub id: String,
    pub version: i64,
    pub origin: String,
    pub rated: bool,
    /// The Soldiers' player and the T3rminators'. Zen has no id.
    pub players: [Option<i64>; 2],
    pub moves: Vec<String>,
    pub winner: Option<String>,
    pub reason: Option<String>,
}

#[derive(Debug)]
pub struct Player {
    pub id: i64,
    pub name: String,
    pub is_deleted: bool,
    pub is_banned: bool,
    pub rating: Option<i64>,
    /// Their wins, draws and losses.
    pub counts: [i64; 3],
}

impl Game {
    pub fn is_live(&self) -> bool {
        self.reason.is_none()
    }

    pub fn is_between_people(&self) -> bool {
        self.players.iter().all(Option::is_some)
    }

    pub fn has(&self, player: i64) -> bool {
        self.players.contains(&Some(player))
    }
}

impl Stored {
    pub async fn read(db: &mut AnyConnection) -> sqlx::Result<Stored> {
        let games = sqlx::query("SELECT * FROM games ORDER BY started_at, id").try_map(read_game);
        let players = sqlx::query("SELECT * FROM players ORDER BY id").try_map(read_player);
        let live_games = sqlx::query_as("SELECT player_id, game_id FROM live_games");
        let seeks = sqlx::query_as(
            "SELECT player_id, minutes FROM seeks
             WHERE deadline > (SELECT heartbeat_at - outage_ms FROM service_time)",
        );
        let invitations =
            sqlx::query_scalar("SELECT id FROM invitations WHERE game_id IS NULL ORDER BY id");
        Ok(Stored {
            games: games.fetch_all(&mut *db).await?,
            players: players.fetch_all(&mut *db).await?,
            live_games: live_games.fetch_all(&mut *db).await?,
            seeks: seeks.fetch_all(&mut *db).await?,
            invitations: invitations.fetch_all(db).await?,
        })
    }

    pub fn named(&self, name: &str) -> Option<&Player> {
        self.players.iter().find(|player| player.name == name)
    }

    pub fn games_of(&self, player: i64) -> impl DoubleEndedIterator<Item = &Game> {
        self.games.iter().filter(move |game| game.has(player))
    }
}

fn read_game(row: AnyRow) -> sqlx::Result<Game> {
    Ok(Game {
        id: row.try_get("id")?,
        version: row.try_get("version")?,
        origin: row.try_get("origin")?,
        rated: row.try_get::<i64, _>("rated")? == 1,
        players: [row.try_get("soldiers_id")?, row.try_get("t3rminators_id")?],
        moves: row.try_get::<String, _>("moves")?.split_whitespace().map(String::from).collect(),
        winner: row.try_get("winner")?,
        reason: row.try_get("reason")?,
    })
}

fn read_player(row: AnyRow) -> sqlx::Result<Player> {
    Ok(Player {
        id: row.try_get("id")?,
        name: row.try_get("name")?,
        is_deleted: row.try_get::<String, _>("membership")? == "deleted",
        is_banned: row.try_get::<Option<i64>, _>("banned_at")?.is_some(),
        rating: row.try_get("rating")?,
        counts: [row.try_get("wins")?, row.try_get("draws")?, row.try_get("losses")?],
    })
}
