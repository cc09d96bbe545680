//! People who seek, play and seek again, and the times that their moves take.

mod ledger;
pub mod live_game;

use std::{
    collections::{HashMap, HashSet},
    ops::Range,
    sync::{Arc, Mutex, MutexGuard},
    time::Duration,
};

use anyhow::bail;
use futures_util::{FutureExt, future::BoxFuture};
use hyper::StatusCode;
use sholo_guti_rules::Move;
use tokio::time::{Instant, sleep, sleep_until};
use tokio_util::{sync::CancellationToken, task::TaskTracker};

pub use self::ledger::{FinishedGame, Ledger};
use self::live_game::LiveGame;
use crate::{client::Client, games::random_move, seed::Account, timings::Timings};

/// The most turns that the first games play at once, so that games do not all end together.
const HEAD_START: usize = 50;

pub struct Plan {
    /// The accounts that play, two to a game.
    pub accounts: Range<usize>,
    /// Moves a second in all, or `None` for each move as soon as the last has arrived.
    pub rate: Option<f64>,
    /// What every game plays first, before moves at random.
    pub opening: Vec<Move>,
}

impl Plan {
    pub fn new(games: usize, rate: Option<f64>) -> Plan {
        Plan { accounts: 0..2 * games, rate, opening: Vec::new() }
    }

    fn games(&self) -> usize {
        self.accounts.len() / 2
    }
}

/// Simulated players, who play one game after another until they are stopped.
pub struct Crowd {
    client: Arc<Client>,
    plan: Plan,
    tasks: TaskTracker,
    stopping: CancellationToken,
    state: Mutex<State>,
}

#[derive(Default)]
struct State {
    joined: HashSet<String>,
    /// How many moves each live game has had.
    live: HashMap<String, usize>,
    warmed_up: usize,
    /// The moves' latencies, kept only while a measurement runs.
    times: Option<Vec<Duration>>,
    moves: usize,
    bytes: usize,
    ledger: Ledger,
    failure: Option<anyhow::Error>,
}

impl Crowd {
    /// Starts the players, and returns once every game is under way.
    pub async fn start(client: &Arc<Client>, plan: Plan) -> anyhow::Result<Arc<Crowd>> {
        let crowd = Arc::new(Crowd {
            client: Arc::clone(client),
            plan,
            tasks: TaskTracker::new(),
            stopping: CancellationToken::new(),
            state: Mutex::default(),
        });
        crowd.plan.accounts.clone().for_each(|number| crowd.spawn_seek(Account(number)));
        crowd.wait_until(|state| state.warmed_up >= crowd.plan.games()).await.map(|()| crowd)
    }

    /// The times of the moves that arrive meanwhile, each from when it was due to be sent.
    pub async fn time(
        &self,
        meanwhile: impl Future<Output = anyhow::Result<()>>,
    ) -> anyhow::Result<Timings> {
        self.state().times = Some(Vec::new());
        meanwhile.await?;
        let times = self.state().times.take().unwrap_or_default();
        self.wait_until(|_| true).await.map(|()| Timings::of(times))
    }

    pub async fn time_for(&self, time: Duration) -> anyhow::Result<Timings> {
        self.time(sleep(time).map(Ok)).await
    }

    /// Waits for so many more moves to arrive, for each game.
    pub async fn wait_for_moves(&self, moves_each: usize) -> anyhow::Result<()> {
        let goal = self.state().moves + moves_each * self.plan.games();
        self.wait_until(|state| state.moves >= goal).await
    }

    /// Waits until every game that is live now has had so many more moves, or has ended.
    pub async fn wait_for_every_game(&self, moves: usize) -> anyhow::Result<()> {
        let before = self.state().live.clone();
        let has_played = |state: &State, (id, then): (&String, &usize)| {
            state.live.get(id).is_none_or(|now| *now >= then + moves)
        };
        self.wait_until(|state| before.iter().all(|game| has_played(state, game))).await
    }

    pub fn mean_message_bytes(&self) -> usize {
        let state = self.state();
        state.bytes / state.moves.max(1)
    }

    /// Resigns every live game, which shows that it could go on. Returns all the games played.
    pub async fn stop(&self) -> anyhow::Result<Ledger> {
        self.stopping.cancel();
        self.tasks.close();
        self.tasks.wait().await;
        self.wait_until(|_| true).await.map(|()| std::mem::take(&mut self.state().ledger))
    }

    async fn wait_until(&self, holds: impl Fn(&State) -> bool) -> anyhow::Result<()> {
        loop {
            if let Some(failure) = self.state().failure.take() {
                bail!(failure);
            }
            if holds(&self.state()) {
                return Ok(());
            }
            sleep(Duration::from_millis(20)).await;
        }
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().expect("nothing panics under this lock")
    }

    fn spawn_seek(self: &Arc<Crowd>, account: Account) {
        let crowd = Arc::clone(self);
        let task: BoxFuture<()> = Box::pin(async move {
            if let Err(failure) = crowd.seek(account).await {
                crowd.state().failure.get_or_insert(failure);
            }
        });
        self.tasks.spawn(task);
    }

    /// Seeks a game. The task that is paired second plays both sides.
    async fn seek(self: &Arc<Crowd>, account: Account) -> anyhow::Result<()> {
        let reply = self.client.post("/api/v1/seeks", &account.cookie(), "{}".into()).await?;
        // A seek that is sent again may find that the opponent has taken up its game.
        if reply.status() == StatusCode::CONFLICT {
            return Ok(());
        }
        let game = reply.json()?["game"].take();
        if !game["id"].as_str().is_some_and(|id| self.state().joined.insert(id.to_owned())) {
            return Ok(());
        }
        let mut live = LiveGame::join(&self.client, &game).await?;
        self.state().live.insert(live.id.clone(), 0);
        self.play(&mut live).await?;
        self.state().live.remove(&live.id);
        let finished = live.finish().await?;
        let players = finished.players;
        self.state().ledger.0.push(finished);
        if !self.stopping.is_cancelled() {
            players.into_iter().for_each(|player| self.spawn_seek(player));
        }
        Ok(())
    }

    async fn play(&self, live: &mut LiveGame) -> anyhow::Result<()> {
        let next = |live: &LiveGame| {
            let scripted = self.plan.opening.get(live.game.moves().len()).copied();
            scripted.unwrap_or_else(|| random_move(&live.game))
        };
        if self.state().warmed_up < self.plan.games() {
            for _ in 0..fastrand::usize(..HEAD_START) {
                if live.game.outcome().is_none() {
                    live.play(next(live)).await?;
                }
            }
            self.state().warmed_up += 1;
        }
        let pause = self.plan.rate.map(|rate| self.plan.games() as f64 / rate);
        let mut due =
            Instant::now() + Duration::from_secs_f64(pause.unwrap_or(0.0) * fastrand::f64());
        while live.game.outcome().is_none() && !self.stopping.is_cancelled() {
            if pause.is_some() {
                sleep_until(due).await;
            }
            let (arrived, bytes) = live.play(next(live)).await?;
            let mut state = self.state();
            (state.moves, state.bytes) = (state.moves + 1, state.bytes + bytes);
            state.live.get_mut(&live.id).into_iter().for_each(|moves| *moves += 1);
            state.times.iter_mut().for_each(|times| times.push(arrived - due));
            due = pause.map_or_else(Instant::now, |pause| due + Duration::from_secs_f64(pause));
            // A move that is late makes the next late too, but only within a measurement.
            if state.times.is_none() {
                due = due.max(Instant::now());
            }
        }
        Ok(())
    }
}
