//! Games in play: reading them, acting in them, and ending the overdue.

mod moves;
mod outage;
mod remarks;
mod rematch;
mod rollback;
mod sweep;

use std::{sync::Arc, time::Duration};

use sholo_guti_model::{
    GameId, PlayerId, Refusal,
    game::{Action, Against, Contender, Filter, GameState, Level, Origin, Sides, Terms},
    leaderboard::LEAST_TURNS,
};
use sholo_guti_rules::{Minutes, Side};
use sholo_guti_store::{Error, GamesCursor, GamesPage, Lock, RatingPoint, Store, StoreError};

pub use self::moves::Mover;
use self::{outage::RefusedWrites, sweep::Unreadable};
use crate::{bus::Bus, changes::Changes, clock::Clock, identity::Identity, lifecycle};

const RECENT_GAMES: usize = 8;

pub struct Play {
    store: Store,
    clock: Arc<Clock>,
    bus: Arc<Bus>,
    changes: Arc<Changes>,
    identity: Arc<Identity>,
    refused: RefusedWrites,
    unreadable: Unreadable,
}

impl Play {
    pub fn new(
        store: Store,
        clock: Arc<Clock>,
        bus: Arc<Bus>,
        changes: Arc<Changes>,
        identity: Arc<Identity>,
    ) -> Play {
        let (refused, unreadable) = Default::default();
        Play { store, clock, bus, changes, identity, refused, unreadable }
    }

    pub async fn games_of(
        &self,
        player: PlayerId,
        filter: Filter,
        after: Option<GamesCursor>,
        limit: usize,
    ) -> Result<GamesPage, StoreError> {
        let read = self.store.read(async move |db| match filter == Filter::default() {
            true => db.games_of(player, after, limit).await,
            false => db.filtered_games(player, filter, after, limit).await,
        });
        read.await
    }

    pub async fn live_games(
        &self,
        against: Against,
        after: Option<GamesCursor>,
        limit: usize,
    ) -> Result<GamesPage, StoreError> {
        self.store.read(async move |db| db.live_games(against, after, limit).await).await
    }

    /// A few finished games that are long enough to be worth a replay.
    pub async fn recent_games(&self) -> Result<Vec<GameState>, StoreError> {
        self.store.read(async |db| db.recent_games(LEAST_TURNS, RECENT_GAMES).await).await
    }

    /// Counts the live games of the whole site, unless that takes longer than `limit`.
    pub async fn count_live_games(&self, limit: Duration) -> Result<i64, StoreError> {
        self.store.read_within(limit, async |db| db.count_live_games().await).await
    }

    /// The ratings that a player's latest rated games left, newest first.
    pub async fn ratings_of(
        &self,
        player: PlayerId,
        limit: usize,
    ) -> Result<Vec<RatingPoint>, StoreError> {
        self.store.read(async move |db| db.ratings_of(player, limit).await).await
    }

    pub async fn start_against_zen(
        &self,
        player: PlayerId,
        side: Side,
        level: Level,
        minutes: Minutes,
    ) -> Result<Arc<GameState>, Error> {
        let start = self.changes.commit([Lock::player(player)], async move |change| {
            let entrant = lifecycle::entrant(change, player, Against::Zen).await?;
            let mut both = [Contender::Person { entrant, leave_zen: false }, Contender::Zen(level)];
            both.rotate_left(side as usize);
            let terms = Terms { minutes, rated: false, origin: Origin::Zen };
            lifecycle::start(change, terms, both, Sides::AsListed).await
        });
        start.await
    }

    /// Resigns a game. One that is damaged ends with no result.
    pub async fn resign(&self, id: GameId, player: PlayerId) -> Result<Arc<GameState>, Error> {
        let damage = match self.act(id, Action::Resign(player)).await {
            Err(Error::Store(damage @ StoreError::Damaged(_))) => damage,
            resigned => return resigned,
        };
        let cleared = self.changes.commit([Lock::player(player)], async move |change| {
            let entrant = change.tx.entrant(player).await?;
            if !entrant.is_some_and(|entrant| entrant.live_games().any(|game| game == id)) {
                return Err(damage.into());
            }
            lifecycle::clear(change, id).await
        });
        Ok(cleared.await?.ok_or(Refusal::NoSuchGame)?)
    }

    /// Applies an action, and answers once it is on disk.
    async fn act(&self, id: GameId, action: Action) -> Result<Arc<GameState>, Error> {
        let act = async {
            let now = self.clock.moment_for_change().await?.service;
            let takes_effect =
                |game: &Arc<GameState>| matches!(game.after(&action, now), Ok(Some(_)));
            // What would be refused, or would change nothing, is judged by a read and need not wait
            // for a writer. A move may have come here because the cached game is wrong.
            let cached =
                self.bus.cached_game(id).filter(|_| !matches!(action, Action::Move { .. }));
            let game = match cached.filter(takes_effect) {
                Some(game) => game,
                None => self.game(id).await?,
            };
            if game.after(&action, now)?.is_none() {
                return Ok(game);
            }
            let (action, mut locks) = (action.clone(), players_locks(&game));
            if game.terms.origin == Origin::Tournament {
                let tournament = self.store.read(async move |db| db.tournament_of_game(id).await);
                locks.extend(tournament.await?.map(Lock::tournament));
            }
            self.changes
                .commit(locks, async move |change| lifecycle::apply(change, id, &action).await)
                .await
        };
        self.halt_if_stuck(id, &action, act).await
    }
}

/// The locks that any change to a game needs.
fn players_locks(game: &GameState) -> Vec<Lock> {
    game.people().map(|(_, player)| Lock::player(player)).collect()
}
