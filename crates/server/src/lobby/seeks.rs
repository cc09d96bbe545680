//! Posting, keeping alive and pairing seeks.

use std::{sync::Arc, time::Duration};

use sholo_guti_model::{
    PlayerId,
    game::{Against, Contender, Entrant, GameState, Sides},
    people::Stance,
    seek::{Seek, Seekers, Upkeep, Waiting, Wish},
};
use sholo_guti_store::{Error, StoreError};

use super::Lobby;
use crate::{changes::Change, lifecycle};

impl Lobby {
    /// Pairs the player with somebody who fits, or leaves them waiting.
    pub async fn seek(
        &self,
        player: PlayerId,
        wish: Wish,
    ) -> Result<Option<Arc<GameState>>, Error> {
        let delays_abandoners = self.delays_abandoners;
        let seek = self.changes.commit(async move |change| {
            let now = change.now.service;
            let entrant = lifecycle::entrant(change, player, Against::Person).await?;
            wish.check_for(&entrant.player)?;
            if delays_abandoners && let Some(abandoned) = change.tx.abandoned(player).await? {
                abandoned.check_seek(now)?;
            }
            // A client that only renews its seek learns of its game this way.
            if let Some(id) = entrant.against_person
                && let Some(game) = change.tx.game(id).await?.filter(|it| !it.has_moved(player))
            {
                return Ok(Some(Arc::new(game)));
            }
            entrant.check_free(Against::Person)?;
            lifecycle::check_not_stopping(change).await?;
            let stored = change.tx.seeks().await?;
            let seek = Seek::new(&entrant.player, wish, &stored, now);
            change.players_changed([player]);
            pair_or_wait(change, seek, entrant, &stored).await
        });
        seek.await
    }

    pub async fn withdraw_seek(&self, player: PlayerId) -> Result<(), Error> {
        self.changes.commit(async move |change| remove(change, player).await).await
    }

    /// Lifts a block. If both players are seeking, they may now meet.
    pub async fn unblock(&self, pair @ [player, _]: [PlayerId; 2]) -> Result<(), Error> {
        let unblock = self.changes.commit(async move |change| {
            change.tx.remove_stance(pair, Stance::Blocks).await?;
            let (stored, now) = (change.tx.seeks().await?, change.now.service);
            if let Some(&seek) = stored.iter().find(|it| it.player == player && it.is_alive(now))
                && let Some(entrant) = free_seeker(change, player).await?
            {
                pair_or_wait(change, seek, entrant, &stored).await?;
            }
            Ok(())
        });
        unblock.await
    }

    /// Lets go of the seek of a player whose last page on this node has closed.
    pub async fn leave(&self, player: PlayerId) -> Result<(), Error> {
        let grace = self.bus.time_to_hear_from_others();
        let lapse = self.changes.commit(async move |change| {
            let (stored, now) = (change.tx.seeks().await?, change.now.service);
            let Some(seek) = stored.iter().find(|it| it.player == player) else { return Ok(()) };
            change.players_changed([player]);
            match seek.left(now).upkeep(&stored, false, grace, now) {
                Some(Upkeep::Remove) => remove(change, player).await,
                _ => Ok(change.tx.save_seek(seek.left(now)).await?),
            }
        });
        lapse.await
    }

    pub async fn waiting(&self) -> Result<Waiting, StoreError> {
        Ok(Seekers::at(&self.seeks().await?, self.clock.now()).count_without(None))
    }

    /// Keeps up every seek, and publishes who waits.
    ///
    /// Publishing here and not on each change keeps a busy lobby from flooding every socket.
    pub async fn sweep(&self) -> Result<(), Error> {
        let (seeks, now) = (self.seeks().await?, self.clock.now());
        self.bus.publish_lobby(Seekers::at(&seeks, now));
        let grace = self.bus.time_to_hear_from_others();
        for seek in &seeks {
            let (player, is_online) = (seek.player, self.bus.online.contains(seek.player));
            if seek.upkeep(&seeks, is_online, grace, now).is_some() {
                let keep = async move |it: &mut Change| keep_up(it, player, is_online, grace).await;
                self.changes.commit(keep).await?;
            }
        }
        Ok(())
    }

    async fn seeks(&self) -> Result<Vec<Seek>, StoreError> {
        self.store.read(async |db| db.seeks().await).await
    }
}

/// Renews, resumes or removes a seek, if that is still due.
async fn keep_up(
    change: &mut Change<'_>,
    player: PlayerId,
    is_online: bool,
    grace: Duration,
) -> Result<(), Error> {
    let (stored, now) = (change.tx.seeks().await?, change.now.service);
    let Some(&seek) = stored.iter().find(|seek| seek.player == player) else { return Ok(()) };
    let kept = match seek.upkeep(&stored, is_online, grace, now) {
        None => return Ok(()),
        Some(Upkeep::Remove) => return remove(change, player).await,
        Some(Upkeep::Renew) => seek.renewed(now),
        Some(Upkeep::Resume) => seek,
    };
    change.players_changed((!seek.is_alive(now)).then_some(player));
    // Somebody may have come while it had lapsed or was waiting for an answer.
    if let Some(entrant) = free_seeker(change, player).await? {
        pair_or_wait(change, kept, entrant, &stored).await?;
    }
    Ok(())
}

/// Starts a game with the best match, or asks whichever of the two is busy, or else stores the
/// seek. No seek comes alive any other way, so no two that fit are left waiting.
async fn pair_or_wait(
    change: &mut Change<'_>,
    mut seek: Seek,
    entrant: Entrant,
    stored: &[Seek],
) -> Result<Option<Arc<GameState>>, Error> {
    let (now, asked_before) = (change.now.service, seek.question);
    let mut matches = seek.matches(stored, now).into_iter();
    if seek.is_alive(now) {
        seek.question = seek.open_question(stored, now);
    }
    while let Some((other, terms)) = matches.next() {
        if change.tx.is_blocked([seek.player, other.player]).await? {
            continue;
        }
        let Some(opponent) = free_seeker(change, other.player).await? else { continue };
        for passed in matches.filter_map(|(it, _)| it.passed_over_for(other, now)) {
            change.tx.save_seek(passed).await?;
        }
        if seek.is_ready_for(other) {
            let both = [(opponent, other), (entrant, seek)].map(|(entrant, seek)| {
                Contender::Person { entrant, leave_zen: seek.wish.leave_zen }
            });
            return lifecycle::start(change, terms, both, Sides::ByChance).await.map(Some);
        }
        change.tx.save_seek(other.asking(seek, terms, now)).await?;
        change.players_changed([other.player]);
        seek = seek.asking(other, terms, now);
        break;
    }
    change.players_changed((seek.question != asked_before).then_some(seek.player));
    change.tx.save_seek(seek).await?;
    Ok(None)
}

/// Reads a seek's owner. If they cannot play, their seek is removed, so that it blocks nobody.
async fn free_seeker(change: &mut Change<'_>, player: PlayerId) -> Result<Option<Entrant>, Error> {
    match lifecycle::entrant(change, player, Against::Person).await {
        Ok(entrant) if entrant.check_free(Against::Person).is_ok() => Ok(Some(entrant)),
        Err(Error::Store(error)) if !error.is_damage() => Err(error.into()),
        _ => remove(change, player).await.map(|()| None),
    }
}

async fn remove(change: &mut Change<'_>, player: PlayerId) -> Result<(), Error> {
    if change.tx.remove_seek(player).await? {
        change.players_changed([player]);
    }
    Ok(())
}
