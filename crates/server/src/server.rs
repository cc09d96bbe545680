//! Starts and stops one node.

use std::{io, net::SocketAddr, path::PathBuf, sync::Arc, time::Duration};

use tokio::{
    net::{TcpListener, TcpSocket, lookup_host},
    time::timeout,
};
use tokio_util::{sync::CancellationToken, task::TaskTracker};

use crate::{
    accounts::Passwords,
    bus::{Bus, Nats},
    error::Error,
    http::{self, PublicUrl},
    joining,
    limits::{Limits, Proxies},
    lobby, play,
    presence::Presence,
    site::Site,
    store::{Database, NodeId, StoreError},
    sweep,
    time::{ServiceClock, WallClock},
    zen::{Pace, Thinkers},
};

/// How long a shutdown waits for clients that are slow to finish.
const SHUTDOWN_PATIENCE: Duration = Duration::from_secs(5);

/// After a restart, every page connects again at once.
const BACKLOG: u32 = 4096;

/// How a node is set up.
#[derive(Clone, Debug)]
pub struct Config {
    /// A host and a port. Port 0 picks a free one.
    pub listen: String,
    pub database: Database,
    /// The bus to the other nodes that share the database.
    pub nats: Option<Nats>,
    /// The address that players use, where a proxy stands in front.
    pub public_url: Option<PublicUrl>,
    /// Where `/metrics` is served in place of `listen`.
    pub metrics_listen: Option<String>,
    /// By default, what the limit on open files allows.
    pub most_connections: Option<usize>,
    /// Room for a carrier's many customers, which still leaves most of the server to others.
    pub most_from_one_address: usize,
    pub trusted_proxies: Proxies,
    pub rate_limits: bool,
    pub clock: WallClock,
    pub zen_pace: Pace,
    /// The folder of the six-piece endgame tables, which need not exist.
    pub tables: Option<PathBuf>,
    /// How often every socket is sent a heartbeat.
    pub socket_heartbeat: Duration,
    /// How long the head of a request may take to arrive, and then its body.
    pub sender_patience: Duration,
}

impl Config {
    /// The real clock and the usual pace, with no proxy.
    pub fn new(listen: String, database: Database) -> Config {
        Config {
            listen,
            database,
            nats: None,
            public_url: None,
            metrics_listen: None,
            most_connections: None,
            most_from_one_address: 4096,
            trusted_proxies: Proxies::default(),
            rate_limits: true,
            clock: WallClock::default(),
            zen_pace: Pace::default(),
            tables: None,
            socket_heartbeat: Duration::from_secs(10),
            sender_patience: Duration::from_secs(10),
        }
    }
}

/// Why a node did not start, in one line.
#[derive(Debug, thiserror::Error)]
pub enum StartError {
    #[error("cannot listen on {address}: {cause}")]
    Listen { address: String, cause: io::Error },
    #[error("cannot open the database {database}: {cause}")]
    Database { database: String, cause: String },
    #[error("cannot use NATS at {address}: {cause}")]
    Nats { address: String, cause: String },
    #[error("--nats joins nodes that share a database, so it needs --database postgres://…")]
    NatsWithoutPostgres,
    #[error("cannot start a thread: {0}")]
    Thread(io::Error),
}

impl StartError {
    pub(crate) fn database(database: &Database, cause: StoreError) -> StartError {
        StartError::Database { database: database.to_string(), cause: cause.to_string() }
    }
}

/// A running node.
pub struct Server {
    site: Arc<Site>,
    address: SocketAddr,
    metrics_address: SocketAddr,
}

impl Server {
    /// Opens the port and the database, and takes up every live game.
    pub async fn start(config: Config) -> Result<Server, StartError> {
        // The port comes first, so that a second start by mistake leaves the database alone.
        let (listener, address) = bind(&config.listen).await?;
        let private = match &config.metrics_listen {
            Some(address) => Some(bind(address).await?),
            None => None,
        };

        let (node, metrics) = (NodeId::random(), Arc::default());
        let (store, link) = joining::join(&config, node, &metrics).await?;
        let wall = match config.database {
            Database::Sqlite(_) => config.clock,
            Database::Postgres(_) => config.clock.following_the_database(),
        };
        let clock = ServiceClock::resume(wall, &store).await;
        let site = Arc::new(Site {
            node,
            clock: clock.map_err(|cause| StartError::database(&config.database, cause))?,
            store,
            bus: Bus::new(link),
            passwords: Passwords::new().map_err(StartError::Thread)?,
            limits: Limits::new(config.rate_limits, config.trusted_proxies),
            online: Presence::default(),
            seated: Presence::default(),
            socket_holders: Presence::default(),
            peers: Presence::default(),
            most_connections: config
                .most_connections
                .unwrap_or(usize::MAX)
                .min(http::most_connections()),
            most_from_one_address: config.most_from_one_address,
            metrics,
            metrics_are_private: private.is_some(),
            zen: Thinkers::new(config.zen_pace, config.tables).map_err(StartError::Thread)?,
            public_url: config.public_url,
            socket_heartbeat: config.socket_heartbeat,
            sender_patience: config.sender_patience,
            tasks: TaskTracker::new(),
            stopping: CancellationToken::new(),
        });
        if let Err(error) = resume(&site).await {
            tracing::error!("not everything was taken up again: {error}");
        }
        sweep::start(&site, &config.database);

        let metrics_address = private.as_ref().map_or(address, |(_, address)| *address);
        http::serve(&site, listener, private.map(|(listener, _)| listener));
        Ok(Server { site, address, metrics_address })
    }

    /// The address that it listens on.
    pub fn address(&self) -> SocketAddr {
        self.address
    }

    /// The address at which `/metrics` is served.
    pub fn metrics_address(&self) -> SocketAddr {
        self.metrics_address
    }

    /// One heartbeat and one sweep, now. A test that moves the clock calls it as time goes by.
    pub async fn keep_time(&self) -> Result<(), impl std::error::Error> {
        self.site.clock.beat(&self.site.store).await?;
        sweep::sweep(&self.site).await
    }

    /// Clears away what has expired, now.
    pub async fn tidy(&self) -> Result<(), impl std::error::Error> {
        sweep::tidy(&self.site).await
    }

    /// Finishes the requests in flight, tells sockets to come back, and closes the database.
    pub async fn stop(self) {
        let site = self.site;
        site.stopping.cancel();
        site.tasks.close();
        if timeout(SHUTDOWN_PATIENCE, site.tasks.wait()).await.is_err() {
            tracing::warn!("stopping without the clients that have not finished");
        }
        let _ = timeout(SHUTDOWN_PATIENCE, site.store.close()).await;
    }
}

async fn bind(address: &str) -> Result<(TcpListener, SocketAddr), StartError> {
    let listen = |address: SocketAddr| {
        let socket = if address.is_ipv4() { TcpSocket::new_v4()? } else { TcpSocket::new_v6()? };
        // On Windows this would let two servers share a port.
        socket.set_reuseaddr(cfg!(unix))?;
        socket.bind(address)?;
        let listener = socket.listen(BACKLOG)?;
        listener.local_addr().map(|address| (listener, address))
    };
    let no_address = Err(io::ErrorKind::AddrNotAvailable.into());
    let bound = lookup_host(address).await.and_then(|found| {
        found.fold(no_address, |bound, address| bound.or_else(|_| listen(address)))
    });
    bound.map_err(|cause| StartError::Listen { address: address.to_owned(), cause })
}

async fn resume(site: &Arc<Site>) -> Result<(), Error> {
    lobby::sweep(site).await?;
    // Looking that far ahead finds all of Zen's turns. Other nodes may be thinking about them.
    let has_others = site.bus.link.is_some() && site.store.has_other_nodes(site.node).await?;
    let ahead = if has_others { Duration::ZERO } else { play::ZEN_TAKEN_UP_AFTER * 2 };
    play::sweep(site, site.clock.now() + ahead).await
}
