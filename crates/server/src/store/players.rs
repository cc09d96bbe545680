//! Players, and the leaderboard.

use sholo_guti_rules::Minutes;
use sqlx::{AnyConnection, Row, any::AnyRow};

use super::{Store, StoreError, damaged};
use crate::{
    accounts::{Me, NameKey, NewAccount, Player, PlayerId},
    time::{ServiceTime, WallTime},
};

macro_rules! select_players {
    ($rest:literal) => {
        sqlx::query(concat!("SELECT id, name, rating, wins, draws, losses FROM players ", $rest))
    };
}

/// A place on the leaderboard, after which a page goes on.
#[derive(Clone, Copy, Debug)]
pub struct RatingCursor {
    pub rating: i64,
    pub player: PlayerId,
}

impl RatingCursor {
    pub const TOP: RatingCursor = RatingCursor { rating: i64::MAX, player: PlayerId(i64::MAX) };
}

impl Store {
    /// False if the name is taken.
    pub async fn add_player(
        &self,
        id: PlayerId,
        account: NewAccount,
        now: WallTime,
    ) -> Result<bool, StoreError> {
        let add = sqlx::query(
            "INSERT INTO players (id, name, name_key, password_hash, rating, created_at)
             VALUES ($1, $2, $3, $4, $5, $6) ON CONFLICT (name_key) DO NOTHING",
        )
        .bind(id.0)
        .bind(account.name)
        .bind(account.key.as_str())
        .bind(account.password_hash)
        .bind(account.rating)
        .bind(now.0);
        self.writer.execute(add).await
    }

    pub async fn player_named(&self, key: &NameKey) -> Result<Option<Player>, StoreError> {
        let find = select_players!("WHERE name_key = $1").bind(key.as_str());
        Ok(find.try_map(read_player).fetch_optional(&self.readers).await?)
    }

    pub async fn password_hash(
        &self,
        key: &NameKey,
    ) -> Result<Option<(PlayerId, String)>, StoreError> {
        let find = sqlx::query_as(
            "SELECT id, password_hash FROM players
             WHERE name_key = $1 AND password_hash IS NOT NULL",
        );
        let found = find.bind(key.as_str()).fetch_optional(&self.readers).await?;
        Ok(found.map(|(id, hash)| (PlayerId(id), hash)))
    }

    /// One statement, so that a pairing never shows as a seek and a game together, or as neither.
    pub async fn me(&self, id: PlayerId, now: ServiceTime) -> Result<Option<Me>, StoreError> {
        type OneRowAGame = (String, Option<i64>, Option<i64>, Option<String>);
        let rows: Vec<OneRowAGame> = sqlx::query_as(
            "SELECT name, rating, seeks.minutes, live_games.game_id FROM players
             LEFT JOIN seeks ON seeks.player_id = id AND seeks.deadline > $2
             LEFT JOIN live_games ON live_games.player_id = id
             WHERE id = $1 ORDER BY live_games.against",
        )
        .bind(id.0)
        .bind(now.0)
        .fetch_all(&self.readers)
        .await?;
        let Some((name, rating, minutes, _)) = rows.first().cloned() else { return Ok(None) };
        let playing = rows.iter().filter_map(|(.., game)| game.as_deref()).map(str::parse);
        let playing = playing.collect::<Result<_, _>>().map_err(damaged)?;
        let seek = minutes.map(Minutes::try_from).transpose().map_err(damaged)?;
        Ok(Some(Me { name, rating, playing, seek }))
    }

    /// The players with a rating, best first.
    pub async fn players_by_rating(
        &self,
        after: RatingCursor,
        limit: usize,
    ) -> Result<Vec<Player>, StoreError> {
        let page = select_players!(
            "WHERE rating IS NOT NULL AND (rating, id) < ($1, $2)
             ORDER BY rating DESC, id DESC LIMIT $3"
        )
        .bind(after.rating)
        .bind(after.player.0)
        .bind(limit as i64);
        Ok(page.try_map(read_player).fetch_all(&self.readers).await?)
    }
}

pub(super) async fn player(db: &mut AnyConnection, id: PlayerId) -> sqlx::Result<Player> {
    select_players!("WHERE id = $1").bind(id.0).try_map(read_player).fetch_one(db).await
}

fn read_player(row: AnyRow) -> sqlx::Result<Player> {
    Ok(Player {
        id: PlayerId(row.try_get("id")?),
        name: row.try_get("name")?,
        rating: row.try_get("rating")?,
        wins: row.try_get("wins")?,
        draws: row.try_get("draws")?,
        losses: row.try_get("losses")?,
    })
}
