//! A class's list of pupils: making it, their cards, and their leaving.

use sholo_guti_model::{
    CardCode, ClassId, PlayerId, Refusal,
    class::{self as model, Class, Heading},
    name,
    player::Player,
    tournament::Status,
};
use sholo_guti_store::{Card, Error, Lock};

use super::Classes;
use crate::{changes::Change, lifecycle::tournament, long_jobs, standing};

/// Pupils with their new cards' codes, which are never seen again.
pub struct Cards {
    pub class: Heading,
    pub pupils: Vec<(Player, CardCode)>,
}

impl Classes {
    pub async fn create(
        &self,
        by: PlayerId,
        name: &str,
        pupils: &[String],
    ) -> Result<Cards, Error> {
        let (name, names) = (model::check_name(name)?, model::check_list(pupils)?);
        let create = self.changes.commit([Lock::player(by)], async move |change| {
            let teacher = standing::find(change, by).await?;
            model::check_may_teach(&teacher, change.tx.classes_taught_by(by).await?.len())?;
            let class = Class::new(name, teacher, &mut change.chance);
            change.tx.insert_class(&class).await?;
            enrol(change, class, &names).await
        });
        create.await
    }

    pub async fn add_pupils(
        &self,
        id: ClassId,
        by: PlayerId,
        typed: &[String],
    ) -> Result<Cards, Error> {
        let names = model::check_list(typed)?;
        self.edit(id, by, async move |change, class| enrol(change, class, &names).await).await
    }

    /// Gives pupils new cards. The old ones, and their sign-ins, end.
    pub async fn replace_cards(
        &self,
        id: ClassId,
        by: PlayerId,
        ids: Vec<PlayerId>,
    ) -> Result<Cards, Error> {
        let replace = self.edit(id, by, async move |change, Class { heading, mut pupils, .. }| {
            pupils.retain(|pupil| ids.contains(&pupil.id));
            if !ids.iter().all(|&id| pupils.iter().any(|pupil| pupil.id == id)) {
                return Err(Refusal::NoSuchPupil.into());
            }
            change.tx.lock(pupils.iter().map(|pupil| Lock::player(pupil.id))).await?;
            let new = Cards::draw(heading, pupils);
            let card =
                |(pupil, code): &(Player, CardCode)| Card { pupil: pupil.id, hash: code.hash() };
            change.tx.replace_cards(&Vec::from_iter(new.pupils.iter().map(card))).await?;
            Ok(new)
        });
        replace.await
    }

    pub async fn rename_pupil(
        &self,
        id: ClassId,
        [by, pupil]: [PlayerId; 2],
        typed: String,
    ) -> Result<(), Error> {
        let name = name::listed(&[typed])?.remove(0);
        let rename = self.edit(id, by, async move |change, class| {
            class.check_renaming(pupil, &name)?;
            let pupil = standing::find(change, pupil).await?;
            standing::save_and_show(change, &Player { name, ..pupil }).await
        });
        rename.await
    }

    /// Lets a pupil leave the class. Their card works until they sign up, or stay away for a year.
    pub async fn release(&self, id: ClassId, [by, pupil]: [PlayerId; 2]) -> Result<(), Error> {
        let release = self.edit(id, by, async move |change, class| {
            class.check_pupil(pupil)?;
            // The card becomes their only way in, and an unused one may never have been printed.
            if !change.tx.has_used_card(pupil).await? {
                return Err(Refusal::CardUnused.into());
            }
            let last_seen = Some(change.now.service);
            let released =
                Player { class: None, last_seen, ..standing::find(change, pupil).await? };
            tournament::leave_all(change, pupil, Status::Withdrawn).await?;
            standing::end_offers(change, pupil).await?;
            standing::save_and_show(change, &released).await
        });
        release.await
    }

    /// Deletes a pupil, with all that is theirs.
    pub async fn delete_pupil(&self, id: ClassId, [by, pupil]: [PlayerId; 2]) -> Result<(), Error> {
        let delete = self.edit(id, by, async move |change, class| {
            class.check_pupil(pupil)?;
            standing::delete(change, pupil).await
        });
        delete.await?;
        long_jobs::finish(&self.store, &self.changes, pupil).await
    }
}

async fn enrol(change: &mut Change<'_>, class: Class, names: &[String]) -> Result<Cards, Error> {
    let pupils = class.new_pupils(names, &mut change.chance, change.now.wall)?;
    let new = Cards::draw(class.heading, pupils.clone());
    let hashes = new.pupils.iter().map(|(_, code)| code.hash()).collect();
    change.tx.insert_pupils(new.class.id, &pupils, hashes).await?;
    Ok(new)
}

impl Cards {
    fn draw(class: Heading, pupils: Vec<Player>) -> Cards {
        Cards {
            class,
            pupils: pupils.into_iter().map(|pupil| (pupil, CardCode::random())).collect(),
        }
    }
}
