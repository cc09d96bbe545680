//! Invitations, and the game that starts when host and friend are both ready.

use sholo_guti_rules::Minutes;
use sqlx::{AnyConnection, Row};

use super::{Statement, Store, StoreError, damaged, games, parse_column, players};
use crate::{
    accounts::PlayerId,
    error::Error,
    id::InvitationId,
    lobby::invitations::{Invitation, Readiness},
    play::Table,
    time::{Moment, ServiceTime, WallTime},
};

impl Store {
    /// It takes the place of the host's open one.
    pub async fn add_invitation(
        &self,
        id: InvitationId,
        host: PlayerId,
        minutes: Minutes,
        expires_at: WallTime,
    ) -> Result<(), StoreError> {
        let replace = move || {
            let remove =
                sqlx::query("DELETE FROM invitations WHERE host_id = $1 AND game_id IS NULL");
            let add = sqlx::query(
                "INSERT INTO invitations (id, host_id, minutes, expires_at)
                 VALUES ($1, $2, $3, $4)",
            );
            let add = add.bind(id.as_str()).bind(host.0).bind(i64::from(minutes.get()));
            vec![remove.bind(host.0), add.bind(expires_at.0)]
        };
        self.writer.execute_all(replace).await
    }

    pub async fn invitation(
        &self,
        id: InvitationId,
        now: Moment,
    ) -> Result<Option<Invitation>, StoreError> {
        Ok(self.readers.run(move |db| Box::pin(read(db, id, now))).await?)
    }

    /// Marks the player as ready, and starts the game if that makes two.
    pub async fn ready_for_invitation(
        &self,
        id: InvitationId,
        player: PlayerId,
        now: Moment,
        until: ServiceTime,
    ) -> Result<Readiness, Error> {
        let ready = async move |db: &mut AnyConnection| {
            let Some(before) = read(db, id, now).await? else {
                return Ok(Err(Error::NoSuchInvitation));
            };
            if !before.is_open_to(player) {
                return Ok(Err(Error::InvitationTaken));
            }
            if before.game.is_some() {
                return Ok(Ok(Readiness::Renewed));
            }
            if games::live_game(db, player, games::AGAINST_PERSON).await?.is_some() {
                return Ok(Err(Error::AlreadyPlaying));
            }
            let friend = before.friend.as_ref().map(|friend| friend.id);
            let (mark, other) = if player == before.host.id {
                (mark_host(id, player, until), friend)
            } else {
                (mark_friend(id, player, until), before.host_is_ready.then_some(before.host.id))
            };
            mark.execute(&mut *db).await?;
            if let Some(other) = other
                && let Some(table) = start(db, &before, [player, other], now).await?
            {
                return Ok(Ok(Readiness::Started(Box::new(table))));
            }
            let is_news = player != before.host.id && friend.is_none();
            Ok(Ok(if is_news { Readiness::FriendCame } else { Readiness::Renewed }))
        };
        commit!(self, ready)?
    }

    pub async fn unready_for_invitation(
        &self,
        id: InvitationId,
        player: PlayerId,
    ) -> Result<(), StoreError> {
        let leave = move || {
            let as_friend = sqlx::query(
                "UPDATE invitations SET friend_ready_until = 0 WHERE id = $1 AND friend_id = $2",
            );
            vec![mark_host(id, player, ServiceTime(0)), as_friend.bind(id.as_str()).bind(player.0)]
        };
        self.writer.execute_all(leave).await
    }

    /// One that has been used stays, so that both pages can still find their game.
    pub async fn remove_invitation(&self, id: InvitationId) -> Result<(), StoreError> {
        let remove = "DELETE FROM invitations WHERE id = $1 AND game_id IS NULL";
        self.writer.execute(move || sqlx::query(remove).bind(id.as_str())).await.map(drop)
    }

    /// Gives their hosts.
    pub async fn remove_expired_invitations(
        &self,
        now: WallTime,
    ) -> Result<Vec<PlayerId>, StoreError> {
        let remove = async move |db: &mut AnyConnection| {
            let remove = "DELETE FROM invitations WHERE expires_at <= $1 RETURNING host_id";
            sqlx::query_scalar(remove).bind(now.0).fetch_all(db).await
        };
        let hosts = commit!(self, remove)?;
        Ok(hosts.into_iter().map(PlayerId).collect())
    }
}

fn mark_host(id: InvitationId, host: PlayerId, until: ServiceTime) -> Statement {
    sqlx::query("UPDATE invitations SET host_ready_until = $3 WHERE id = $1 AND host_id = $2")
        .bind(id.as_str())
        .bind(host.0)
        .bind(until.0)
}

fn mark_friend(id: InvitationId, friend: PlayerId, until: ServiceTime) -> Statement {
    sqlx::query("UPDATE invitations SET friend_id = $2, friend_ready_until = $3 WHERE id = $1")
        .bind(id.as_str())
        .bind(friend.0)
        .bind(until.0)
}

async fn start(
    db: &mut AnyConnection,
    invitation: &Invitation,
    people: [PlayerId; 2],
    now: Moment,
) -> sqlx::Result<Option<Table>> {
    let table = games::start_between(db, people, invitation.minutes, now).await?;
    if let Some(table) = &table {
        let used = sqlx::query("UPDATE invitations SET game_id = $2 WHERE id = $1");
        used.bind(invitation.id.as_str()).bind(table.id.as_str()).execute(db).await?;
    }
    Ok(table)
}

async fn read(
    db: &mut AnyConnection,
    id: InvitationId,
    now: Moment,
) -> sqlx::Result<Option<Invitation>> {
    let find = sqlx::query("SELECT * FROM invitations WHERE id = $1 AND expires_at > $2");
    let Some(row) = find.bind(id.as_str()).bind(now.wall.0).fetch_optional(&mut *db).await? else {
        return Ok(None);
    };
    let is_ready = |column| row.try_get(column).map(|until| ServiceTime(until) > now.service);
    let game = parse_column(&row, "game_id")?;
    let friend = match row.try_get("friend_id")? {
        Some(friend) if game.is_some() || is_ready("friend_ready_until")? => {
            Some(players::player(db, PlayerId(friend)).await?)
        }
        _ => None,
    };
    Ok(Some(Invitation {
        id,
        minutes: Minutes::try_from(row.try_get::<i64, _>("minutes")?).map_err(damaged)?,
        host: players::player(db, PlayerId(row.try_get("host_id")?)).await?,
        host_is_ready: is_ready("host_ready_until")?,
        friend,
        expires_at: WallTime(row.try_get("expires_at")?),
        game,
    }))
}
