//! Starts and stops one node.

use std::{io, net::SocketAddr, path::PathBuf, sync::Arc, time::Duration};

use axum::serve::ListenerExt;
use tokio::{net::TcpListener, time::timeout};
use tokio_util::{sync::CancellationToken, task::TaskTracker};

use crate::{
    accounts::Passwords,
    bus::Bus,
    error::Error,
    http::{self, PublicUrl},
    limits::{Limits, Proxies},
    lobby, play,
    presence::Presence,
    site::Site,
    store::{Database, Store, StoreError},
    sweep,
    time::{ServiceClock, WallClock},
    zen::{Pace, Thinkers},
};

/// How long a shutdown waits for clients that are slow to finish.
const SHUTDOWN_PATIENCE: Duration = Duration::from_secs(5);

/// How a node is set up.
#[derive(Clone, Debug)]
pub struct Config {
    /// A host and a port. Port 0 picks a free one.
    pub listen: String,
    pub database: Database,
    /// The address that players use, where a proxy stands in front.
    pub public_url: Option<PublicUrl>,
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
            public_url: None,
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
    Database { database: Database, cause: String },
    #[error("cannot start a thread: {0}")]
    Thread(io::Error),
}

/// A running node.
pub struct Server {
    site: Arc<Site>,
    address: SocketAddr,
}

impl Server {
    /// Opens the port and the database, and takes up every live game.
    pub async fn start(config: Config) -> Result<Server, StartError> {
        // The port comes first, so that a second start by mistake leaves the database alone.
        let no_port = |cause| StartError::Listen { address: config.listen.clone(), cause };
        let listener = TcpListener::bind(&config.listen).await.map_err(no_port)?;
        let address = listener.local_addr().map_err(no_port)?;

        let no_database = |cause: StoreError| StartError::Database {
            database: config.database.clone(),
            cause: cause.to_string(),
        };
        let store = Store::open(&config.database).await.map_err(no_database)?;
        let site = Arc::new(Site {
            clock: ServiceClock::resume(config.clock, &store).await.map_err(no_database)?,
            store,
            bus: Bus::default(),
            passwords: Passwords::new().map_err(StartError::Thread)?,
            limits: Limits::new(config.rate_limits, config.trusted_proxies),
            online: Presence::default(),
            seated: Presence::default(),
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
        sweep::start(&site);

        // A move is one small write, which must not wait for another to fill the packet.
        let listener = listener.tap_io(|stream| drop(stream.set_nodelay(true)));
        let serving = axum::serve(
            listener,
            http::router(Arc::clone(&site)).into_make_service_with_connect_info::<SocketAddr>(),
        )
        .with_graceful_shutdown(site.stopping.clone().cancelled_owned());
        site.tasks.spawn(serving.into_future());
        Ok(Server { site, address })
    }

    /// The address that it listens on.
    pub fn address(&self) -> SocketAddr {
        self.address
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
        site.store.close().await;
    }
}

async fn resume(site: &Arc<Site>) -> Result<(), Error> {
    lobby::sweep(site).await?;
    // Looking that far ahead finds every game in which it is Zen's turn.
    play::sweep(site, site.clock.now() + play::ZEN_TAKEN_UP_AFTER * 2).await
}
