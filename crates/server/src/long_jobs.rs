//! Voiding and erasing, which walk a player's whole history.
//!
//! Each slice is a change of its own, and stores how far it came. Whoever asked for the job does the
//! slices and then answers. If they are killed first, the sweep does the rest.

use std::sync::Arc;

use sholo_guti_model::{
    Event, PlayerId,
    long_job::{Kind, LongJob},
};
use sholo_guti_store::{Error, Lock, Slice, Store, Voided};

use crate::{
    changes::{Change, Changes},
    lifecycle::tournament,
};

/// Does a job's next slice, and stores the job if that is not its last.
pub async fn advance(change: &mut Change<'_>, job: LongJob) -> Result<(), Error> {
    change.tx.lock([Lock::player(job.player)]).await?;
    let slice = change.tx.next_slice(&job).await?;
    let has_more = match job.kind {
        Kind::Voiding => {
            void(change, &job, &slice).await?;
            slice.is_last && tournament::disqualify_from_one(change, job.player).await?
        }
        Kind::Erasing | Kind::ErasingPupil => {
            if job.kind == Kind::ErasingPupil {
                // Otherwise two who are deleted at once could each leave the game to the other.
                change.tx.lock(slice.players.iter().copied().map(Lock::player)).await?;
                change.tx.erase_games_of_nobody(&slice).await?;
            }
            change.tx.erase_games_against_zen(&slice).await?;
            let has_own_games = change.tx.remove_own_games_beyond(job.player, 0).await?;
            change.tx.erase_some_relations(job.player).await? || has_own_games
        }
    };
    if has_more || !slice.is_last {
        return Ok(change.tx.save_job(slice.job_after).await?);
    }
    change.tx.remove_job(&job).await?;
    if job.kind != Kind::Voiding {
        change.tx.remove_player_if_cleared(job.player).await?;
    }
    Ok(())
}

/// Does a slice of one of the player's jobs. Returns false if there was none.
pub async fn advance_any(change: &mut Change<'_>, player: PlayerId) -> Result<bool, Error> {
    let Some(job) = change.tx.job_of(player).await? else { return Ok(false) };
    advance(change, job).await.map(|()| true)
}

/// Makes some rated games count for nothing, on both sides.
async fn void(change: &mut Change<'_>, job: &LongJob, slice: &Slice) -> Result<(), Error> {
    change.tx.lock(slice.players.iter().copied().map(Lock::player).chain([Lock::PAIRS])).await?;
    let Voided { games, mut players } = change.tx.void_games(slice).await?;
    if games == 0 {
        return Ok(());
    }
    if let Some(number) = job.log_number {
        change.tx.add_to_voided_count(number, games).await?;
    }
    players.push(job.player);
    // A game's end is shown as the rating in its seat, and the change to that.
    let live = change.tx.renew_live_ratings(&players).await?;
    for game in change.tx.games(&live).await? {
        change.emit(Event::GameChanged(Arc::new(game)));
    }
    change.players_changed(players);
    Ok(())
}

/// Returns once the player has no job left.
pub async fn finish(store: &Store, changes: &Changes, player: PlayerId) -> Result<(), Error> {
    if store.read(async move |db| db.job_of(player).await).await?.is_some() {
        let slice = async move |change: &mut Change| advance_any(change, player).await;
        while changes.commit([Lock::player(player)], slice).await? {}
    }
    Ok(())
}

/// Finishes every job. Whoever began one may still be at it, and the two then take turns.
pub async fn finish_all(store: &Store, changes: &Changes) -> Result<(), Error> {
    for player in store.read(async |db| db.players_with_jobs().await).await? {
        finish(store, changes, player).await?;
    }
    Ok(())
}
