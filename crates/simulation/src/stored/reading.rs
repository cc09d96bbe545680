//! Reads the database into [`Stored`].

use sqlx::{AnyConnection, AssertSqlSafe, Row, any::AnyRow};

use super::{Game, Invitation, Player, Relation, Seek, Stored, Study, Tally, Tournaments, Wish};

const GAMES: &str = "SELECT games.*, COALESCE(live.version, games.version) AS latest_version,
        COALESCE(live.moves, games.moves) AS latest_moves
    FROM games LEFT JOIN live_states AS live ON game_id = id";

impl Game {
    pub async fn read(db: &mut AnyConnection, id: &str) -> sqlx::Result<Game> {
        sqlx::query(AssertSqlSafe(format!("{GAMES} WHERE id = $1")))
            .bind(id)
            .try_map(read_game)
            .fetch_one(db)
            .await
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

pub fn flag(row: &AnyRow, column: &str) -> sqlx::Result<bool> {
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
