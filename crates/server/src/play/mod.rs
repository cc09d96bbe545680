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
    game::{Action, Against, Contender, GameState, Level, Origin, Sides, Terms},
    leaderboard::LEAST_TURNS,
};
use sholo_guti_rules::{Minutes, Side};
use sholo_guti_store::{Error, GamesCursor, GamesPage, RatingPoint, Store, StoreError};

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
        after: Option<GamesCursor>,
        limit: usize,
    ) -> Result<GamesPage, StoreError> {
        self.store.read(async move |db| db.games_of(player, after, limit).await).await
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
        let start = self.changes.commit(async move |change| {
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
        let cleared = self.changes.commit(async move |change| {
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
            // What would be refused, or would change nothing, need not wait for the writer.
            let game = self.game(id).await?;
            if game.after(&action, self.clock.moment_for_change().await?.service)?.is_none() {
                return Ok(game);
            }
            let action = action.clone();
            self.changes
                .commit(async move |change| lifecycle::apply(change, id, &action).await)
                .await
        };
        self.halt_if_stuck(id, &action, act).await
    }
}
