//! The one way in which the staff and the command line change anything, and the log of it.

use sholo_guti_model::{
    PlayerId, Refusal,
    long_job::{Kind, LongJob},
    moderation::{About, Action, KEPT_FOR, LogEntry, Notice, Staff, Subject, pupil_label},
    player::{Player, Role},
    tournament::{Stage, Status},
};
use sholo_guti_store::{Error, Lock};

use crate::{
    changes::Change,
    lifecycle::{class, study, tournament},
    long_jobs, names, standing, tournaments,
};

/// Who acts.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Actor {
    Staff(PlayerId),
    /// It may do anything, and its names are not screened.
    CommandLine,
    /// They have shown the link that makes the first operator, and need no rank.
    LinkHolder(PlayerId),
}

/// The locks with which an action begins.
pub fn locks_for(by: Actor, action: &Action) -> Vec<Lock> {
    let mut locks = vec![Lock::SITE];
    locks.extend(action.subject().map(subject_lock));
    if let Actor::Staff(id) | Actor::LinkHolder(id) = by {
        locks.push(Lock::player(id));
    }
    if let Action::PlanStop(true) = action {
        locks.push(Lock::QUEUE);
    }
    locks
}

pub(super) fn subject_lock(subject: Subject) -> Lock {
    match subject {
        Subject::Player(id) => Lock::player(id),
        Subject::Tournament(id) => Lock::tournament(id),
    }
}

/// Does an action, if `by` may, and logs it. Returns the number of its entry. A voiding or a
/// deletion may leave a long job.
pub async fn carry_out(change: &mut Change<'_>, by: Actor, action: Action) -> Result<i64, Error> {
    // `ranked` is whose rank protects the subject.
    let (subject, player, ranked) = match action.subject() {
        Some(Subject::Player(id)) => {
            let player = standing::find(change, id).await?;
            action.check_possible(&player)?;
            let name = match player.role {
                Role::Pupil => pupil_label(id),
                _ => change.tx.name_for_staff(id).await?.unwrap_or_default(),
            };
            (name, Some(id), Some(id))
        }
        Some(Subject::Tournament(id)) => {
            let found = tournament::find(change, id).await?;
            let organiser = found.organiser.filter(|_| matches!(action, Action::DismissReports(_)));
            (found.settings.name, None, organiser.map(|organiser| organiser.id))
        }
        None => (String::new(), None, None),
    };
    if let Actor::Staff(id) = by {
        let rank = match ranked {
            Some(player) => change.tx.rank_of(player).await?,
            None => None,
        };
        action.check_allowed(change.tx.rank_of(id).await?, rank)?;
    }
    let actor = match by {
        Actor::Staff(id) | Actor::LinkHolder(id) => {
            let actor = standing::find(change, id).await?;
            actor.check_present()?;
            Some(actor)
        }
        Actor::CommandLine => None,
    };
    let mut player = player.or(apply(change, by, action.clone()).await?);
    // An entry is not tied to a player who is deleted, whose games are nameless.
    if let Some(id) = player
        && standing::find(change, id).await?.is_deleted()
    {
        player = None;
    }
    let detail = match &action {
        Action::Rename(_, text)
        | Action::RenameTournament(_, text)
        | Action::RemoveParticipant(_, text) => text.clone(),
        Action::Announce(text) => text.clone().unwrap_or_default(),
        Action::AddWords(words) | Action::RemoveWords(words) => {
            words.iter().map(|added| added.word.as_str()).collect::<Vec<_>>().join(", ")
        }
        Action::Appoint(_, rank) => rank.map_or("player", Staff::code).to_owned(),
        Action::SetWeekly(Some(weekly)) => weekly.to_string(),
        Action::DescribeSite(About { operator, contact }) => {
            operator.iter().chain(contact).map(String::as_str).collect::<Vec<_>>().join(", ")
        }
        Action::Void(_) => "0".to_owned(),
        _ => String::new(),
    };
    let entry = LogEntry {
        at: change.now.wall,
        actor: actor.as_ref().map(|actor| actor.id),
        by: actor.map(|actor| actor.name),
        action: action.code().to_owned(),
        subject,
        detail,
        expiry: change.now.service + KEPT_FOR,
        player,
    };
    let number = change.tx.add_to_staff_log(entry).await?;
    if let Action::Void(cheat) = action {
        long_jobs::advance(change, LongJob::new(cheat, Kind::Voiding, Some(number))).await?;
    }
    Ok(number)
}

/// Returns the player whom it removed from a tournament, if any.
async fn apply(
    change: &mut Change<'_>,
    by: Actor,
    action: Action,
) -> Result<Option<PlayerId>, Error> {
    let mut participant = None;
    match action {
        Action::Ban(id) => ban(change, id).await?,
        Action::Unban(id) => {
            let player = standing::find(change, id).await?;
            change.tx.save_player(&Player { banned_at: None, ..player }).await?;
            tournament::readmit_to_all(change, id).await?;
        }
        Action::Rename(id, name) => {
            let player = Player { name, ..account(change, id).await? };
            standing::save_with_new_name(change, &player).await?;
            renamed(change, by, Subject::Player(id), &player.name).await?;
        }
        // The old recovery code stops working too, since a thief may have it.
        Action::ResetPassword(id, credentials) => {
            account(change, id).await?;
            change.tx.save_credentials(id, credentials).await?;
            standing::shut_out(change, id).await?;
        }
        Action::Void(id) => tournament::disqualify_from_unfinished(change, id).await?,
        Action::Export(_) | Action::MakeBackup | Action::DownloadBackup => {}
        Action::DismissBackup => change.tx.forget_found_backup().await?,
        Action::DeleteAccount(id) => {
            if let Some(class) = standing::find(change, id).await?.class {
                class::show_anew(change, class).await?;
            }
            standing::delete(change, id).await?;
        }
        Action::Appoint(id, rank) => {
            account(change, id).await?;
            change.tx.save_rank(id, rank).await?;
            // Or else the link would work again if this operator went.
            if rank == Some(Staff::Operator) {
                change.tx.save_set_up_link(None).await?;
            }
            change.players_changed([id]);
        }
        Action::ListTournament(id, is_listed) => {
            if is_listed && tournament::find(change, id).await?.settings.class.is_some() {
                return Err(Refusal::ClassTournament.into());
            }
            tournament::set(change, id, |it| it.is_listed = is_listed).await?
        }
        Action::RenameTournament(id, name) => {
            tournament::set(change, id, |it| it.settings.name.clone_from(&name)).await?;
            renamed(change, by, Subject::Tournament(id), &name).await?;
        }
        Action::DeleteTournament(id) => match tournament::find(change, id).await? {
            // The next weekly tournament comes of this one, as it begins.
            found if found.weekly.as_ref().is_some_and(|it| it.stage != Stage::Begun) => {
                return Err(Refusal::WeeklyToCome.into());
            }
            found => {
                if let Actor::Staff(actor) = by
                    && found.is_organised_by(actor)
                {
                    change.tx.pass_reports_to_organiser(id, actor).await?;
                }
                tournament::remove(change, &found).await?;
            }
        },
        Action::RemoveParticipant(id, name) => {
            let (removed, _) =
                tournament::edit(change, id, |whole, _| whole.remove_named(&name)).await?;
            participant = removed.player;
            if let Some(alias) = removed.alias {
                change.tx.close_report_of_alias(id, alias).await?;
            }
        }
        Action::RemoveStudy(owner, key) => study::remove(change, owner, &key).await?,
        Action::DismissReports(subject) => change.tx.close_reports(subject, false).await?,
        Action::Announce(announcement) => {
            let notice = change.tx.notice().await?;
            change.tx.save_notice(Notice { announcement, ..notice }).await?;
        }
        Action::PlanStop(is_stopping) => {
            let notice = change.tx.notice().await?;
            change.tx.save_notice(Notice { is_stopping, ..notice }).await?;
            if is_stopping {
                let seekers = change.tx.remove_all_seeks().await?;
                change.players_changed(seekers);
            }
        }
        Action::SetWeekly(weekly) => tournaments::set_weekly(change, weekly).await?,
        Action::DescribeSite(about) => change.tx.save_about(about).await?,
        Action::AddWords(words) => {
            for word in words {
                change.tx.save_word(word).await?;
            }
        }
        Action::RemoveWords(words) => {
            for added in words {
                change.tx.remove_word(&added.word).await?;
            }
        }
    }
    Ok(participant)
}

async fn account(change: &mut Change<'_>, id: PlayerId) -> Result<Player, Error> {
    let player = standing::find(change, id).await?;
    if player.role == Role::Account { Ok(player) } else { Err(Refusal::NotAnAccount.into()) }
}

/// Signs a player out and keeps them out. Their live games run out of time. The reports about
/// them stay, since their games may still have to be voided.
async fn ban(change: &mut Change<'_>, id: PlayerId) -> Result<(), Error> {
    let player = standing::find(change, id).await?;
    let banned_at = player.banned_at.or(Some(change.now.wall));
    change.tx.save_player(&Player { banned_at, ..player }).await?;
    tournament::leave_all(change, id, Status::Removed).await?;
    class::hand_on_tournaments(change, id).await?;
    tournament::finish_all_by(change, id).await?;
    study::withdraw_work(change, id, |_, _| true).await?;
    standing::shut_out(change, id).await
}

/// Screens a name that the staff have chosen, and closes the reports about the old one.
async fn renamed(
    change: &mut Change<'_>,
    by: Actor,
    subject: Subject,
    name: &str,
) -> Result<(), Error> {
    if by != Actor::CommandLine {
        names::screen(change, subject, name).await?;
    }
    Ok(change.tx.close_reports(subject, true).await?)
}
