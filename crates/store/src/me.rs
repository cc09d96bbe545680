//! What a player is told about themselves.

use sholo_guti_model::{
    PlayerId,
    player::Me,
    time::{Moment, ServiceTime},
};
use sholo_guti_rules::Minutes;
use sqlx::{Row, any::AnyRow};

use crate::{
    Connection, StoreError,
    connection::{parsed, parsed_or_null},
};

/// One statement, so that a pairing never shows as a seek and a game together, or as neither.
const ONE_ROW_A_GAME: &str = "
    SELECT me.id, me.name, me.membership, me.face, me.rating, seeks.minutes, live_games.game_id,
        invitations.id AS invitation, friend.name AS friend, friend_ready_until,
        offer.id AS rematch, offer.rematch_until, opponent.name AS opponent
    FROM players AS me
    LEFT JOIN seeks ON seeks.player_id = me.id AND seeks.deadline > $2
    LEFT JOIN live_games ON live_games.player_id = me.id
    LEFT JOIN invitations ON host_id = me.id AND invitations.game_id IS NULL AND expires_at > $3
    LEFT JOIN players AS friend ON friend.id = friend_id AND friend_ready_until > $2
    LEFT JOIN games AS offer ON offer.id = (
        SELECT id FROM games WHERE rematch_until > $2
        AND $1 = CASE rematch_by WHEN 'soldiers' THEN t3rminators_id ELSE soldiers_id END
        ORDER BY rematch_until DESC LIMIT 1)
    LEFT JOIN players AS opponent ON opponent.id =
        CASE offer.rematch_by WHEN 'soldiers' THEN offer.soldiers_id ELSE offer.t3rminators_id END
    WHERE me.id = $1 ORDER BY live_games.against";

impl Connection {
    /// The player as of `now`, and the time at which a friend's readiness or an offer will lapse.
    pub async fn me(
        &mut self,
        id: PlayerId,
        now: Moment,
    ) -> Result<Option<(Me, Option<ServiceTime>)>, StoreError> {
        let find = sqlx::query(ONE_ROW_A_GAME).bind(id.0).bind(now.service.0).bind(now.wall.0);
        Ok(read(&self.rows(find).await?, now.service)?)
    }
}

fn read(rows: &[AnyRow], now: ServiceTime) -> sqlx::Result<Option<(Me, Option<ServiceTime>)>> {
    let Some(row) = rows.first() else { return Ok(None) };
    let playing = rows.iter().filter_map(|row| parsed_or_null(row, "game_id").transpose());
    let minutes: Option<i64> = row.try_get("minutes")?;
    let friend = row.try_get("friend")?;
    let me = Me {
        id: PlayerId(row.try_get("id")?),
        name: row.try_get("name")?,
        role: parsed(row, "membership")?,
        face: row.try_get("face")?,
        rating: row.try_get("rating")?,
        playing: playing.collect::<Result<_, _>>()?,
        seek: minutes.and_then(|minutes| Minutes::try_from(minutes).ok()),
        invitation: parsed_or_null(row, "invitation")?.map(|id| (id, friend)),
        rematch: parsed_or_null(row, "rematch")?.zip(row.try_get("opponent")?),
    };
    let lapses: [Option<i64>; 2] =
        [row.try_get("friend_ready_until")?, row.try_get("rematch_until")?];
    Ok(Some((me, lapses.into_iter().flatten().map(ServiceTime).filter(|&at| at > now).min())))
}
