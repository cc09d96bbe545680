//! What thousands of spectators, some of whom never read, do to the players and to memory.

use std::{future::pending, net::SocketAddr, path::Path, sync::Arc, thread, time::Duration};

use anyhow::anyhow;
use futures_util::future::try_join_all;
use sholo_guti_rules::Move;
use tokio::{
    net::TcpSocket,
    runtime,
    sync::oneshot,
    time::{Instant, sleep, sleep_until},
};
use tokio_tungstenite::client_async;

use super::{ROUNDS, one_node};
use crate::{
    client::Client,
    crowd::{Crowd, FinishedGame, Plan, live_game::LiveGame},
    games::long_game,
    node::Node,
    seed::Account,
    socket::Socket,
    timings::{Timings, compare},
};

const READERS: usize = 1500;
const NEVER_READ: usize = 500;
const OTHER_GAMES: usize = 500;
/// So that each message is as long as in the middle of a game.
const UNTIMED: usize = 60;
const MOVE_EVERY: Duration = Duration::from_millis(250);

pub async fn run(binary: &Path, time: Duration) -> anyhow::Result<()> {
    let (_site, node, client) = one_node(binary, 2 * OTHER_GAMES + 2)?;
    let crowd = Crowd::start(&client, Plan::new(OTHER_GAMES, Some(OTHER_GAMES as f64))).await?;
    let mut game =
        Watched { client: &client, crowd: &crowd, node: &node, finished: Vec::new(), time };
    let (mut players, mut others) = (Vec::new(), Vec::new());
    for _ in 0..ROUNDS {
        let (without, with) = (game.play(false).await?, game.play(true).await?);
        players.push([without.0, with.0]);
        others.push([without.1, with.1]);
    }
    compare("Its players'", &players);
    compare("The other games'", &others);
    println!("At most {:.0} MiB", node.peak_mebibytes()?);
    let mut ledger = crowd.stop().await?;
    ledger.0.extend(game.finished);
    ledger.check(&client).await
}

struct Watched<'a> {
    client: &'a Arc<Client>,
    crowd: &'a Crowd,
    node: &'a Node,
    finished: Vec<FinishedGame>,
    time: Duration,
}

impl Watched<'_> {
    /// The times of one game's moves, and of the other games' meanwhile.
    async fn play(&mut self, has_spectators: bool) -> anyhow::Result<(Timings, Timings)> {
        let script = long_game(UNTIMED + self.time.div_duration_f64(MOVE_EVERY) as usize);
        let mut live = pair(self.client).await?;
        for &path in &script[..UNTIMED] {
            live.play(path).await?;
        }
        let spectator_thread = match has_spectators {
            true => Some(start_spectators(self.node.address, &live.id, script.len()).await?),
            false => None,
        };
        let (mut times, before) = (Vec::new(), self.node.mebibytes()?);
        let play = async { play(&mut live, &script[UNTIMED..]).await.map(|all| times = all) };
        let others = self.crowd.time(play).await?;
        let (times, after) = (Timings::of(times), self.node.mebibytes()?);
        let spectators = usize::from(has_spectators) * (READERS + NEVER_READ);
        println!("{spectators} spectators: {times}; from {before:.0} to {after:.0} MiB");
        if let Some(spectator_thread) = spectator_thread {
            spectator_thread.join().map_err(|_| anyhow!("the spectators' thread panicked"))??;
        }
        self.finished.push(live.finish().await?);
        Ok((times, others))
    }
}

/// Pairs two players, on a clock that the crowd does not seek.
async fn pair(client: &Arc<Client>) -> anyhow::Result<LiveGame> {
    let seek = async |number| {
        let cookie = Account(2 * OTHER_GAMES + number).cookie();
        client.post("/api/v1/seeks", &cookie, r#"{"minutes":60}"#.into()).await?.json()
    };
    seek(0).await?;
    LiveGame::join(client, &seek(1).await?["game"]).await
}

async fn play(live: &mut LiveGame, moves: &[Move]) -> anyhow::Result<Vec<Duration>> {
    let (mut due, mut times) = (Instant::now(), Vec::new());
    for &path in moves {
        due += MOVE_EVERY;
        sleep_until(due).await;
        times.push(live.play(path).await?.0 - due);
    }
    Ok(times)
}

/// Connects the spectators. Real ones read on their own phones, so these get a thread of low
/// priority. It fails unless all who read see the last move.
async fn start_spectators(
    node: SocketAddr,
    game: &str,
    moves: usize,
) -> anyhow::Result<thread::JoinHandle<anyhow::Result<()>>> {
    let (game, (connected, all_connected)) = (game.to_owned(), oneshot::channel());
    let watch = async move {
        let client = Client::new([node]);
        for _ in 0..NEVER_READ {
            never_read(node, &game).await?;
        }
        let sockets = try_join_all((0..READERS).map(|_| Socket::open(&client, &game, ""))).await?;
        let _ = connected.send(());
        let read = async |mut socket: Socket| socket.wait_for_moves(moves).await.map(|_| socket);
        try_join_all(sockets.into_iter().map(read)).await.map(drop)
    };
    let spectator_thread = thread::spawn(move || {
        rustix::process::nice(19)?;
        runtime::Builder::new_current_thread().enable_all().build()?.block_on(watch)
    });
    // If it failed, joining it says why.
    let _ = all_connected.await;
    sleep(Duration::from_secs(1)).await;
    Ok(spectator_thread)
}

/// Opens a socket that is never read. Its small buffer is full within a few moves.
async fn never_read(node: SocketAddr, game: &str) -> anyhow::Result<()> {
    let socket = TcpSocket::new_v4()?;
    socket.set_recv_buffer_size(2048)?;
    let url = format!("ws://localhost/api/v1/games/{game}/socket");
    let stream = client_async(url, socket.connect(node).await?).await?;
    tokio::spawn(async move {
        let _open = stream;
        pending::<()>().await;
    });
    Ok(())
}
