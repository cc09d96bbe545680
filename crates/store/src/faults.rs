//! Commits that go wrong on purpose, for the simulation. No setting of the server's reaches this.

use std::{
    sync::{
        Arc, Mutex, MutexGuard, PoisonError,
        atomic::{AtomicUsize, Ordering::SeqCst},
    },
    time::Duration,
};

use tokio_util::sync::CancellationToken;

use crate::LockKind;

/// A way for a commit to fail.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CommitFault {
    /// Nothing is stored.
    RolledBack,
    /// Everything is stored, but the connection breaks before it says so.
    AnswerLost,
}

/// What the writers that share it will meet.
#[derive(Clone, Default)]
pub struct Faults(Arc<Mutex<Plan>>);

#[derive(Default)]
pub(crate) struct Plan {
    next_commit: Option<CommitFault>,
    pub left_out: Option<LockKind>,
    pub pause: Option<Duration>,
    pub gate: Option<Gate>,
}

/// Where the changes on PostgreSQL wait before they commit, until it is opened.
#[derive(Clone, Default)]
pub struct Gate {
    arrived: Arc<AtomicUsize>,
    opened: CancellationToken,
}

impl Gate {
    /// How many changes have come to it.
    pub fn arrived(&self) -> usize {
        self.arrived.load(SeqCst)
    }

    pub fn open(&self) {
        self.opened.cancel();
    }

    pub(crate) async fn pass(&self) {
        self.arrived.fetch_add(1, SeqCst);
        self.opened.cancelled().await;
    }
}

impl Faults {
    /// Sets the fault of the next commit. Returns the one that was still waiting, if any.
    pub fn replace(&self, fault: Option<CommitFault>) -> Option<CommitFault> {
        std::mem::replace(&mut self.plan().next_commit, fault)
    }

    /// Has every change do without one kind of lock.
    pub fn leave_out(&self, kind: Option<LockKind>) {
        self.plan().left_out = kind;
    }

    /// Has every change on PostgreSQL wait before it commits, so that changes overlap.
    pub fn pause_before_commits(&self, pause: Option<Duration>) {
        self.plan().pause = pause;
    }

    /// Puts a closed gate before every commit.
    pub fn close_gate(&self) -> Gate {
        self.plan().gate.insert(Gate::default()).clone()
    }

    pub(crate) fn plan(&self) -> MutexGuard<'_, Plan> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
