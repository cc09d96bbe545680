//! People who seek, play and seek again, and the times that their moves take.

mod ledger;
pub mod table;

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

pub use self::ledger::{Ledger, Played};
use self::table::Table;
use crate::{client::Client, games::random_move, seed::Account, timings::Timings};

/// The first games rush through up to so many turns, or all would begin and end together.
const HEAD_START: usize = 50;

pub struct Plan {
    /// Two to a game.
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

pub struct Crowd {
    client: Arc<Client>,
    plan: Plan,
    tasks: TaskTracker,
    stopping: CancellationToken,
    notes: Mutex<Notes>,
}

#[derive(Default)]
struct Notes {
    taken_up: HashSet<String>,
    /// How many moves each live game has had.
    live: HashMap<String, usize>,
    warmed_up: usize,
    /// Kept only while a measurement runs.
    times: Option<Vec<Duration>>,
    moves: usize,
    bytes: usize,
    ledger: Ledger,
    failure: Option<anyhow::Error>,
}

impl Crowd {
    /// Answers once every game is under way.
    pub async fn gather(client: &Arc<Client>, plan: Plan) -> anyhow::Result<Arc<Crowd>> {
        let crowd = Arc::new(Crowd {
            client: Arc::clone(client),
            plan,
            tasks: TaskTracker::new(),
            stopping: CancellationToken::new(),
            notes: Mutex::default(),
        });
        crowd.plan.accounts.clone().for_each(|number| crowd.send_to_seek(Account(number)));
        crowd.until(|notes| notes.warmed_up >= crowd.plan.games()).await.map(|()| crowd)
    }

    /// The times of the moves that arrive meanwhile, each from when it was due to be sent.
    pub async fn time(
        &self,
        meanwhile: impl Future<Output = anyhow::Result<()>>,
    ) -> anyhow::Result<Timings> {
        self.notes().times = Some(Vec::new());
        meanwhile.await?;
        let times = self.notes().times.take().unwrap_or_default();
        self.until(|_| true).await.map(|()| Timings::of(times))
    }

    pub async fn time_for(&self, time: Duration) -> anyhow::Result<Timings> {
        self.time(sleep(time).map(Ok)).await
    }

    /// Waits for so many more moves to arrive, for each game.
    pub async fn plays(&self, moves_each: usize) -> anyhow::Result<()> {
        let goal = self.notes().moves + moves_each * self.plan.games();
        self.until(|notes| notes.moves >= goal).await
    }

    /// Waits until every game that is live now has had so many more moves, or has ended.
    pub async fn all_play(&self, moves: usize) -> anyhow::Result<()> {
        let before = self.notes().live.clone();
        let has_played = |notes: &Notes, (id, then): (&String, &usize)| {
            notes.live.get(id).is_none_or(|now| *now >= then + moves)
        };
        self.until(|notes| before.iter().all(|game| has_played(notes, game))).await
    }

    pub fn mean_message_bytes(&self) -> usize {
        let notes = self.notes();
        notes.bytes / notes.moves.max(1)
    }

    /// Every live game is resigned, which shows that it could go on.
    pub async fn disperse(&self) -> anyhow::Result<Ledger> {
        self.stopping.cancel();
        self.tasks.close();
        self.tasks.wait().await;
        self.until(|_| true).await.map(|()| std::mem::take(&mut self.notes().ledger))
    }

    async fn until(&self, holds: impl Fn(&Notes) -> bool) -> anyhow::Result<()> {
        loop {
            if let Some(failure) = self.notes().failure.take() {
                bail!(failure);
            }
            if holds(&self.notes()) {
                return Ok(());
            }
            sleep(Duration::from_millis(20)).await;
        }
    }

    fn notes(&self) -> MutexGuard<'_, Notes> {
        self.notes.lock().expect("nothing panics under this lock")
    }

    fn send_to_seek(self: &Arc<Crowd>, account: Account) {
        let crowd = Arc::clone(self);
        let visit: BoxFuture<()> = Box::pin(async move {
            if let Err(failure) = crowd.seek(account).await {
                crowd.notes().failure.get_or_insert(failure);
            }
        });
        self.tasks.spawn(visit);
    }

    /// Whoever is paired second plays both sides.
    async fn seek(self: &Arc<Crowd>, account: Account) -> anyhow::Result<()> {
        let answer = self.client.post("/api/v1/seeks", &account.cookie(), "{}".into()).await?;
        // A seek that is sent again may find that the opponent has taken up its game.
        if answer.status() == StatusCode::CONFLICT {
            return Ok(());
        }
        let game = answer.json()?["game"].take();
        if !game["id"].as_str().is_some_and(|id| self.notes().taken_up.insert(id.to_owned())) {
            return Ok(());
        }
        let mut table = Table::sit_at(&self.client, &game).await?;
        self.notes().live.insert(table.id.clone(), 0);
        self.play(&mut table).await?;
        self.notes().live.remove(&table.id);
        let played = table.leave().await?;
        let players = played.players;
        self.notes().ledger.0.push(played);
        if !self.stopping.is_cancelled() {
            players.into_iter().for_each(|player| self.send_to_seek(player));
        }
        Ok(())
    }

    async fn play(&self, table: &mut Table) -> anyhow::Result<()> {
        let next = |table: &Table| {
            let scripted = self.plan.opening.get(table.game.moves().len()).copied();
            scripted.unwrap_or_else(|| random_move(&table.game))
        };
        if self.notes().warmed_up < self.plan.games() {
            for _ in 0..fastrand::usize(..HEAD_START) {
                if table.game.outcome().is_none() {
                    table.play(next(table)).await?;
                }
            }
            self.notes().warmed_up += 1;
        }
        let pause = self.plan.rate.map(|rate| self.plan.games() as f64 / rate);
        let mut due =
            Instant::now() + Duration::from_secs_f64(pause.unwrap_or(0.0) * fastrand::f64());
        while table.game.outcome().is_none() && !self.stopping.is_cancelled() {
            if pause.is_some() {
                sleep_until(due).await;
            }
            let (arrived, bytes) = table.play(next(table)).await?;
            let mut notes = self.notes();
            (notes.moves, notes.bytes) = (notes.moves + 1, notes.bytes + bytes);
            notes.live.get_mut(&table.id).into_iter().for_each(|moves| *moves += 1);
            notes.times.iter_mut().for_each(|times| times.push(arrived - due));
            due = pause.map_or_else(Instant::now, |pause| due + Duration::from_secs_f64(pause));
            // A move that is late makes the next late too, but only within a measurement.
            if notes.times.is_none() {
                due = due.max(Instant::now());
            }
        }
        Ok(())
    }
}
