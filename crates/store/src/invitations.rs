//! Invitations, and challenges, which are invitations to one player.

use sholo_guti_model::{
    GameId, InvitationId, PlayerId,
    codes::InvitationCode,
    invitation::{Attendee, Invitation},
    time::ServiceTime,
};
use sholo_guti_rules::Minutes;
use sqlx::any::AnyRow;

use crate::{
    Connection, StoreError, Transaction,
    connection::Statement,
    rows::{Row, get, row},
};

row! {
    struct InvitationRow in "invitations" by "id" {
        id: InvitationId,
        minutes: Minutes,
        wants_rated: bool,
        to_id: Option<PlayerId>,
        declined: bool,
        expiry: ServiceTime,
        host_id: PlayerId,
        host_ready_until: ServiceTime,
        host_leave_zen: bool,
        friend_id: Option<PlayerId>,
        friend_ready_until: ServiceTime,
        friend_leave_zen: bool,
        game_id: Option<GameId>,
        code: Option<InvitationCode>,
    }
}

impl Connection {
    /// An invitation that has not expired.
    pub async fn invitation(
        &mut self,
        id: InvitationId,
        now: ServiceTime,
    ) -> Result<Option<Invitation>, StoreError> {
        let find = sqlx::query("SELECT * FROM invitations WHERE id = $1 AND expiry > $2");
        Ok(self.invitations(find.bind(id.as_str()).bind(now.0)).await?.pop())
    }

    /// The invitation that holds a code, and its expiry, which may have passed.
    pub async fn invitation_with_code(
        &mut self,
        code: InvitationCode,
    ) -> Result<Option<(InvitationId, ServiceTime)>, StoreError> {
        let find = sqlx::query("SELECT id, expiry FROM invitations WHERE code = $1");
        self.optional(find.bind(code.0), |row| Ok((get(row, "id")?, get(row, "expiry")?))).await
    }

    /// The open challenges to a player, newest first.
    pub(crate) async fn challenges_to(
        &mut self,
        player: PlayerId,
        now: ServiceTime,
        limit: usize,
    ) -> Result<Vec<Invitation>, StoreError> {
        let find = sqlx::query(
            "SELECT * FROM invitations
             WHERE to_id = $1 AND game_id IS NULL AND declined = 0 AND expiry > $2
             ORDER BY expiry DESC, id LIMIT $3",
        );
        self.invitations(find.bind(player.0).bind(now.0).bind(limit as i64)).await
    }

    async fn invitations(&mut self, find: Statement) -> Result<Vec<Invitation>, StoreError> {
        let rows = self.all(find, InvitationRow::read).await?;
        let ids =
            rows.iter().flat_map(|row| [Some(row.host_id), row.to_id, row.friend_id]).flatten();
        let players =
            if rows.is_empty() { Vec::new() } else { self.players(&Vec::from_iter(ids)).await? };
        let player =
            |id: Option<PlayerId>| players.iter().find(|player| Some(player.id) == id).cloned();
        let attendee = |id, ready_until, leave_zen| {
            Some(Attendee { player: player(id)?, ready_until, leave_zen })
        };
        let invitation = |row: InvitationRow| {
            Some(Invitation {
                id: row.id,
                code: row.code,
                minutes: row.minutes,
                wants_rated: row.wants_rated,
                to: player(row.to_id),
                is_declined: row.declined,
                expiry: row.expiry,
                host: attendee(Some(row.host_id), row.host_ready_until, row.host_leave_zen)?,
                friend: attendee(row.friend_id, row.friend_ready_until, row.friend_leave_zen),
                game: row.game_id,
            })
        };
        Ok(rows.into_iter().filter_map(invitation).collect())
    }
}

impl Transaction {
    /// Stores an invitation, new or not.
    pub async fn save_invitation(&mut self, invitation: &Invitation) -> Result<(), StoreError> {
        let Invitation { host, friend, .. } = invitation;
        let row = InvitationRow {
            id: invitation.id,
            minutes: invitation.minutes,
            wants_rated: invitation.wants_rated,
            to_id: invitation.to.as_ref().map(|to| to.id),
            declined: invitation.is_declined,
            expiry: invitation.expiry,
            host_id: host.player.id,
            host_ready_until: host.ready_until,
            host_leave_zen: host.leave_zen,
            friend_id: friend.as_ref().map(|friend| friend.player.id),
            friend_ready_until: friend.as_ref().map_or(ServiceTime(0), |friend| friend.ready_until),
            friend_leave_zen: friend.as_ref().is_some_and(|friend| friend.leave_zen),
            game_id: invitation.game,
            code: invitation.code,
        };
        self.save(&[row]).await
    }

    /// Removes the host's invitation that no game has come of. Returns whom it concerned.
    pub async fn remove_open_invitation(
        &mut self,
        host: PlayerId,
    ) -> Result<Vec<PlayerId>, StoreError> {
        let remove = sqlx::query(
            "DELETE FROM invitations WHERE host_id = $1 AND game_id IS NULL
             RETURNING host_id, to_id",
        );
        self.concerned(remove.bind(host.0)).await
    }

    /// Makes a player's open invitations unrated, whether they are the host, the challenged or the
    /// friend. Returns whom those concern.
    pub async fn unrate_invitations_of(
        &mut self,
        player: PlayerId,
    ) -> Result<Vec<PlayerId>, StoreError> {
        let unrate = sqlx::query(
            "UPDATE invitations SET wants_rated = 0
             WHERE (host_id = $1 OR to_id = $1 OR friend_id = $1) AND game_id IS NULL
             RETURNING host_id, to_id",
        );
        self.concerned(unrate.bind(player.0)).await
    }

    /// Removes the open challenges between two players, and takes each out of the other's link.
    pub async fn part_in_invitations(
        &mut self,
        [one, other]: [PlayerId; 2],
    ) -> Result<(), StoreError> {
        for sql in [
            "DELETE FROM invitations
             WHERE host_id IN ($1, $2) AND to_id IN ($1, $2) AND game_id IS NULL",
            "UPDATE invitations SET friend_id = NULL
             WHERE host_id IN ($1, $2) AND friend_id IN ($1, $2) AND game_id IS NULL",
        ] {
            self.run(sqlx::query(sql).bind(one.0).bind(other.0)).await?;
        }
        Ok(())
    }

    /// Makes these players unready for every open invitation. Returns whom those concern.
    pub async fn clear_readiness(
        &mut self,
        players: &[PlayerId],
    ) -> Result<Vec<PlayerId>, StoreError> {
        let clear = "UPDATE invitations SET
                host_ready_until = CASE WHEN host_id @listed THEN 0 ELSE host_ready_until END,
                friend_ready_until = CASE WHEN friend_id @listed THEN 0 ELSE friend_ready_until END
            WHERE (host_id @listed OR friend_id @listed) AND game_id IS NULL RETURNING host_id, to_id";
        let clear = self.with_list(clear, players);
        self.concerned(clear).await
    }

    /// Removes a player's own invitations and the challenges to them, and takes them out of
    /// others'. Returns whom all those concerned.
    pub async fn remove_from_invitations(
        &mut self,
        player: PlayerId,
    ) -> Result<Vec<PlayerId>, StoreError> {
        let mut concerned = Vec::new();
        for sql in [
            "DELETE FROM invitations WHERE host_id = $1 OR to_id = $1 RETURNING host_id, to_id",
            "UPDATE invitations SET friend_id = NULL WHERE friend_id = $1 RETURNING host_id, to_id",
        ] {
            concerned.extend(self.concerned(sqlx::query(sql).bind(player.0)).await?);
        }
        Ok(concerned)
    }

    /// Removes the invitations that have expired. Returns whom they concerned.
    pub async fn remove_expired_invitations(
        &mut self,
        now: ServiceTime,
    ) -> Result<Vec<PlayerId>, StoreError> {
        let remove = "DELETE FROM invitations WHERE expiry <= $1 RETURNING host_id, to_id";
        self.concerned(sqlx::query(remove).bind(now.0)).await
    }

    /// Runs a statement, and lists the hosts and the challenged players of the rows it returns.
    async fn concerned(&mut self, statement: Statement) -> Result<Vec<PlayerId>, StoreError> {
        let read =
            |row: &AnyRow| Ok([get::<Option<PlayerId>>(row, "host_id")?, get(row, "to_id")?]);
        Ok(self.all(statement, read).await?.into_iter().flatten().flatten().collect())
    }
}
