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

/// A search recurses deeply, and a new thread's own stack is small.
const STACK_BYTES: usize = 16 << 20;

/// Sends a reply, and says whether anybody is still listening.
pub type Say<'out> = &'out (dyn Fn(Reply) -> bool + Sync);

type Job<'out> = Box<dyn FnOnce(&mut dyn Player) + Send + 'out>;

struct Search {
    infinite: bool,
    stop: AtomicBool,
    done: AtomicBool,
}

/// Jobs are done in the order given. So a script can send many searches without waiting for any.
pub struct Thinker<'out> {
    jobs: mpsc::Sender<Job<'out>>,
    thread: Thread,
    searches: Vec<Arc<Search>>,
    say: Say<'out>,
}

impl<'out> Thinker<'out> {
    pub fn spawn(
        scope: &'out Scope<'out, '_>,
        player: &'out mut dyn Player,
        say: Say<'out>,
    ) -> io::Result<Thinker<'out>> {
        let (jobs, queue) = mpsc::channel::<Job>();
        let builder = thread::Builder::new().name("search".into()).stack_size(STACK_BYTES);
        let worker =
            builder.spawn_scoped(scope, || queue.into_iter().for_each(|job| job(player)))?;
        Ok(Thinker { jobs, thread: worker.thread().clone(), searches: Vec::new(), say })
    }

    pub fn queue(&self, job: impl FnOnce(&mut dyn Player) + Send + 'out) {
        self.jobs.send(Box::new(job)).expect("the search thread has panicked");
    }

    pub fn search(&mut self, game: Game, go: Go) {
        let infinite = game.outcome().is_none() && go.is_infinite(game.position().turn());
        let search = Arc::new(Search { infinite, stop: false.into(), done: false.into() });
        self.searches.retain(|earlier| !earlier.done.load(Relaxed));
        self.searches.push(Arc::clone(&search));
        let say = self.say;
        self.queue(move |player| {
            let mut report = |info| {
                if !say(Reply::Info(info)) {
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
            say(Reply::BestMove(best));
        });
    }

    /// Stops every search, and waits for its move.
    pub fn stop(&self) {
        self.stop_if(|_| true);
        self.catch_up();
    }

    /// Waits for the jobs given so far, unless a search is among them.
    pub fn settle(&self) {
        if self.searches.iter().all(|search| search.done.load(Relaxed)) {
            self.catch_up();
        }
    }

    fn catch_up(&self) {
        let (done, wait) = mpsc::channel::<()>();
        self.queue(|_| drop(done));
        let _ = wait.recv();
    }

    fn stop_if(&self, wanted: impl Fn(&Search) -> bool) {
        for search in self.searches.iter().filter(|search| wanted(search)) {
            search.stop.store(true, Relaxed);
        }
        self.thread.unpark();
    }
}

/// Nobody is left to send `stop`. Searches that have a limit run to it.
impl Drop for Thinker<'_> {
    fn drop(&mut self) {
        self.stop_if(|search| search.infinite);
    }
}
