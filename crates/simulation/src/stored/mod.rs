//! What the database holds, read with none of the server's code.

mod tournaments;

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use sqlx::{AnyConnection, AssertSqlSafe, Row, any::AnyRow};

pub use self::tournaments::{Board, Tournament, Tournaments};

#[derive(Default)]
pub struct Stored {
    /// Every game, the oldest first.
    pub games: Vec<Game>,
    pub players: Vec<Player>,
    /// Each player with a game that is marked as their live one.
    pub live_games: Vec<(i64, String)>,
    /// The side that was played in each game from a device, by its owner and key.
    pub own_games: BTreeMap<(i64, String), String>,
    /// Each player has one at most.
    pub studies: BTreeMap<i64, Study>,
    pub seeks: Vec<Seek>,
    pub invitations: Vec<Invitation>,
    pub relations: Vec<Relation>,
    pub tournaments: Tournaments,
    /// Each class with each of its teachers.
    pub teachers: Vec<(String, i64)>,
    /// The week by the wall clock.
    pub week: i64,
    /// The leaderboards of the weeks, by player and week.
    pub weeks: BTreeMap<(i64, i64), Tally>,
    /// Deleted players with the names that they had.
    pub held_names: Vec<(i64, String)>,
    /// The tallies of ranks and live games, by kind and key.
    pub tallies: BTreeMap<(String, i64), i64>,
    /// Each pair's decided games since `pair_window`, and the first player's wins.
    pub pairs: BTreeMap<[i64; 2], [i64; 2]>,
    pub pair_window: i64,
}

#[derive(Clone, Debug, Hash, PartialEq)]
pub struct Study {
    pub stamps: Vec<String>,
    pub record: String,
    pub is_shared: bool,
}

const GAMES: &str = "SELECT games.*, COALESCE(live.version, games.version) AS latest_version,
        COALESCE(live.moves, games.moves) AS latest_moves
    FROM games LEFT JOIN live_states AS live ON game_id = id";

/// What some games add up to.
#[derive(Debug, Default, PartialEq)]
pub struct Tally {
    pub points: i64,
    /// Wins, draws and losses.
    pub results: [i64; 3],
}

#[derive(Debug)]
pub struct Seek {
    pub player: i64,
    pub wish: Wish,
    /// Whether it has not lapsed.
    pub is_alive: bool,
    /// Whether an opponent has been found, and somebody is yet to say yes.
    pub has_question: bool,
}

/// What a seek asks for. The fields are named as in its request.
#[derive(Clone, Copy, Debug, Default, Deserialize, Serialize)]
pub struct Wish {
    pub minutes: i64,
    pub any_clock: bool,
    pub casual: bool,
    pub ask_first: bool,
    pub lasting: bool,
}

#[derive(Debug)]
pub struct Invitation {
    pub id: String,
    pub host: i64,
    /// Whom it challenges.
    pub to: Option<i64>,
    pub wants_rated: bool,
    pub is_declined: bool,
    is_host_ready: bool,
    is_friend_ready: bool,
    pub game: Option<String>,
}

impl Invitation {
    pub fn is_open(&self) -> bool {
        self.game.is_none() && !self.is_declined
    }

    /// Whether the other side is ready.
    pub fn is_waiting_for(&self, player: i64) -> bool {
        let is_awaited = if player == self.host {
            self.is_friend_ready
        } else {
            self.is_host_ready && self.to.is_none_or(|to| to == player)
        };
        self.is_open() && is_awaited
    }
}

/// What stands between two players, as the first sees it.
#[derive(Debug)]
pub struct Relation {
    pub players: [i64; 2],
    stance: Option<String>,
    pub score: [i64; 3],
    pub have_played: bool,
}

/// A result, as its place in a count of wins, draws and losses.
#[derive(Clone, Copy)]
pub enum GameResult {
    Win,
    Draw,
    Loss,
}

#[derive(Debug, Hash)]
pub struct Game {
    pub id: String,
    pub version: i64,
    pub started_at: i64,
    pub origin: String,
    pub minutes: i64,
    pub rated: bool,
    /// The ratings that its seats show.
    pub ratings: [Option<i64>; 2],
    pub is_voided: bool,
    pub counted_week: Option<i64>,
    /// The game that followed it.
    pub rematch: Option<String>,
    pub rematch_offered_to: Option<i64>,
    /// The Soldiers' player and the T3rminators'. Zen has no id.
    pub players: [Option<i64>; 2],
    pub moves: Vec<String>,
    pub winner: Option<String>,
    pub reason: Option<String>,
    /// The side whose act or clock ended it.
    pub ended_by: Option<String>,
}

#[derive(Debug)]
pub struct Player {
    pub id: i64,
    pub name: String,
    pub is_deleted: bool,
    pub is_pupil: bool,
    pub class: Option<String>,
    pub is_banned: bool,
    pub rating: Option<i64>,
    /// Their wins, draws and losses.
    pub counts: [i64; 3],
    pub against_people: [i64; 3],
    pub is_bot: bool,
    pub challenges_from: String,
}

impl Game {
    pub async fn read(db: &mut AnyConnection, id: &str) -> sqlx::Result<Game> {
        sqlx::query(AssertSqlSafe(format!("{GAMES} WHERE id = $1")))
            .bind(id)
            .try_map(read_game)
            .fetch_one(db)
            .await
    }

    pub fn is_live(&self) -> bool {
        self.reason.is_none()
    }

    pub fn is_between_people(&self) -> bool {
        self.players.iter().all(Option::is_some)
    }

    pub fn has(&self, player: i64) -> bool {
        self.players.contains(&Some(player))
    }

    /// Each player with their opponent. A game against Zen has none.
    pub fn pairs(&self) -> impl Iterator<Item = [i64; 2]> {
        let pair = self.players[0].zip(self.players[1]);
        pair.into_iter().flat_map(|(one, other)| [[one, other], [other, one]])
    }

    /// A live, abandoned or voided game has none.
    pub fn result_of(&self, player: i64) -> Option<GameResult> {
        let side = if self.players[0] == Some(player) { "soldiers" } else { "t3rminators" };
        match (self.winner.as_deref(), self.reason.as_deref()) {
            _ if self.is_voided => None,
            (Some(winner), _) if winner == side => Some(GameResult::Win),
            (Some(_), _) => Some(GameResult::Loss),
            (None, Some("forty-turns")) => Some(GameResult::Draw),
            (None, _) => None,
        }
    }
}

impl Stored {
    pub async fn read(db: &mut AnyConnection) -> sqlx::Result<Stored> {
        let games = sqlx::query(AssertSqlSafe(format!("{GAMES} ORDER BY started_at, id")))
            .try_map(read_game);
        let players = sqlx::query("SELECT * FROM players ORDER BY id").try_map(read_player);
        let live_games = sqlx::query_as("SELECT player_id, game_id FROM live_games");
        let seeks = sqlx::query(
            "SELECT seeks.*, heartbeat_at - outage_ms AS now FROM seeks, service_time
             ORDER BY player_id",
        );
        let invitations = sqlx::query(
            "SELECT invitations.*, heartbeat_at - outage_ms AS now FROM invitations, service_time
             ORDER BY invitations.id",
        );
        let relations = sqlx::query("SELECT * FROM relations ORDER BY player_id, other_id");
        // 1970 began three days after a Monday.
        let week = "SELECT (heartbeat_at + 3 * 86400000) / (7 * 86400000) FROM service_time";
        let weeks = sqlx::query("SELECT * FROM weeks").try_map(read_week);
        let held_names =
            sqlx::query_as("SELECT player_id, name FROM held_names ORDER BY player_id");
        let tallies = sqlx::query_as(
            "SELECT kind, key, CAST(SUM(total) AS BIGINT)
             FROM (SELECT * FROM tallies UNION ALL SELECT * FROM tally_changes) AS tally
             WHERE kind NOT IN ('games', 'players') GROUP BY kind, key HAVING SUM(total) <> 0",
        );
        let tallies = tallies.fetch_all(&mut *db).await?.into_iter();
        let pairs =
            sqlx::query_as("SELECT low_id, high_id, games, low_wins FROM pairs WHERE games <> 0");
        let pairs = pairs.fetch_all(&mut *db).await?.into_iter();
        let own_games = sqlx::query_as("SELECT player_id, key, side FROM own_games");
        let own_games = own_games.fetch_all(&mut *db).await?.into_iter();
        let studies = sqlx::query_as("SELECT player_id, stamps, record, link FROM studies");
        let studies = studies.fetch_all(&mut *db).await?.into_iter();
        let study = |(owner, stamps, record, link): (i64, String, String, Option<String>)| {
            let stamps = stamps.split(' ').map(String::from).collect();
            (owner, Study { stamps, record, is_shared: link.is_some() })
        };
        Ok(Stored {
            studies: studies.map(study).collect(),
            own_games: own_games.map(|(owner, key, side)| ((owner, key), side)).collect(),
            tallies: tallies.map(|(kind, key, total)| ((kind, key), total)).collect(),
            pairs: pairs.map(|(low, high, games, wins)| ([low, high], [games, wins])).collect(),
            pair_window: sqlx::query_scalar("SELECT began_at FROM pair_window")
                .fetch_one(&mut *db)
                .await?,
            week: sqlx::query_scalar(week).fetch_one(&mut *db).await?,
            weeks: weeks.fetch_all(&mut *db).await?.into_iter().collect(),
            held_names: held_names.fetch_all(&mut *db).await?,
            games: games.fetch_all(&mut *db).await?,
            players: players.fetch_all(&mut *db).await?,
            live_games: live_games.fetch_all(&mut *db).await?,
            seeks: seeks.try_map(read_seek).fetch_all(&mut *db).await?,
            invitations: invitations.try_map(read_invitation).fetch_all(&mut *db).await?,
            teachers: sqlx::query_as("SELECT class_id, player_id FROM teachers ORDER BY 1, 2")
                .fetch_all(&mut *db)
                .await?,
            tournaments: Tournaments::read(db).await?,
            relations: relations.try_map(read_relation).fetch_all(db).await?,
        })
    }

    pub fn named(&self, name: &str) -> Option<&Player> {
        self.players.iter().find(|player| player.name == name)
    }

    pub fn player(&self, id: i64) -> &Player {
        self.players.iter().find(|player| player.id == id).expect("a row names a missing player")
    }

    pub fn players_of(&self, game: &Game) -> impl Iterator<Item = &Player> {
        game.players.into_iter().flatten().map(|id| self.player(id))
    }

    pub fn seek_of(&self, player: i64) -> Option<&Seek> {
        self.seeks.iter().find(|seek| seek.player == player)
    }

    pub fn follows(&self, [player, other]: [i64; 2]) -> bool {
        self.with_stance(player, "follows").any(|followed| followed == other)
    }

    pub fn blocked_by(&self, player: i64) -> impl Iterator<Item = i64> {
        self.with_stance(player, "blocks")
    }

    /// Whether either has blocked the other.
    pub fn is_blocked(&self, [one, other]: [i64; 2]) -> bool {
        self.blocked_by(one).any(|it| it == other) || self.blocked_by(other).any(|it| it == one)
    }

    fn with_stance(&self, player: i64, stance: &str) -> impl Iterator<Item = i64> {
        let theirs = self.relations.iter().filter(move |it| it.players[0] == player);
        theirs.filter(move |it| it.stance.as_deref() == Some(stance)).map(|it| it.players[1])
    }

    pub fn games_of(&self, player: i64) -> impl DoubleEndedIterator<Item = &Game> {
        self.games.iter().filter(move |game| game.has(player))
    }
}

fn read_game(row: AnyRow) -> sqlx::Result<Game> {
    Ok(Game {
        id: row.try_get("id")?,
        version: row.try_get("latest_version")?,
        started_at: row.try_get("started_at")?,
        origin: row.try_get("origin")?,
        minutes: row.try_get("minutes")?,
        rated: flag(&row, "rated")?,
        ratings: [row.try_get("soldiers_rating")?, row.try_get("t3rminators_rating")?],
        is_voided: flag(&row, "voided")?,
        counted_week: row.try_get("counted_week")?,
        rematch: row.try_get("rematch_id")?,
        rematch_offered_to: match row.try_get::<Option<String>, _>("rematch_by")?.as_deref() {
            Some("soldiers") => row.try_get("t3rminators_id")?,
            Some(_) => row.try_get("soldiers_id")?,
            None => None,
        },
        players: [row.try_get("soldiers_id")?, row.try_get("t3rminators_id")?],
        moves: row
            .try_get::<String, _>("latest_moves")?
            .split_whitespace()
            .map(String::from)
            .collect(),
        winner: row.try_get("winner")?,
        reason: row.try_get("reason")?,
        ended_by: row.try_get("ended_by")?,
    })
}

fn read_player(row: AnyRow) -> sqlx::Result<Player> {
    Ok(Player {
        id: row.try_get("id")?,
        name: row.try_get("name")?,
        is_deleted: row.try_get::<String, _>("membership")? == "deleted",
        is_pupil: row.try_get::<String, _>("membership")? == "pupil",
        class: row.try_get("class_id")?,
        is_banned: is_set(&row, "banned_at")?,
        rating: row.try_get("rating")?,
        counts: counts(&row, ["wins", "draws", "losses"])?,
        against_people: counts(&row, ["people_wins", "people_draws", "people_losses"])?,
        is_bot: flag(&row, "bot")?,
        challenges_from: row.try_get("challenges_from")?,
    })
}

fn read_seek(row: AnyRow) -> sqlx::Result<Seek> {
    Ok(Seek {
        player: row.try_get("player_id")?,
        wish: Wish {
            minutes: row.try_get("minutes")?,
            any_clock: flag(&row, "any_clock")?,
            casual: flag(&row, "casual")?,
            ask_first: flag(&row, "ask_first")?,
            lasting: flag(&row, "lasting")?,
        },
        is_alive: is_future(&row, "deadline")?,
        has_question: is_set(&row, "found_id")?,
    })
}

fn read_invitation(row: AnyRow) -> sqlx::Result<Invitation> {
    Ok(Invitation {
        id: row.try_get("id")?,
        host: row.try_get("host_id")?,
        to: row.try_get("to_id")?,
        wants_rated: flag(&row, "wants_rated")?,
        is_declined: flag(&row, "declined")?,
        is_host_ready: is_future(&row, "host_ready_until")?,
        is_friend_ready: is_future(&row, "friend_ready_until")?,
        game: row.try_get("game_id")?,
    })
}

fn read_relation(row: AnyRow) -> sqlx::Result<Relation> {
    Ok(Relation {
        players: [row.try_get("player_id")?, row.try_get("other_id")?],
        stance: row.try_get("stance")?,
        score: counts(&row, ["won", "drawn", "lost"])?,
        have_played: is_set(&row, "played_at")?,
    })
}

fn read_week(row: AnyRow) -> sqlx::Result<((i64, i64), Tally)> {
    let results = counts(&row, ["won", "drawn", "lost"])?;
    let tally = Tally { points: row.try_get("points")?, results };
    Ok(((row.try_get("player_id")?, row.try_get("week")?), tally))
}

fn flag(row: &AnyRow, column: &str) -> sqlx::Result<bool> {
    Ok(row.try_get::<i64, _>(column)? == 1)
}

fn is_set(row: &AnyRow, column: &str) -> sqlx::Result<bool> {
    Ok(row.try_get::<Option<i64>, _>(column)?.is_some())
}

fn is_future(row: &AnyRow, column: &str) -> sqlx::Result<bool> {
    Ok(row.try_get::<i64, _>(column)? > row.try_get("now")?)
}

fn counts(row: &AnyRow, [wins, draws, losses]: [&str; 3]) -> sqlx::Result<[i64; 3]> {
    Ok([row.try_get(wins)?, row.try_get(draws)?, row.try_get(losses)?])
}
