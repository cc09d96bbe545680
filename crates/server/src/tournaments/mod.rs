//! Tournaments: making and running them, playing in them, and reading them.

mod alarms;
mod entries;
mod organising;
mod places;
mod rounds;
mod snapshots;
mod weekly;

use std::{io, sync::Arc};

use sholo_guti_model::{
    GameId, Refusal, TournamentId,
    codes::{JoinCode, TypedCode},
    game::{GameState, Origin},
    tournament::Summary,
};
use sholo_guti_rules::{Outcome, Side};
use sholo_guti_store::{Error, Lock, Store, StoreError, TournamentList};

use self::snapshots::Snapshots;
pub use self::{
    rounds::Asking,
    snapshots::Snapshot,
    weekly::{coming_weekly, set_weekly},
};
use crate::{
    changes::{Change, Changes},
    clock::Clock,
    pool::{Cores, Pool},
};

/// The most rounds that wait to be paired.
const PAIRING_QUEUE: usize = 64;

pub struct Tournaments {
    store: Store,
    clock: Arc<Clock>,
    changes: Arc<Changes>,
    pairers: Pool<()>,
    snapshots: Snapshots,
}

impl Tournaments {
    pub fn new(store: Store, clock: Arc<Clock>, changes: Arc<Changes>) -> io::Result<Tournaments> {
        let pairers = Pool::new("pairing", Cores::Half, PAIRING_QUEUE, || ())?;
        Ok(Tournaments { store, clock, changes, pairers, snapshots: Snapshots::default() })
    }

    pub async fn list(
        &self,
        list: TournamentList,
        limit: usize,
    ) -> Result<Vec<Summary>, StoreError> {
        self.store.read(async move |db| db.tournaments(list, limit).await).await
    }

    /// The tournament that a code or a pass leads to.
    pub async fn with_code(&self, code: TypedCode) -> Result<TournamentId, Error> {
        let found = self.store.read(async move |db| db.tournament_with_code(code).await).await?;
        Ok(found.ok_or(Refusal::NoSuchCode)?)
    }

    pub async fn games(&self, ids: Vec<GameId>) -> Result<Vec<GameState>, StoreError> {
        self.store.read(async move |db| db.games(&ids).await).await
    }

    /// Those of these games that were called off and won by forfeit, each with its winner.
    pub async fn forfeits(&self, games: &[GameState]) -> Result<Vec<(GameId, Side)>, StoreError> {
        let called_off = games.iter().filter(|game| {
            game.terms.origin == Origin::Tournament
                && game.end.is_some_and(|end| end.outcome == Outcome::Abandoned)
        });
        let ids: Vec<_> = called_off.map(|game| game.id).collect();
        if ids.is_empty() {
            return Ok(Vec::new());
        }
        let results = self.store.read(async move |db| db.board_results(&ids).await).await?;
        let winners =
            results.into_iter().map(|(id, result)| Some((id, result.winner_by_forfeit()?)));
        Ok(winners.flatten().collect())
    }

    /// The records of one round's games. They are read and written out aside from the requests.
    pub async fn records(
        &self,
        snapshot: Arc<Snapshot>,
        round: usize,
    ) -> Result<String, StoreError> {
        let read = self.store.read_aside(async move |db| {
            let tournament = &snapshot.tournament;
            let ids: Vec<_> =
                tournament.rounds[round].boards.iter().filter_map(|board| board.game).collect();
            Ok(db
                .games(&ids)
                .await?
                .iter()
                .map(|game| format!("{}\n", tournament.record_of(round, game)))
                .collect())
        });
        read.await
    }
}

/// Draws an id, and a code that no unfinished tournament has.
async fn draw_id_and_code(change: &mut Change<'_>) -> Result<(TournamentId, JoinCode), Error> {
    loop {
        let code = JoinCode::random(&mut change.chance);
        change.tx.lock([Lock::text(&code.to_string())]).await?;
        if change.tx.tournament_with_code(TypedCode::Join(code)).await?.is_none() {
            return Ok((TournamentId::random(&mut change.chance), code));
        }
    }
}
