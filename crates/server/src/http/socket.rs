//! A WebSocket that only pushes: a feed of messages, with heartbeats between.

use std::{pin::pin, time::Duration};

use axum::{
    body::Bytes,
    extract::{
        FromRequestParts,
        ws::{CloseFrame, Message, WebSocket, WebSocketUpgrade, close_code},
    },
    http::request::Parts,
    response::Response,
};
use futures_util::{SinkExt, Stream, StreamExt};
use sholo_guti_model::{Refusal, limits::Address};
use sholo_guti_store::Error;
use tokio::time::{Instant, MissedTickBehavior, interval_at, timeout};
use tokio_util::sync::CancellationToken;

use super::{
    SharedSite,
    problem::{Code, Problem},
    slots::Slot,
    views::{SocketMessage, to_json},
};

/// Clients have nothing to send but control frames. The default buffers are over 100 KiB.
const LARGEST_FRAME: usize = 1024;

/// Far more than a client needs between two heartbeats. Each ping is owed an answer.
const MOST_FRAMES_HEARD: u32 = 100;

/// So many pings in a row without an answer mean that the client is gone.
const MOST_UNANSWERED_PINGS: u32 = 4;

/// Why a socket ends.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Ending {
    ClientLeft,
    SignedOut,
    /// The server is stopping or in trouble, and the client should connect again.
    ComeBack,
}

/// Whether a client has to answer pings, as browsers do even in a hidden tab.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Pings {
    Required,
    None,
}

/// Tells a connection to end: the server stops, or is no longer open to the client's machine.
#[derive(Clone)]
pub struct Closing(pub CancellationToken);

/// A request for a socket.
pub struct Upgrade(WebSocketUpgrade, SharedSite, Slot, Closing);

impl FromRequestParts<SharedSite> for Upgrade {
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, site: &SharedSite) -> Result<Upgrade, Problem> {
        let upgrade = WebSocketUpgrade::from_request_parts(parts, site).await.map_err(|cause| {
            Problem::new(Code::NotASocket, format!("open this address as a WebSocket: {cause}"))
        })?;
        let Ok(address) = Address::from_request_parts(parts, site).await;
        let slot = site.sockets.take(address);
        if slot.from_address > site.max_from_one_address && site.limits.are_on {
            let detail = format!("an address may have {} sockets open", site.max_from_one_address);
            return Err(Problem::new(Code::RateLimited, detail));
        }
        let closing = parts.extensions.remove();
        let closing = closing.unwrap_or_else(|| Closing(site.stopping.child_token()));
        Ok(Upgrade(upgrade, site.clone(), slot, closing))
    }
}

impl Upgrade {
    pub fn accept<Run>(self, run: impl FnOnce(Socket) -> Run + Send + 'static) -> Response
    where
        Run: Future<Output = ()> + Send + 'static,
    {
        let Upgrade(upgrade, site, slot, closing) = self;
        let tasks = site.tasks.clone();
        (upgrade.read_buffer_size(LARGEST_FRAME).write_buffer_size(0))
            .max_frame_size(LARGEST_FRAME)
            .max_message_size(LARGEST_FRAME)
            .on_upgrade(move |wire| {
                tasks.track_future(run(Socket { wire, site, closing, _slot: slot }))
            })
    }
}

pub struct Socket {
    wire: WebSocket,
    site: SharedSite,
    closing: Closing,
    _slot: Slot,
}

impl Socket {
    /// Sends the feed until one side ends it.
    pub async fn push(
        &mut self,
        feed: impl Stream<Item = Result<SocketMessage, Error>>,
        pings: Pings,
    ) -> Ending {
        let mut feed = pin!(feed);
        let mut closing = pin!(self.closing.0.clone().cancelled_owned());
        let period = self.site.socket_heartbeat;
        let mut heartbeats = interval_at(Instant::now() + period, period);
        heartbeats.set_missed_tick_behavior(MissedTickBehavior::Delay);
        let (mut unanswered, mut heard) = (0, 0);
        loop {
            let message = tokio::select! {
                // News is what wakes a socket as a rule, so the rest need not be asked first.
                biased;
                news = feed.next() => match news {
                    Some(Ok(message)) => message,
                    Some(Err(Error::Refused(Refusal::NotSignedIn))) => {
                        return Ending::SignedOut;
                    }
                    Some(Err(_)) | None => return Ending::ComeBack,
                },
                () = &mut closing => return Ending::ComeBack,
                frame = self.wire.recv() => match frame {
                    None | Some(Err(_) | Ok(Message::Close(_))) => return Ending::ClientLeft,
                    Some(Ok(_)) if heard == MOST_FRAMES_HEARD => return Ending::ClientLeft,
                    Some(Ok(_)) => {
                        (unanswered, heard) = (0, heard + 1);
                        continue;
                    }
                },
                _ = heartbeats.tick() => {
                    heard = 0;
                    SocketMessage::Heartbeat
                }
            };
            if pings == Pings::Required && matches!(message, SocketMessage::Heartbeat) {
                unanswered += 1;
                if unanswered > MOST_UNANSWERED_PINGS
                    || !self.send(Message::Ping(Bytes::new())).await
                {
                    return Ending::ClientLeft;
                }
            }
            if !self.send(Message::text(to_json(&message))).await {
                return Ending::ClientLeft;
            }
        }
    }

    pub async fn close(mut self, ending: Ending) {
        let (code, reason) = match ending {
            Ending::ClientLeft => (close_code::AWAY, ""),
            Ending::SignedOut => (close_code::POLICY, "signed out"),
            Ending::ComeBack => (close_code::RESTART, "connect again"),
        };
        // If the client closed first the frame is refused, and the flush sends the reply instead.
        self.send(Message::Close(Some(CloseFrame { code, reason: reason.into() }))).await;
        let _ = timeout(Duration::from_secs(1), self.wire.flush()).await;
    }

    async fn send(&mut self, message: Message) -> bool {
        self.wire.send(message).await.is_ok()
    }
}
