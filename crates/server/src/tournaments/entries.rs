//! The names that an organiser enters for a tournament on real boards.

use sholo_guti_model::{
    PlayerId, Refusal, TournamentId,
    name::{self, Named},
};
use sholo_guti_store::{Error, Lock};

use super::Tournaments;
use crate::lifecycle::{class, tournament};

impl Tournaments {
    /// Enters all of these names, or none.
    pub async fn enter(
        &self,
        id: TournamentId,
        by: PlayerId,
        typed: &[String],
    ) -> Result<(), Error> {
        let names = self.check_names(id, by, typed).await?;
        let enter = self.changes.commit([Lock::tournament(id)], async move |change| {
            let before = tournament::find(change, id).await?;
            before.check_organiser(by)?;
            let pupils = match before.settings.class {
                Some(id) => class::find(change, id).await?.pupils,
                None => Vec::new(),
            };
            let mut after = before.clone();
            after.enter(&names, &pupils)?;
            tournament::save(change, after, Some(&before)).await
        });
        self.remember(enter.await?).await;
        Ok(())
    }

    pub async fn rename(
        &self,
        id: TournamentId,
        by: PlayerId,
        (number, typed): (usize, String),
    ) -> Result<(), Error> {
        let name = self.check_names(id, by, &[typed]).await?.remove(0);
        self.organise(id, by, move |tournament, _| tournament.rename(number, name)).await
    }

    /// Tidies names, and screens those that anybody with the link will see. A long list takes too
    /// long for that to be done within a change.
    async fn check_names(
        &self,
        id: TournamentId,
        by: PlayerId,
        typed: &[String],
    ) -> Result<Vec<String>, Error> {
        let it = &self.snapshot(id).await?.tournament;
        it.check_organiser(by)?;
        let most = it.settings.system.most_players();
        if typed.len() > most {
            return Err(Refusal::TournamentFull(most).into());
        }
        let names = name::listed(typed)?;
        if it.settings.class.is_some() {
            return Ok(names);
        }
        let added = self.store.read(async |db| db.added_words().await).await?;
        let screen = self.pairers.run(move |()| {
            for (number, name) in (1..).zip(&names) {
                let refuse = |fault| Refusal::ScreenedName(number, fault);
                name::screen(name, Named::Player, &added).map_err(refuse)?;
            }
            Ok(names)
        });
        screen.await?
    }
}
