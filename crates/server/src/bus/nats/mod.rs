//! The link to the other nodes: core NATS, which delivers a message once or not at all.
//!
//! Nothing here waits or fails. What is lost, `catch_up` finds in the database.

mod address;

use std::{
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering::Relaxed},
    },
    time::Duration,
};

use async_nats::{Client, ConnectError, Event, Request, connection::State};
use futures_util::{FutureExt, StreamExt};
use tokio::task::coop::unconstrained;
use tokio_util::task::AbortOnDropHandle;

pub use self::address::Nats;
use super::{Here, Message};
use crate::{accounts::PlayerId, metrics::Metrics, play::GameId};

/// Messages that wait to be sent. Past this they are dropped.
const OUTBOX: usize = 16_384;

/// Messages that wait for one subscription, whose reader only hands them on.
const INBOX: usize = 64;

/// After three pings with no answer the client connects again. Its default takes minutes.
const PING_EVERY: Duration = Duration::from_secs(5);
const RECONNECT_EVERY: Duration = Duration::from_millis(500);
const ANSWER_PATIENCE: Duration = Duration::from_secs(1);

/// Ends its subscription when it is dropped.
pub type Listener = AbortOnDropHandle<()>;

impl Nats {
    pub(crate) async fn connect(&self) -> Result<Client, ConnectError> {
        let is_lost = AtomicBool::new(false);
        let options = (self.credentials().name("sholo-guti").no_echo())
            .client_capacity(OUTBOX)
            .subscription_capacity(INBOX)
            .ping_interval(PING_EVERY)
            .reconnect_delay_callback(|tries| RECONNECT_EVERY * u32::from(tries > 1))
            .event_callback(move |event| {
                log(&event, &is_lost);
                async {}
            });
        options.connect(self.addresses()).await
    }
}

fn log(event: &Event, is_lost: &AtomicBool) {
    match event {
        Event::Connected if is_lost.swap(false, Relaxed) => tracing::info!("NATS is back"),
        Event::Disconnected if !is_lost.swap(true, Relaxed) => {
            tracing::warn!("NATS is lost; until it is back, sockets are fed from the database");
        }
        Event::ServerError(error) => tracing::warn!("NATS says: {error}"),
        _ => {}
    }
}

pub struct Link {
    client: Client,
    /// Begins every subject, so that sites can share NATS.
    prefix: String,
    metrics: Arc<Metrics>,
    _answering: Listener,
}

impl Link {
    pub fn new(client: Client, site_name: &str, metrics: Arc<Metrics>) -> Link {
        let prefix = format!("guti.{site_name}");
        let answerer = client.clone();
        let answering = listen(&client, format!("{prefix}.hello"), move |hello| {
            if let Some(reply) = hello.reply {
                send(&answerer, reply.to_string(), Vec::new());
            }
        });
        Link { client, prefix, metrics, _answering: answering }
    }

    pub fn is_up(&self) -> bool {
        self.client.connection_state() == State::Connected
    }

    /// Whether another node of this site answers.
    pub async fn hears_others(&self) -> bool {
        let hello = Request::new().timeout(Some(ANSWER_PATIENCE));
        self.client.send_request(format!("{}.hello", self.prefix), hello).await.is_ok()
    }

    pub(super) fn tell_game(&self, id: GameId, message: &Message) {
        let json = serde_json::to_vec(message).expect("a message is plain data");
        self.tell(format!("{}.game.{id}", self.prefix), json);
    }

    pub(super) fn tell_player(&self, id: PlayerId) {
        self.tell(format!("{}.player.{}", self.prefix, id.0), Vec::new());
    }

    pub(super) fn listen_to_game(&self, id: GameId, here: Arc<Here>) -> Listener {
        let heard = self.metrics.bus_heard.clone();
        listen(&self.client, format!("{}.game.{id}", self.prefix), move |message| {
            heard.inc();
            if let Err(error) = Message::deliver(&message.payload, id, &here) {
                tracing::warn!(game = %id, "a message from another node is unreadable: {error}");
            }
        })
    }

    pub(super) fn listen_to_player(&self, id: PlayerId, here: Arc<Here>) -> Listener {
        let heard = self.metrics.bus_heard.clone();
        listen(&self.client, format!("{}.player.{}", self.prefix, id.0), move |_| {
            heard.inc();
            here.players.publish(id, ());
        })
    }

    /// A message kept until NATS is back would only be stale.
    fn tell(&self, subject: String, payload: Vec<u8>) {
        let is_sent = self.is_up() && send(&self.client, subject, payload);
        if is_sent {
            self.metrics.bus_sent.inc()
        } else {
            self.metrics.bus_dropped.inc()
        };
    }
}

/// `publish` waits only if the outbox is full, once the task's own budget is set aside.
fn send(client: &Client, subject: String, payload: Vec<u8>) -> bool {
    matches!(unconstrained(client.publish(subject, payload.into())).now_or_never(), Some(Ok(())))
}

/// The client subscribes again by itself after a reconnect.
fn listen(
    client: &Client,
    subject: String,
    hear: impl Fn(async_nats::Message) + Send + 'static,
) -> Listener {
    let client = client.clone();
    AbortOnDropHandle::new(tokio::spawn(async move {
        let Ok(mut messages) = client.subscribe(subject).await else { return };
        while let Some(message) = messages.next().await {
            hear(message);
        }
    }))
}
