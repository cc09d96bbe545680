//! Lists of games, newest first. Each is read from an index, so none slows as the games pile up.

use super::{
    Store, StoreError, damaged,
    game_row::{self, select_games},
};
use crate::{
    accounts::PlayerId,
    play::{GameId, Table},
    time::WallTime,
};

/// A game in a list, after which a page goes on.
#[derive(Clone, Copy, Debug)]
pub struct GamesCursor {
    pub started_at: WallTime,
    pub game: GameId,
}

impl GamesCursor {
    pub fn after(table: &Table) -> GamesCursor {
        GamesCursor { started_at: table.started_at, game: table.id }
    }
}

/// A player's rating as a game left it.
pub struct RatingPoint {
    pub game: GameId,
    pub started_at: WallTime,
    pub rating: i64,
}

impl Store {
    pub async fn games_of(
        &self,
        player: PlayerId,
        after: Option<GamesCursor>,
        limit: usize,
    ) -> Result<Vec<Table>, StoreError> {
        let page = select_games!(
            "WHERE games.id IN (
                 SELECT id FROM (
                     SELECT id FROM games WHERE soldiers_id = $1 AND (started_at, id) < ($2, $3)
                     ORDER BY started_at DESC, id DESC LIMIT $4) AS as_soldiers
                 UNION ALL
                 SELECT id FROM (
                     SELECT id FROM games WHERE t3rminators_id = $1 AND (started_at, id) < ($2, $3)
                     ORDER BY started_at DESC, id DESC LIMIT $4) AS as_t3rminators)
             ORDER BY started_at DESC, games.id DESC LIMIT $4"
        );
        self.page(page.bind(player.0), after, limit).await
    }

    pub async fn live_games(
        &self,
        between_people: bool,
        after: Option<GamesCursor>,
        limit: usize,
    ) -> Result<Vec<Table>, StoreError> {
        let page = select_games!(
            "WHERE reason IS NULL AND (started_at, games.id) < ($2, $3)
             AND (soldiers_zen IS NULL AND t3rminators_zen IS NULL) = ($1 = 1)
             ORDER BY started_at DESC, games.id DESC LIMIT $4"
        );
        self.page(page.bind(i64::from(between_people)), after, limit).await
    }

    pub async fn count_live_games(&self) -> Result<i64, StoreError> {
        let count = sqlx::query_scalar("SELECT COUNT(*) FROM games WHERE reason IS NULL");
        Ok(count.fetch_one(&self.readers).await?)
    }

    pub async fn ratings_of(
        &self,
        player: PlayerId,
        limit: usize,
    ) -> Result<Vec<RatingPoint>, StoreError> {
        let latest = sqlx::query_as(
            "SELECT * FROM (
                 SELECT id, started_at, soldiers_rating + soldiers_rating_change FROM games
                 WHERE soldiers_id = $1 AND soldiers_rating_change IS NOT NULL
                 AND reason <> 'abandoned' ORDER BY started_at DESC LIMIT $2) AS as_soldiers
             UNION ALL SELECT * FROM (
                 SELECT id, started_at, t3rminators_rating + t3rminators_rating_change FROM games
                 WHERE t3rminators_id = $1 AND t3rminators_rating_change IS NOT NULL
                 AND reason <> 'abandoned' ORDER BY started_at DESC LIMIT $2) AS as_t3rminators
             ORDER BY started_at DESC LIMIT $2",
        );
        let rows = latest.bind(player.0).bind(limit as i64).fetch_all(&self.readers).await?;
        let read = |(id, at, rating): (String, i64, i64)| {
            Ok(RatingPoint { game: id.parse().map_err(damaged)?, started_at: WallTime(at), rating })
        };
        rows.into_iter().map(read).collect()
    }

    /// Binds `$2` to `$4`.
    async fn page(
        &self,
        list: super::Statement,
        after: Option<GamesCursor>,
        limit: usize,
    ) -> Result<Vec<Table>, StoreError> {
        let page = list
            .bind(after.map_or(i64::MAX, |after| after.started_at.0))
            .bind(after.as_ref().map_or("", |after| after.game.as_str()))
            .bind(limit as i64);
        Ok(page.try_map(game_row::read).fetch_all(&self.readers).await?)
    }
}
