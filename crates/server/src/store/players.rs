//! Players, and the leaderboard.

use sholo_guti_rules::Minutes;
use sqlx::{AnyConnection, Row, any::AnyRow};

use super::{Store, StoreError, damaged, parse_column};
use crate::{
    accounts::{Me, Membership, NameKey, Player, PlayerId},
    time::{Moment, WallTime},
};

macro_rules! select_players {
    ($rest:literal) => {
        sqlx::query(concat!(
            "SELECT id, name, membership, rating, wins, draws, losses, created_at FROM players ",
            $rest
        ))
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
    pub async fn player_named(&self, key: &NameKey) -> Result<Option<Player>, StoreError> {
        let find = select_players!("WHERE name_key = $1").bind(key.as_str());
        Ok(find.try_map(read_player).fetch_optional(&self.readers).await?)
    }

    pub async fn player(&self, id: PlayerId) -> Result<Player, StoreError> {
        Ok(self.readers.run(move |db| Box::pin(player(db, id))).await?)
    }

    /// One statement, so that a pairing never shows as a seek and a game together, or as neither.
    pub async fn me(&self, id: PlayerId, now: Moment) -> Result<Option<Me>, StoreError> {
        let one_row_a_game = sqlx::query(
            "SELECT me.name, me.membership, me.rating, seeks.minutes, live_games.game_id,
                 invitations.id AS invitation, friend.name AS friend
             FROM players AS me
             LEFT JOIN seeks ON seeks.player_id = me.id AND seeks.deadline > $2
             LEFT JOIN live_games ON live_games.player_id = me.id
             LEFT JOIN invitations
                 ON host_id = me.id AND invitations.game_id IS NULL AND expires_at > $3
             LEFT JOIN players AS friend ON friend.id = friend_id AND friend_ready_until > $2
             WHERE me.id = $1 ORDER BY live_games.against",
        );
        let rows = one_row_a_game.bind(id.0).bind(now.service.0).bind(now.wall.0);
        Ok(read_me(&rows.fetch_all(&self.readers).await?)?)
    }

    /// The players with a rating who are not banned, best first.
    pub async fn players_by_rating(
        &self,
        after: RatingCursor,
        limit: usize,
    ) -> Result<Vec<Player>, StoreError> {
        let page = select_players!(
            "WHERE rating IS NOT NULL AND banned_at IS NULL AND (rating, id) < ($1, $2)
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

/// In either order.
pub(super) async fn both(db: &mut AnyConnection, ids: [PlayerId; 2]) -> sqlx::Result<[Player; 2]> {
    let find = select_players!("WHERE id IN ($1, $2)").bind(ids[0].0).bind(ids[1].0);
    find.try_map(read_player).fetch_all(db).await?.try_into().map_err(|_| sqlx::Error::RowNotFound)
}

pub(super) fn read_player(row: AnyRow) -> sqlx::Result<Player> {
    Ok(Player {
        id: PlayerId(row.try_get("id")?),
        name: row.try_get("name")?,
        membership: read_membership(&row.try_get::<String, _>("membership")?)?,
        rating: row.try_get("rating")?,
        wins: row.try_get("wins")?,
        draws: row.try_get("draws")?,
        losses: row.try_get("losses")?,
        joined_at: WallTime(row.try_get("created_at")?),
    })
}

pub(super) fn membership_word(membership: Membership) -> &'static str {
    match membership {
        Membership::Account => "account",
        Membership::Guest => "guest",
        Membership::Deleted => "deleted",
    }
}

pub(super) fn read_membership(word: &str) -> sqlx::Result<Membership> {
    let all = [Membership::Account, Membership::Guest, Membership::Deleted];
    let found = all.into_iter().find(|&membership| membership_word(membership) == word);
    found.ok_or_else(|| damaged("an unknown kind of player"))
}

fn read_me(rows: &[AnyRow]) -> sqlx::Result<Option<Me>> {
    let Some(row) = rows.first() else { return Ok(None) };
    let playing = rows.iter().filter_map(|row| parse_column(row, "game_id").transpose());
    let minutes: Option<i64> = row.try_get("minutes")?;
    let friend = row.try_get("friend")?;
    Ok(Some(Me {
        name: row.try_get("name")?,
        membership: read_membership(&row.try_get::<String, _>("membership")?)?,
        rating: row.try_get("rating")?,
        playing: playing.collect::<Result<_, _>>()?,
        seek: minutes.map(Minutes::try_from).transpose().map_err(damaged)?,
        invitation: parse_column(row, "invitation")?.map(|id| (id, friend)),
    }))
}
