//! Inviting a friend by a link.

use sholo_guti_model::{
    GameId, InvitationId, PlayerId, Refusal,
    game::{Against, Contender, Sides},
    invitation::Invitation,
};
use sholo_guti_rules::Minutes;
use sholo_guti_store::Error;

use super::Lobby;
use crate::{changes::Change, lifecycle};

impl Lobby {
    /// Makes an invitation, in the place of the host's open one.
    pub async fn invite(&self, host: PlayerId, minutes: Minutes) -> Result<Invitation, Error> {
        let invite = self.changes.commit(async move |change| {
            let player = change.tx.player(host).await?.ok_or(Refusal::NotSignedIn)?;
            player.check_present()?;
            let id = InvitationId::random(&mut change.chance);
            let invitation = Invitation::new(id, player, minutes, change.now.wall);
            change.tx.remove_open_invitation(host).await?;
            change.tx.save_invitation(&invitation).await?;
            change.players_changed([host]);
            Ok(invitation)
        });
        invite.await
    }

    pub async fn invitation(&self, id: InvitationId) -> Result<Invitation, Error> {
        let now = self.clock.wall();
        let found = self.store.read(async move |db| db.invitation(id, now).await).await?;
        Ok(found.ok_or(Refusal::NoSuchInvitation)?)
    }

    /// Withdraws an invitation. One that was used stays, so that both pages can find their game.
    pub async fn withdraw_invitation(&self, id: InvitationId, host: PlayerId) -> Result<(), Error> {
        let withdraw = self.changes.commit(async move |change| {
            let invitation = find(change, id).await?;
            invitation.check_host(host)?;
            if invitation.game.is_none() {
                change.tx.remove_open_invitation(host).await?;
                change.players_changed([host]);
            }
            Ok(())
        });
        withdraw.await
    }

    /// Marks the player as ready, and starts the game if that makes two.
    pub async fn ready(
        &self,
        id: InvitationId,
        player: PlayerId,
        leave_zen: bool,
    ) -> Result<Invitation, Error> {
        let ready = self.changes.commit(async move |change| {
            let (before, now) = (find(change, id).await?, change.now.service);
            before.check_open_to(player, now)?;
            if before.game.is_some() {
                return Ok(before);
            }
            let entrant = lifecycle::entrant(change, player, Against::Person).await?;
            entrant.check_free(Against::Person)?;
            let had_friend = before.friend_at(now).is_some();
            let mut invitation = before.with_ready(entrant.player, leave_zen, now);
            invitation.game = start_if_ready(change, &invitation).await?;
            change.tx.save_invitation(&invitation).await?;
            if invitation.friend_at(now).is_some() != had_friend {
                change.players_changed([invitation.host.player.id]);
            }
            Ok(invitation)
        });
        ready.await
    }

    pub async fn unready(&self, id: InvitationId, player: PlayerId) -> Result<(), Error> {
        let unready = self.changes.commit(async move |change| {
            let invitation = find(change, id).await?.with_unready(player);
            change.tx.save_invitation(&invitation).await?;
            change.players_changed([invitation.host.player.id]);
            Ok(())
        });
        unready.await
    }

    /// Removes the invitations that have expired.
    pub async fn tidy(&self) -> Result<(), Error> {
        let remove = self.changes.commit(async |change| {
            let hosts = change.tx.remove_expired_invitations(change.now.wall).await?;
            change.players_changed(hosts);
            Ok(())
        });
        remove.await
    }
}

async fn find(change: &mut Change<'_>, id: InvitationId) -> Result<Invitation, Error> {
    Ok(change.tx.invitation(id, change.now.wall).await?.ok_or(Refusal::NoSuchInvitation)?)
}

/// Starts the invitation's game if both are ready, and both are free.
async fn start_if_ready(
    change: &mut Change<'_>,
    invitation: &Invitation,
) -> Result<Option<GameId>, Error> {
    let mut free = Vec::new();
    for attendee in invitation.ready_pair(change.now.service).into_iter().flatten() {
        let entrant = lifecycle::entrant(change, attendee.player.id, Against::Person).await?;
        if entrant.check_free(Against::Person).is_ok() {
            free.push(Contender::Person { entrant, leave_zen: attendee.leave_zen });
        }
    }
    let Ok(both) = free.try_into() else { return Ok(None) };
    Ok(Some(lifecycle::start(change, invitation.terms(), both, Sides::ByChance).await?.id))
}
