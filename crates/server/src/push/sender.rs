//! Sends requests to push services. Each service has a queue of its own, so a slow one holds up
//! only its own messages.

use std::{collections::HashMap, error::Error, sync::Arc, time::Duration};

use axum::body::Body;
use hyper::{Request, StatusCode};
use hyper_rustls::{HttpsConnector, HttpsConnectorBuilder};
use hyper_util::{
    client::legacy::{Client, connect::HttpConnector},
    rt::{TokioExecutor, TokioTimer},
};
use rustls::{ClientConfig, RootCertStore};
use sholo_guti_model::push::PushService;
use tokio::{
    sync::{OnceCell, Semaphore},
    task::spawn_blocking,
    time::timeout,
};

/// The most messages for one service, waiting or on their way.
const QUEUE_LENGTH: usize = 512;
const SENT_AT_ONCE: usize = 16;

/// How notifications are sent.
#[derive(Clone)]
pub struct PushSettings {
    /// How long a push service may take to connect and answer.
    pub timeout: Duration,
    /// Set only by tests.
    pub stand_ins: Vec<StandIn>,
}

impl Default for PushSettings {
    fn default() -> PushSettings {
        PushSettings { timeout: Duration::from_secs(10), stand_ins: Vec::new() }
    }
}

/// A test's push service, at a port of 127.0.0.1.
#[derive(Clone)]
pub struct StandIn {
    pub port: u16,
    /// In DER.
    pub certificate: Vec<u8>,
}

/// What became of a message.
pub enum Outcome {
    Sent,
    /// The subscription will never work again.
    Gone,
    Failed(String),
    /// Its queue was full.
    Dropped,
}

impl Outcome {
    pub fn name(&self) -> &'static str {
        match self {
            Outcome::Sent => "sent",
            Outcome::Gone => "gone",
            Outcome::Failed(_) => "failed",
            Outcome::Dropped => "dropped",
        }
    }
}

struct Queue {
    places: Semaphore,
    connections: Semaphore,
}

/// It follows no redirect, and uses no proxy.
type HttpsClient = Client<HttpsConnector<HttpConnector>, Body>;

pub struct Sender {
    settings: PushSettings,
    queues: HashMap<PushService, Queue>,
    /// Made for the first message, since reading the system's certificates would slow the start.
    client: OnceCell<HttpsClient>,
}

impl Sender {
    pub fn new(settings: PushSettings) -> Sender {
        let stand_ins = settings.stand_ins.iter().map(|it| PushService::StandIn(it.port));
        let queue = || Queue {
            places: Semaphore::new(QUEUE_LENGTH),
            connections: Semaphore::new(SENT_AT_ONCE),
        };
        let queues = stand_ins.chain(PushService::KNOWN).map(|it| (it, queue())).collect();
        Sender { settings, queues, client: OnceCell::new() }
    }

    pub fn stand_in_ports(&self) -> Vec<u16> {
        self.settings.stand_ins.iter().map(|it| it.port).collect()
    }

    /// Tries once. Whoever waits for the player would be gone before a service had recovered.
    pub async fn send(&self, service: PushService, request: Request<Body>) -> Outcome {
        let queue = &self.queues[&service];
        let Ok(_place) = queue.places.try_acquire() else { return Outcome::Dropped };
        let _connection = queue.connections.acquire().await;
        let client = self.client.get_or_init(|| https_client(&self.settings.stand_ins)).await;
        match timeout(self.settings.timeout, client.request(request)).await {
            Ok(Ok(answer)) => match answer.status() {
                StatusCode::NOT_FOUND | StatusCode::GONE => Outcome::Gone,
                status if status.is_success() => Outcome::Sent,
                status => Outcome::Failed(format!("it answered {status}")),
            },
            Ok(Err(error)) => Outcome::Failed(root_cause(&error)),
            Err(_) => Outcome::Failed("it did not answer in time".to_owned()),
        }
    }
}

async fn https_client(stand_ins: &[StandIn]) -> HttpsClient {
    let system = spawn_blocking(rustls_native_certs::load_native_certs).await;
    let mut roots = RootCertStore::empty();
    roots.add_parsable_certificates(system.map(|found| found.certs).unwrap_or_default());
    roots.add_parsable_certificates(stand_ins.iter().map(|it| it.certificate.as_slice().into()));
    #[expect(deprecated, reason = "ring is built already, and aws-lc would lengthen the build")]
    let ciphers = Arc::new(rustls::crypto::ring::default_provider());
    let tls = ClientConfig::builder_with_provider(ciphers)
        .with_safe_default_protocol_versions()
        .expect("ring has the default versions")
        .with_root_certificates(roots)
        .with_no_client_auth();
    let connector = HttpsConnectorBuilder::new().with_tls_config(tls).https_only().enable_http1();
    Client::builder(TokioExecutor::new())
        .pool_timer(TokioTimer::new())
        .pool_max_idle_per_host(SENT_AT_ONCE)
        .build(connector.build())
}

fn root_cause(error: &dyn Error) -> String {
    error.source().map_or_else(|| error.to_string(), root_cause)
}
