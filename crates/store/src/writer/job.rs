//! What a writer is asked to do, and the callers who wait for it.

use std::collections::HashSet;

use futures_util::future::LocalBoxFuture;
use sholo_guti_model::GameId;
use tokio::sync::oneshot;

use crate::{Error, NewMove, StoreError, Transaction};

/// PostgreSQL's codes for a serialization failure and a deadlock. Another try may well succeed.
pub const WORTH_REPEATING: [&str; 2] = ["40001", "40P01"];

type MoveCaller = oneshot::Sender<Result<bool, StoreError>>;

pub enum Work {
    Move(NewMove, MoveCaller),
    Job(Box<dyn Job>),
}

/// How a part of a group went.
pub enum Applied {
    Done,
    Refused,
    Failed(StoreError),
}

/// A change of any type, with its caller.
pub trait Job: Send {
    fn apply<'a>(&'a mut self, tx: &'a mut Transaction) -> LocalBoxFuture<'a, Applied>;
    fn answer(self: Box<Self>, committed: Result<(), StoreError>);
}

/// A change that has not been answered yet.
pub struct Pending<F, T> {
    change: F,
    result: Result<T, Error>,
    caller: oneshot::Sender<Result<T, Error>>,
}

impl<F, T> Pending<F, T> {
    pub fn new(change: F, caller: oneshot::Sender<Result<T, Error>>) -> Pending<F, T> {
        Pending { change, result: Err(StoreError::Closed.into()), caller }
    }
}

impl<F, T: Send> Job for Pending<F, T>
where
    F: AsyncFnOnce(&mut Transaction) -> Result<T, Error> + Clone + Send,
{
    fn apply<'a>(&'a mut self, tx: &'a mut Transaction) -> LocalBoxFuture<'a, Applied> {
        Box::pin(async move {
            self.result = self.change.clone()(tx).await;
            match &self.result {
                Ok(_) => Applied::Done,
                Err(Error::Refused(_)) => Applied::Refused,
                Err(Error::Store(error)) => Applied::Failed(error.clone()),
            }
        })
    }

    /// Even a refusal stands only with the commit, since it may rest on an earlier change in it.
    fn answer(self: Box<Self>, committed: Result<(), StoreError>) {
        let _ = self.caller.send(committed.map_err(Error::from).and(self.result));
    }
}

/// The work of one commit.
pub struct Group {
    moves: Vec<NewMove>,
    movers: Vec<MoveCaller>,
    /// The games that took their move.
    moved: Result<HashSet<GameId>, StoreError>,
    jobs: Vec<Box<dyn Job>>,
}

impl Group {
    pub fn of(all: impl Iterator<Item = Work>) -> Group {
        let (moves, movers, jobs) = Default::default();
        let mut group = Group { moves, movers, moved: Ok(HashSet::new()), jobs };
        let mut games = HashSet::new();
        for work in all {
            match work {
                Work::Job(job) => group.jobs.push(job),
                Work::Move(new, caller) if games.insert(new.after.id) => {
                    group.moves.push(new);
                    group.movers.push(caller);
                }
                // The statement could not say which of two moves in one game it took.
                Work::Move(_, caller) => drop(caller.send(Ok(false))),
            }
        }
        group
    }

    /// Whether it needs no transaction around it.
    pub fn is_one_statement(&self) -> bool {
        self.jobs.is_empty()
    }

    /// Stores a group that is one statement.
    pub async fn apply_moves(&mut self, tx: &mut Transaction) -> Result<(), StoreError> {
        self.moved = Ok(tx.append_moves(&self.moves).await?);
        Ok(())
    }

    /// Applies each part under the savepoint `part`, which is open before and after.
    pub async fn apply_parts(&mut self, tx: &mut Transaction) -> Result<(), StoreError> {
        let mut is_savepoint_used = false;
        if !self.moves.is_empty() {
            self.moved = tx.append_moves(&self.moves).await;
            let applied = self.moved.as_ref().err().cloned().map_or(Applied::Done, Applied::Failed);
            is_savepoint_used = keep_or_undo(tx, applied).await?;
        }
        for job in &mut self.jobs {
            if is_savepoint_used {
                tx.run_script("RELEASE part; SAVEPOINT part").await?;
            }
            let applied = job.apply(tx).await;
            is_savepoint_used = keep_or_undo(tx, applied).await?;
        }
        Ok(())
    }

    pub fn answer(self, committed: Result<(), StoreError>) {
        let moved = committed.clone().and(self.moved);
        for (new, caller) in self.moves.iter().zip(self.movers) {
            let is_stored = moved.as_ref().map(|games| games.contains(&new.after.id));
            let _ = caller.send(is_stored.map_err(StoreError::clone));
        }
        self.jobs.into_iter().for_each(|job| job.answer(committed.clone()));
    }
}

/// Undoes a part that did not succeed. Returns whether it is kept, or what ends the whole group.
async fn keep_or_undo(tx: &mut Transaction, applied: Applied) -> Result<bool, StoreError> {
    let cause = match applied {
        Applied::Done => return Ok(true),
        Applied::Failed(error) if error.has_code(&WORTH_REPEATING) => return Err(error),
        Applied::Failed(error) => Some(error),
        Applied::Refused => None,
    };
    // This fails if the connection is lost, or if SQLite has given up the whole transaction.
    tx.run_script("ROLLBACK TO part").await.map_err(|error| cause.unwrap_or(error))?;
    Ok(false)
}
