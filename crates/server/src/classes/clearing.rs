//! Clears a deleted class away, a tournament or a pupil to each change, so that no move waits for it.
//!
//! Whoever deletes the class does that and then answers. If they are killed first, upkeep does the rest.

use sholo_guti_model::{ClassId, PlayerId};
use sholo_guti_store::{Error, Lock, Store};

use crate::{
    changes::{Change, Changes},
    long_jobs, standing,
};

/// What one step has cleared.
enum Cleared {
    Tournament,
    Pupil(PlayerId),
    All,
}

pub async fn clear_closed(store: &Store, changes: &Changes) -> Result<(), Error> {
    for id in store.read(async |db| db.closed_classes().await).await? {
        clear(store, changes, id).await?;
    }
    Ok(())
}

pub(super) async fn clear(store: &Store, changes: &Changes, id: ClassId) -> Result<(), Error> {
    loop {
        match changes.commit([Lock::class(id)], async move |change| step(change, id).await).await? {
            Cleared::Tournament => {}
            Cleared::Pupil(pupil) => long_jobs::finish(store, changes, pupil).await?,
            Cleared::All => return Ok(()),
        }
    }
}

async fn step(change: &mut Change<'_>, id: ClassId) -> Result<Cleared, Error> {
    if let Some(tournament) = change.tx.tournaments_of_class(id).await?.pop() {
        change.tx.lock([Lock::tournament(tournament)]).await?;
        change.tx.remove_tournament(tournament).await?;
        return Ok(Cleared::Tournament);
    }
    match change.tx.pupils(id).await?.pop() {
        Some(pupil) => standing::delete(change, pupil.id).await.map(|()| Cleared::Pupil(pupil.id)),
        None => Ok(change.tx.remove_class(id).await.map(|()| Cleared::All)?),
    }
}
