//! Commits that fail on purpose, for the simulation. No setting of the server's reaches this.

use std::sync::{Arc, Mutex, PoisonError};

/// A way for a commit to fail.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CommitFault {
    /// Nothing is stored.
    RolledBack,
    /// Everything is stored, but the connection breaks before it says so.
    AnswerLost,
}

/// The fault that one of a writer's next commits will meet.
#[derive(Clone, Default)]
pub struct Faults(Arc<Mutex<Option<CommitFault>>>);

impl Faults {
    /// Sets the fault of the next commit. Returns the one that was still waiting, if any.
    pub fn replace(&self, fault: Option<CommitFault>) -> Option<CommitFault> {
        std::mem::replace(&mut self.0.lock().unwrap_or_else(PoisonError::into_inner), fault)
    }
}
