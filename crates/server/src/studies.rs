//! Keeping a player's studies, and showing them to those who have a link or are set them as work.

use std::sync::Arc;

use sholo_guti_model::{
    PlayerId, Refusal,
    circle::Reader,
    limits::{Address, LimitedAction},
    player::{Player, Role},
    study::{self, Edit, LONGEST_KEY, Study},
};
use sholo_guti_store::{Error, Lock, Store, StudySummary};

use crate::{
    changes::Changes,
    lifecycle::study::{check_may_show, find, save},
    limits::Limits,
    standing,
};

pub struct Studies {
    pub store: Store,
    pub changes: Arc<Changes>,
    pub limits: Arc<Limits>,
}

/// Somebody else's study.
pub struct Shown {
    pub study: Study,
    pub author: Player,
    pub is_work: bool,
}

impl Studies {
    pub async fn list(&self, owner: PlayerId) -> Result<Vec<StudySummary>, Error> {
        Ok(self.store.read(async move |db| db.study_summaries(owner).await).await?)
    }

    pub async fn own(&self, owner: PlayerId, key: String) -> Result<Study, Error> {
        if !study::is_code(&key, LONGEST_KEY) {
            return Err(Refusal::NoSuchStudy.into());
        }
        let found = self.store.read(async move |db| db.study(owner, &key).await).await?;
        Ok(found.filter(|study| !study.is_deleted()).ok_or(Refusal::NoSuchStudy)?)
    }

    /// Saves a version, and returns the study as it is then. The address is charged only for growth.
    pub async fn save(
        &self,
        (address, owner): (Address, PlayerId),
        edit: Edit,
    ) -> Result<Study, Error> {
        let key = edit.key.clone();
        let before = self.store.read(async move |db| db.study(owner, &key).await).await?;
        let growth = edit.growth_from(before.as_ref());
        let action = LimitedAction::StudyByte(address);
        self.limits.allow_many(action, growth)?;
        let change = self.changes.commit([Lock::player(owner)], async move |change| {
            standing::find(change, owner).await?.check_present()?;
            match change.tx.study(owner, &edit.key).await? {
                Some(stored) if edit.is_repeat_of(&stored) => Ok(stored),
                stored => {
                    let usage = change.tx.study_usage(owner).await?;
                    let study = edit.apply(owner, stored, usage, change.now.wall)?;
                    save(change, study).await
                }
            }
        });
        change.await.inspect_err(|_| self.limits.give_back(action, growth))
    }

    /// Deletes a study, unless `seen` is given and lacks its present version.
    pub async fn delete(
        &self,
        owner: PlayerId,
        key: String,
        seen: Option<Vec<String>>,
    ) -> Result<(), Error> {
        let delete = self.changes.commit([Lock::player(owner)], async move |change| {
            let study = match find(change, owner, &key).await {
                Err(Error::Refused(Refusal::NoSuchStudy)) => return Ok(()),
                found => found?,
            };
            seen.map_or(Ok(()), |seen| study.check_seen(&seen))?;
            let deleted = study.deleted(change.now.wall);
            save(change, deleted).await?;
            Ok(change.tx.forget_old_deletions(owner).await?)
        });
        delete.await
    }

    /// Gives a study a link, or ends its link. One that has ended never works again.
    pub async fn share(&self, owner: PlayerId, key: String, is_on: bool) -> Result<Study, Error> {
        let share = self.changes.commit([Lock::player(owner)], async move |change| {
            let study = find(change, owner, &key).await?;
            if is_on {
                check_may_show(change, &study).await?;
            }
            let link = is_on.then(|| study.link.clone().unwrap_or_else(study::new_id));
            save(change, Study { link, ..study }).await
        });
        share.await
    }

    /// The study behind a link or a piece of work. A pupil is shown no stranger's writing.
    pub async fn shown(
        &self,
        id: String,
        reader: Reader,
        role: Option<Role>,
    ) -> Result<Shown, Error> {
        if !study::is_id(&id) {
            return Err(Refusal::NoSuchStudy.into());
        }
        let read = self.store.read(async move |db| {
            let (study, is_work) = match db.study_by_link(&id).await? {
                Some(study) => (study, false),
                None => match db.study_by_work(&id).await? {
                    Some((study, class)) if reader.classes.contains(&class) => (study, true),
                    _ => return Ok(Err(Refusal::NoSuchStudy)),
                },
            };
            let author =
                db.player(study.owner).await?.filter(|author| author.check_present().is_ok());
            let Some(author) = author else { return Ok(Err(Refusal::NoSuchStudy)) };
            if role == Some(Role::Pupil) {
                let taught = db.classes_taught_by(author.id).await?;
                if !taught.iter().any(|class| reader.classes.contains(&class.id)) {
                    return Ok(Err(Refusal::Pupil));
                }
            }
            Ok(Ok(Shown { study, author, is_work }))
        });
        Ok(read.await??)
    }
}
