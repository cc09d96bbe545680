//! The changes to a class that come of its tournaments and of its teachers' standing.

use sholo_guti_model::{ClassId, PlayerId, Refusal, class::Class};
use sholo_guti_store::{Error, Lock};

use super::study;
use crate::changes::Change;

/// Locks and reads a class.
pub async fn find(change: &mut Change<'_>, id: ClassId) -> Result<Class, Error> {
    change.tx.lock([Lock::class(id)]).await?;
    Ok(change.tx.class(id).await?.ok_or(Refusal::NoSuchClass)?)
}

/// The same for one of its teachers. To anybody else it does not exist.
pub async fn taught_by(
    change: &mut Change<'_>,
    id: ClassId,
    teacher: PlayerId,
) -> Result<Class, Error> {
    let class = find(change, id).await?;
    if class.is_taught_by(teacher) { Ok(class) } else { Err(Refusal::NoSuchClass.into()) }
}

/// Tells a class's pupils that it has changed.
pub async fn show_anew(change: &mut Change<'_>, id: ClassId) -> Result<(), Error> {
    change.tx.lock([Lock::class(id)]).await?;
    let pupils = change.tx.renew_class(id).await?;
    change.players_changed(pupils);
    Ok(())
}

/// Gives a class's tournaments a new version, since its teachers organise them.
pub async fn renew_tournaments(change: &mut Change<'_>, id: ClassId) -> Result<(), Error> {
    let ids = change.tx.tournaments_of_class(id).await?;
    change.tx.lock(ids.iter().copied().map(Lock::tournament)).await?;
    Ok(change.tx.renew_tournaments(&ids, change.now.wall).await?)
}

/// Takes a teacher out of a class that has another.
pub async fn dismiss(
    change: &mut Change<'_>,
    class: &Class,
    teacher: PlayerId,
) -> Result<(), Error> {
    let heir = class.other_teacher(teacher)?;
    renew_tournaments(change, class.id()).await?;
    // They could otherwise go on writing to its pupils.
    study::withdraw_work(change, teacher, |id, _| id == class.id()).await?;
    change.tx.hand_on_tournaments(class.id(), [teacher, heir]).await?;
    Ok(change.tx.remove_teacher(class.id(), teacher).await?)
}

/// Gives a banned teacher's tournaments to another, in each class that has one.
pub async fn hand_on_tournaments(change: &mut Change<'_>, teacher: PlayerId) -> Result<(), Error> {
    for taught in change.tx.classes_taught_by(teacher).await? {
        if let Ok(heir) = find(change, taught.id).await?.other_teacher(teacher) {
            renew_tournaments(change, taught.id).await?;
            change.tx.hand_on_tournaments(taught.id, [teacher, heir]).await?;
        }
    }
    Ok(())
}

/// Takes a teacher out of all their classes. One that has no other is deleted if `may_delete`.
pub async fn leave_all(
    change: &mut Change<'_>,
    teacher: PlayerId,
    may_delete: bool,
) -> Result<(), Error> {
    for taught in change.tx.classes_taught_by(teacher).await? {
        let class = find(change, taught.id).await?;
        if may_delete && class.other_teacher(teacher).is_err() {
            change.tx.close_class(class.id()).await?;
        } else {
            dismiss(change, &class, teacher).await?;
            show_anew(change, class.id()).await?;
        }
    }
    Ok(())
}
