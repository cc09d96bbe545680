//! Screens a new name, as part of the change that stores it.

use sholo_guti_model::{
    Refusal,
    moderation::{Report, Subject},
    name::{self, Named, Screening},
};
use sholo_guti_store::Error;

use crate::changes::Change;

/// Refuses the name of a player or a tournament that is stored, or has a moderator look at it.
pub async fn screen(change: &mut Change<'_>, subject: Subject, name: &str) -> Result<(), Error> {
    let named = match subject {
        Subject::Player(_) => Named::Player,
        Subject::Tournament(_) => Named::Tournament,
    };
    report_if_doubtful(change, name, named, Report::of_doubtful_name(subject, None, change.now))
        .await
}

/// The same for a name that a player has typed for a tournament.
pub async fn screen_alias(
    change: &mut Change<'_>,
    tournament: Subject,
    alias: &str,
) -> Result<(), Error> {
    let report = Report::of_doubtful_name(tournament, Some(alias.to_owned()), change.now);
    report_if_doubtful(change, alias, Named::Player, report).await
}

/// Refuses a nickname as it would a name. No stranger sees one, so a doubtful one is not reported.
pub async fn screen_nickname(change: &mut Change<'_>, nickname: &str) -> Result<(), Error> {
    judge(change, nickname, Named::Player).await.map(drop)
}

async fn judge(change: &mut Change<'_>, name: &str, named: Named) -> Result<Screening, Error> {
    let added = change.tx.added_words().await?;
    Ok(name::screen(name, named, &added).map_err(Refusal::from)?)
}

async fn report_if_doubtful(
    change: &mut Change<'_>,
    name: &str,
    named: Named,
    report: Report,
) -> Result<(), Error> {
    match judge(change, name, named).await? {
        Screening::Clean => Ok(()),
        Screening::Doubtful => Ok(change.tx.save_report(report).await?),
    }
}
