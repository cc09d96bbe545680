//! How a node is set up.

use std::{path::PathBuf, time::Duration};

use sholo_guti_model::limits::Proxies;
use sholo_guti_store::{Database, Faults};

use crate::{
    backups::BackupSettings,
    bus::Nats,
    clock::WallClock,
    http::{About, PublicUrl},
    https::Https,
    network::NetworkSettings,
    push::PushSettings,
    zen::Pace,
};

/// A node's settings.
#[derive(Clone)]
pub struct Config {
    /// A host and a port. Port 0 picks a free one.
    pub listen: String,
    pub network: NetworkSettings,
    pub database: Database,
    /// The bus to the other nodes that share the database.
    pub nats: Option<Nats>,
    /// The address that players use, where a proxy stands in front.
    pub public_url: Option<PublicUrl>,
    /// Set if the node serves HTTPS itself, beside plain HTTP at `listen`.
    pub https: Option<Https>,
    /// With none, no backup is made, and so no database is migrated.
    pub backups: Option<BackupSettings>,
    /// It wins over what the operator's page has stored.
    pub about: About,
    /// Where `/metrics` is served in place of `listen`.
    pub metrics_listen: Option<String>,
    /// The most open connections. By default, what the limit on open files allows.
    pub max_connections: Option<usize>,
    /// The most from one address. The default has room for a carrier's many customers.
    pub max_from_one_address: usize,
    pub trusted_proxies: Proxies,
    pub rate_limits: bool,
    /// None turns notifications off.
    pub push: Option<PushSettings>,
    pub clock: WallClock,
    pub zen_pace: Pace,
    /// The folder of the six-piece endgame tables, which need not exist.
    pub tables: Option<PathBuf>,
    /// How often every socket is sent a heartbeat.
    pub socket_heartbeat: Duration,
    /// How long the head of a request may take to arrive, and then its body.
    pub request_timeout: Duration,
    /// Set only by tests and the simulation.
    pub simulated: Option<Simulated>,
}

/// What makes a node repeatable. Such a node does no periodic work until `Server::keep_time` or
/// `Server::tidy` is called.
#[derive(Clone, Default)]
pub struct Simulated {
    /// The seed of ids, of sides and of Zen's choices. Secrets never come from it.
    pub seed: u64,
    pub faults: Faults,
}

impl Config {
    /// The settings with the real clock and the usual pace, with no proxy.
    pub fn new(listen: String, database: Database) -> Config {
        Config {
            listen,
            network: NetworkSettings::default(),
            database,
            nats: None,
            public_url: None,
            https: None,
            backups: None,
            about: About::default(),
            metrics_listen: None,
            max_connections: None,
            max_from_one_address: 4096,
            trusted_proxies: Proxies::default(),
            rate_limits: true,
            push: Some(PushSettings::default()),
            clock: WallClock::default(),
            zen_pace: Pace::default(),
            tables: None,
            socket_heartbeat: Duration::from_secs(10),
            request_timeout: Duration::from_secs(10),
            simulated: None,
        }
    }
}
