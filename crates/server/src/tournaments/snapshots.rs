//! The latest version of each tournament that is being watched, so that hundreds of pages cost one
//! read of it.

use std::{
    collections::HashMap,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
    time::Instant,
};

use sholo_guti_model::{
    Refusal, TournamentId,
    tournament::{Standing, Tournament},
};
use sholo_guti_store::Error;

use super::Tournaments;

/// One version of a tournament, with its standings.
pub struct Snapshot {
    pub tournament: Tournament,
    pub standings: Vec<Standing>,
    /// It has none if it was not read, but kept from a change.
    read_at: Option<Instant>,
}

#[derive(Default)]
pub(super) struct Snapshots(Mutex<HashMap<TournamentId, Kept>>);

#[derive(Default)]
struct Kept {
    /// Whoever reads a new version holds the lock meanwhile, and the others wait for that read.
    latest: Arc<tokio::sync::Mutex<Option<Arc<Snapshot>>>>,
    is_used: bool,
}

impl Snapshots {
    fn latest(&self, id: TournamentId) -> Arc<tokio::sync::Mutex<Option<Arc<Snapshot>>>> {
        let mut all = self.lock();
        let kept = all.entry(id).or_default();
        kept.is_used = true;
        Arc::clone(&kept.latest)
    }

    fn lock(&self) -> MutexGuard<'_, HashMap<TournamentId, Kept>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Tournaments {
    /// The tournament as it is stored now.
    pub async fn snapshot(&self, id: TournamentId) -> Result<Arc<Snapshot>, Error> {
        let asked_at = Instant::now();
        let version = self.store.read(async move |db| db.tournament_version(id).await).await?;
        let version = version.ok_or(Refusal::NoSuchTournament)?;
        let mut latest = self.snapshots.latest(id).lock_owned().await;
        let is_fresh = |kept: &&Arc<Snapshot>| {
            kept.tournament.version == version || kept.read_at > Some(asked_at)
        };
        if let Some(snapshot) = latest.as_ref().filter(is_fresh) {
            return Ok(Arc::clone(snapshot));
        }
        let read_at = Some(Instant::now());
        let tournament = self.store.read(async move |db| db.tournament(id).await).await?;
        let tournament = tournament.ok_or(Refusal::NoSuchTournament)?;
        let snapshot = Snapshot { standings: tournament.standings(), tournament, read_at };
        Ok(Arc::clone(latest.insert(Arc::new(snapshot))))
    }

    /// Keeps a tournament as a change has stored it, so that the answer need not read it again.
    pub(super) async fn remember(&self, tournament: Tournament) {
        let mut latest = self.snapshots.latest(tournament.id).lock_owned().await;
        if latest.as_ref().is_none_or(|latest| latest.tournament.version < tournament.version) {
            let standings = tournament.standings();
            *latest = Some(Arc::new(Snapshot { tournament, standings, read_at: None }));
        }
    }

    /// Forgets the tournaments that nobody has read since the last call.
    pub fn tidy(&self) {
        self.snapshots.lock().retain(|_, kept| std::mem::take(&mut kept.is_used));
    }
}
