//! Takes connections, within the limits on how many there are and how slow they may be.

mod protocols;
mod wire;

use std::{
    io::{Read, Write},
    net::SocketAddr,
    time::Duration,
};

use axum::Router;
use tokio::{
    net::{TcpListener, TcpStream},
    time::{sleep, timeout},
};
use tokio_rustls::TlsAcceptor;
use tokio_util::either::Either;

use self::protocols::Connection;
use super::{
    SharedSite, Site,
    problem::{Code, Problem},
    slots::Slot,
};

#[cfg(target_os = "linux")]
const MOST_UNSENT: u32 = 32 * 1024;

pub async fn serve(
    site: SharedSite,
    listener: TcpListener,
    tls: Option<TlsAcceptor>,
    router: Router,
) {
    let mut listener = site.network.listener(listener, site.stopping.clone());
    while let Some(accepted) = site.stopping.run_until_cancelled(listener.accept()).await {
        match accepted {
            Ok((stream, peer, stopping)) => match admit(&site, peer) {
                Ok(slot) => {
                    let connection = Connection {
                        peer,
                        is_from_this_machine: peer.ip().to_canonical().is_loopback()
                            || stream.local_addr().is_ok_and(|own| own.ip() == peer.ip()),
                        is_from_proxy: site.proxies.include(peer.ip()),
                        slot,
                        router: router.clone(),
                        stopping,
                        head_timeout: site.request_timeout,
                    };
                    site.tasks.spawn(serve_connection(connection, stream, tls.clone()));
                }
                // A handshake, only to refuse, would cost what the limit is there to save.
                Err(_) if tls.is_some() => {}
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

async fn serve_connection(connection: Connection, stream: TcpStream, tls: Option<TlsAcceptor>) {
    // A move is one small write, which must not wait for another to fill the packet.
    let _ = stream.set_nodelay(true);
    // For a client that never reads, the kernel would otherwise hold megabytes.
    #[cfg(target_os = "linux")]
    let _ = socket2::SockRef::from(&stream).set_tcp_notsent_lowat(MOST_UNSENT);
    let Some(tls) = tls else { return connection.serve_http1(Either::Left(stream)).await };
    // These are boxed so that a plain connection need not carry the room that they take.
    let handshake = Box::pin(async { tls.accept(stream).await.map(Box::new) });
    let handshake =
        connection.stopping.run_until_cancelled(timeout(connection.head_timeout, handshake));
    let Some(Ok(Ok(stream))) = handshake.await else { return };
    if stream.get_ref().1.alpn_protocol() == Some(b"h2") {
        Box::pin(connection.serve_http2(Either::Right(stream))).await;
    } else {
        connection.serve_http1(Either::Right(stream)).await;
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
