//! Changes to a player's standing, which they and the operator both make, as parts of a change.

use sholo_guti_model::{
    PlayerId, Refusal,
    game::{Action, Entrant},
    long_job::{Kind, LongJob},
    moderation::{NAME_HELD_FOR, Subject},
    name::{self, NameForms},
    player::{Player, Role},
    time::ServiceTime,
    tournament::Status,
};
use sholo_guti_store::{Error, Lock};

use crate::{changes::Change, lifecycle, long_jobs};

/// Locks and reads a player.
pub async fn find(change: &mut Change<'_>, id: PlayerId) -> Result<Player, Error> {
    change.tx.lock([Lock::player(id)]).await?;
    Ok(change.tx.player(id).await?.ok_or(Refusal::NoSuchPlayer)?)
}

/// Whoever claims a name holds these, so that nobody claims one like it meanwhile.
pub fn name_locks(forms: &NameForms) -> [Lock; 2] {
    [forms.key.as_str(), forms.shape.as_str()].map(Lock::text)
}

/// Stores a player under a new name, unless it or one that looks the same is taken or held.
pub async fn save_with_new_name(change: &mut Change<'_>, player: &Player) -> Result<(), Error> {
    let forms = NameForms::of(&player.name);
    change.tx.lock(name_locks(&forms)).await?;
    let mut alike = change.tx.players_named_like(&forms).await?;
    alike.extend(change.tx.held_names_like(&forms).await?);
    name::check_free(&alike, Some(player.id))?;
    save_and_show(change, player).await
}

/// Stores a player whose name or face is new, and shows it on their pages and in their live games.
pub async fn save_and_show(change: &mut Change<'_>, player: &Player) -> Result<(), Error> {
    change.tx.save_player(player).await?;
    change.players_changed([player.id]);
    lifecycle::show_player_anew(change, player.id).await
}

/// Ends a player's sign-ins, and whatever could still start a game for them.
pub async fn shut_out(change: &mut Change<'_>, player: PlayerId) -> Result<(), Error> {
    change.tx.remove_sign_ins(player, None).await?;
    end_offers(change, player).await
}

/// Ends whatever could still start a game for a player.
pub async fn end_offers(change: &mut Change<'_>, player: PlayerId) -> Result<(), Error> {
    change.tx.remove_seeks(&[player]).await?;
    let concerned = change.tx.remove_from_invitations(player).await?;
    change.players_changed(concerned.into_iter().chain([player]));
    for game in change.tx.games_offered_by(player, change.now.service).await? {
        lifecycle::withdraw_offer(change, game, player).await?;
    }
    Ok(())
}

/// Deletes a player who asks for it, or whose parent does. An account that may have something to
/// answer for leaves its name for a while.
pub async fn delete(change: &mut Change<'_>, id: PlayerId) -> Result<(), Error> {
    let player = find(change, id).await?;
    lifecycle::tournament::remove_those_on_boards(change, id).await?;
    if player.role == Role::Account
        && (player.banned_at.is_some()
            || change.tx.has_rated_games(id).await?
            || change.tx.is_reported(id).await?)
    {
        change.tx.hold_name(&player, change.now.service + NAME_HELD_FOR).await?;
    }
    lifecycle::class::leave_all(change, id, true).await?;
    erase(change, id, Some(change.now.service)).await?;
    // A guest who is only cleared away keeps these, so that the results keep their names.
    Ok(change.tx.erase_aliases(id).await?)
}

/// Ends a player's live games, and leaves nothing of them but their seat in other people's games.
/// A long history is left to a job.
///
/// With `last_seen` the row is cleared away later, since a request in flight may still name it.
pub async fn erase(
    change: &mut Change<'_>,
    id: PlayerId,
    last_seen: Option<ServiceTime>,
) -> Result<(), Error> {
    let entrant = change.tx.entrant(id).await?;
    // A guest leaves no name and no rated game, so a report about them can lead to nothing.
    if entrant.as_ref().is_some_and(|entrant| entrant.player.role == Role::Guest) {
        change.tx.close_reports(Subject::Player(id), false).await?;
    }
    // Its old games must not pass for a person's.
    let is_bot = entrant.as_ref().is_some_and(|it| it.player.is_bot);
    change.tx.save_player(&Player { is_bot, ..Player::deleted(id, last_seen) }).await?;
    lifecycle::tournament::leave_all(change, id, Status::Withdrawn).await?;
    lifecycle::tournament::finish_all_by(change, id).await?;
    lifecycle::tournament::show_anew(change, id).await?;
    for game in entrant.iter().flat_map(Entrant::live_games) {
        lifecycle::end_for_leaver(change, game, &Action::DeleteAccount(id)).await?;
    }
    shut_out(change, id).await?;
    lifecycle::study::withdraw_work(change, id, |_, _| true).await?;
    change.tx.erase_standing(id).await?;
    let is_pupil = entrant.is_some_and(|entrant| entrant.player.role == Role::Pupil);
    let kind = if is_pupil { Kind::ErasingPupil } else { Kind::Erasing };
    long_jobs::advance(change, LongJob::new(id, kind, None)).await
}
