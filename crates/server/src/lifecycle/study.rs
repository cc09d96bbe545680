//! The changes to a study that its owner, a class and the staff all make.

use sholo_guti_model::{
    ClassId, PlayerId, Refusal,
    study::{self, LONGEST_KEY, SHARING_PAUSE, Study},
};
use sholo_guti_store::{Error, Lock};

use super::class;
use crate::changes::Change;

/// Locks and reads a study that is not deleted.
pub async fn find(change: &mut Change<'_>, owner: PlayerId, key: &str) -> Result<Study, Error> {
    if !study::is_code(key, LONGEST_KEY) {
        return Err(Refusal::NoSuchStudy.into());
    }
    change.tx.lock([Lock::player(owner)]).await?;
    let found = change.tx.study(owner, key).await?;
    Ok(found.filter(|study| !study.is_deleted()).ok_or(Refusal::NoSuchStudy)?)
}

/// Refuses unless its owner may show it to others, by a link or as work.
pub async fn check_may_show(change: &mut Change<'_>, study: &Study) -> Result<(), Error> {
    change.tx.lock([Lock::player(study.owner)]).await?;
    study.check_may_show(&change.caller(study.owner).await?)?;
    if is_paused(change, study.owner).await? { Err(Refusal::StudyRemoved.into()) } else { Ok(()) }
}

async fn is_paused(change: &mut Change<'_>, owner: PlayerId) -> Result<bool, Error> {
    Ok(change.tx.had_removal_after(owner, change.now.service - SHARING_PAUSE).await?)
}

/// Stores a study. It is shown to nobody if it is deleted, holds what the staff have removed, or
/// changes while its owner's sharing is paused.
pub async fn save(change: &mut Change<'_>, mut study: Study) -> Result<Study, Error> {
    study.is_removed = study.is_removed || change.tx.was_removed(&study).await?;
    if study.is_removed || study.is_deleted() || is_paused(change, study.owner).await? {
        study.link = None;
        withdraw_work(change, study.owner, |_, key| key == study.key).await?;
    }
    change.tx.save_study(&study).await?;
    Ok(study)
}

/// Removes a study for the staff, with any copy that its owner has of the text that was reported.
pub async fn remove(change: &mut Change<'_>, owner: PlayerId, key: &str) -> Result<(), Error> {
    change.tx.mark_removed(owner, key, change.now.service).await?;
    for study in change.tx.studies(owner).await? {
        if change.tx.was_removed(&study).await? {
            save(change, study).await?;
        }
    }
    Ok(())
}

/// Takes some of an author's studies off the lists of work, by their class and key.
pub async fn withdraw_work(
    change: &mut Change<'_>,
    author: PlayerId,
    is_meant: impl Fn(ClassId, &str) -> bool,
) -> Result<(), Error> {
    for (id, number, key) in change.tx.work_by(author).await? {
        if is_meant(id, &key) {
            class::show_anew(change, id).await?;
            change.tx.remove_work(id, number).await?;
        }
    }
    Ok(())
}
