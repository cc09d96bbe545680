//! Stops the clocks while the database refuses a write to a game.
//!
//! A full disk may take a heartbeat and still refuse a move. So the refused write itself is tried
//! again and again, and taken back each time, until it would go through.

use std::{
    collections::VecDeque,
    pin::pin,
    sync::{Mutex, MutexGuard, PoisonError},
    time::Duration,
};

use sholo_guti_model::{GameId, game::Action, time::Moment};
use sholo_guti_store::Error;
use tokio::time::timeout;

use super::Play;
use crate::{changes::Change, lifecycle};

/// One would not do: a small write that was refused last may fit again before a large one does.
const MOST_KEPT: usize = 8;

/// A read or a write that takes longer is as good as refused, since it may yet time out.
const STUCK_AFTER: Duration = Duration::from_secs(2);

/// An action, with its game and the time at which it was refused.
type Write = (GameId, Action, Moment);

/// The latest actions that the database refused, while it still does.
#[derive(Default)]
pub struct RefusedWrites {
    writes: Mutex<VecDeque<Write>>,
    /// Held while one is taken out to be rehearsed, when an empty list would mislead.
    rehearsing: tokio::sync::Mutex<()>,
}

impl RefusedWrites {
    fn lock(&self) -> MutexGuard<'_, VecDeque<Write>> {
        self.writes.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn keep(&self, write: Write) {
        let mut writes = self.lock();
        writes.push_front(write);
        writes.truncate(MOST_KEPT);
    }

    fn take(&self) -> Option<Write> {
        self.lock().pop_front()
    }
}

/// Whether it is the database that failed. Damage to one game must not stop the others' clocks.
fn is_outage(error: &Error) -> bool {
    matches!(error, Error::Store(error) if !error.is_damage())
}

impl Play {
    /// Passes on the result of an action's read or write, and halts the clocks if it is an outage.
    pub(super) async fn halt_if_refused<T>(
        &self,
        id: GameId,
        action: &Action,
        result: Result<T, Error>,
    ) -> Result<T, Error> {
        if result.as_ref().is_err_and(is_outage) {
            Box::pin(self.halt_for(id, action)).await;
        }
        result
    }

    /// Awaits an action's read or write, and halts the clocks if it is stuck or an outage.
    pub(super) async fn halt_if_stuck<T>(
        &self,
        id: GameId,
        action: &Action,
        work: impl Future<Output = Result<T, Error>>,
    ) -> Result<T, Error> {
        let mut work = pin!(work);
        let result = match timeout(STUCK_AFTER, &mut work).await {
            Ok(result) => result,
            Err(_) => tokio::join!(work, self.halt_for(id, action)).0,
        };
        self.halt_if_refused(id, action, result).await
    }

    async fn halt_for(&self, id: GameId, action: &Action) {
        self.refused.keep((id, action.clone(), self.clock.moment()));
        self.clock.halt().await;
    }

    /// Rehearses the refused writes, and lets the clocks run if none is refused any more.
    pub async fn retry_refused_writes(&self) -> Result<(), Error> {
        let _alone = self.refused.rehearsing.lock().await;
        while let Some(write) = self.refused.take() {
            if let Some(error) = self.rehearse(write.clone()).await.err().filter(is_outage) {
                self.refused.keep(write);
                self.clock.halt().await;
                return Err(error);
            }
        }
        Ok(self.clock.resume().await?)
    }

    async fn rehearse(&self, (id, action, at): Write) -> Result<(), Error> {
        self.game(id).await?;
        let apply = async move |it: &mut Change| lifecycle::apply(it, id, &action).await.map(drop);
        self.changes.rehearse(at, apply).await
    }
}
