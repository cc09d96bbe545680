//! Inviting a friend by a link. The game starts only while both are on the page.

use std::{sync::Arc, time::Duration};

use sholo_guti_rules::Minutes;

use crate::{
    accounts::{Player, PlayerId},
    error::Error,
    id::InvitationId,
    play::{self, GameId, Table},
    site::Site,
    time::WallTime,
};

const LIFE: Duration = Duration::from_secs(24 * 60 * 60);

/// A page says every few seconds that its reader is there. A frozen one cannot say that they left.
const READY_FOR: Duration = Duration::from_secs(8);

pub struct Invitation {
    pub id: InvitationId,
    pub minutes: Minutes,
    pub host: Player,
    pub host_is_ready: bool,
    /// Whoever is ready now, or took the invitation up.
    pub friend: Option<Player>,
    pub expires_at: WallTime,
    pub game: Option<GameId>,
}

impl Invitation {
    /// A link may go to a whole group. The first to come keeps the place for as long as they stay.
    pub fn is_open_to(&self, player: PlayerId) -> bool {
        player == self.host.id
            || self.friend.as_ref().map_or(self.game.is_none(), |friend| friend.id == player)
    }
}

/// What came of a player's saying that they are ready.
pub enum Readiness {
    Renewed,
    FriendCame,
    Started(Box<Table>),
}

pub async fn invite(site: &Site, host: PlayerId, minutes: Minutes) -> Result<Invitation, Error> {
    let id = InvitationId::random();
    site.store.add_invitation(id, host, minutes, site.clock.wall() + LIFE).await?;
    site.bus.publish_player(host);
    find(site, id).await
}

pub async fn find(site: &Site, id: InvitationId) -> Result<Invitation, Error> {
    site.store.invitation(id, site.clock.moment()).await?.ok_or(Error::NoSuchInvitation)
}

pub async fn withdraw(site: &Site, id: InvitationId, player: PlayerId) -> Result<(), Error> {
    if find(site, id).await?.host.id != player {
        return Err(Error::NotTheHost);
    }
    site.store.remove_invitation(id).await?;
    site.bus.publish_player(player);
    Ok(())
}

pub async fn ready(
    site: &Arc<Site>,
    id: InvitationId,
    player: PlayerId,
) -> Result<Invitation, Error> {
    let now = site.clock.moment();
    let readiness =
        site.store.ready_for_invitation(id, player, now, now.service + READY_FOR).await?;
    let friend_came = matches!(readiness, Readiness::FriendCame);
    if let Readiness::Started(table) = readiness {
        play::announce(site, &Arc::from(table));
    }
    let invitation = find(site, id).await?;
    if friend_came {
        site.bus.publish_player(invitation.host.id);
    }
    Ok(invitation)
}

pub async fn unready(site: &Site, id: InvitationId, player: PlayerId) -> Result<(), Error> {
    let host = find(site, id).await?.host.id;
    site.store.unready_for_invitation(id, player).await?;
    site.bus.publish_player(host);
    Ok(())
}

pub async fn sweep(site: &Site) -> Result<(), Error> {
    for host in site.store.remove_expired_invitations(site.clock.wall()).await? {
        site.bus.publish_player(host);
    }
    Ok(())
}
