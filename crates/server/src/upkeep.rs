//! What happens with nobody asking: heartbeats, the end of overdue games, and whatever lapses.

use std::{sync::Arc, time::Duration};

use sholo_guti_model::heartbeat::HEARTBEAT_EVERY;
use sholo_guti_store::{Error, Lock, Store};
use tokio::time::{MissedTickBehavior, interval};
use tokio_util::{sync::CancellationToken, task::TaskTracker};

use crate::{
    accounts::Accounts,
    backups::Backups,
    bus::{Bus, NEWS_KEPT},
    changes::Changes,
    classes,
    clock::Clock,
    limits::Limits,
    lobby::Lobby,
    long_jobs,
    moderation::Moderation,
    play::Play,
    tournaments::Tournaments,
};

/// A piece of work that is done again and again.
#[derive(Clone, Copy)]
pub enum Chore {
    RetryRefusedWrites,
    Heartbeat,
    CheckPlayers,
    CheckGames,
    ExchangeSeats,
    Sweep,
    SweepTournaments,
    FoldTallies,
    FinishLongJobs,
    Forget,
    Tidy,
    BackUp,
}

/// Each chore with its name in the log and its period. An overdue game must end within a second,
/// and a socket must have what the bus dropped within five.
const SCHEDULE: [(Chore, &str, Duration); 12] = [
    (Chore::RetryRefusedWrites, "trial of a refused move", Duration::from_millis(200)),
    (Chore::Heartbeat, "heartbeat", HEARTBEAT_EVERY),
    (Chore::CheckPlayers, "check on players", Duration::from_secs(1)),
    (Chore::CheckGames, "check on games", Duration::from_secs(3)),
    (Chore::ExchangeSeats, "check on seats", Duration::from_millis(200)),
    (Chore::Sweep, "sweep", Duration::from_millis(200)),
    (Chore::SweepTournaments, "sweep of tournaments", Duration::from_millis(250)),
    (Chore::FoldTallies, "folding of tallies", Duration::from_secs(1)),
    (Chore::FinishLongJobs, "voiding or erasing", Duration::from_secs(10)),
    (Chore::Forget, "forgetting", Duration::from_secs(10)),
    (Chore::Tidy, "tidying", Duration::from_secs(10)),
    (Chore::BackUp, "check on backups", Duration::from_secs(10)),
];

pub struct Upkeep {
    pub store: Store,
    pub clock: Arc<Clock>,
    pub bus: Arc<Bus>,
    pub changes: Arc<Changes>,
    pub limits: Arc<Limits>,
    pub accounts: Arc<Accounts>,
    pub lobby: Arc<Lobby>,
    pub play: Arc<Play>,
    pub moderation: Arc<Moderation>,
    pub backups: Option<Arc<Backups>>,
    pub tournaments: Arc<Tournaments>,
}

impl Upkeep {
    /// Does one chore, once, whichever node is the sweeper.
    pub async fn run(&self, chore: Chore) -> Result<(), Error> {
        self.run_as(chore, true).await
    }

    async fn run_as(&self, chore: Chore, is_sweeper: bool) -> Result<(), Error> {
        match chore {
            Chore::Sweep if !is_sweeper => self.lobby.sweep(false).await,
            Chore::SweepTournaments | Chore::FoldTallies | Chore::FinishLongJobs | Chore::Tidy
                if !is_sweeper =>
            {
                Ok(())
            }
            Chore::RetryRefusedWrites => self.play.retry_refused_writes().await,
            Chore::Heartbeat => Ok(self.clock.beat().await?),
            Chore::CheckPlayers => {
                self.play.check_timeline().await?;
                self.bus.read_news().await?;
                Ok(self.bus.exchange_online().await?)
            }
            Chore::CheckGames => {
                self.play.check_watched_games().await?;
                Ok(self.bus.check_seats().await?)
            }
            Chore::ExchangeSeats => Ok(self.bus.exchange_seats().await?),
            Chore::Sweep => self.play.sweep().await.and(self.lobby.sweep(true).await),
            Chore::SweepTournaments => self.tournaments.sweep().await,
            Chore::FoldTallies => self.fold_tallies().await,
            Chore::FinishLongJobs => long_jobs::finish_all(&self.store, &self.changes).await,
            Chore::Forget => {
                self.bus.tidy_cache(self.clock.now());
                self.tournaments.tidy();
                self.limits.forget_whole();
                Ok(())
            }
            Chore::Tidy => self.tidy().await,
            Chore::BackUp => match &self.backups {
                Some(backups) => backups.keep_up().await,
                None => Ok(()),
            },
        }
    }

    async fn fold_tallies(&self) -> Result<(), Error> {
        if self.store.read(async |db| db.has_tally_changes().await).await? {
            self.changes
                .commit([Lock::TALLIES], async |change| Ok(change.tx.fold_tallies().await?))
                .await?;
        }
        Ok(())
    }

    /// Clears away what has expired. A part that fails does not hold up the others.
    async fn tidy(&self) -> Result<(), Error> {
        let forget_news = self.changes.commit([], async |change| {
            Ok(change.tx.forget_player_news(change.now.wall - NEWS_KEPT).await?)
        });
        let news = forget_news.await;
        news.and(self.limits.tidy().await)
            .and(self.lobby.tidy().await)
            .and(self.accounts.tidy().await)
            .and(classes::clear_closed(&self.store, &self.changes).await)
            .and(self.moderation.tidy().await)
    }

    /// Starts every chore on a task of its own, so that a slow one delays no heartbeat.
    pub fn start(self: &Arc<Self>, tasks: &TaskTracker, stopping: &CancellationToken) {
        for (chore, name, period) in SCHEDULE {
            let (upkeep, stopping) = (Arc::clone(self), stopping.clone());
            tasks.spawn(async move {
                let mut ticks = interval(period);
                ticks.set_missed_tick_behavior(MissedTickBehavior::Delay);
                let mut failing = false;
                while stopping.run_until_cancelled(ticks.tick()).await.is_some() {
                    let result = upkeep.run_as(chore, upkeep.bus.is_sweeper()).await;
                    // One line when the trouble begins and one when it ends, not several a second.
                    match &result {
                        Err(error) if !failing => tracing::error!("the {name} fails: {error}"),
                        Ok(()) if failing => tracing::info!("the {name} works again"),
                        _ => {}
                    }
                    failing = result.is_err();
                }
            });
        }
    }
}
