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

use super::one_node;
use crate::{
    client::Client,
    crowd::{Crowd, Plan, table::Table},
    games::long_game,
    seed::Account,
    socket::Socket,
    timings::Timings,
};

const READERS: usize = 1500;
const NEVER_READ: usize = 500;
const OTHER_GAMES: usize = 500;
const MOVE_EVERY: Duration = Duration::from_millis(250);

pub async fn run(binary: &Path, time: Duration) -> anyhow::Result<()> {
    let (_site, node, client) = one_node(binary, 2 * OTHER_GAMES + 2)?;
    let crowd = Crowd::gather(&client, Plan::new(OTHER_GAMES, Some(OTHER_GAMES as f64))).await?;
    let script = long_game(time.div_duration_f64(MOVE_EVERY) as usize);
    let mut played = Vec::new();
    for is_watched in [false, true] {
        let mut table = pair(&client).await?;
        let gallery = match is_watched {
            true => Some(fill_gallery(node.address, &table.id, script.len() + 1).await?),
            false => None,
        };
        println!("One game with {} spectators", usize::from(is_watched) * (READERS + NEVER_READ));
        let (mut times, mut memory) = (Vec::new(), vec![node.mebibytes()?.round()]);
        let others = crowd.time(async {
            for part in script.chunks(script.len().div_ceil(4)) {
                times.extend(play(&mut table, part).await?);
                memory.push(node.mebibytes()?.round());
            }
            Ok(())
        });
        println!("  {OTHER_GAMES} other games: {}", others.await?);
        println!("  its own players: {}", Timings::of(times));
        println!("  MiB at each quarter: {memory:?}");
        if let Some(gallery) = gallery {
            gallery.join().map_err(|_| anyhow!("the gallery panicked"))??;
            println!("  all {READERS} who read saw the last move; {NEVER_READ} never read");
        }
        played.push(table.leave().await?);
    }
    let mut ledger = crowd.disperse().await?;
    ledger.0.extend(played);
    ledger.check(&client).await
}

/// On a clock that the crowd does not seek.
async fn pair(client: &Arc<Client>) -> anyhow::Result<Table> {
    let seek = async |number| {
        let cookie = Account(2 * OTHER_GAMES + number).cookie();
        client.post("/api/v1/seeks", &cookie, r#"{"minutes":60}"#.into()).await?.json()
    };
    seek(0).await?;
    Table::sit_at(client, &seek(1).await?["game"]).await
}

async fn play(table: &mut Table, moves: &[Move]) -> anyhow::Result<Vec<Duration>> {
    let (mut due, mut times) = (Instant::now(), Vec::new());
    for &path in moves {
        due += MOVE_EVERY;
        sleep_until(due).await;
        times.push(table.play(path).await?.0 - due);
    }
    Ok(times)
}

/// Real spectators read on their own phones, so these get a thread that gives way to the rest.
async fn fill_gallery(
    node: SocketAddr,
    game: &str,
    last_version: usize,
) -> anyhow::Result<thread::JoinHandle<anyhow::Result<()>>> {
    let (game, (seated, all_seated)) = (game.to_owned(), oneshot::channel());
    let watch = async move {
        let client = Client::new([node]);
        for _ in 0..NEVER_READ {
            never_read(node, &game).await?;
        }
        let sockets = try_join_all((0..READERS).map(|_| Socket::open(&client, &game, ""))).await?;
        let _ = seated.send(());
        let read = async |mut socket: Socket| socket.reaches(last_version).await.map(|_| socket);
        try_join_all(sockets.into_iter().map(read)).await.map(drop)
    };
    let gallery = thread::spawn(move || {
        rustix::process::nice(19)?;
        runtime::Builder::new_current_thread().enable_all().build()?.block_on(watch)
    });
    // If it failed, joining it says why.
    let _ = all_seated.await;
    sleep(Duration::from_secs(1)).await;
    Ok(gallery)
}

/// Its small buffer is full within a few moves.
async fn never_read(node: SocketAddr, game: &str) -> anyhow::Result<()> {
    let socket = TcpSocket::new_v4()?;
    socket.set_recv_buffer_size(2048)?;
    let url = format!("ws://localhost/api/v1/games/{game}/socket");
    let wire = client_async(url, socket.connect(node).await?).await?;
    tokio::spawn(async move {
        let _open = wire;
        pending::<()>().await;
    });
    Ok(())
}
