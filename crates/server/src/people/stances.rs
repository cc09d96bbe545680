//! Following and blocking, and a player's choice of how far others may reach them.

use sholo_guti_model::{
    PlayerId, Refusal,
    people::{Privacy, Stance},
};
use sholo_guti_store::{Error, Lock};

use super::People;
use crate::{changes::Change, lifecycle};

impl People {
    /// Follows or blocks another player. Doing it again changes nothing.
    pub async fn take_stance(
        &self,
        [player, other]: [PlayerId; 2],
        stance: Stance,
    ) -> Result<(), Error> {
        if player == other {
            return Err(Refusal::Yourself.into());
        }
        let take = self.changes.commit([player, other].map(Lock::player), async move |change| {
            change.caller(player).await?.check_public()?;
            let contact = change.tx.contact(Some(player), other).await?;
            let contact =
                contact.filter(|it| !it.player.is_deleted()).ok_or(Refusal::NoSuchPlayer)?;
            if contact.mine == Some(stance) {
                return Ok(());
            }
            stance.check_room(change.tx.count_by_stance(player, stance).await?)?;
            match stance {
                Stance::Follows => contact.check_unblocked()?,
                Stance::Blocks => part(change, [player, other]).await?,
            }
            Ok(change.tx.save_stance([player, other], stance).await?)
        });
        take.await
    }

    pub async fn unfollow(&self, pair: [PlayerId; 2]) -> Result<(), Error> {
        self.changes
            .commit(pair.map(Lock::player), async move |change| {
                Ok(change.tx.remove_stance(pair, Stance::Follows).await?)
            })
            .await
    }

    pub async fn privacy(&self, player: PlayerId) -> Result<Privacy, Error> {
        Ok(self.contact(None, player).await?.privacy)
    }

    pub async fn set_privacy(&self, player: PlayerId, privacy: Privacy) -> Result<(), Error> {
        self.changes
            .commit([Lock::player(player)], async move |change| {
                Ok(change.tx.save_privacy(player, privacy).await?)
            })
            .await
    }
}

/// Ends all that is open between a player and one whom they block. A live game goes on.
async fn part(change: &mut Change<'_>, [player, other]: [PlayerId; 2]) -> Result<(), Error> {
    change.tx.remove_stance([other, player], Stance::Follows).await?;
    change.tx.part_in_invitations([player, other]).await?;
    change.players_changed([player, other]);
    for (from, to) in [(player, other), (other, player)] {
        for id in change.tx.games_offered_by(from, change.now.service).await? {
            if change.tx.game(id).await?.is_some_and(|it| it.opponent_of(from) == Some(to)) {
                lifecycle::withdraw_offer(change, id, from).await?;
            }
        }
    }
    Ok(())
}
