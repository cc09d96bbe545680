//! What the staff can do, and who may do it.

use crate::{
    PlayerId, Refusal, TournamentId,
    name::AddedWord,
    player::{Credentials, Player},
    tournament::Weekly,
};

use super::{About, Subject, one_line};

const LONGEST_ANNOUNCEMENT: usize = 500;

coded_enum! {
    /// The rank of an account that helps to run the site. An operator can do all that a moderator can.
    pub enum Staff {
        Moderator = "moderator",
        Operator = "operator",
    }
}

/// Something that a moderator, an operator or the command line does.
#[derive(Clone)]
pub enum Action {
    Ban(PlayerId),
    Unban(PlayerId),
    Rename(PlayerId, String),
    ResetPassword(PlayerId, Credentials),
    Void(PlayerId),
    /// Takes a copy of all that is stored about a player. It changes nothing but the log.
    Export(PlayerId),
    DeleteAccount(PlayerId),
    /// Gives an account a rank, or with `None` takes it away.
    Appoint(PlayerId, Option<Staff>),
    ListTournament(TournamentId, bool),
    RenameTournament(TournamentId, String),
    DeleteTournament(TournamentId),
    /// Removes whoever is shown under this name, and erases the name if they typed it.
    RemoveParticipant(TournamentId, String),
    /// Keeps a player's study, by its key, from everybody else.
    RemoveStudy(PlayerId, String),
    DismissReports(Subject),
    /// Posts an announcement, or with `None` takes it down.
    Announce(Option<String>),
    PlanStop(bool),
    /// Records that a backup was made on request. It changes nothing but the log.
    MakeBackup,
    /// Takes a copy of the whole site. It changes nothing but the log.
    DownloadBackup,
    /// Says that the backup which was found beside an empty database is not to be gone back to.
    DismissBackup,
    AddWords(Vec<AddedWord>),
    RemoveWords(Vec<AddedWord>),
    /// Sets the hour of the weekly tournament, or with `None` ends the series.
    SetWeekly(Option<Weekly>),
    DescribeSite(About),
}

impl Action {
    /// Its name in the log.
    pub fn code(&self) -> &'static str {
        match self {
            Action::Ban(_) => "ban",
            Action::Unban(_) => "unban",
            Action::Rename(..) => "rename",
            Action::ResetPassword(..) => "reset-password",
            Action::Void(_) => "void",
            Action::Export(_) => "export",
            Action::DeleteAccount(_) => "delete-account",
            Action::Appoint(..) => "appoint",
            Action::ListTournament(_, true) => "list-tournament",
            Action::ListTournament(_, false) => "unlist-tournament",
            Action::RenameTournament(..) => "rename-tournament",
            Action::DeleteTournament(_) => "delete-tournament",
            Action::RemoveParticipant(..) => "remove-participant",
            Action::RemoveStudy(..) => "remove-study",
            Action::DismissReports(_) => "dismiss-reports",
            Action::Announce(Some(_)) => "announce",
            Action::Announce(None) => "remove-announcement",
            Action::PlanStop(true) => "plan-stop",
            Action::PlanStop(false) => "cancel-stop",
            Action::MakeBackup => "make-backup",
            Action::DownloadBackup => "download-backup",
            Action::DismissBackup => "dismiss-backup",
            Action::AddWords(_) => "add-word",
            Action::RemoveWords(_) => "remove-word",
            Action::SetWeekly(Some(_)) => "set-weekly",
            Action::SetWeekly(None) => "clear-weekly",
            Action::DescribeSite(_) => "describe-site",
        }
    }

    /// The player or the tournament that it is done to.
    pub fn subject(&self) -> Option<Subject> {
        match *self {
            Action::Ban(id)
            | Action::Unban(id)
            | Action::Rename(id, _)
            | Action::ResetPassword(id, _)
            | Action::Void(id)
            | Action::Export(id)
            | Action::DeleteAccount(id)
            | Action::RemoveStudy(id, _)
            | Action::Appoint(id, _) => Some(Subject::Player(id)),
            Action::ListTournament(id, _)
            | Action::RenameTournament(id, _)
            | Action::RemoveParticipant(id, _)
            | Action::DeleteTournament(id) => Some(Subject::Tournament(id)),
            Action::DismissReports(subject) => Some(subject),
            Action::Announce(_)
            | Action::PlanStop(_)
            | Action::MakeBackup
            | Action::DownloadBackup
            | Action::DismissBackup
            | Action::AddWords(_)
            | Action::RemoveWords(_)
            | Action::SetWeekly(_)
            | Action::DescribeSite(_) => None,
        }
    }

    /// Whether it is hard to undo, so that a page which is left open must not be enough for it.
    pub fn is_grave(&self) -> bool {
        matches!(
            self,
            Action::Ban(_)
                | Action::Rename(..)
                | Action::ResetPassword(..)
                | Action::Void(_)
                | Action::Export(_)
                | Action::DeleteAccount(_)
                | Action::DeleteTournament(_)
                | Action::RemoveParticipant(..)
                | Action::RemoveStudy(..)
                | Action::PlanStop(true)
                | Action::DownloadBackup
                | Action::Appoint(..)
                | Action::SetWeekly(None)
        )
    }

    /// Refuses unless it can be done to this player. Of a deleted one only games and reports are left.
    pub fn check_possible(&self, subject: &Player) -> Result<(), Refusal> {
        let needs_player = !matches!(self, Action::Void(_) | Action::DismissReports(_));
        if subject.is_deleted() && needs_player { Err(Refusal::AccountDeleted) } else { Ok(()) }
    }

    /// Refuses unless somebody of this rank may do it, to a player of the rank `subject`.
    pub fn check_allowed(&self, by: Option<Staff>, subject: Option<Staff>) -> Result<(), Refusal> {
        let by = by.ok_or(Refusal::NotStaff)?;
        let is_for_operators = self.subject().is_none()
            || matches!(
                self,
                Action::ResetPassword(..)
                    | Action::Export(_)
                    | Action::DeleteAccount(_)
                    | Action::Appoint(..)
            );
        match (self, by, subject) {
            (Action::Appoint(_, Some(Staff::Operator)), ..) => Err(Refusal::CommandLineOnly),
            (Action::DismissReports(_), Staff::Operator, _) => Ok(()),
            (_, _, Some(Staff::Operator)) => Err(Refusal::CommandLineOnly),
            (_, Staff::Moderator, _) if is_for_operators || subject.is_some() => {
                Err(Refusal::NotAnOperator)
            }
            _ => Ok(()),
        }
    }
}

/// An announcement with single spaces. An empty one stands for none.
pub fn check_announcement(typed: &str) -> Result<Option<String>, Refusal> {
    let text =
        one_line(typed, LONGEST_ANNOUNCEMENT).ok_or(Refusal::Announcement(LONGEST_ANNOUNCEMENT))?;
    Ok(Some(text).filter(|text| !text.is_empty()))
}
