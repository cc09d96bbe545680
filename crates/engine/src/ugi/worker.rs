//! The thread that owns the player, so that the session can go on reading while it searches.

use std::{
    io,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering::Relaxed},
        mpsc,
    },
    thread::{self, Scope, Thread},
};

use sholo_guti_rules::Game;

use super::{Go, Player, Reply};

/// The search thread's stack. A search recurses deeply, and the default is small.
const STACK_BYTES: usize = 16 << 20;

/// Sends a reply. Returns false if the output is closed.
pub type SendReply<'out> = &'out (dyn Fn(Reply) -> bool + Sync);

type Job<'out> = Box<dyn FnOnce(&mut dyn Player) + Send + 'out>;

struct SearchState {
    infinite: bool,
    stop: AtomicBool,
    done: AtomicBool,
}

/// A handle to the search thread. Jobs run in order, so a script can send many searches without
/// waiting for any.
pub struct Worker<'out> {
    jobs: mpsc::Sender<Job<'out>>,
    thread: Thread,
    searches: Vec<Arc<SearchState>>,
    send: SendReply<'out>,
}

impl<'out> Worker<'out> {
    pub fn spawn(
        scope: &'out Scope<'out, '_>,
        player: &'out mut dyn Player,
        send: SendReply<'out>,
    ) -> io::Result<Worker<'out>> {
        let (jobs, queue) = mpsc::channel::<Job>();
        let builder = thread::Builder::new().name("search".into()).stack_size(STACK_BYTES);
        let worker =
            builder.spawn_scoped(scope, || queue.into_iter().for_each(|job| job(player)))?;
        Ok(Worker { jobs, thread: worker.thread().clone(), searches: Vec::new(), send })
    }

    pub fn queue(&self, job: impl FnOnce(&mut dyn Player) + Send + 'out) {
        self.jobs.send(Box::new(job)).expect("the search thread has panicked");
    }

    pub fn search(&mut self, game: Game, go: Go) {
        let infinite = game.outcome().is_none() && go.is_infinite(game.position().turn());
        let search = Arc::new(SearchState { infinite, stop: false.into(), done: false.into() });
        self.searches.retain(|earlier| !earlier.done.load(Relaxed));
        self.searches.push(Arc::clone(&search));
        let send = self.send;
        self.queue(move |player| {
            let mut report = |info| {
                if !send(Reply::Info(info)) {
                    search.stop.store(true, Relaxed);
                }
            };
            let best = match game.outcome() {
                Some(_) => None,
                None => player.search(&game, &go, &search.stop, &mut report),
            };
            // An infinite search keeps its move until it is asked, even with nothing left to find.
            while search.infinite && !search.stop.load(Relaxed) {
                thread::park();
            }
            search.done.store(true, Relaxed);
            send(Reply::BestMove(best));
        });
    }

    /// Stops every search, and waits for its move.
    pub fn stop(&self) {
        self.stop_if(|_| true);
        self.wait_for_jobs();
    }

    /// Waits for the jobs given so far, unless a search is among them.
    pub fn wait_unless_searching(&self) {
        if self.searches.iter().all(|search| search.done.load(Relaxed)) {
            self.wait_for_jobs();
        }
    }

    fn wait_for_jobs(&self) {
        let (done, wait) = mpsc::channel::<()>();
        self.queue(|_| drop(done));
        let _ = wait.recv();
    }

    fn stop_if(&self, wanted: impl Fn(&SearchState) -> bool) {
        for search in self.searches.iter().filter(|search| wanted(search)) {
            search.stop.store(true, Relaxed);
        }
        self.thread.unpark();
    }
}

/// Stops the infinite searches, since no `stop` can come any more. The others run to their limits.
impl Drop for Worker<'_> {
    fn drop(&mut self) {
        self.stop_if(|search| search.infinite);
    }
}
