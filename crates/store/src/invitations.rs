//! Invitations.

use sholo_guti_model::{
    InvitationId, PlayerId,
    invitation::{Attendee, Invitation},
    time::{ServiceTime, WallTime},
};
use sholo_guti_rules::Minutes;
use sqlx::{Row, any::AnyRow};

use crate::{
    Connection, StoreError, Transaction,
    connection::{flag, parsed_or_null, unreadable},
};

impl Connection {
    /// An invitation that has not expired.
    pub async fn invitation(
        &mut self,
        id: InvitationId,
        now: WallTime,
    ) -> Result<Option<Invitation>, StoreError> {
        let find = sqlx::query("SELECT * FROM invitations WHERE id = $1 AND expires_at > $2");
        let Some(row) = self.rows(find.bind(id.as_str()).bind(now.0)).await?.pop() else {
            return Ok(None);
        };
        let Some(host) = self.attendee(&row, "host").await? else { return Ok(None) };
        Ok(Some(Invitation {
            id,
            minutes: Minutes::try_from(row.try_get::<i64, _>("minutes")?).map_err(unreadable)?,
            expires_at: WallTime(row.try_get("expires_at")?),
            host,
            friend: self.attendee(&row, "friend").await?,
            game: parsed_or_null(&row, "game_id")?,
        }))
    }

    async fn attendee(&mut self, row: &AnyRow, who: &str) -> Result<Option<Attendee>, StoreError> {
        let Some(id) = row.try_get(&*format!("{who}_id"))? else { return Ok(None) };
        let ready_until = ServiceTime(row.try_get(&*format!("{who}_ready_until"))?);
        let leave_zen = flag(row, &format!("{who}_leave_zen"))?;
        let player = self.player(PlayerId(id)).await?;
        Ok(player.map(|player| Attendee { player, ready_until, leave_zen }))
    }
}

impl Transaction {
    /// Stores an invitation, new or not.
    pub async fn save_invitation(&mut self, invitation: &Invitation) -> Result<(), StoreError> {
        let save = sqlx::query(
            "INSERT INTO invitations (id, minutes, expires_at, game_id, host_id, host_ready_until,
                 host_leave_zen, friend_id, friend_ready_until, friend_leave_zen)
             VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10)
             ON CONFLICT (id) DO UPDATE SET game_id = $4, host_ready_until = $6, host_leave_zen = $7,
                 friend_id = $8, friend_ready_until = $9, friend_leave_zen = $10",
        );
        let save = (save.bind(invitation.id.as_str()).bind(i64::from(invitation.minutes.get())))
            .bind(invitation.expires_at.0)
            .bind(invitation.game.map(|game| game.to_string()));
        let attendees = [Some(&invitation.host), invitation.friend.as_ref()];
        let save = attendees.into_iter().fold(save, |save, attendee| {
            save.bind(attendee.map(|it| it.player.id.0))
                .bind(attendee.map_or(0, |it| it.ready_until.0))
                .bind(i64::from(attendee.is_some_and(|it| it.leave_zen)))
        });
        self.run(save).await.map(drop)
    }

    /// Removes the host's invitation that no game has come of.
    pub async fn remove_open_invitation(&mut self, host: PlayerId) -> Result<(), StoreError> {
        let remove = sqlx::query("DELETE FROM invitations WHERE host_id = $1 AND game_id IS NULL");
        self.run(remove.bind(host.0)).await.map(drop)
    }

    /// Makes two players unready for every open invitation. Returns the hosts of those.
    pub async fn clear_readiness(
        &mut self,
        [one, other]: [PlayerId; 2],
    ) -> Result<Vec<PlayerId>, StoreError> {
        let clear = sqlx::query(
            "UPDATE invitations SET
                 host_ready_until = CASE WHEN host_id IN ($1, $2) THEN 0 ELSE host_ready_until END,
                 friend_ready_until =
                     CASE WHEN friend_id IN ($1, $2) THEN 0 ELSE friend_ready_until END
             WHERE (host_id IN ($1, $2) OR friend_id IN ($1, $2)) AND game_id IS NULL
             RETURNING host_id",
        );
        self.all(clear.bind(one.0).bind(other.0), read_host).await
    }

    /// Removes a player's own invitations, and takes them out of others'. Returns those hosts.
    pub async fn remove_from_invitations(
        &mut self,
        player: PlayerId,
    ) -> Result<Vec<PlayerId>, StoreError> {
        self.run(sqlx::query("DELETE FROM invitations WHERE host_id = $1").bind(player.0)).await?;
        let leave =
            "UPDATE invitations SET friend_id = NULL WHERE friend_id = $1 RETURNING host_id";
        self.all(sqlx::query(leave).bind(player.0), read_host).await
    }

    /// Removes the invitations that have expired. Returns their hosts.
    pub async fn remove_expired_invitations(
        &mut self,
        now: WallTime,
    ) -> Result<Vec<PlayerId>, StoreError> {
        let remove =
            sqlx::query("DELETE FROM invitations WHERE expires_at <= $1 RETURNING host_id");
        self.all(remove.bind(now.0), read_host).await
    }
}

fn read_host(row: &AnyRow) -> sqlx::Result<PlayerId> {
    row.try_get("host_id").map(PlayerId)
}
