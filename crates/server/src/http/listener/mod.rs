//! Takes connections, within the limits on how many there are and how slow they may be.

mod wire;

use std::{
    io::{Read, Write},
    net::SocketAddr,
    pin::pin,
    time::Duration,
};

use axum::{Router, extract::ConnectInfo};
use hyper::{
    Request,
    body::Incoming,
    server::conn::http1,
    service::{Service, service_fn},
};
use hyper_util::{
    rt::{TokioIo, TokioTimer},
    service::TowerToHyperService,
};
use tokio::{
    net::{TcpListener, TcpStream},
    time::sleep,
};

use self::wire::Wire;
use super::{
    SharedSite, Site,
    problem::{Code, Problem},
    slots::Slot,
};

/// A request's line and headers.
const LARGEST_HEAD: usize = 32 * 1024;

/// Longer than a move may take, so that a game needs one connection.
const LONGEST_IDLE: Duration = Duration::from_secs(130);

#[cfg(target_os = "linux")]
const MOST_UNSENT: u32 = 32 * 1024;

pub async fn serve(site: SharedSite, listener: TcpListener, router: Router) {
    while let Some(accepted) = site.stopping.run_until_cancelled(listener.accept()).await {
        match accepted {
            Ok((stream, peer)) => match admit(&site, peer) {
                Ok(slot) => {
                    site.tasks.spawn(serve_connection(&site, stream, peer, slot, router.clone()));
                }
                Err(problem) => turn_away(stream, &problem),
            },
            Err(error) => {
                tracing::warn!("cannot take a connection: {error}");
                sleep(Duration::from_millis(100)).await;
            }
        }
    }
}

/// Counts a new connection, unless there are too many.
fn admit(site: &Site, peer: SocketAddr) -> Result<Slot, Problem> {
    let slot = site.connections.take(peer.ip().into());
    let is_limited = site.limits.are_on && !site.proxies.include(peer.ip());
    if slot.in_all > site.max_connections {
        Err(Problem::new(Code::Busy, "the server has all the connections that it can take"))
    } else if is_limited && slot.from_address > site.max_from_one_address {
        let detail = format!("an address may have {} connections open", site.max_from_one_address);
        Err(Problem::new(Code::RateLimited, detail))
    } else {
        Ok(slot)
    }
}

/// Refuses a connection. It waits for nothing, so that a flood costs no memory.
fn turn_away(stream: TcpStream, problem: &Problem) {
    if let Ok(mut stream) = stream.into_std() {
        // Closing with a request unread resets the connection, and the answer may be lost.
        let _ = stream.read(&mut [0; 4096]);
        let _ = stream.write(problem.to_last_answer().as_bytes());
    }
}

fn serve_connection(
    site: &Site,
    stream: TcpStream,
    peer: SocketAddr,
    slot: Slot,
    router: Router,
) -> impl Future<Output = ()> + use<> {
    // A move is one small write, which must not wait for another to fill the packet.
    let _ = stream.set_nodelay(true);
    // For a client that never reads, the kernel would otherwise hold megabytes.
    #[cfg(target_os = "linux")]
    let _ = socket2::SockRef::from(&stream).set_tcp_notsent_lowat(MOST_UNSENT);
    // Every poll locks the token, so each connection has its own.
    let stopping = site.stopping.child_token();
    let (wire, stage) = Wire::new(stream, slot, site.request_timeout);
    let routes = TowerToHyperService::new(router);
    let answer = service_fn(move |mut request: Request<Incoming>| {
        request.extensions_mut().insert(ConnectInfo(peer));
        stage.head_arrived();
        let (response, stage) = (routes.call(request), stage.clone());
        async move { response.await.inspect(|response| stage.answered(response.status())) }
    });
    let mut http = http1::Builder::new();
    http.timer(TokioTimer::new()).header_read_timeout(LONGEST_IDLE).max_buf_size(LARGEST_HEAD);
    async move {
        let mut connection =
            pin!(http.serve_connection(TokioIo::new(wire), answer).with_upgrades());
        // A client's broken connection is no news.
        if stopping.run_until_cancelled(connection.as_mut()).await.is_none() {
            connection.as_mut().graceful_shutdown();
            let _ = connection.await;
        }
    }
}

/// Raises the limit on open files as far as it may go, and says how many connections that allows.
pub fn max_connections() -> usize {
    /// For the database, the tables and the logs.
    const OTHER_FILES: u64 = 64;

    #[cfg(unix)]
    let files = {
        use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};

        let Rlimit { maximum, .. } = getrlimit(Resource::Nofile);
        let _ = setrlimit(Resource::Nofile, Rlimit { current: maximum, maximum });
        getrlimit(Resource::Nofile).current
    };
    #[cfg(not(unix))]
    let files = None;
    files.map_or(usize::MAX, |files: u64| files.saturating_sub(OTHER_FILES) as usize).min(100_000)
}
