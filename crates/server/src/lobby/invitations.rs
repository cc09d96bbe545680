//! Inviting a friend by a link, and challenging a player by name.

use sholo_guti_model::{
    Event, GameId, InvitationId, Notification, PlayerId, Refusal,
    codes::InvitationCode,
    game::{Against, Contender, Sides},
    invitation::Invitation,
    player::Player,
};
use sholo_guti_rules::Minutes;
use sholo_guti_store::{Error, Lock, Transaction};

use super::Lobby;
use crate::{changes::Change, lifecycle};

/// If so many codes are all taken, nearly every code is, and the invitation has only its link.
const MOST_DRAWS: usize = 10;

impl Lobby {
    /// Makes an invitation, or with `to` a challenge, in the place of the host's open one.
    pub async fn invite(
        &self,
        (host, to): (PlayerId, Option<PlayerId>),
        minutes: Minutes,
        rated: bool,
    ) -> Result<Invitation, Error> {
        let locks: Vec<_> = to.into_iter().chain([host]).map(Lock::player).collect();
        let invite = self.changes.commit(locks, async move |change| {
            let player = change.caller(host).await?;
            player.check_present()?;
            let id = InvitationId::random(&mut change.chance);
            let to = match to {
                Some(to) => Some(challenge(change, id, &player, to).await?),
                None => None,
            };
            let code = if to.is_none() { draw_code(change).await? } else { None };
            let invitation = Invitation::new(id, (player, to), minutes, rated, change.now.service);
            let invitation = Invitation { code, ..invitation };
            let replaced = change.tx.remove_open_invitation(host).await?;
            change.tx.save_invitation(&invitation).await?;
            change.players_changed(invitation.concerns().chain(replaced));
            Ok(invitation)
        });
        invite.await
    }

    pub async fn invitation(&self, id: InvitationId) -> Result<Invitation, Error> {
        let now = self.clock.now();
        let found = self.store.read(async move |db| db.invitation(id, now).await).await?;
        Ok(found.ok_or(Refusal::NoSuchInvitation)?)
    }

    /// The open invitation that a code leads to.
    pub async fn with_code(&self, code: InvitationCode) -> Result<InvitationId, Error> {
        let found = self.store.read(async move |db| db.invitation_with_code(code).await).await?;
        let open = found.filter(|&(_, expiry)| expiry > self.clock.now());
        Ok(open.ok_or(Refusal::NoSuchInvitationCode)?.0)
    }

    /// Withdraws an invitation. One that was used stays, so that both pages can find their game.
    pub async fn withdraw_invitation(&self, id: InvitationId, host: PlayerId) -> Result<(), Error> {
        let withdraw = self.changes.commit([Lock::player(host)], async move |change| {
            let invitation = find(change, id).await?;
            invitation.check_host(host)?;
            if invitation.game.is_none() {
                let concerned = change.tx.remove_open_invitation(host).await?;
                change.players_changed(concerned);
            }
            Ok(())
        });
        withdraw.await
    }

    pub async fn decline(&self, id: InvitationId, player: PlayerId) -> Result<(), Error> {
        let decline = self.changes.commit([Lock::player(player)], async move |change| {
            let invitation = find(change, id).await?.declined_by(player)?;
            change.tx.save_invitation(&invitation).await?;
            change.players_changed(invitation.concerns());
            Ok(())
        });
        decline.await
    }

    /// Marks the player as ready, and starts the game if that makes two.
    pub async fn ready(
        &self,
        id: InvitationId,
        player: PlayerId,
        leave_zen: bool,
    ) -> Result<Invitation, Error> {
        let ready = self.changes.commit([Lock::player(player)], async move |change| {
            let (before, now) = (find(change, id).await?, change.now.service);
            let entrant = lifecycle::entrant(change, player, Against::Person).await?;
            before.check_within_circle(&entrant.player)?;
            before.check_open_to(player, now)?;
            if before.game.is_some() {
                return Ok(before);
            }
            entrant.check_free(Against::Person)?;
            lifecycle::check_not_stopping(change).await?;
            let host = before.host.player.id;
            lifecycle::check_unblocked(change, [host, player]).await?;
            let ready = |it: &Invitation| [it.host.is_ready(now), it.friend_at(now).is_some()];
            let (were_ready, friend) = (ready(&before), entrant.player.name.clone());
            let mut invitation = before.with_ready(entrant.player, leave_zen, now);
            if let Some(game) = start_if_ready(change, &invitation).await? {
                invitation = invitation.with_game(game);
            }
            change.tx.save_invitation(&invitation).await?;
            if ready(&invitation) != were_ready {
                change.players_changed(invitation.concerns());
            }
            if were_ready == [false, false] && player != host {
                let opened = Notification::InvitationOpened { invitation: id, friend };
                change.emit(Event::Notify(host, opened));
            }
            Ok(invitation)
        });
        ready.await
    }

    pub async fn unready(&self, id: InvitationId, player: PlayerId) -> Result<(), Error> {
        let unready = self.changes.commit([Lock::player(player)], async move |change| {
            let invitation = find(change, id).await?.with_unready(player);
            change.tx.save_invitation(&invitation).await?;
            change.players_changed(invitation.concerns());
            Ok(())
        });
        unready.await
    }

    /// Removes the invitations that have expired.
    pub async fn tidy(&self) -> Result<(), Error> {
        let remove = self.changes.commit([], async |change| {
            let concerned = change.tx.remove_expired_invitations(change.now.service).await?;
            change.players_changed(concerned);
            Ok(())
        });
        remove.await
    }
}

/// Reads an invitation, and locks everybody in it.
async fn find(change: &mut Change<'_>, id: InvitationId) -> Result<Invitation, Error> {
    let now = change.now.service;
    let read = async |tx: &mut Transaction| tx.invitation(id, now).await;
    let locks = |found: &Option<Invitation>| {
        let friend = found.iter().flat_map(|found| &found.friend).map(|friend| friend.player.id);
        found.iter().flat_map(Invitation::concerns).chain(friend).map(Lock::player).collect()
    };
    Ok(change.tx.lock_found(read, locks).await?.ok_or(Refusal::NoSuchInvitation)?)
}

/// Draws a code that no invitation has.
async fn draw_code(change: &mut Change<'_>) -> Result<Option<InvitationCode>, Error> {
    for _ in 0..MOST_DRAWS {
        let code = InvitationCode::random(&mut change.chance);
        change.tx.lock([Lock::text(&code.to_string())]).await?;
        if change.tx.invitation_with_code(code).await?.is_none() {
            return Ok(Some(code));
        }
    }
    Ok(None)
}

/// Reads the player whom `host` challenges and notifies them, unless they do not accept it.
async fn challenge(
    change: &mut Change<'_>,
    invitation: InvitationId,
    host: &Player,
    to: PlayerId,
) -> Result<Player, Error> {
    if to == host.id {
        return Err(Refusal::Yourself.into());
    }
    let contact = change.tx.contact(Some(host.id), to).await?.ok_or(Refusal::NoSuchPlayer)?;
    contact.check_challenge(host.role, host.circle())?;
    let (from, computer) = (host.name.clone(), host.is_bot);
    change.emit(Event::Notify(to, Notification::Challenged { invitation, from, computer }));
    Ok(contact.player)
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
    let terms = invitation.terms(change.now.service);
    Ok(Some(lifecycle::start(change, terms, both, Sides::ByChance).await?.id))
}
