//! The connections on which PostgreSQL's changes run side by side.
//!
//! A change waits here for this node's other changes that have named the same locks. So however
//! many want one tournament, they take one connection between them.

use std::{
    collections::VecDeque,
    sync::Arc,
    time::{Duration, Instant},
};

use tokio::{sync::mpsc, task::JoinSet, time::sleep};
use tokio_util::sync::CancellationToken;

use super::{CommitObserver, Lane, job::Job, session::Session};
use crate::{Lock, StoreError, database::Access, locks::Locks};

const MOST_CONNECTIONS: usize = 12;

/// After so long with no work, a spare connection is closed.
const SPARE_KEPT_FOR: Duration = Duration::from_secs(5);

/// A database that has no room for another connection is not asked again at once.
const WAIT_AFTER_REFUSAL: Duration = Duration::from_secs(1);

struct Waiting {
    locks: Locks,
    job: Box<dyn Job>,
}

#[derive(Clone)]
pub(crate) struct WriterPool {
    queue: mpsc::UnboundedSender<Waiting>,
    observer: CommitObserver,
    closing: CancellationToken,
}

impl WriterPool {
    pub fn start(access: Arc<Access>, observer: CommitObserver) -> Result<WriterPool, StoreError> {
        let (queue, mut arrivals) = mpsc::unbounded_channel();
        let pool =
            WriterPool { queue, observer: observer.clone(), closing: CancellationToken::new() };
        let closing = pool.closing.clone();
        crate::spawn_thread("changes", async move || {
            let first = Session::new(Arc::clone(&access), Lane::Changes, observer.faults.clone());
            let (waiting, named, running, connecting) = Default::default();
            let mut pool = Dispatcher {
                access,
                observer,
                idle: vec![first],
                waiting,
                named,
                running,
                connecting,
            };
            closing.run_until_cancelled(pool.serve(&mut arrivals)).await;
            pool.close().await;
        })?;
        Ok(pool)
    }

    pub(super) fn add(&self, locks: Vec<Lock>, job: Box<dyn Job>) {
        let left_out = self.observer.faults.plan().left_out;
        let locks = locks.into_iter().filter(|lock| lock.is_taken(left_out)).collect();
        let _ = self.queue.send(Waiting { locks, job });
    }

    pub async fn close(&self) {
        self.closing.cancel();
        self.queue.closed().await;
    }
}

struct Dispatcher {
    access: Arc<Access>,
    observer: CommitObserver,
    /// The latest to be used is last. With those that are running, there is always at least one.
    idle: Vec<Session>,
    waiting: VecDeque<Waiting>,
    /// The locks that the running changes have named.
    named: Locks,
    running: JoinSet<(Session, Locks)>,
    connecting: JoinSet<Option<Session>>,
}

impl Dispatcher {
    async fn serve(&mut self, arrivals: &mut mpsc::UnboundedReceiver<Waiting>) {
        loop {
            tokio::select! {
                Some(waiting) = arrivals.recv() => self.waiting.push_back(waiting),
                Some(done) = self.running.join_next() => {
                    let (session, locks) = done.unwrap_or_else(|panic| std::panic::resume_unwind(panic.into_panic()));
                    self.named.retain(|lock| !locks.contains(lock));
                    self.idle.push(session);
                }
                Some(session) = self.connecting.join_next() => self.idle.extend(session.ok().flatten()),
                () = sleep(SPARE_KEPT_FOR), if self.idle.len() > 1 => self.idle.remove(0).disconnect().await,
                else => return,
            }
            self.start_what_can_run();
        }
    }

    /// No change overtakes an earlier one with which it shares a lock.
    fn start_what_can_run(&mut self) {
        let (mut place, mut wanted_earlier) = (0, Locks::new());
        while let Some(Waiting { locks, .. }) = self.waiting.get(place) {
            if !locks.is_disjoint(&self.named) || !locks.is_disjoint(&wanted_earlier) {
                wanted_earlier.extend(locks);
                place += 1;
            } else if let Some(session) = self.idle.pop() {
                let next = self.waiting.remove(place).expect("it is there");
                self.start(session, next);
            } else {
                return self.connect_another();
            }
        }
    }

    fn start(&mut self, mut session: Session, Waiting { locks, mut job }: Waiting) {
        self.named.extend(&locks);
        let measure = Arc::clone(&self.observer.measure);
        self.running.spawn_local(async move {
            let began = Instant::now();
            let committed = session.commit_alone(&locks, &mut *job).await;
            measure(began.elapsed(), 1);
            job.answer(committed);
            (session, locks)
        });
    }

    /// If that fails, the changes make do with the connections that there are.
    fn connect_another(&mut self) {
        if self.connecting.is_empty() && self.running.len() < MOST_CONNECTIONS {
            let mut session =
                Session::new(Arc::clone(&self.access), Lane::Changes, self.observer.faults.clone());
            self.connecting.spawn_local(async move {
                if session.connect().await.is_ok() {
                    return Some(session);
                }
                sleep(WAIT_AFTER_REFUSAL).await;
                None
            });
        }
    }

    async fn close(self) {
        let finished = self.running.join_all().await.into_iter().map(|(session, _)| session);
        for mut session in finished.chain(self.idle) {
            session.disconnect().await;
        }
    }
}
