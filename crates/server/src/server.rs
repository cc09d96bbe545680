//! Starts and stops one node.

use std::{io, net::SocketAddr, sync::Arc, time::Duration};

use rand::{RngExt, SeedableRng, rngs::StdRng};
use sholo_guti_store::{CommitObserver, Database, Error, Store};
use tokio::{
    net::{TcpListener, TcpSocket, lookup_host},
    time::timeout,
};
use tokio_util::{sync::CancellationToken, task::TaskTracker};

use crate::{
    accounts::{Accounts, Passwords},
    bus::{self, Bus, JoinError},
    changes::Changes,
    clock::Clock,
    config::Config,
    http::{self, SharedSite, Site, Slots},
    identity::Identity,
    limits::Limits,
    lobby::Lobby,
    metrics::Metrics,
    people::People,
    play::Play,
    push::{Push, Sender},
    tournaments::Tournaments,
    upkeep::{Chore, Upkeep},
    zen::ZenPlayer,
};

/// How long a shutdown waits for clients that are slow to finish.
const SHUTDOWN_TIMEOUT: Duration = Duration::from_secs(5);

/// After a restart, every page connects again at once.
const BACKLOG: u32 = 4096;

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
    fn database(config: &Config, cause: impl ToString) -> StartError {
        StartError::Database { database: config.database.to_string(), cause: cause.to_string() }
    }
}

/// A running node.
pub struct Server {
    site: SharedSite,
    store: Store,
    upkeep: Arc<Upkeep>,
    zen: Arc<ZenPlayer>,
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
        let metrics = Arc::new(Metrics::default());
        let (store, bus) = join(&config, &metrics).await?;
        config.database.warnings().iter().for_each(|warning| tracing::warn!("{warning}"));
        let (site, upkeep, zen) = match assemble(&config, store.clone(), bus, metrics).await {
            Ok(parts) => parts,
            Err(error) => {
                store.close().await;
                return Err(error);
            }
        };
        site.push.start(&site.bus, site.tasks.clone(), site.stopping.clone());
        zen.take_turns(site.tasks.clone(), site.stopping.clone());
        if let Err(error) = site.lobby.sweep().await.and(site.play.take_up_games().await) {
            tracing::error!("not everything was taken up again: {error}");
        }
        if config.simulated.is_none() {
            upkeep.start(&site.tasks, &site.stopping);
        }
        let metrics_address = private.as_ref().map_or(address, |(_, address)| *address);
        http::serve(&site, listener, private.map(|(listener, _)| listener));
        Ok(Server { site, store, upkeep, zen, address, metrics_address })
    }

    /// The address that it listens on.
    pub fn address(&self) -> SocketAddr {
        self.address
    }

    /// The address at which `/metrics` is served.
    pub fn metrics_address(&self) -> SocketAddr {
        self.metrics_address
    }

    /// Stores one heartbeat and sweeps once, now. A test that moves the clock calls it as it does.
    pub async fn keep_time(&self) -> Result<(), impl std::error::Error + use<>> {
        let retried = self.upkeep.run(Chore::RetryRefusedWrites).await;
        self.upkeep.run(Chore::Heartbeat).await?;
        let swept = self.upkeep.run(Chore::Sweep).await;
        swept.and(self.upkeep.run(Chore::SweepTournaments).await).and(retried)
    }

    /// Sweeps once, now, with no heartbeat before it.
    pub async fn sweep(&self) -> Result<(), impl std::error::Error + use<>> {
        self.upkeep.run(Chore::Sweep).await
    }

    /// Reads what the bus may not have brought, and clears away what has expired, now.
    pub async fn tidy(&self) -> Result<(), impl std::error::Error + use<>> {
        for chore in [Chore::CheckPlayers, Chore::CheckGames, Chore::ExchangeSeats, Chore::Tidy] {
            self.upkeep.run(chore).await?;
        }
        Ok::<(), Error>(())
    }

    /// Whether Zen has answered or given up every turn that this node took.
    pub fn is_zen_idle(&self) -> bool {
        self.zen.is_idle()
    }

    /// Finishes the requests in flight, tells sockets to come back, and closes the database.
    pub async fn stop(self) {
        self.site.stopping.cancel();
        self.site.tasks.close();
        if timeout(SHUTDOWN_TIMEOUT, self.site.tasks.wait()).await.is_err() {
            tracing::warn!("stopping without the clients that have not finished");
        }
        let _ = timeout(SHUTDOWN_TIMEOUT, self.store.close()).await;
    }
}

async fn join(config: &Config, metrics: &Arc<Metrics>) -> Result<(Store, Bus), StartError> {
    let (seconds, sizes) = (metrics.commit_seconds.clone(), metrics.commit_changes.clone());
    let observer = CommitObserver {
        measure: Arc::new(move |time, changes| {
            seconds.observe(time.as_secs_f64());
            sizes.observe(changes as f64);
        }),
        faults: config.simulated.clone().unwrap_or_default().faults,
    };
    let nats = config.nats.as_ref();
    let joined = bus::join(&config.database, nats, observer, Arc::clone(metrics)).await;
    joined.map_err(|error| match error {
        JoinError::Database(cause) => StartError::database(config, cause),
        JoinError::Nats(cause) => {
            StartError::Nats { address: nats.map(ToString::to_string).unwrap_or_default(), cause }
        }
        JoinError::NatsWithoutPostgres => StartError::NatsWithoutPostgres,
    })
}

/// Makes the services, and hands each what it uses.
async fn assemble(
    config: &Config,
    store: Store,
    bus: Bus,
    metrics: Arc<Metrics>,
) -> Result<(SharedSite, Arc<Upkeep>, Arc<ZenPlayer>), StartError> {
    let wall = match config.database {
        Database::Sqlite(_) => config.clock.clone(),
        Database::Postgres(_) => config.clock.clone().following_the_database(),
    };
    let clock = Clock::start(wall, store.clone()).await;
    let clock = Arc::new(clock.map_err(|cause| StartError::database(config, cause))?);
    let mut chance = match &config.simulated {
        Some(simulated) => StdRng::seed_from_u64(simulated.seed),
        None => StdRng::from_rng(&mut rand::rng()),
    };
    let zens_seed = chance.random();
    let bus = Arc::new(bus);
    let changes = Arc::new(Changes::new(store.clone(), clock.clone(), bus.clone(), chance));
    let limits = Arc::new(Limits::new(config.rate_limits, clock.clone(), changes.clone()));
    let identity =
        Arc::new(Identity { store: store.clone(), clock: clock.clone(), changes: changes.clone() });
    let accounts = Arc::new(Accounts {
        store: store.clone(),
        clock: clock.clone(),
        changes: changes.clone(),
        limits: limits.clone(),
        passwords: Passwords::new().map_err(StartError::Thread)?,
    });
    let lobby = Arc::new(Lobby {
        store: store.clone(),
        clock: clock.clone(),
        bus: bus.clone(),
        changes: changes.clone(),
        delays_abandoners: config.rate_limits,
    });
    let people = Arc::new(People::new(store.clone(), clock.clone(), bus.clone(), changes.clone()));
    let push = Arc::new(Push {
        store: store.clone(),
        clock: clock.clone(),
        changes: changes.clone(),
        limits: limits.clone(),
        metrics: metrics.clone(),
        sender: config.push.clone().map(Sender::new),
        contact: config.public_url.as_ref().map(ToString::to_string),
    });
    let tournaments = Tournaments::new(store.clone(), clock.clone(), changes.clone());
    let tournaments = Arc::new(tournaments.map_err(StartError::Thread)?);
    let play = Play::new(store, clock.clone(), bus.clone(), changes.clone(), identity.clone());
    play.check_timeline().await.map_err(|cause| StartError::database(config, cause))?;
    let play = Arc::new(play);
    let thinking = (config.zen_pace, config.tables.clone());
    let zen = ZenPlayer::new(play.clone(), bus.clone(), metrics.clone(), thinking, zens_seed);
    let upkeep = Upkeep {
        clock: clock.clone(),
        bus: bus.clone(),
        changes,
        limits: limits.clone(),
        accounts: accounts.clone(),
        lobby: lobby.clone(),
        play: play.clone(),
        tournaments: tournaments.clone(),
    };
    let site = Site {
        accounts,
        lobby,
        people,
        play,
        push,
        tournaments,
        identity,
        limits,
        bus,
        clock,
        connections: Slots::new(metrics.connections.clone()),
        sockets: Slots::new(metrics.sockets.clone()),
        metrics,
        max_connections: config.max_connections.unwrap_or(usize::MAX).min(http::max_connections()),
        max_from_one_address: config.max_from_one_address,
        proxies: config.trusted_proxies.clone(),
        public_url: config.public_url.clone(),
        metrics_are_private: config.metrics_listen.is_some(),
        socket_heartbeat: config.socket_heartbeat,
        request_timeout: config.request_timeout,
        tasks: TaskTracker::new(),
        stopping: CancellationToken::new(),
    };
    Ok((SharedSite(Arc::new(site)), Arc::new(upkeep), Arc::new(zen.map_err(StartError::Thread)?)))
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
