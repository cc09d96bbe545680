//! Takes players' reports.

use sholo_guti_model::{
    GameId, PlayerId, Refusal,
    moderation::{MOST_OPEN_REPORTS, Reason, Report, Subject},
    player::Role,
};
use sholo_guti_store::{Error, OpenReport, StoreError};

use super::Moderation;
use crate::{accounts::standing, changes::Change, lifecycle::tournament};

impl Moderation {
    /// Files a report, in the place of the player's earlier one about the same subject.
    pub async fn report(
        &self,
        reporter: PlayerId,
        subject: Subject,
        reason: Reason,
        game: Option<GameId>,
    ) -> Result<(), Error> {
        let file = self.changes.commit(async move |change| {
            let player = standing::find(change, reporter).await?;
            player.check_present()?;
            let is_concerned = concerns(change, reporter, subject, game).await?;
            // Anybody can make guests without end, so a guest must have been there.
            if player.role == Role::Guest && !is_concerned {
                return Err(Refusal::GuestsReport.into());
            }
            let open = change.tx.reports_by(reporter).await?;
            if open.iter().filter(|it| it.report.subject != subject).count() >= MOST_OPEN_REPORTS {
                return Err(Refusal::TooManyReports.into());
            }
            let (reporter, made_at) = (Some(reporter), change.now.wall);
            Ok(change
                .tx
                .save_report(Report { subject, reporter, reason, game, alias: None, made_at })
                .await?)
        });
        file.await
    }

    pub async fn reports_by(&self, player: PlayerId) -> Result<Vec<OpenReport>, StoreError> {
        self.store.read(async move |db| db.reports_by(player).await).await
    }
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
