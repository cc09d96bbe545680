//! People who play Zen Master at random, and check that it always answers.

use std::{ops::Range, sync::Arc, time::Duration};

use anyhow::{Context, ensure};
use futures_util::future::try_join_all;
use hyper::StatusCode;
use serde_json::{Value, json};
use sholo_guti_rules::Position;
use tokio::{
    task::JoinHandle,
    time::{Instant, sleep},
};
use tokio_util::sync::CancellationToken;

use crate::{client::Client, seed::Account, socket::Socket, timings::Timings};

/// The longest that a simulated person thinks.
const MAX_THINKING: Duration = Duration::from_secs(2);

pub struct ZenOpponents {
    players: Vec<JoinHandle<anyhow::Result<Vec<Duration>>>>,
    stopping: CancellationToken,
}

impl ZenOpponents {
    pub fn start(client: &Arc<Client>, accounts: Range<usize>) -> ZenOpponents {
        let stopping = CancellationToken::new();
        let start = |it| tokio::spawn(play(Arc::clone(client), Account(it), stopping.clone()));
        ZenOpponents { players: accounts.map(start).collect(), stopping }
    }

    /// Ends the games, and returns how long Zen's moves took.
    pub async fn stop(self) -> anyhow::Result<Timings> {
        self.stopping.cancel();
        let each: anyhow::Result<Vec<_>> = try_join_all(self.players).await?.into_iter().collect();
        Ok(Timings::of(each?.concat()))
    }
}

async fn play(
    client: Arc<Client>,
    account: Account,
    stopping: CancellationToken,
) -> anyhow::Result<Vec<Duration>> {
    let (cookie, mut answers) = (account.cookie(), Vec::new());
    let think = || stopping.run_until_cancelled(sleep(MAX_THINKING.mul_f64(fastrand::f64())));
    while think().await.is_some() {
        let mut game = start_game(&client, &cookie).await?;
        let id = game["id"].as_str().context("no game")?.to_owned();
        let mut socket = Socket::open(&client, &id, &cookie).await?;
        while game["outcome"].is_null() && think().await.is_some() {
            let turn = game["moves"].as_array().context("no moves")?.len();
            let position: Position = game["position"].as_str().context("no position")?.parse()?;
            let path = fastrand::choice(position.legal_moves()).context("no move")?.to_string();
            let body = json!({"turn": turn, "move": path}).to_string();
            game =
                client.post(&format!("/api/v1/games/{id}/moves"), &cookie, body).await?.json()?;
            if game["outcome"].is_null() {
                let asked = Instant::now();
                let mut message: Value =
                    serde_json::from_str(&socket.wait_for_moves(turn + 2).await?)?;
                answers.push(asked.elapsed());
                game = message["game"].take();
            }
        }
        let reason = game["outcome"]["reason"].as_str().unwrap_or("");
        ensure!(!reason.contains("time") && reason != "abandoned", "a clock ended {game}");
    }
    Ok(answers)
}

async fn start_game(client: &Client, cookie: &str) -> anyhow::Result<Value> {
    let terms = json!({"opponent": "zen-master", "side": "soldiers"}).to_string();
    let reply = client.post("/api/v1/games", cookie, terms).await?;
    if reply.status() != StatusCode::CONFLICT {
        return reply.json();
    }
    // It was sent twice, and the first started the game.
    let me = client.get("/api/v1/me", cookie).await?.json()?;
    let id = me["playing"][0].as_str().context("no live game")?;
    client.get(&format!("/api/v1/games/{id}"), cookie).await?.json()
}
