//! What the staff do.

use axum::{Json, extract::State};
use serde::{Deserialize, Serialize};
use sholo_guti_model::{
    PlayerId, Refusal,
    moderation::{About, Action, Staff, Subject, check_announcement},
    name::{self, AddedWord},
    tournament::check_name,
};
use utoipa::ToSchema;

use super::{StaffMember, subject};
use crate::http::{
    Shared, Site,
    extract::Body,
    problem::{Code, Problem},
};

#[derive(Clone, Copy, Deserialize, ToSchema)]
#[serde(rename_all = "kebab-case")]
enum StaffAction {
    Ban,
    Unban,
    Rename,
    ResetPassword,
    Void,
    DeleteAccount,
    List,
    Unlist,
    Delete,
    RemoveParticipant,
    RemoveStudy,
    DismissReports,
    Announce,
    PlanStop,
    CancelStop,
    DismissBackup,
    RefuseWord,
    DoubtWord,
    RemoveWord,
    AppointModerator,
    DismissModerator,
    SetWeekly,
    ClearWeekly,
    DescribeSite,
}

#[derive(Deserialize, ToSchema)]
pub struct StaffRequest {
    action: StaffAction,
    /// The name of the player to ban, unban, rename, reset, void, delete, appoint or dismiss, or whose reports to dismiss.
    player: Option<String>,
    /// The id or link of the tournament to list, unlist, rename, delete or remove somebody from, or whose reports to dismiss.
    tournament: Option<String>,
    /// The new name, the participant's name, a report's `study`, words or phrases with commas between, the announcement,
    /// the weekly hour as in `friday 20:00 Asia/Dhaka`, or who runs the site.
    /// An empty announcement takes the last one down.
    #[serde(default)]
    text: String,
    /// For `describe-site`, how to reach whoever runs it.
    #[serde(default)]
    contact: String,
    /// Your own. A ban, a player's new name, a reset, a void, a deletion, a removal, a planned stop, a change of
    /// moderators and `clear-weekly` need it.
    #[schema(format = Password)]
    password: Option<String>,
}

#[derive(Serialize, ToSchema)]
pub struct Done {
    /// After `reset-password`, the player's new password. It is never shown again.
    #[schema(required)]
    new_password: Option<String>,
    /// After `void`, how many games that was.
    voided: usize,
}

/// Do something as a moderator or an operator. It is logged with your name.
///
/// Only an operator can reset a password, delete an account, announce, plan a stop, dismiss a found backup, change the screened words,
/// set the weekly tournament, describe the site, or appoint or act on a moderator.
#[utoipa::path(post, path = "/moderation/actions", request_body = StaffRequest, security(("cookie" = [])), responses(
    (status = 200, description = "It is done.", body = Done),
    (status = 403, description = "Your rank does not allow it, or the password is wrong or missing."),
    (status = 404, description = "There is no such player, tournament or reported study."),
    (status = 409, description = "The name is taken, or the player is a guest or is deleted."),
))]
pub async fn act(
    State(site): Shared,
    StaffMember(caller, _): StaffMember,
    Body(request): Body<StaffRequest>,
) -> Result<Json<Done>, Problem> {
    let (action, new_password) = read(&site, caller.player, &request).await?;
    let voided = site.moderation.act(caller, action, request.password).await?;
    Ok(Json(Done { new_password, voided }))
}

/// The action, and the new password if it sets one.
async fn read(
    site: &Site,
    by: PlayerId,
    request: &StaffRequest,
) -> Result<(Action, Option<String>), Problem> {
    let StaffRequest { action, player, tournament, text, contact, .. } = request;
    let action = match action {
        StaffAction::Announce => Action::Announce(check_announcement(text)?),
        StaffAction::PlanStop => Action::PlanStop(true),
        StaffAction::CancelStop => Action::PlanStop(false),
        StaffAction::DismissBackup => Action::DismissBackup,
        StaffAction::RefuseWord => Action::AddWords(AddedWord::list(text, true)?),
        StaffAction::DoubtWord => Action::AddWords(AddedWord::list(text, false)?),
        StaffAction::RemoveWord => Action::RemoveWords(AddedWord::list(text, true)?),
        StaffAction::SetWeekly => Action::SetWeekly(Some(text.parse().map_err(invalid)?)),
        StaffAction::ClearWeekly => Action::SetWeekly(None),
        StaffAction::DescribeSite => {
            Action::DescribeSite(About::typed(text, contact).map_err(invalid)?)
        }
        StaffAction::RemoveStudy => {
            let copy = site.moderation.reported_study(by, text.clone()).await?;
            Action::RemoveStudy(copy.player_id, copy.key)
        }
        _ => match (action, subject(site, player.as_deref(), tournament.as_deref()).await?) {
            (StaffAction::DismissReports, subject) => Action::DismissReports(subject),
            (StaffAction::Ban, Subject::Player(id)) => Action::Ban(id),
            (StaffAction::Unban, Subject::Player(id)) => Action::Unban(id),
            (StaffAction::AppointModerator, Subject::Player(id)) => {
                Action::Appoint(id, Some(Staff::Moderator))
            }
            (StaffAction::DismissModerator, Subject::Player(id)) => Action::Appoint(id, None),
            (StaffAction::Void, Subject::Player(id)) => Action::Void(id),
            (StaffAction::DeleteAccount, Subject::Player(id)) => Action::DeleteAccount(id),
            (StaffAction::Rename, Subject::Player(id)) => {
                Action::Rename(id, name::accept(text).map_err(Refusal::from)?)
            }
            (StaffAction::ResetPassword, Subject::Player(id)) => {
                let (password, credentials) = site.accounts.passwords.new_password().await?;
                return Ok((Action::ResetPassword(id, credentials), Some(password)));
            }
            (StaffAction::Rename, Subject::Tournament(id)) => {
                Action::RenameTournament(id, check_name(text)?)
            }
            (StaffAction::List, Subject::Tournament(id)) => Action::ListTournament(id, true),
            (StaffAction::Unlist, Subject::Tournament(id)) => Action::ListTournament(id, false),
            (StaffAction::Delete, Subject::Tournament(id)) => Action::DeleteTournament(id),
            (StaffAction::RemoveParticipant, Subject::Tournament(id)) => {
                Action::RemoveParticipant(id, text.trim().to_owned())
            }
            _ => return Err(invalid("action: it is not done to that kind of thing")),
        },
    };
    Ok((action, None))
}

fn invalid(cause: impl ToString) -> Problem {
    Problem::new(Code::InvalidBody, cause.to_string())
}
