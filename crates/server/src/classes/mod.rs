//! Classes: what their teachers do, and what their pupils are told.

mod clearing;
mod pupils;

use std::sync::Arc;

use sholo_guti_model::{
    ClassId, PlayerId, Refusal,
    class::{self as model, Class, SHOWN_PARTS, Task, WorkKind},
    people::Stance,
    tournament::Summary,
};
use sholo_guti_store::{ClassSummary, Error, Lock, PupilReport, Store, TournamentList};

pub use self::{clearing::clear_closed, pupils::Cards};
use crate::{
    changes::{Change, Changes},
    lifecycle::{class, study},
    standing,
};

const TOURNAMENTS_LISTED: usize = 50;

pub struct Classes {
    pub store: Store,
    pub changes: Arc<Changes>,
}

impl Classes {
    pub async fn taught_by(&self, teacher: PlayerId) -> Result<Vec<ClassSummary>, Error> {
        Ok(self.store.read(async move |db| db.classes_taught_by(teacher).await).await?)
    }

    /// A class with its latest tournaments. Whoever calls this decides who may see it.
    pub async fn class(&self, id: ClassId) -> Result<(Class, Vec<Summary>), Error> {
        let read = self.store.read(async move |db| {
            let tournaments =
                db.tournaments(TournamentList::OfClass(id), TOURNAMENTS_LISTED).await?;
            Ok(db.class(id).await?.map(|class| (class, tournaments)))
        });
        Ok(read.await?.ok_or(Refusal::NoSuchClass)?)
    }

    /// What a teacher may know of each pupil. A class's progress may come to megabytes.
    pub async fn reports(&self, id: ClassId) -> Result<Vec<PupilReport>, Error> {
        let read = self.store.read_aside(async move |db| {
            let mut reports = db.pupil_reports(id).await?;
            for report in &mut reports {
                report.progress.retain(|name, _| SHOWN_PARTS.contains(&name.as_str()));
            }
            Ok(reports)
        });
        Ok(read.await?)
    }

    pub async fn rename(&self, id: ClassId, by: PlayerId, typed: &str) -> Result<(), Error> {
        let name = model::check_name(typed)?;
        self.edit(id, by, async move |change, _| Ok(change.tx.rename_class(id, name).await?)).await
    }

    /// Sets work. Setting it again changes nothing. A study comes by its key, as the subject.
    pub async fn set_work(&self, id: ClassId, by: PlayerId, task: Task) -> Result<(), Error> {
        self.edit(id, by, async move |change, class| {
            let task = if task.kind == WorkKind::Study {
                let study = study::find(change, by, &task.subject).await?;
                study::check_may_show(change, &study).await?;
                Task::of_study(study)
            } else {
                task
            };
            match class.new_work(task, change.now.wall)? {
                Some(work) => Ok(change.tx.add_work(id, work).await?),
                None => Ok(()),
            }
        })
        .await
    }

    pub async fn remove_work(&self, id: ClassId, by: PlayerId, number: i64) -> Result<(), Error> {
        self.edit(id, by, async move |change, _| Ok(change.tx.remove_work(id, number).await?)).await
    }

    /// Adds a teacher. Following whoever adds them is their consent, and a block ends it.
    pub async fn add_teacher(&self, id: ClassId, [by, new]: [PlayerId; 2]) -> Result<(), Error> {
        let add = self.edit(id, by, async move |change, class| {
            if class.is_taught_by(new) {
                return Ok(());
            }
            class.check_room_for_teacher()?;
            let player = standing::find(change, new).await?;
            player.check_account().map_err(|_| Refusal::NotAnAccount)?;
            model::check_may_teach(&player, change.tx.classes_taught_by(new).await?.len())?;
            let contact = change.tx.contact(Some(by), new).await?;
            if contact.and_then(|contact| contact.theirs) != Some(Stance::Follows) {
                return Err(Refusal::NotFollowed.into());
            }
            class::renew_tournaments(change, id).await?;
            Ok(change.tx.add_teacher(id, new).await?)
        });
        add.await
    }

    pub async fn remove_teacher(&self, id: ClassId, [by, old]: [PlayerId; 2]) -> Result<(), Error> {
        self.edit(id, by, async move |change, class| class::dismiss(change, &class, old).await)
            .await
    }

    /// Deletes a class with its pupils and tournaments.
    pub async fn delete(&self, id: ClassId, by: PlayerId) -> Result<(), Error> {
        self.edit(id, by, async move |change, _| Ok(change.tx.close_class(id).await?)).await?;
        clearing::clear(&self.store, &self.changes, id).await
    }

    /// Commits a change that only the class's teachers may make, and tells its pupils.
    async fn edit<T, F>(&self, id: ClassId, by: PlayerId, work: F) -> Result<T, Error>
    where
        T: Send + 'static,
        F: AsyncFnOnce(&mut Change, Class) -> Result<T, Error> + Clone + Send + 'static,
    {
        let edit = self.changes.commit([Lock::class(id)], async move |change| {
            let class = class::taught_by(change, id, by).await?;
            class::show_anew(change, id).await?;
            work(change, class).await
        });
        edit.await
    }
}
