//! Speaks HTTP/1.1 or HTTP/2 on one connection, within the limits on size and slowness.
//!
//! Sockets are not offered over HTTP/2, so a browser opens each as a connection of its own.

use std::{net::SocketAddr, pin::pin, sync::Arc, time::Duration};

use axum::{Router, extract::ConnectInfo};
use hyper::{
    Request,
    body::Incoming,
    header::{self, HeaderValue},
    server::conn::{http1, http2},
    service::{Service, service_fn},
};
use hyper_util::{
    rt::{TokioExecutor, TokioIo, TokioTimer},
    service::TowerToHyperService,
};
use tokio::{sync::Notify, time::timeout};
use tokio_util::sync::CancellationToken;

use super::wire::{Stream, Wire};
use crate::http::{
    arrival::{FORWARDED_SCHEME, SameMachine},
    slots::Slot,
    socket::Closing,
};

/// A request's line and headers.
const LARGEST_HEAD: usize = 32 * 1024;

/// Longer than a move may take, so that a game needs one connection.
const LONGEST_IDLE: Duration = Duration::from_secs(130);

/// The most requests at once on one connection of HTTP/2. RFC 9113 advises no fewer.
const MOST_STREAMS: u32 = 100;

/// How long an idle connection of HTTP/2 has to finish its downloads.
const TIME_TO_FINISH: Duration = Duration::from_mins(10);

/// A connection that has been let in.
pub struct Connection {
    pub peer: SocketAddr,
    pub is_from_this_machine: bool,
    pub is_from_proxy: bool,
    pub slot: Slot,
    pub router: Router,
    pub stopping: CancellationToken,
    pub head_timeout: Duration,
}

impl Connection {
    pub async fn serve_http1(self, stream: Stream) {
        let Connection {
            peer,
            is_from_this_machine,
            is_from_proxy,
            slot,
            router,
            stopping,
            head_timeout,
        } = self;
        let (wire, stage) = Wire::new(stream, slot, head_timeout);
        let routes = TowerToHyperService::new(router);
        let closing = Closing(stopping.clone());
        let answer = service_fn(move |mut request: Request<Incoming>| {
            request.extensions_mut().insert(ConnectInfo(peer));
            if request.headers().contains_key(header::UPGRADE) {
                request.extensions_mut().insert(closing.clone());
            }
            if is_from_this_machine {
                request.extensions_mut().insert(SameMachine);
            }
            // The header stays, since it shows that the request is not direct.
            if !is_from_proxy && let Some(scheme) = request.headers_mut().get_mut(FORWARDED_SCHEME)
            {
                *scheme = HeaderValue::from_static("http");
            }
            stage.head_arrived();
            let (response, stage) = (routes.call(request), stage.clone());
            async move { response.await.inspect(|response| stage.answered(response.status())) }
        });
        let mut http = http1::Builder::new();
        http.timer(TokioTimer::new()).header_read_timeout(LONGEST_IDLE).max_buf_size(LARGEST_HEAD);
        let mut connection =
            pin!(http.serve_connection(TokioIo::new(wire), answer).with_upgrades());
        // A client's broken connection is no news.
        if stopping.run_until_cancelled(connection.as_mut()).await.is_none() {
            connection.as_mut().graceful_shutdown();
            let _ = connection.await;
        }
    }

    pub async fn serve_http2(self, stream: Stream) {
        let Connection { peer, slot, router, stopping, head_timeout, .. } = self;
        let (wire, stage) = Wire::new(stream, slot, head_timeout);
        // Frames of many requests mingle, so the wire cannot tell a slow head.
        stage.head_arrived();
        let (routes, requests) = (TowerToHyperService::new(router), Arc::new(Notify::new()));
        let arrivals = Arc::clone(&requests);
        let answer = service_fn(move |mut request: Request<Incoming>| {
            request.extensions_mut().insert(ConnectInfo(peer));
            arrivals.notify_one();
            routes.call(request)
        });
        let mut http = http2::Builder::new(TokioExecutor::new());
        http.max_concurrent_streams(MOST_STREAMS).max_header_list_size(LARGEST_HEAD as u32);
        let mut connection = pin!(http.serve_connection(TokioIo::new(wire), answer));
        let mut has_been_used = false;
        loop {
            let patience = if has_been_used { LONGEST_IDLE } else { head_timeout };
            tokio::select! {
                _ = connection.as_mut() => return,
                () = stopping.cancelled() => break,
                request = timeout(patience, requests.notified()) => match request {
                    Ok(()) => has_been_used = true,
                    Err(_) if has_been_used => break,
                    Err(_) => return,
                },
            }
        }
        connection.as_mut().graceful_shutdown();
        let _ = timeout(TIME_TO_FINISH, connection).await;
    }
}
