//! Zen as a player: it thinks on threads of its own, and moves as people do.

mod pace;

use std::{
    collections::HashMap,
    io,
    path::PathBuf,
    sync::{
        Arc, LazyLock, Mutex, MutexGuard, PoisonError,
        atomic::{AtomicUsize, Ordering},
    },
};

use sholo_guti_engine::{Level, Settings, Zen, endings::Endings};
use sholo_guti_rules::Move;
use tokio::time::{Instant, sleep_until};

pub use self::pace::Pace;
use crate::{
    error::Error,
    play::{self, Action, Actor, GameId, Table},
    pool::{Busy, Pool},
    site::Site,
};

/// A turn that finds the queue full is handed in again by the sweep.
const QUEUE: usize = 4096;

pub struct Thinkers {
    pool: Pool<Zen>,
    pace: Pace,
    /// The version of each game that this node is answering.
    in_hand: Mutex<HashMap<GameId, i64>>,
    /// Turns that are being thought about, or wait for a thread.
    queued: Arc<AtomicUsize>,
}

impl Thinkers {
    pub fn new(pace: Pace, tables: Option<PathBuf>) -> io::Result<Thinkers> {
        // Zen's own threads read the tables, so the start does not wait for them.
        let settings = Arc::new(LazyLock::new(move || Settings::playing(endings(tables))));
        let pool = Pool::new("zen", QUEUE, move || Zen::new(&settings))?;
        Ok(Thinkers { pool, pace, in_hand: Mutex::default(), queued: Arc::default() })
    }

    pub fn queued(&self) -> usize {
        self.queued.load(Ordering::Relaxed)
    }

    pub fn is_thinking_about(&self, id: GameId) -> bool {
        self.in_hand().contains_key(&id)
    }

    fn in_hand(&self) -> MutexGuard<'_, HashMap<GameId, i64>> {
        self.in_hand.lock().unwrap_or_else(PoisonError::into_inner)
    }

    async fn choose(&self, table: Arc<Table>, level: Level) -> Result<Option<Move>, Busy> {
        let began = Instant::now();
        let pace = self.pace.with_clock(table.clock.remaining(table.game.position().turn()));
        let (queued, threads) = (Arc::clone(&self.queued), self.pool.threads());
        let think = move |zen: &mut Zen| {
            let queued = queued.load(Ordering::Relaxed).div_ceil(threads);
            let time = pace.think_under_load(began.elapsed(), queued);
            zen.choose(&table.game, level, rand::random(), time)
        };
        self.queued.fetch_add(1, Ordering::Relaxed);
        let chosen = self.pool.run(think).await;
        self.queued.fetch_sub(1, Ordering::Relaxed);
        sleep_until(began + pace.pause).await;
        chosen
    }
}

fn endings(tables: Option<PathBuf>) -> Endings {
    let mut endings = Endings::built_in();
    for error in tables.map(|folder| endings.load(&folder)).unwrap_or_default() {
        tracing::warn!("{error}");
    }
    endings
}

/// If it is Zen's turn, and this node is not yet at it, plays the turn in the background.
pub fn take_turn(site: &Arc<Site>, table: &Arc<Table>) {
    let Some(level) = table.zen_to_move() else { return };
    if site.zen.in_hand().insert(table.id, table.version) == Some(table.version) {
        return;
    }
    let (tasks, site, table) = (&site.tasks, Arc::clone(site), Arc::clone(table));
    site.metrics.zen_turns.inc();
    tasks.spawn(async move {
        match answer(&site, &table, level).await {
            // The opponent may resign while Zen thinks, or another node may answer first.
            Ok(()) | Err(Error::GameOver | Error::NotYourTurn | Error::WrongTurn(_)) => {}
            Err(error) => tracing::warn!(game = %table.id, "Zen's move was not played: {error}"),
        }
        let mut in_hand = site.zen.in_hand();
        if in_hand.get(&table.id) == Some(&table.version) {
            in_hand.remove(&table.id);
        }
    });
}

async fn answer(site: &Arc<Site>, table: &Arc<Table>, level: Level) -> Result<(), Error> {
    // A shutdown does not wait for the thought: the next start finds the game again.
    let thought = site.stopping.run_until_cancelled(site.zen.choose(Arc::clone(table), level));
    let Some(path) = thought.await.transpose()?.flatten() else { return Ok(()) };
    site.check_time()?;
    let turn = table.game.moves().len() as i64;
    if play::move_quickly(site, table.id, None, turn, path).await?.is_none() {
        let action = Action::Move { by: Actor::Zen(level), turn, path: Ok(path) };
        play::act(site, table.id, action).await?;
    }
    Ok(())
}
