//! Counts that are kept as things change, so that no request counts a table.
//!
//! | kind | key | total | kept by |
//! |---|---|---|---|
//! | `rating`, `week N` | Points | The players on that leaderboard who have them | Triggers |
//! | `live` | 0 | The live games | Triggers |
//! | `games` | A quarter of an hour | The games with a result that began in it | `add_to_days` |
//! | `players` | The same | Added up from a quarter on, the players of the day that begins with it | The same |

use sholo_guti_model::{
    PlayerId,
    days::{QUARTER, QUARTERS_A_DAY, Quarter},
    time::{WallTime, millis},
};
use sqlx::{AnyConnection, any::AnyRow};

use crate::{
    Connection, StoreError, Transaction,
    leaderboards::HAS_PLAYED,
    rows::{get, row, sql},
};

/// SQL for the tallies, with the changes that are yet to be folded in.
pub(crate) const TALLIES: &str =
    "(SELECT * FROM tallies UNION ALL SELECT * FROM tally_changes) AS tally";

row! {
    struct TallyChange in "tally_changes" {
        kind: String,
        key: i64,
        total: i64,
    }
}

/// The games with a result that began on one day, and how many played in them.
#[derive(Clone, Copy, Debug)]
pub struct DayCounts {
    pub start: WallTime,
    pub games: i64,
    pub players: i64,
}

impl Connection {
    pub async fn count_live_games(&mut self) -> Result<i64, StoreError> {
        self.total_of("live").await
    }

    pub(crate) async fn total_of(&mut self, kind: &str) -> Result<i64, StoreError> {
        let sum = format!(
            "SELECT CAST(COALESCE(SUM(total), 0) AS BIGINT) AS sum FROM {TALLIES} WHERE kind = $1"
        );
        self.one(sql(sum).bind(kind.to_owned()), |row| get(row, "sum")).await
    }

    /// The counts of so many days, of which the first begins with this quarter.
    pub async fn day_counts(
        &mut self,
        first: Quarter,
        days: i64,
    ) -> Result<Vec<DayCounts>, StoreError> {
        let sums = sql(format!(
            "SELECT kind, (key - $1) / {QUARTERS_A_DAY} AS day, CAST(SUM(total) AS BIGINT) AS sum
             FROM {TALLIES} WHERE kind IN ('games', 'players') AND key >= $1 GROUP BY 1, 2"
        ));
        let read = |row: &AnyRow| Ok((get(row, "kind")?, get(row, "day")?, get(row, "sum")?));
        let sums: Vec<(String, i64, i64)> = self.all(sums.bind(first.0), read).await?;
        let sum = |of: &str, days: std::ops::RangeInclusive<i64>| {
            sums.iter()
                .filter(|(kind, day, _)| kind == of && days.contains(day))
                .map(|(.., sum)| sum)
                .sum()
        };
        let counts = |day: i64| DayCounts {
            start: Quarter(first.0 + day * QUARTERS_A_DAY).start(),
            games: sum("games", day..=day),
            players: sum("players", day..=i64::MAX),
        };
        Ok((0..days).map(counts).collect())
    }

    /// When some of these players' games with a result began: for each player, the nearest before
    /// a time and the nearest after it, within a day.
    pub async fn results_around(
        &mut self,
        players: &[PlayerId],
        time: WallTime,
    ) -> Result<Vec<(PlayerId, WallTime)>, StoreError> {
        let nearest = |side: &str, range: &str, order: &str| {
            format!(
                "SELECT id, (SELECT started_at FROM games WHERE {side}_id = players.id AND started_at BETWEEN {range}
                     AND COALESCE(reason, 'abandoned') <> 'abandoned' ORDER BY started_at {order} LIMIT 1) AS at
                 FROM players WHERE id @listed"
            )
        };
        let around = ["soldiers", "t3rminators"].map(|side| {
            [nearest(side, "$2 - $3 AND $2", "DESC"), nearest(side, "$2 AND $2 + $3", "ASC")]
        });
        let find = self.with_list(&around.as_flattened().join(" UNION ALL "), players);
        let read = |row: &AnyRow| Ok(Some(get(row, "id")?).zip(get(row, "at")?));
        let found =
            self.all(find.bind(time.0).bind(millis(QUARTER) * QUARTERS_A_DAY), read).await?;
        Ok(found.into_iter().flatten().collect())
    }

    pub async fn has_tally_changes(&mut self) -> Result<bool, StoreError> {
        Ok(!self
            .rows(sqlx::query("SELECT kind FROM tally_changes ORDER BY kind LIMIT 1"))
            .await?
            .is_empty())
    }
}

impl Transaction {
    /// Counts a game, and a player more on the days that begin after the first of each two quarters,
    /// up to the second.
    pub async fn add_to_days(
        &mut self,
        game: Quarter,
        players: &[[Quarter; 2]],
    ) -> Result<(), StoreError> {
        let change =
            |kind: &str, Quarter(key), total| TallyChange { kind: kind.into(), key, total };
        let players = players
            .iter()
            .flat_map(|&[after, last]| [change("players", after, -1), change("players", last, 1)]);
        self.insert(&Vec::from_iter(players.chain([change("games", game, 1)]))).await
    }

    /// Adds the changes to the tallies.
    pub async fn fold_tallies(&mut self) -> Result<(), StoreError> {
        let add = |changes| {
            format!(
                "INSERT INTO tallies SELECT kind, key, SUM(total) FROM {changes} GROUP BY kind, key
                 ON CONFLICT (kind, key) DO UPDATE SET total = tallies.total + excluded.total"
            )
        };
        let fold = match self.is_postgres() {
            // More may be committed at any moment, so only what is removed is added.
            true => format!(
                "WITH taken AS (DELETE FROM tally_changes WHERE kind > '' RETURNING *) {}",
                add("taken")
            ),
            false => format!("{}; DELETE FROM tally_changes", add("tally_changes")),
        };
        self.run(sql(fold)).await?;
        self.run(sqlx::query("DELETE FROM tallies WHERE total = 0")).await.map(drop)
    }
}

/// Works all the tallies out from the other tables.
pub(crate) async fn recount(db: &mut AnyConnection) -> sqlx::Result<()> {
    let results = format!(
        "SELECT soldiers_id, t3rminators_id, started_at / {} AS quarter FROM games
         WHERE COALESCE(reason, 'abandoned') <> 'abandoned'",
        millis(QUARTER)
    );
    let recount = format!(
        "DELETE FROM tallies; DELETE FROM tally_changes;
         INSERT INTO tallies SELECT 'rating', rating, COUNT(*) FROM players WHERE {HAS_PLAYED} GROUP BY rating;
         INSERT INTO tallies SELECT 'week ' || week, points, COUNT(*)
         FROM weeks JOIN players ON id = player_id WHERE banned_at IS NULL GROUP BY week, points;
         INSERT INTO tallies SELECT 'live', 0, COUNT(*) FROM live_states;
         WITH results AS MATERIALIZED ({results}),
         visits AS MATERIALIZED (
             SELECT quarter, LAG(quarter) OVER (PARTITION BY player ORDER BY quarter) AS earlier FROM (
                 SELECT soldiers_id AS player, quarter FROM results
                 UNION ALL SELECT t3rminators_id, quarter FROM results) AS seats
             WHERE player IS NOT NULL)
         INSERT INTO tallies SELECT kind, key, SUM(total) FROM (
             SELECT 'games' AS kind, quarter AS key, 1 AS total FROM results
             UNION ALL SELECT 'players', quarter, 1 FROM visits
             UNION ALL SELECT 'players', CASE WHEN earlier > quarter - {QUARTERS_A_DAY} THEN earlier
                 ELSE quarter - {QUARTERS_A_DAY} END, -1 FROM visits) AS changes
         GROUP BY kind, key"
    );
    sqlx::raw_sql(sqlx::AssertSqlSafe(recount)).execute(db).await.map(drop)
}
