//! What an organiser does, apart from starting rounds.

use sholo_guti_model::{
    PlayerId, Refusal, TournamentId,
    moderation::Subject,
    time::Moment,
    tournament::{MOST_UNFINISHED, Organiser, Settings, Tournament},
};
use sholo_guti_store::{Error, Lock};

use super::{Tournaments, draw_id_and_code};
use crate::{
    lifecycle::{class, tournament},
    names,
};

impl Tournaments {
    pub async fn create(
        &self,
        organiser: PlayerId,
        settings: Settings,
    ) -> Result<TournamentId, Error> {
        settings.check()?;
        let create = self.changes.commit([Lock::player(organiser)], async move |change| {
            let player = change.caller(organiser).await?;
            player.check_account()?;
            if change.tx.unfinished_tournaments_by(organiser).await?.len() >= MOST_UNFINISHED {
                return Err(Refusal::TooManyTournaments("organise").into());
            }
            let (id, code) = draw_id_and_code(change).await?;
            let name = settings.name.clone();
            let new = Tournament::new(id, settings, code, change.now.wall);
            let organiser = Organiser { id: organiser, name: player.name, is_bot: player.is_bot };
            let mut new = Tournament { organiser: Some(organiser), ..new };
            let Some(class) = new.settings.class else {
                tournament::save(change, new, None).await?;
                return names::screen(change, Subject::Tournament(id), &name).await.map(|()| id);
            };
            let pupils = class::taught_by(change, class, player.id).await?.pupils;
            // Online they join by themselves, since whoever has no phone would only forfeit.
            if !new.has_games() {
                new.enter(&Vec::from_iter(pupils.iter().map(|pupil| pupil.name.clone())), &pupils)?;
            }
            tournament::save(change, new, None).await.map(|_| id)
        });
        create.await
    }

    /// Commits a change that only the organiser may make.
    pub async fn organise<F>(&self, id: TournamentId, by: PlayerId, decide: F) -> Result<(), Error>
    where
        F: FnOnce(&mut Tournament, Moment) -> Result<(), Refusal> + Clone + Send + 'static,
    {
        self.edit(id, move |tournament, now| {
            tournament.check_organiser(by).and_then(|()| decide(tournament, now))
        })
        .await
    }

    /// Commits a change that touches nothing but the tournament.
    pub(super) async fn edit<F>(&self, id: TournamentId, decide: F) -> Result<(), Error>
    where
        F: FnOnce(&mut Tournament, Moment) -> Result<(), Refusal> + Clone + Send + 'static,
    {
        let edit = self.changes.commit([Lock::tournament(id)], async move |change| {
            tournament::edit(change, id, decide).await
        });
        self.remember(edit.await?.1).await;
        Ok(())
    }

    /// Removes a tournament with its standings and the names typed for it. Its games stay.
    pub async fn delete(&self, id: TournamentId, by: PlayerId) -> Result<(), Error> {
        let delete =
            self.changes.commit([Lock::tournament(id), Lock::player(by)], async move |change| {
                let found = tournament::find(change, id).await?;
                found.check_organiser(by)?;
                change.tx.pass_reports_to_organiser(id, by).await?;
                tournament::remove(change, &found).await
            });
        delete.await
    }
}
