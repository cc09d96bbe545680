//! Lists of games, newest first. Each is read from an index, so none slows as the games pile up.

use sholo_guti_model::{
    GameId, PlayerId,
    game::{Against, GameState},
    time::WallTime,
};
use sqlx::{Row, any::AnyRow};

use crate::{
    Connection, StoreError,
    connection::Statement,
    damage::read_game,
    rows::{get, sql},
};

/// SQL for how many turns a finished game lasted.
pub(crate) const TURNS: &str = "LENGTH(games.moves) - LENGTH(REPLACE(games.moves, ' ', '')) + 1";

/// SQL for whether a game may be in the site's lists.
const HAS_NO_PUPIL: &str = "NOT EXISTS (SELECT 1 FROM players
    WHERE players.id IN (soldiers_id, t3rminators_id) AND membership = 'pupil')";

/// SQL for the ids of player `$1`'s latest `$4` games before the cursor `$2`, `$3`, and some more.
pub(crate) const NEXT_GAMES_OF_PLAYER: &str = "
    SELECT id FROM (
        SELECT id FROM games WHERE soldiers_id = $1 AND (started_at, id) < ($2, $3)
        ORDER BY started_at DESC, id DESC LIMIT $4) AS as_soldiers
    UNION ALL
    SELECT id FROM (
        SELECT id FROM games WHERE t3rminators_id = $1 AND (started_at, id) < ($2, $3)
        ORDER BY started_at DESC, id DESC LIMIT $4) AS as_t3rminators";

/// A game in a list, after which a page goes on.
#[derive(Clone, Copy, Debug)]
pub struct GamesCursor {
    pub started_at: WallTime,
    pub game: GameId,
}

/// One page of a list. It leaves out games that cannot be read, so it may be short.
pub struct GamesPage {
    pub games: Vec<GameState>,
    /// `None` on the last page.
    pub next: Option<GamesCursor>,
}

/// A player's rating as a game left it.
pub struct RatingPoint {
    pub game: GameId,
    pub started_at: WallTime,
    pub rating: i64,
}

impl Connection {
    pub async fn games_of(
        &mut self,
        player: PlayerId,
        after: Option<GamesCursor>,
        limit: usize,
    ) -> Result<GamesPage, StoreError> {
        let list = sql(format!(
            "{} WHERE games.id IN ({NEXT_GAMES_OF_PLAYER})
             ORDER BY started_at DESC, games.id DESC LIMIT $4",
            self.select_games()
        ));
        self.page(list.bind(player.0), after, limit).await
    }

    pub async fn live_games(
        &mut self,
        against: Against,
        after: Option<GamesCursor>,
        limit: usize,
    ) -> Result<GamesPage, StoreError> {
        let list = sql(format!(
            "{} WHERE reason IS NULL AND (started_at, games.id) < ($2, $3)
             AND (soldiers_zen IS NULL AND t3rminators_zen IS NULL) = ($1 = 1) AND {HAS_NO_PUPIL}
             ORDER BY started_at DESC, games.id DESC LIMIT $4",
            self.select_games()
        ));
        self.page(list.bind(i64::from(against == Against::Person)), after, limit).await
    }

    /// Of the latest 200 games with a result, some that lasted so many turns and were not voided.
    /// Those between people come first.
    pub async fn recent_games(
        &mut self,
        least_turns: i64,
        limit: usize,
    ) -> Result<Vec<GameState>, StoreError> {
        let list = sql(format!(
            "{} WHERE games.id IN (
                 SELECT id FROM games WHERE reason <> 'abandoned' ORDER BY started_at DESC LIMIT 200)
             AND voided = 0 AND {TURNS} >= $1 AND {HAS_NO_PUPIL}
             ORDER BY (SELECT COUNT(*) FROM players WHERE id IN (soldiers_id, t3rminators_id) AND bot = 0) < 2,
                 started_at DESC, games.id DESC LIMIT $2",
 self.select_games()));
        let rows = self.rows(list.bind(least_turns).bind(limit as i64)).await?;
        Ok(rows.iter().filter_map(|row| read_game(row).ok()).collect())
    }

    /// Whether the player has begun any rated game.
    pub async fn has_rated_games(&mut self, player: PlayerId) -> Result<bool, StoreError> {
        let find = sqlx::query(
            "SELECT 1 FROM games WHERE (soldiers_id = $1 OR t3rminators_id = $1) AND rated = 1
             LIMIT 1",
        );
        Ok(!self.rows(find.bind(player.0)).await?.is_empty())
    }

    /// The ratings that a player's latest rated games left. They are worked out backwards from
    /// today's, since the ratings stored with the games still hold what has been voided.
    pub async fn ratings_of(
        &mut self,
        player: PlayerId,
        limit: usize,
    ) -> Result<Vec<RatingPoint>, StoreError> {
        let latest = sqlx::query(
            "SELECT id, started_at, CAST((SELECT rating FROM players WHERE id = $1) + change
                 - SUM(change) OVER (ORDER BY started_at DESC, id DESC) AS BIGINT)
             FROM (SELECT * FROM (
                 SELECT id, started_at, soldiers_rating_change AS change FROM games
                 WHERE soldiers_id = $1 AND soldiers_rating_change IS NOT NULL
                 AND reason <> 'abandoned' AND voided = 0 ORDER BY started_at DESC LIMIT $2) AS as_soldiers
             UNION ALL SELECT * FROM (
                 SELECT id, started_at, t3rminators_rating_change FROM games
                 WHERE t3rminators_id = $1 AND t3rminators_rating_change IS NOT NULL
                 AND reason <> 'abandoned' AND voided = 0 ORDER BY started_at DESC LIMIT $2) AS as_t3rminators
             ) AS latest ORDER BY started_at DESC, id DESC LIMIT $2",
        );
        let read = |row: &AnyRow| {
            let GamesCursor { started_at, game } = read_cursor(row)?;
            Ok(RatingPoint { game, started_at, rating: row.try_get(2)? })
        };
        self.all_sound(latest.bind(player.0).bind(limit as i64), read).await
    }

    /// Binds `$2` to `$4`, and reads one row more than the page to learn whether another follows.
    async fn page(
        &mut self,
        list: Statement,
        after: Option<GamesCursor>,
        limit: usize,
    ) -> Result<GamesPage, StoreError> {
        let page = list
            .bind(after.map_or(i64::MAX, |after| after.started_at.0))
            .bind(after.as_ref().map_or("", |after| after.game.as_str()))
            .bind(limit as i64 + 1);
        let mut rows = self.rows(page).await?;
        let has_more = rows.len() > limit;
        rows.truncate(limit);
        Ok(GamesPage {
            games: rows.iter().filter_map(|row| read_game(row).ok()).collect(),
            next: rows.iter().rev().find_map(|row| read_cursor(row).ok()).filter(|_| has_more),
        })
    }
}

pub(crate) fn read_cursor(row: &AnyRow) -> sqlx::Result<GamesCursor> {
    Ok(GamesCursor { started_at: WallTime(row.try_get("started_at")?), game: get(row, "id")? })
}
