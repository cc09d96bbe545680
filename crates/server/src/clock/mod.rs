//! Service time, which stands still while no node serves, or while any cannot store moves.

mod wall;

use std::{
    sync::{Mutex, MutexGuard, PoisonError},
    time::{Duration, Instant},
};

use sholo_guti_model::{
    heartbeat::{Health, Heartbeat},
    time::{Moment, ServiceTime, WallTime},
};
use sholo_guti_store::{Error, Store, StoreError, Transaction};
use tokio::time::timeout;

pub use self::wall::WallClock;

/// How long a refused move's answer waits for the other nodes to be told of the halt.
const HALT_TOLD_WITHIN: Duration = Duration::from_secs(1);

/// A node's view of the time.
pub struct Clock {
    wall: WallClock,
    store: Store,
    state: Mutex<State>,
    /// Heartbeats taken up out of order would look like a wall clock that was set back.
    beating: tokio::sync::Mutex<()>,
}

#[derive(Default)]
struct State {
    last: Heartbeat,
    /// How many heartbeats have been tried.
    tries: u64,
    /// Why the latest try failed, if it did.
    failure: Option<StoreError>,
    /// Whether the time since `last` has been service, as far as this node knows.
    is_serving: bool,
    /// Whether a write to a game was refused, and has not gone through since.
    is_write_refused: bool,
}

impl State {
    fn is_running(&self, now: WallTime) -> bool {
        self.is_serving && self.last.is_fresh(now) && !self.last.is_halted()
    }

    fn health(&self) -> Health {
        match (self.is_write_refused, self.is_serving) {
            (true, _) => Health::MovesRefused,
            (false, true) => Health::Steady,
            (false, false) => Health::Resuming,
        }
    }
}

impl Clock {
    /// Stores a first heartbeat. All the time since any node's last one is an outage.
    pub async fn start(wall: WallClock, store: Store) -> Result<Clock, StoreError> {
        let clock = Clock { wall, store, state: Mutex::default(), beating: Default::default() };
        clock.beat().await.map(|()| clock)
    }

    /// The service time. During an outage it is that of the last heartbeat, from which the next
    /// will go on.
    pub fn now(&self) -> ServiceTime {
        self.moment().service
    }

    pub fn wall(&self) -> WallTime {
        self.wall.now()
    }

    pub fn moment(&self) -> Moment {
        let (state, wall) = (self.state(), self.wall.now());
        let served_until = if state.is_running(wall) { wall } else { state.last.at };
        Moment { service: state.last.service_time(served_until), wall }
    }

    /// The time with which to stamp a change.
    ///
    /// A node that has lost its heartbeat has stopped its clock, while the other nodes' may have
    /// run on. A stamp from it would cost somebody the difference, so it needs a heartbeat first.
    pub async fn moment_for_change(&self) -> Result<Moment, StoreError> {
        let is_lost = |it: &State| it.failure.is_some() || !it.last.is_fresh(self.wall.now());
        let tries = Some(self.state()).filter(|state| is_lost(state)).map(|state| state.tries);
        if let Some(tries) = tries {
            let _in_order = self.beating.lock().await;
            // All who waited for one try share its result.
            if self.state().tries == tries {
                Box::pin(self.beat_now()).await?;
            }
            self.state().failure.clone().map_or(Ok(()), Err)?;
        }
        Ok(self.moment())
    }

    /// Whether moves can be stored, and so the clocks run.
    pub fn is_running(&self) -> bool {
        self.state().is_running(self.wall.now())
    }

    /// Stops the clocks on every node until `resume`, because a write to a game was refused.
    pub async fn halt(&self) {
        let was_halted = {
            let mut state = self.state();
            state.is_serving = false;
            std::mem::replace(&mut state.is_write_refused, true)
        };
        if !was_halted {
            let _ = timeout(HALT_TOLD_WITHIN, self.beat()).await;
        }
    }

    /// Ends this node's halt, if it has called one.
    pub async fn resume(&self) -> Result<(), StoreError> {
        let was_halted = std::mem::take(&mut self.state().is_write_refused);
        if was_halted { self.beat().await } else { Ok(()) }
    }

    /// Stores a heartbeat.
    pub async fn beat(&self) -> Result<(), StoreError> {
        let _in_order = self.beating.lock().await;
        self.beat_now().await
    }

    async fn beat_now(&self) -> Result<(), StoreError> {
        let (wall, health, sent) = (self.wall.clone(), self.state().health(), Instant::now());
        let beat = async move |tx: &mut Transaction| Ok(store_beat(tx, &wall, health).await?);
        let stored = self.store.write_heartbeat(beat).await;
        let mut state = self.state();
        state.tries += 1;
        match stored {
            Ok((beat, probe)) => {
                self.wall.correct(beat.at, sent.elapsed());
                log_halt(state.last, beat, probe.as_ref().err());
                (state.last, state.failure) = (beat, None);
                state.is_serving =
                    probe.is_ok() && health != Health::MovesRefused && !state.is_write_refused;
                Ok(())
            }
            Err(Error::Store(error)) => {
                (state.is_serving, state.failure) = (false, Some(error.clone()));
                Err(error)
            }
            Err(Error::Refused(_)) => unreachable!("a heartbeat asks nothing that can be refused"),
        }
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// Stores the next heartbeat. Returns it, and whether the database would take a move.
async fn store_beat(
    tx: &mut Transaction,
    wall: &WallClock,
    health: Health,
) -> Result<(Heartbeat, Result<(), StoreError>), StoreError> {
    tx.begin_trial().await?;
    let probe = tx.probe_moves().await;
    tx.undo_trial().await.map_err(|error| probe.clone().err().unwrap_or(error))?;
    let (last, databases_time) = tx.lock_heartbeat().await?;
    let now = wall.for_heartbeat(databases_time);
    if now < last.at {
        tx.set_guesses_back(last.at.since(now)).await?;
    }
    let beat = last.next(now, if probe.is_ok() { health } else { Health::MovesRefused });
    tx.save_heartbeat(beat).await?;
    Ok((beat, probe))
}

fn log_halt(last: Heartbeat, beat: Heartbeat, cause: Option<&StoreError>) {
    let cause = cause.map(tracing::field::display);
    match (last.is_halted(), beat.is_halted()) {
        (false, true) => {
            tracing::error!(cause, "moves cannot be stored, so the clocks stand still")
        }
        (true, false) => tracing::info!("moves can be stored again"),
        _ => {}
    }
}
