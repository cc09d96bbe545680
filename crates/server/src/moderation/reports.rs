//! Takes players' reports.

use std::collections::HashSet;

use sholo_guti_model::{
    GameId, PlayerId, Refusal,
    game::Seat,
    moderation::{MOST_OPEN_REPORTS, Reason, Report, Subject},
    player::Role,
    study::{self, Study},
};
use sholo_guti_store::{Error, Lock, ReportedStudy};

use super::{Moderation, actions::subject_lock};
use crate::{changes::Change, lifecycle::tournament, standing};

impl Moderation {
    /// Files a report, in the place of the player's earlier one with the same subject and reason.
    pub async fn report(
        &self,
        reporter: PlayerId,
        subject: Subject,
        reason: Reason,
        game: Option<GameId>,
    ) -> Result<(), Error> {
        let file = self.changes.commit(
            [Lock::player(reporter), subject_lock(subject)],
            async move |change| {
                let player = standing::find(change, reporter).await?;
                player.check_public()?;
                let is_concerned = concerns(change, reporter, subject, game).await?;
                // Anybody can make guests without end, so a guest must have been there.
                if player.role == Role::Guest && !is_concerned {
                    return Err(Refusal::GuestsReport.into());
                }
                let open = open_reports(change, reporter, subject).await?;
                let earlier = open.iter().find(|report| {
                    (report.subject, report.reason) == (subject, reason) && report.study.is_none()
                });
                let game = game.or(earlier.and_then(|report| report.game));
                let report = Report::new(subject, reason, change.now);
                Ok(change
                    .tx
                    .save_report(Report { reporter: Some(reporter), game, ..report })
                    .await?)
            },
        );
        file.await
    }

    /// Reports a study's author, and keeps its text as the reporter saw it. A guest may do so too,
    /// since they were given its link.
    pub async fn report_study(&self, reporter: PlayerId, study: Study) -> Result<(), Error> {
        let locks = [reporter, study.owner].map(Lock::player);
        let file = self.changes.commit(locks, async move |change| {
            let subject = Subject::Player(study.owner);
            standing::find(change, reporter).await?.check_public()?;
            standing::find(change, study.owner).await?;
            concerns(change, reporter, subject, None).await?;
            open_reports(change, reporter, subject).await?;
            let report = Report::new(subject, Reason::Pestering, change.now);
            let study = Some(change.tx.keep_reported_study(study, report.expiry).await?);
            Ok(change.tx.save_report(Report { reporter: Some(reporter), study, ..report }).await?)
        });
        file.await
    }

    /// The copy of a reported study. None of the staff learns that their own was reported.
    pub async fn reported_study(
        &self,
        reader: PlayerId,
        id: String,
    ) -> Result<ReportedStudy, Error> {
        if !study::is_id(&id) {
            return Err(Refusal::NoSuchStudy.into());
        }
        let copy = self.store.read(async move |db| db.reported_study(&id).await).await?;
        Ok(copy.filter(|copy| copy.player_id != reader).ok_or(Refusal::NoSuchStudy)?)
    }

    /// The deleted player of a game, whom its page shows with no name.
    pub async fn deleted_player_of(&self, id: GameId) -> Result<PlayerId, Error> {
        let game = self.store.read(async move |db| db.game(id).await).await?;
        let seats = game.ok_or(Refusal::NoSuchGame)?.seats;
        let deleted = seats.iter().find(|seat| seat.role == Some(Role::Deleted));
        Ok(deleted.and_then(Seat::player).ok_or(Refusal::UnrelatedGame)?)
    }
}

/// The reporter's open reports, unless they have no room for one about this subject.
async fn open_reports(
    change: &mut Change<'_>,
    reporter: PlayerId,
    subject: Subject,
) -> Result<Vec<Report>, Error> {
    let open = change.tx.reports_by(reporter, reporter).await?;
    let open = Vec::from_iter(open.into_iter().map(|open| open.report));
    let others: HashSet<Subject> =
        open.iter().map(|report| report.subject).filter(|&of| of != subject).collect();
    if others.len() < MOST_OPEN_REPORTS { Ok(open) } else { Err(Refusal::TooManyReports.into()) }
}

/// Whether the reporter played in the game or the tournament. It refuses a game that is not the subject's.
async fn concerns(
    change: &mut Change<'_>,
    reporter: PlayerId,
    subject: Subject,
    game: Option<GameId>,
) -> Result<bool, Error> {
    match (subject, game) {
        (Subject::Player(player), _) if player == reporter => Err(Refusal::Yourself.into()),
        (Subject::Player(_), None) => Ok(false),
        (Subject::Player(player), Some(id)) => {
            let game = change.tx.game(id).await?.ok_or(Refusal::NoSuchGame)?;
            let has = |wanted| game.people().any(|(_, player)| player == wanted);
            if has(player) { Ok(has(reporter)) } else { Err(Refusal::UnrelatedGame.into()) }
        }
        (Subject::Tournament(id), game) => {
            let found = tournament::find(change, id).await?;
            if let Some(game) = game
                && change.tx.tournament_of_game(game).await? != Some(id)
            {
                return Err(Refusal::UnrelatedGame.into());
            }
            Ok(found.number_of(reporter).is_some())
        }
    }
}
