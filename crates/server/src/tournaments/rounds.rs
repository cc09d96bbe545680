//! Starting rounds, at the organiser's word or by the clock.
//!
//! A round is planned on a thread of its own, outside any change. One change then checks the plan
//! and starts all its games, so of any nodes that race, one starts the round and the rest find it done.

use std::collections::{HashMap, HashSet};

use rand::{SeedableRng, rngs::StdRng};
use sholo_guti_model::{
    Event, Notification, PlayerId, Refusal, TournamentId,
    game::{Contender, Sides},
    tournament::{Plan, Round, Tournament},
};
use sholo_guti_store::{Connection, Error, Lock, StoreError};

use super::{Tournaments, alarms};
use crate::{
    changes::Change,
    lifecycle::{self, tournament},
};

/// How often a round is planned anew because one of its players left while it was being planned.
const MOST_PLANS: usize = 5;

/// How an organiser asks for a round.
#[derive(Clone, Copy)]
pub struct Asking {
    pub counts_down: bool,
    /// Whether the tournament is to end if no pairing is left.
    pub or_finish: bool,
}

/// Who asks for a round.
#[derive(Clone, Copy)]
enum Starter {
    Organiser(Asking),
    Clock,
}

impl Tournaments {
    /// Starts a round now, or after a short countdown. One that has started is left as it is.
    pub async fn start_round(
        &self,
        id: TournamentId,
        by: PlayerId,
        round: usize,
        asking: Asking,
    ) -> Result<(), Error> {
        self.snapshot(id).await?.tournament.check_organiser(by)?;
        self.plan_and_start(id, round, Starter::Organiser(asking)).await
    }

    /// Attends to the tournaments whose next round or alarm has come.
    pub async fn sweep(&self) -> Result<(), Error> {
        let now = self.clock.moment();
        let due = self.store.read(async move |db| db.tournaments_due(now).await).await?;
        let mut result = Ok(());
        for id in due {
            match self.attend(id).await {
                // What is refused has been overtaken, or is tried again by the next sweep.
                Ok(()) | Err(Error::Refused(_)) => {}
                failed => result = failed,
            }
        }
        result
    }

    async fn attend(&self, id: TournamentId) -> Result<(), Error> {
        let found = &self.snapshot(id).await?.tournament;
        if found.is_round_due(self.clock.now()) {
            return self.plan_and_start(id, found.rounds.len() + 1, Starter::Clock).await;
        }
        self.changes
            .commit([Lock::SITE, Lock::tournament(id)], async move |change| {
                alarms::ring(change, id).await
            })
            .await
    }

    async fn plan_and_start(
        &self,
        id: TournamentId,
        round: usize,
        by: Starter,
    ) -> Result<(), Error> {
        for _ in 0..MOST_PLANS {
            let read = self.store.read(async move |db| {
                let Some(found) = db.tournament(id).await? else { return Ok(None) };
                Ok(Some((busy_players(db, &found).await?, found)))
            });
            let (busy, found) = read.await?.ok_or(Refusal::NoSuchTournament)?;
            if !found.check_next_round(round)? {
                return Ok(());
            }
            let locks = round_locks(&found);
            let (version, mut chance) = (found.version, StdRng::from_seed(self.changes.seed()));
            let plan = self.pairers.run(move |()| found.plan(&busy, &mut chance)).await?;
            let follow = async move |change: &mut Change| {
                follow(change, (id, version), round, plan, by).await
            };
            if self.changes.commit(locks, follow).await? {
                return Ok(());
            }
        }
        Err(Refusal::Busy.into())
    }
}

fn round_locks(of: &Tournament) -> Vec<Lock> {
    of.expected_players().into_iter().map(Lock::player).chain([Lock::tournament(of.id)]).collect()
}

async fn busy_players(
    db: &mut Connection,
    of: &Tournament,
) -> Result<HashSet<PlayerId>, StoreError> {
    Ok(db.playing_people(&of.expected_players()).await?.into_iter().collect())
}

/// Carries out a plan that was made of one version. Returns false if it no longer fits.
async fn follow(
    change: &mut Change<'_>,
    (id, version): (TournamentId, i64),
    round: usize,
    plan: Plan,
    by: Starter,
) -> Result<bool, Error> {
    let before = tournament::find(change, id).await?;
    let is_called_off = matches!(by, Starter::Clock) && !before.is_round_due(change.now.service);
    if !before.check_next_round(round)? || is_called_off {
        return Ok(true);
    }
    change.tx.lock(round_locks(&before)).await?;
    let busy = busy_players(change.tx, &before).await?;
    if !before.can_follow(&plan, version, &busy) {
        return Ok(false);
    }
    let mut after = before.clone();
    let is_stopping = before.has_games() && change.tx.notice().await?.is_stopping;
    match (plan, by) {
        (_, Starter::Clock) if is_stopping => after.put_off_round(true, change.now),
        _ if is_stopping => return Err(Refusal::Stopping.into()),
        (Plan::Finish, Starter::Organiser(it)) if !it.or_finish => {
            return Err(Refusal::NoPairing.into());
        }
        (Plan::Finish, _) => after.finish(),
        (Plan::Wait, Starter::Clock) => after.put_off_round(!busy.is_empty(), change.now),
        (Plan::Wait, _) => return Err(Refusal::TooFewPlayers.into()),
        (_, Starter::Organiser(it)) if it.counts_down && before.has_games() => {
            after.count_down(change.now)
        }
        (_, Starter::Clock) if before.is_held_up() => after.count_down(change.now),
        (Plan::Play { round, table }, _) => start_games(change, &mut after, round, &table).await?,
    }
    tournament::save(change, after, Some(&before)).await.map(|_| true)
}

async fn start_games(
    change: &mut Change<'_>,
    it: &mut Tournament,
    round: Round,
    table: &[usize],
) -> Result<(), Error> {
    let needed = it.games_needed(&round);
    let entrants = change.tx.entrants(needed.as_flattened()).await?;
    let mut entrants: HashMap<_, _> = entrants.into_iter().map(|it| (it.player.id, it)).collect();
    let mut contender = |player| {
        let entrant = entrants.remove(&player).ok_or(Refusal::NoSuchPlayer);
        entrant.map(|entrant| Contender::Person { entrant, leave_zen: true })
    };
    let pairs =
        needed.iter().map(|&[one, other]| Ok((it.terms(), [contender(one)?, contender(other)?])));
    let pairs = pairs.collect::<Result<_, Refusal>>()?;
    let games = lifecycle::start_all(change, pairs, Sides::AsListed).await?;
    let games: Vec<_> = games.iter().map(|game| game.id).collect();
    it.start_round(round, table, &games, change.now);
    let subscribers = change.tx.subscribers_among(needed.as_flattened()).await?;
    for (players, &game) in needed.iter().zip(&games) {
        for &player in players.iter().filter(|player| subscribers.contains(player)) {
            let (name, is_weekly) = (it.settings.name.clone(), it.weekly.is_some());
            let begun = Notification::RoundBegun { tournament: it.id, name, is_weekly, game };
            change.emit(Event::Notify(player, begun));
        }
    }
    Ok(())
}
