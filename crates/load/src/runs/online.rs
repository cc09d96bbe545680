//! Players who have the lobby open: each keeps a socket, and polls as the page does.

use std::{convert::Infallible, net::SocketAddr, ops::Range, sync::Arc, thread, time::Duration};

use anyhow::{Context, anyhow, bail};
use futures_util::{StreamExt, TryStreamExt, stream};
use tokio::{
    net::TcpStream,
    runtime,
    sync::{mpsc, oneshot},
    task::JoinSet,
    time::{Instant, interval_at},
};
use tokio_tungstenite::WebSocketStream;
use tokio_util::sync::CancellationToken;

use crate::{client::Client, seed::Account, socket::open_stream, timings::Timings};

const POLL_EVERY: Duration = Duration::from_secs(20);

pub struct Online {
    thread: thread::JoinHandle<anyhow::Result<Timings>>,
    stopping: CancellationToken,
}

impl Online {
    /// Returns once all are connected. Real players read on their own phones, so these get a
    /// thread of low priority.
    pub async fn start(
        node: SocketAddr,
        accounts: Range<usize>,
        paths: &'static [&'static str],
    ) -> anyhow::Result<Online> {
        let (stopping, (connected, all_connected)) = (CancellationToken::new(), oneshot::channel());
        let stay = stay(Client::new([node]), accounts, paths, connected, stopping.clone());
        let thread = thread::spawn(move || {
            rustix::process::nice(19)?;
            runtime::Builder::new_current_thread().enable_all().build()?.block_on(stay)
        });
        let online = Online { thread, stopping };
        match all_connected.await {
            Ok(()) => Ok(online),
            Err(_) => Err(online.stop().err().context("the players did not connect")?),
        }
    }

    /// Closes the sockets, and returns how long the polls took.
    pub fn stop(self) -> anyhow::Result<Timings> {
        self.stopping.cancel();
        let joined = tokio::task::block_in_place(|| self.thread.join());
        joined.map_err(|_| anyhow!("the online players' thread panicked"))?
    }
}

async fn stay(
    client: Arc<Client>,
    accounts: Range<usize>,
    paths: &'static [&'static str],
    connected: oneshot::Sender<()>,
    stopping: CancellationToken,
) -> anyhow::Result<Timings> {
    let (mut tasks, (times, mut timed)) = (JoinSet::new(), mpsc::unbounded_channel());
    let cookies = accounts.map(|number| Account(number).cookie());
    let open = async |cookie: String| open_stream(&client, "/me/socket", &cookie).await;
    let mut sockets = stream::iter(cookies.clone()).map(open).buffer_unordered(100);
    while let Some(socket) = sockets.try_next().await? {
        tasks.spawn(read(socket));
    }
    for cookie in cookies {
        for path in paths {
            tasks.spawn(poll(Arc::clone(&client), cookie.clone(), path, times.clone()));
        }
    }
    let _ = connected.send(());
    if let Some(Some(ended)) = stopping.run_until_cancelled(tasks.join_next()).await {
        ended??;
    }
    Ok(Timings::of(std::iter::from_fn(|| timed.try_recv().ok()).collect()))
}

/// Reading also answers the server's pings.
async fn read(mut socket: WebSocketStream<TcpStream>) -> anyhow::Result<Infallible> {
    while socket.try_next().await?.is_some() {}
    bail!("the server closed an online player's socket")
}

/// Each time is counted from when the request was due, so a generator that falls behind shows.
async fn poll(
    client: Arc<Client>,
    cookie: String,
    path: &str,
    times: mpsc::UnboundedSender<Duration>,
) -> anyhow::Result<Infallible> {
    let mut ticks = interval_at(Instant::now() + POLL_EVERY.mul_f64(fastrand::f64()), POLL_EVERY);
    loop {
        let due = ticks.tick().await;
        client.get(path, &cookie).await?.success()?;
        times.send(due.elapsed())?;
    }
}
