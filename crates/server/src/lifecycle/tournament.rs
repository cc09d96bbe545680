//! The one way to change a tournament, and the changes that come of games and of players' standing.

use sholo_guti_model::{
    GameId, PlayerId, Refusal, TournamentId,
    game::End,
    time::Moment,
    tournament::{FORGOTTEN_AFTER, Status, Tournament},
};
use sholo_guti_store::{Error, Lock};

use super::class;
use crate::changes::Change;

/// Locks and reads a tournament.
pub async fn find(change: &mut Change<'_>, id: TournamentId) -> Result<Tournament, Error> {
    change.tx.lock([Lock::tournament(id)]).await?;
    Ok(change.tx.tournament(id).await?.ok_or(Refusal::NoSuchTournament)?)
}

/// Reads a tournament, lets `decide` change it, and stores it. Returns it too, as it is now stored.
pub async fn edit<T>(
    change: &mut Change<'_>,
    id: TournamentId,
    decide: impl FnOnce(&mut Tournament, Moment) -> Result<T, Refusal>,
) -> Result<(T, Tournament), Error> {
    let before = find(change, id).await?;
    let mut after = before.clone();
    let result = decide(&mut after, change.now)?;
    save(change, after, Some(&before)).await.map(|stored| (result, stored))
}

/// The same, for a change that cannot be refused.
pub async fn set(
    change: &mut Change<'_>,
    id: TournamentId,
    set: impl FnOnce(&mut Tournament),
) -> Result<(), Error> {
    let decide = |it: &mut Tournament, _| {
        set(it);
        Ok(())
    };
    edit(change, id, decide).await.map(drop)
}

/// Stores a tournament that is new or has changed, and tells the players whom that concerns.
/// Returns it as it is now stored.
pub async fn save(
    change: &mut Change<'_>,
    mut after: Tournament,
    before: Option<&Tournament>,
) -> Result<Tournament, Error> {
    if before != Some(&after) {
        after.mark_changed(change.now);
        change.tx.save_tournament(&after, before, after.podium()).await?;
        change.players_changed(before.into_iter().flat_map(|before| after.concerned_since(before)));
        let listing = |whole: &Tournament| (whole.state(), whole.settings.name.clone());
        if let Some(id) =
            after.settings.class.filter(|_| before.map(listing) != Some(listing(&after)))
        {
            class::show_anew(change, id).await?;
        }
    }
    Ok(after)
}

/// Removes a tournament, and tells its players.
pub async fn remove(change: &mut Change<'_>, tournament: &Tournament) -> Result<(), Error> {
    change.players_changed(tournament.participants.iter().filter_map(|it| it.player));
    if let Some(id) = tournament.settings.class {
        class::show_anew(change, id).await?;
    }
    Ok(change.tx.remove_tournament(tournament.id).await?)
}

/// Enters the end of a game on its board, if it has one. Only a round's last reads the whole tournament.
pub(super) async fn record(
    change: &mut Change<'_>,
    game: GameId,
    end: Option<End>,
) -> Result<(), Error> {
    let Some(id) = change.tx.tournament_of_game(game).await? else { return Ok(()) };
    change.tx.lock([Lock::tournament(id)]).await?;
    let mut open = match change.tx.open_board(game).await {
        Ok(Some(open)) => open,
        Ok(None) => return Ok(()),
        Err(error) => return unless_damage(id, Err(error.into())),
    };
    for absent in open.board.record(end) {
        change.tx.change_status(id, absent, [Status::Playing, Status::Absent]).await?;
    }
    let now = change.now;
    change.tx.save_board(&open, now.wall, now.service + FORGOTTEN_AFTER).await?;
    if open.is_last { set_if_sound(change, id, |whole| whole.move_on(now)).await } else { Ok(()) }
}

/// Locks every tournament that shows a player's name, and gives each a new version.
pub async fn show_anew(change: &mut Change<'_>, player: PlayerId) -> Result<(), Error> {
    let ids = change.tx.tournaments_showing(player).await?;
    if !ids.is_empty() {
        change.tx.lock(ids.iter().copied().map(Lock::tournament)).await?;
        change.tx.renew_tournaments(&ids, change.now.wall).await?;
    }
    Ok(())
}

/// Takes a player out of every unfinished tournament, with this status.
pub async fn leave_all(
    change: &mut Change<'_>,
    player: PlayerId,
    status: Status,
) -> Result<(), Error> {
    for (id, _) in change.tx.unfinished_tournaments_of(player).await? {
        set_if_sound(change, id, |it| it.leave(player, status)).await?;
    }
    Ok(())
}

/// Puts a cheat last in the tournaments that they are playing.
pub async fn disqualify_from_unfinished(
    change: &mut Change<'_>,
    cheat: PlayerId,
) -> Result<(), Error> {
    for (id, _) in change.tx.unfinished_tournaments_of(cheat).await? {
        set_if_sound(change, id, |whole| whole.disqualify(cheat)).await?;
    }
    Ok(())
}

/// Puts a cheat last in one of their finished tournaments. Returns false if none was left.
pub async fn disqualify_from_one(change: &mut Change<'_>, cheat: PlayerId) -> Result<bool, Error> {
    let Some(id) = change.tx.finished_tournament_of(cheat).await? else { return Ok(false) };
    set_if_sound(change, id, |whole| whole.disqualify(cheat)).await?;
    // A damaged tournament is left as it is, and must not be found again.
    Ok(change.tx.bar(id, cheat).await.map(|()| true)?)
}

/// Lets a player whose ban is lifted play in their tournaments again.
pub async fn readmit_to_all(change: &mut Change<'_>, player: PlayerId) -> Result<(), Error> {
    for (id, _) in change.tx.unfinished_tournaments_of(player).await? {
        set_if_sound(change, id, |it| it.readmit(player)).await?;
    }
    Ok(())
}

/// Ends the unfinished tournaments of an organiser who will not be back.
pub async fn finish_all_by(change: &mut Change<'_>, organiser: PlayerId) -> Result<(), Error> {
    for id in change.tx.unfinished_tournaments_by(organiser).await? {
        set_if_sound(change, id, |it| it.finish()).await?;
    }
    Ok(())
}

/// Removes a deleted organiser's tournaments on boards, whose players could never take their names out.
pub async fn remove_those_on_boards(
    change: &mut Change<'_>,
    organiser: PlayerId,
) -> Result<(), Error> {
    for id in change.tx.tournaments_on_boards_by(organiser).await? {
        change.tx.lock([Lock::tournament(id)]).await?;
        change.tx.pass_reports_to_organiser(id, organiser).await?;
        change.tx.remove_tournament(id).await?;
    }
    Ok(())
}

async fn set_if_sound(
    change: &mut Change<'_>,
    id: TournamentId,
    decide: impl FnOnce(&mut Tournament),
) -> Result<(), Error> {
    unless_damage(id, set(change, id, decide).await)
}

/// A damaged tournament must not keep a game from ending, or a player from leaving.
fn unless_damage(id: TournamentId, result: Result<(), Error>) -> Result<(), Error> {
    match result {
        Err(Error::Store(error)) if error.is_damage() => {
            tracing::error!("tournament {id} cannot be read: {error}");
            Ok(())
        }
        done => done,
    }
}
