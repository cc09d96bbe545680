//! The link to the other nodes: core NATS, which delivers a message once or not at all.
//!
//! Nothing here waits or fails. What is lost, the periodic checks find in the database.
//!
//! Sites may share NATS, and a clone of a database has the same ids. So a message about a game
//! begins with the name of the copy that it was stored in, and other copies' nodes ignore it.

mod address;

use std::{
    sync::{Arc, Mutex, PoisonError},
    time::Duration,
};

use async_nats::{Client, ConnectError, Event, Request, connection::State};
use futures_util::{FutureExt, StreamExt};
use sholo_guti_model::{GameId, PlayerId};
use tokio::{sync::watch, task::coop::unconstrained};
use tokio_util::task::AbortOnDropHandle;

pub use self::address::Nats;
use super::{Local, Message};
use crate::metrics::Metrics;

/// Messages that wait to be sent. Past this they are dropped.
const OUTBOX: usize = 16_384;

/// Messages that wait for one subscription, whose reader only hands them on.
const INBOX: usize = 64;

/// After three pings with no answer the client connects again. Its default takes minutes.
const PING_EVERY: Duration = Duration::from_secs(5);
const RECONNECT_EVERY: Duration = Duration::from_millis(500);
const ANSWER_TIMEOUT: Duration = Duration::from_secs(1);

/// The task that reads a subscription, which ends when this is dropped.
pub type Listener = AbortOnDropHandle<()>;

impl Nats {
    pub(crate) async fn connect(&self) -> Result<Client, ConnectError> {
        let trouble = Mutex::default();
        let options = (self.credentials().name("sholo-guti").no_echo())
            .client_capacity(OUTBOX)
            .subscription_capacity(INBOX)
            .ping_interval(PING_EVERY)
            .reconnect_delay_callback(|tries| RECONNECT_EVERY * u32::from(tries > 1))
            .event_callback(move |event| {
                log(&event, &mut trouble.lock().unwrap_or_else(PoisonError::into_inner));
                async {}
            });
        options.connect(self.addresses()).await
    }
}

/// What has been logged since the connection was last good.
#[derive(Default)]
struct Trouble {
    is_lost: bool,
    /// The client tries twice a second, and mostly fails in the same ways.
    causes: Vec<String>,
}

const MOST_CAUSES_LOGGED: usize = 8;

fn log(event: &Event, trouble: &mut Trouble) {
    match event {
        Event::Connected if std::mem::take(trouble).is_lost => tracing::info!("NATS is back"),
        Event::Disconnected if !std::mem::replace(&mut trouble.is_lost, true) => {
            tracing::warn!("NATS is lost; until it is back, sockets are fed from the database");
        }
        Event::ServerError(error) => tracing::warn!("NATS says: {error}"),
        // A wrong password or certificate is reported only in this way.
        Event::ClientError(error) => {
            let cause = error.to_string().trim_start_matches("nats: ").to_owned();
            if !trouble.causes.contains(&cause) && trouble.causes.len() < MOST_CAUSES_LOGGED {
                tracing::warn!("cannot connect to NATS: {cause}");
                trouble.causes.push(cause);
            }
        }
        _ => {}
    }
}

const HELLO: &str = "guti.hello";

pub(super) struct Link {
    client: Client,
    /// What this node's messages begin with: the name of its copy of the database.
    timeline: watch::Sender<Vec<u8>>,
    metrics: Arc<Metrics>,
    _answering: Listener,
}

impl Link {
    pub fn new(client: Client, timeline: &str, metrics: Arc<Metrics>) -> Link {
        let (timeline, ours) = watch::channel(timeline.into());
        let answerer = client.clone();
        let answering = listen(&client, HELLO.to_owned(), move |hello| {
            if let Some(reply) = hello.reply.filter(|_| *ours.borrow() == hello.payload) {
                send(&answerer, reply.to_string(), Vec::new());
            }
        });
        Link { client, timeline, metrics, _answering: answering }
    }

    pub fn follow_timeline(&self, name: &str) {
        self.timeline.send_replace(name.into());
    }

    pub fn is_up(&self) -> bool {
        self.client.connection_state() == State::Connected
    }

    /// Whether another node of this site answers.
    pub async fn hears_others(&self) -> bool {
        let ours = self.timeline.borrow().clone();
        let hello = Request::new().payload(ours.into()).timeout(Some(ANSWER_TIMEOUT));
        self.client.send_request(HELLO, hello).await.is_ok()
    }

    pub fn tell_game(&self, id: GameId, message: &Message) {
        let mut payload = self.timeline.borrow().clone();
        serde_json::to_writer(&mut payload, message).expect("a message is plain data");
        self.tell(format!("guti.game.{id}"), payload);
    }

    pub fn tell_player(&self, id: PlayerId) {
        self.tell(format!("guti.player.{}", id.0), Vec::new());
    }

    pub fn listen_to_game(&self, id: GameId, local: Arc<Local>) -> Listener {
        let (heard, ours) = (self.metrics.bus_heard.clone(), self.timeline.subscribe());
        listen(&self.client, format!("guti.game.{id}"), move |message| {
            let Some(json) = message.payload.strip_prefix(&**ours.borrow()) else { return };
            heard.inc();
            if let Err(error) = Message::deliver(json, id, &local) {
                tracing::warn!(game = %id, "a message from another node is unreadable: {error}");
            }
        })
    }

    pub fn listen_to_player(&self, id: PlayerId, local: Arc<Local>) -> Listener {
        let heard = self.metrics.bus_heard.clone();
        listen(&self.client, format!("guti.player.{}", id.0), move |_| {
            heard.inc();
            local.players.publish(id, ());
        })
    }

    /// Sends a message or drops it. One kept until NATS is back would only be stale.
    fn tell(&self, subject: String, payload: Vec<u8>) {
        let is_sent = self.is_up() && send(&self.client, subject, payload);
        if is_sent {
            self.metrics.bus_sent.inc()
        } else {
            self.metrics.bus_dropped.inc()
        };
    }
}

/// Queues a message unless the outbox is full, which is all that `publish` would wait for.
fn send(client: &Client, subject: String, payload: Vec<u8>) -> bool {
    matches!(unconstrained(client.publish(subject, payload.into())).now_or_never(), Some(Ok(())))
}

/// Subscribes to a subject. The client subscribes again by itself after a reconnect.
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
