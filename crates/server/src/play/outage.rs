//! Stops the clocks while the database refuses a write to a game.
//!
//! A full disk may take a heartbeat and still refuse a move. So the refused write itself is tried
//! again and again, and taken back each time, until it would go through.

use std::{
    collections::VecDeque,
    sync::{Mutex, MutexGuard, PoisonError},
};

use sholo_guti_model::{GameId, game::Action, time::Moment};
use sholo_guti_store::Error;

use super::Play;
use crate::{changes::Change, lifecycle};

/// One would not do: a small write that was refused last may fit again before a large one does.
const MOST_KEPT: usize = 8;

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
            self.refused.keep((id, action.clone(), self.clock.moment()));
            Box::pin(self.clock.halt()).await;
        }
        result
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
