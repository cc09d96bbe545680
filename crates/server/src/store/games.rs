//! Games: their start, their changes, and what their end does to the players.

use std::sync::Arc;

use sholo_guti_rules::Outcome;
use sqlx::AnyConnection;

use super::{
    Store, StoreError, damaged,
    game_row::{self, select_games},
    players,
};
use crate::{
    accounts::{Player, PlayerId},
    play::{GameId, Table},
    time::{ServiceTime, WallTime},
};

/// The two kinds of live game, of which a player may have one each.
pub(super) const AGAINST_PERSON: &str = "person";
const AGAINST_ZEN: &str = "zen";

/// A game in a player's history, after which a page goes on.
#[derive(Clone, Copy, Debug)]
pub struct GamesCursor {
    pub started_at: WallTime,
    pub game: GameId,
}

impl Store {
    pub async fn game(&self, id: GameId) -> Result<Option<Table>, StoreError> {
        let find = select_games!("WHERE games.id = $1").bind(id.as_str());
        Ok(find.try_map(game_row::read).fetch_optional(&self.readers).await?)
    }

    /// Newest first. Each side has its own index, so the cost does not grow with the history.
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
        )
        .bind(player.0)
        .bind(after.map_or(i64::MAX, |after| after.started_at.0))
        .bind(after.as_ref().map_or("", |after| after.game.as_str()))
        .bind(limit as i64);
        Ok(page.try_map(game_row::read).fetch_all(&self.readers).await?)
    }

    pub async fn games_due(&self, by: ServiceTime) -> Result<Vec<GameId>, StoreError> {
        let due = sqlx::query_scalar("SELECT id FROM games WHERE deadline <= $1 ORDER BY deadline");
        let ids: Vec<String> = due.bind(by.0).fetch_all(&self.readers).await?;
        Ok(ids.iter().map(|id| id.parse()).collect::<Result<_, _>>().map_err(damaged)?)
    }

    /// `None` if the player has a live game against Zen already.
    pub async fn start_against_zen(
        &self,
        player: PlayerId,
        lay_table: impl FnOnce(Player) -> Table + Send + 'static,
    ) -> Result<Option<Table>, StoreError> {
        let start = async move |db: &mut AnyConnection| {
            if live_game(db, player, AGAINST_ZEN).await?.is_some() {
                return Ok(None);
            }
            let table = lay_table(players::player(db, player).await?);
            start(db, &table, AGAINST_ZEN).await?;
            Ok(Some(table))
        };
        self.writer.write(|db| Box::pin(start(db))).await
    }

    /// Stores a game that was computed from version `from`. False if it has changed since.
    pub async fn save_game(&self, table: Arc<Table>, from: i64) -> Result<bool, StoreError> {
        // Built out here, so that the one writer has only to run it.
        let update = game_row::update(&table, from);
        let save = async move |db: &mut AnyConnection| {
            let saved = update.execute(&mut *db).await?.rows_affected() > 0;
            if saved && let Some(outcome) = table.outcome {
                finish(db, &table, outcome).await?;
            }
            Ok(saved)
        };
        self.writer.write(|db| Box::pin(save(db))).await
    }
}

pub(super) async fn live_game(
    db: &mut AnyConnection,
    player: PlayerId,
    against: &str,
) -> sqlx::Result<Option<GameId>> {
    let find =
        sqlx::query_scalar("SELECT game_id FROM live_games WHERE player_id = $1 AND against = $2");
    let id: Option<String> = find.bind(player.0).bind(against).fetch_optional(db).await?;
    id.map(|id| id.parse()).transpose().map_err(damaged)
}

pub(super) async fn start(
    db: &mut AnyConnection,
    table: &Table,
    against: &str,
) -> sqlx::Result<()> {
    game_row::insert(table).execute(&mut *db).await?;
    for (_, player) in table.people() {
        sqlx::query("INSERT INTO live_games (player_id, against, game_id) VALUES ($1, $2, $3)")
            .bind(player.0)
            .bind(against)
            .bind(table.id.as_str())
            .execute(&mut *db)
            .await?;
    }
    Ok(())
}

async fn finish(db: &mut AnyConnection, table: &Table, outcome: Outcome) -> sqlx::Result<()> {
    for (side, player) in table.people() {
        sqlx::query("DELETE FROM live_games WHERE player_id = $1 AND game_id = $2")
            .bind(player.0)
            .bind(table.id.as_str())
            .execute(&mut *db)
            .await?;
        sqlx::query(
            "UPDATE players
             SET rating = rating + $2, wins = wins + $3, draws = draws + $4, losses = losses + $5
             WHERE id = $1",
        )
        .bind(player.0)
        .bind(table.seat(side).rating_change.unwrap_or(0))
        .bind(i64::from(outcome.winner() == Some(side)))
        .bind(i64::from(outcome == Outcome::Draw))
        .bind(i64::from(outcome.winner() == Some(!side)))
        .execute(&mut *db)
        .await?;
    }
    Ok(())
}
