//! What a writer is asked to do, and the callers who wait for it.

use std::collections::HashSet;

use futures_util::future::BoxFuture;
use sqlx::AnyConnection;
use tokio::sync::oneshot;

use crate::{
    play::GameId,
    store::{
        StoreError,
        moves::{self, NewMove},
    },
};

pub type Caller<T> = oneshot::Sender<Result<T, StoreError>>;

pub enum Work {
    Move(NewMove, Caller<bool>),
    Job(Box<dyn Job>),
}

/// A `Change` of any type.
pub trait Job: Send {
    fn apply<'a>(&'a mut self, db: &'a mut AnyConnection) -> BoxFuture<'a, sqlx::Result<()>>;
    fn answer(self: Box<Self>, committed: Result<(), StoreError>);
}

pub struct Change<F, T> {
    change: F,
    result: Option<T>,
    caller: Caller<T>,
}

impl<F, T> Change<F, T> {
    pub fn new(change: F, caller: Caller<T>) -> Change<F, T> {
        Change { change, result: None, caller }
    }
}

impl<F, T: Send> Job for Change<F, T>
where
    F: FnOnce(&mut AnyConnection) -> BoxFuture<'_, sqlx::Result<T>> + Clone + Send,
{
    fn apply<'a>(&'a mut self, db: &'a mut AnyConnection) -> BoxFuture<'a, sqlx::Result<()>> {
        Box::pin(async move {
            self.result = Some(self.change.clone()(db).await?);
            Ok(())
        })
    }

    fn answer(self: Box<Self>, committed: Result<(), StoreError>) {
        let _ = self.caller.send(committed.and(self.result.ok_or(StoreError::Closed)));
    }
}

/// The work of one commit.
#[derive(Default)]
pub struct Group {
    moves: Vec<NewMove>,
    movers: Vec<Caller<bool>>,
    moved_in: HashSet<GameId>,
    jobs: Vec<Box<dyn Job>>,
}

impl Group {
    pub fn of(all: impl Iterator<Item = Work>) -> Group {
        let (mut group, mut games) = (Group::default(), HashSet::new());
        for work in all {
            match work {
                Work::Job(job) => group.jobs.push(job),
                Work::Move(new, caller) if games.insert(new.table.id) => {
                    group.moves.push(new);
                    group.movers.push(caller);
                }
                // The statement could not say which of two moves in one game it took.
                Work::Move(_, caller) => drop(caller.send(Ok(false))),
            }
        }
        group
    }

    pub fn is_one_statement(&self) -> bool {
        self.jobs.is_empty()
    }

    pub async fn apply(&mut self, db: &mut AnyConnection) -> sqlx::Result<()> {
        if !self.moves.is_empty() {
            self.moved_in = moves::save_all(db, &self.moves).await?;
        }
        for job in &mut self.jobs {
            job.apply(db).await?;
        }
        Ok(())
    }

    pub fn answer(self, committed: Result<(), StoreError>) {
        for (new, caller) in self.moves.iter().zip(self.movers) {
            let _ = caller.send(committed.clone().map(|()| self.moved_in.contains(&new.table.id)));
        }
        self.jobs.into_iter().for_each(|job| job.answer(committed.clone()));
    }
}
