//! What a player does: joining, withdrawing, and taking up a place on another device.

use sholo_guti_model::{
    PlayerId, Refusal, TournamentId,
    codes::{Pass, TypedCode},
    moderation::Subject,
    name::{self, NameForms},
    player::Player,
    tournament::{Application, MOST_UNFINISHED, Status, Tournament, Venue},
};
use sholo_guti_store::{Error, Lock};

use super::Tournaments;
use crate::{
    changes::Change,
    lifecycle::{self, tournament},
    names,
};

impl Tournaments {
    /// Joins, or comes back. Nobody can join who is blocked by the organiser, or has blocked them.
    pub async fn join(
        &self,
        id: TournamentId,
        player: PlayerId,
        asks: Application,
    ) -> Result<(), Error> {
        let join = self.changes.commit(
            [Lock::tournament(id), Lock::player(player)],
            async move |change| {
                let before = tournament::find(change, id).await?;
                let (mut after, player) = (before.clone(), with_room(change, id, player).await?);
                after.join(&player, asks, change.now)?;
                let [old, new] = [&before, &after].map(|state| state.alias_of(player.id));
                if let Some(old) = old.filter(|_| old != new) {
                    change.tx.close_report_of_alias(id, old.to_owned()).await?;
                }
                if let Some(new) = new.filter(|_| old != new) {
                    names::screen_alias(change, Subject::Tournament(id), new).await?;
                    // Before the whole site, nobody plays under another's name.
                    if before.is_listed {
                        let alike = change.tx.players_named_like(&NameForms::of(new)).await?;
                        name::check_free(&alike, Some(player.id))?;
                    }
                }
                if let Some(organiser) = &before.organiser
                    && before.number_of(player.id).is_none()
                {
                    lifecycle::check_unblocked(change, [organiser.id, player.id]).await?;
                }
                tournament::save(change, after, Some(&before)).await
            },
        );
        self.remember(join.await?).await;
        Ok(())
    }

    pub async fn withdraw(&self, id: TournamentId, player: PlayerId) -> Result<(), Error> {
        let withdraw = move |it: &mut Tournament, _| {
            it.check_venue(Venue::Online)?;
            it.leave(player, Status::Withdrawn);
            Ok(())
        };
        self.edit(id, withdraw).await
    }

    pub async fn answer_roll_call(&self, id: TournamentId, player: PlayerId) -> Result<(), Error> {
        // The board's result needs this player's lock too, so the tournament's is left to others.
        let answer = self.changes.commit([Lock::player(player)], async move |change| {
            if !change.tx.note_present(id, player).await? {
                change.tx.tournament_version(id).await?.ok_or(Refusal::NoSuchTournament)?;
            }
            Ok(())
        });
        answer.await
    }

    /// Gives the player the place of a pass, with its game if one is in progress.
    pub async fn use_pass(&self, pass: Pass, to: PlayerId) -> Result<TournamentId, Error> {
        let take = self.changes.commit([Lock::player(to)], async move |change| {
            let id = change.tx.tournament_with_code(TypedCode::Pass(pass)).await?;
            let id = id.ok_or(Refusal::NoSuchCode)?;
            let player = with_room(change, id, to).await?;
            let moved = tournament::edit(change, id, |it, now| {
                let from = it.use_pass(pass, &player, now)?.filter(|&from| from != to);
                Ok(from.zip(it.live_game_of(to)))
            });
            if let Some((from, game)) = moved.await?.0 {
                lifecycle::hand_over(change, game, [from, to]).await?;
            }
            Ok(id)
        });
        take.await
    }
}

/// Reads a player, unless they are in too many other tournaments.
async fn with_room(
    change: &mut Change<'_>,
    id: TournamentId,
    player: PlayerId,
) -> Result<Player, Error> {
    let joined = change.tx.unfinished_tournaments_of(player).await?;
    if joined.iter().filter(|&&(other, status)| other != id && status.is_in()).count()
        >= MOST_UNFINISHED
    {
        return Err(Refusal::TooManyTournaments("be in").into());
    }
    change.caller(player).await
}
