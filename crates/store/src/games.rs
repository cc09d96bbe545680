//! One game at a time: reading it, and storing its start and its changes.

use std::sync::Arc;

use sholo_guti_model::{
    GameId, PlayerId,
    game::GameState,
    time::{ServiceTime, millis},
};
use sqlx::Row;

use crate::{
    Connection, GameRow, StoreError, Transaction,
    connection::{Statement, json_rows, parsed, with_json_rows},
    damage::read_game,
    game_row::select_games,
};

impl Connection {
    pub async fn game(&mut self, id: GameId) -> Result<Option<GameState>, StoreError> {
        self.find_game(select_games!(self, "WHERE games.id = $1"), id).await
    }

    /// Those of these games that can be read, in the same order.
    pub async fn games(&mut self, ids: &[GameId]) -> Result<Vec<GameState>, StoreError> {
        let mut games = Vec::new();
        for &id in ids {
            match self.game(id).await {
                Err(StoreError::Damaged(_)) => {}
                read => games.extend(read?),
            }
        }
        Ok(games)
    }

    /// The live games whose deadline falls by then, the earliest first.
    pub async fn games_due(&mut self, by: ServiceTime) -> Result<Vec<GameId>, StoreError> {
        let due = sqlx::query("SELECT id FROM games WHERE deadline <= $1 ORDER BY deadline");
        self.all_sound(due.bind(by.0), |row| parsed(row, "id")).await
    }

    /// Those of these games that are stored differently, or not at all.
    pub async fn games_unlike(
        &mut self,
        known: &[Arc<GameState>],
    ) -> Result<Vec<GameId>, StoreError> {
        let rows = json_rows(known.iter().map(|game| {
            let clocks = millis(game.clock.soldiers + game.clock.t3rminators);
            (game.id.as_str(), game.version, game.turn_start.0, clocks, game.paths.len())
        }));
        let find = self.dialect(
            "SELECT value ->> 0 AS id FROM jsonb_each($1) WHERE NOT EXISTS (
                 SELECT 1 FROM games WHERE games.id = value ->> 0 AND version = value ->> 1
                 AND turn_start = value ->> 2 AND soldiers_ms = (value ->> 3) - t3rminators_ms
                 AND LENGTH(moves) = value ->> 4)",
            "SELECT value ->> 0 AS id FROM jsonb_array_elements($1::JSONB) WHERE (
                 SELECT version = (value -> 1)::BIGINT AND turn_start = (value -> 2)::BIGINT
                 AND soldiers_ms = (value -> 3)::NUMERIC - t3rminators_ms
                 AND LENGTH(moves) = (value -> 4)::INT
                 FROM games WHERE games.id = value ->> 0) IS NOT TRUE",
        );
        self.all(find.bind(rows), |row| parsed(row, "id")).await
    }

    /// The games in which the player's own offer of a rematch stands.
    pub async fn games_offered_by(
        &mut self,
        player: PlayerId,
        now: ServiceTime,
    ) -> Result<Vec<GameId>, StoreError> {
        let find = sqlx::query(
            "SELECT id FROM games WHERE rematch_until > $2
             AND $1 = CASE rematch_by WHEN 'soldiers' THEN soldiers_id ELSE t3rminators_id END",
        );
        self.all_sound(find.bind(player.0).bind(now.0), |row| parsed(row, "id")).await
    }

    async fn find_game(
        &mut self,
        query: Statement,
        id: GameId,
    ) -> Result<Option<GameState>, StoreError> {
        self.rows(query.bind(id.as_str())).await?.first().map(read_game).transpose()
    }
}

impl Transaction {
    /// Reads a game, and keeps moves out of it until the commit.
    pub async fn lock_game(&mut self, id: GameId) -> Result<Option<GameState>, StoreError> {
        let lock = select_games!(self, "WHERE games.id = $1", " FOR NO KEY UPDATE OF games");
        self.find_game(lock, id).await
    }

    /// Stores new games, each as a live game of its people.
    pub async fn insert_games(&mut self, games: &[Arc<GameState>]) -> Result<(), StoreError> {
        let rows = json_rows(games.iter().map(|game| {
            let GameRow {
                id, version, turn_start, minutes, origin, started_at, rated, seats, ..
            } = GameRow::from(&**game);
            let seats = seats.map(|seat| (seat.player, seat.zen, seat.rating, seat.ms));
            let deadline = game.deadline().map(|deadline| deadline.0);
            (
                id,
                version,
                turn_start,
                deadline,
                minutes,
                origin,
                started_at,
                i64::from(rated),
                seats,
            )
        }));
        let insert = with_json_rows!(
            self,
            "INSERT INTO games (id, version, turn_start, deadline, minutes, origin, started_at, rated,
                 soldiers_id, soldiers_zen, soldiers_rating, soldiers_ms,
                 t3rminators_id, t3rminators_zen, t3rminators_rating, t3rminators_ms, moves)
             SELECT value ->> 0, CAST(value ->> 1 AS BIGINT), CAST(value ->> 2 AS BIGINT),
                 CAST(value ->> 3 AS BIGINT), CAST(value ->> 4 AS BIGINT), value ->> 5,
                 CAST(value ->> 6 AS BIGINT), CAST(value ->> 7 AS BIGINT),
                 CAST(value -> 8 -> 0 ->> 0 AS BIGINT), value -> 8 -> 0 ->> 1,
                 CAST(value -> 8 -> 0 ->> 2 AS BIGINT), CAST(value -> 8 -> 0 ->> 3 AS BIGINT),
                 CAST(value -> 8 -> 1 ->> 0 AS BIGINT), value -> 8 -> 1 ->> 1,
                 CAST(value -> 8 -> 1 ->> 2 AS BIGINT), CAST(value -> 8 -> 1 ->> 3 AS BIGINT), ''
             FROM ",
            ""
        );
        self.run(insert.bind(rows)).await?;
        self.add_to_live_games(games).await
    }

    async fn add_to_live_games(&mut self, games: &[Arc<GameState>]) -> Result<(), StoreError> {
        let rows = json_rows(games.iter().flat_map(|game| {
            game.people().map(|(_, player)| (player.0, game.against().code(), game.id.as_str()))
        }));
        let insert = with_json_rows!(
            self,
            "INSERT INTO live_games (player_id, against, game_id)
             SELECT CAST(value ->> 0 AS BIGINT), value ->> 1, value ->> 2 FROM ",
            ""
        );
        self.run(insert.bind(rows)).await.map(drop)
    }

    /// Stores who plays a locked live game between people, after one has handed over their seat.
    pub async fn update_seats(&mut self, game: &Arc<GameState>) -> Result<(), StoreError> {
        let [soldiers, t3rminators] = game.seats.each_ref().map(|it| it.player().map(|id| id.0));
        let update = "UPDATE games SET soldiers_id = $2, t3rminators_id = $3 WHERE id = $1";
        self.run(sqlx::query(update).bind(game.id.as_str()).bind(soldiers).bind(t3rminators))
            .await?;
        self.remove_from_live_games(game.id).await?;
        self.add_to_live_games(std::slice::from_ref(game)).await
    }

    /// Stores the next version of a game that this transaction has locked.
    pub async fn update_game(&mut self, game: &GameState) -> Result<(), StoreError> {
        let row = GameRow::from(game);
        let update = sqlx::query(
            "UPDATE games SET version = $2, moves = $3, soldiers_ms = $4, t3rminators_ms = $5,
                 turn_start = $6, deadline = $7, minutes = $8, origin = $9, winner = $10,
                 reason = $11, cause = COALESCE($12, cause), ended_by = $13,
                 soldiers_rating_change = $14, t3rminators_rating_change = $15, rematch_by = $16,
                 rematch_until = $17, rematch_leave_zen = $18, rematch_id = $19,
                 rematch_declined = $20
             WHERE id = $1",
        );
        let update = (update.bind(row.id).bind(row.version).bind(row.moves))
            .bind(row.seats[0].ms)
            .bind(row.seats[1].ms)
            .bind(row.turn_start)
            .bind(game.deadline().map(|deadline| deadline.0))
            .bind(row.minutes)
            .bind(row.origin)
            .bind(row.winner)
            .bind(row.reason)
            .bind(row.cause)
            .bind(row.ended_by)
            .bind(row.seats[0].rating_change)
            .bind(row.seats[1].rating_change)
            .bind(row.rematch_by)
            .bind(row.rematch_until)
            .bind(i64::from(row.rematch_leave_zen))
            .bind(row.rematch_id)
            .bind(row.rematch_declined);
        self.run(update).await.map(drop)
    }

    /// Frees a game's players for another. Returns those who had it as a live game.
    pub async fn remove_from_live_games(
        &mut self,
        id: GameId,
    ) -> Result<Vec<PlayerId>, StoreError> {
        let remove = sqlx::query("DELETE FROM live_games WHERE game_id = $1 RETURNING player_id");
        self.all(remove.bind(id.as_str()), |row| row.try_get(0).map(PlayerId)).await
    }

    /// Puts off a game's deadline if it falls by `horizon`. Returns whether it did.
    pub async fn put_off_deadline(
        &mut self,
        id: GameId,
        horizon: ServiceTime,
        until: ServiceTime,
    ) -> Result<bool, StoreError> {
        let put_off =
            sqlx::query("UPDATE games SET deadline = $3 WHERE id = $1 AND deadline <= $2");
        Ok(self.run(put_off.bind(id.as_str()).bind(horizon.0).bind(until.0)).await? > 0)
    }

    /// Raises the version of every live game to at least `lowest`. Returns how many there are.
    pub async fn raise_live_versions(&mut self, lowest: i64) -> Result<u64, StoreError> {
        // One that is higher already was raised before the clock was set back.
        let raise = sqlx::query(
            "UPDATE games SET version = CASE WHEN version < $1 THEN $1 ELSE version + 1000000 END
             WHERE reason IS NULL",
        );
        self.run(raise.bind(lowest)).await
    }
}
