//! What every handler is given: the services, and the settings of the HTTP server.

use std::{ops::Deref, sync::Arc, time::Duration};

use axum::http::{HeaderMap, header};
use sholo_guti_model::limits::Proxies;
use sholo_guti_store::Database;
use tokio_util::{sync::CancellationToken, task::TaskTracker};

use super::{PublicUrl, Slots, arrival::FORWARDED_SCHEME};
use crate::{
    accounts::Accounts, backups::Backups, bus::Bus, classes::Classes, clock::Clock,
    https::Certificates, identity::Identity, limits::Limits, lobby::Lobby, metrics::Metrics,
    moderation::Moderation, network::Network, people::People, pictures::Pictures, play::Play,
    push::Push, studies::Studies, tournaments::Tournaments,
};

/// The routers' state. Only with a type of our own can the model's types be read from requests.
#[derive(Clone)]
pub struct SharedSite(pub Arc<Site>);

impl Deref for SharedSite {
    type Target = Site;

    fn deref(&self) -> &Site {
        &self.0
    }
}

pub struct Site {
    pub accounts: Arc<Accounts>,
    pub classes: Classes,
    pub studies: Studies,
    pub lobby: Arc<Lobby>,
    pub people: Arc<People>,
    pub pictures: Pictures,
    pub play: Arc<Play>,
    pub push: Arc<Push>,
    pub tournaments: Arc<Tournaments>,
    pub moderation: Arc<Moderation>,
    pub backups: Option<Arc<Backups>>,
    pub certificates: Option<Arc<Certificates>>,
    pub network: Network,
    pub database: Database,
    pub identity: Arc<Identity>,
    pub limits: Arc<Limits>,
    pub bus: Arc<Bus>,
    pub clock: Arc<Clock>,
    pub metrics: Arc<Metrics>,
    /// The open connections, by the address that they come from.
    pub connections: Arc<Slots>,
    /// The open sockets, by their client's address, behind a proxy too.
    pub sockets: Arc<Slots>,
    pub max_connections: usize,
    pub max_from_one_address: usize,
    pub proxies: Proxies,
    pub public_url: Option<PublicUrl>,
    pub metrics_are_private: bool,
    pub socket_heartbeat: Duration,
    pub request_timeout: Duration,
    /// The work that an orderly shutdown waits for.
    pub tasks: TaskTracker,
    pub stopping: CancellationToken,
}

impl Site {
    /// The site's address as links should give it, or nothing if it cannot be known.
    pub fn origin_for(&self, request: &HeaderMap) -> String {
        // The listener leaves this header's value only to a trusted proxy. Each on the way may add one.
        let schemes = request.get(FORWARDED_SCHEME).and_then(|value| value.to_str().ok());
        let first = schemes.and_then(|schemes| schemes.split(',').next()).unwrap_or_default();
        let scheme = if first.trim().eq_ignore_ascii_case("https") { "https" } else { "http" };
        let asked = || Some(format!("{scheme}://{}", request.get(header::HOST)?.to_str().ok()?));
        self.public_url.as_ref().map(ToString::to_string).or_else(asked).unwrap_or_default()
    }
}
