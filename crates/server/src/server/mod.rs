//! Starts and stops one node.

mod assembly;

use std::{io, net::SocketAddr, sync::Arc, time::Duration};

use sholo_guti_model::Token;
use sholo_guti_store::{CommitObserver, Error, Store, StoreError};
use tokio::time::timeout;

use self::assembly::assemble;
use crate::{
    backups,
    bus::{self, Bus, JoinError},
    config::Config,
    http::{self, SharedSite},
    metrics::Metrics,
    network::Reachability,
    ports::{self, ListenError},
    upkeep::{Chore, Upkeep},
    zen::ZenPlayer,
};

/// How long a shutdown waits for clients that are slow to finish.
const SHUTDOWN_TIMEOUT: Duration = Duration::from_secs(5);

/// Why a node did not start, in one line.
#[derive(Debug, thiserror::Error)]
pub enum StartError {
    #[error(transparent)]
    Listen(#[from] ListenError),
    #[error("cannot serve HTTPS: {0}")]
    Https(String),
    #[error("{0}")]
    Migration(String),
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
    fn database(config: &Config, error: StoreError) -> StartError {
        let backups = config.backups.as_ref().filter(|_| error.is_corruption());
        let cause = match backups.and_then(|backups| backups.way_out_of_damage(&config.database)) {
            Some(way_out) => format!("{error}. {way_out}"),
            None => error.to_string(),
        };
        StartError::Database { database: config.database.to_string(), cause }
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
    /// What to tell the host, if the site started empty beside a backup with players.
    pub lost_site: Option<String>,
}

impl Server {
    /// Opens the port and the database, and takes up every live game.
    pub async fn start(mut config: Config) -> Result<Server, StartError> {
        // The ports come first, so that a second start by mistake leaves the database alone.
        let ports = ports::open(&config).await?;
        let (address, metrics_address) = (ports.plain.address, ports.metrics_address());
        config.public_url = config.public_url.or_else(|| ports.public_url(config.https.as_ref()?));
        let folder = config.backups.as_ref().map(|backups| &*backups.folder);
        let migrated = backups::migrate(&config.database, folder, config.clock.now());
        migrated.await.map_err(StartError::Migration)?;
        let metrics = Arc::new(Metrics::default());
        let (store, bus) = join(&config, &metrics).await?;
        config.database.warnings().iter().for_each(|warning| tracing::warn!("{warning}"));
        let (site, upkeep, zen) =
            match assemble(&config, address, store.clone(), bus, metrics).await {
                Ok(parts) => parts,
                Err(error) => {
                    store.close().await;
                    return Err(error);
                }
            };
        site.push.start(&site.bus, site.tasks.clone(), site.stopping.clone());
        zen.take_turns(site.tasks.clone(), site.stopping.clone());
        if let Err(error) = site
            .lobby
            .sweep(true)
            .await
            .and(site.play.take_up_games().await)
            .and(site.moderation.reopen(&site.bus).await)
        {
            tracing::error!("not everything was taken up again: {error}");
        }
        let lost_site = match &site.backups {
            Some(backups) => backups.look_for_lost_site().await.unwrap_or_else(|error| {
                tracing::error!("the folder of backups was not looked through: {error}");
                None
            }),
            None => None,
        };
        if config.simulated.is_none() {
            upkeep.start(&site.tasks, &site.stopping);
        }
        if let Some(certificates) = site.certificates.clone() {
            let keep_fresh = async move { certificates.keep_fresh().await };
            site.tasks.spawn(site.stopping.clone().run_until_cancelled_owned(keep_fresh));
        }
        http::serve(&site, ports.into());
        Ok(Server { site, store, upkeep, zen, address, metrics_address, lost_site })
    }

    /// The secret of a new link that makes an operator, if the site has none. Earlier links stop working.
    pub async fn new_set_up_link(&self) -> Result<Option<Token>, impl std::error::Error + use<>> {
        self.site.moderation.new_set_up_link().await
    }

    /// Who can reach it now, and where.
    pub async fn reachability(&self) -> Reachability {
        self.site.network.reachability().await
    }

    /// The address that it began to listen on.
    pub fn address(&self) -> SocketAddr {
        self.address
    }

    /// The address of the site over HTTPS, once it has a certificate. Without HTTPS there is none.
    pub async fn until_secure(&self) -> Option<String> {
        self.site.certificates.as_ref()?.until_there_is_one().await;
        self.site.public_url.as_ref().map(ToString::to_string)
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

    /// Reads what the bus may not have brought, clears away what has expired, and backs up, now.
    pub async fn tidy(&self) -> Result<(), impl std::error::Error + use<>> {
        for chore in [
            Chore::CheckPlayers,
            Chore::CheckGames,
            Chore::ExchangeSeats,
            Chore::Forget,
            Chore::FinishLongJobs,
            Chore::Tidy,
            Chore::FoldTallies,
            Chore::BackUp,
        ] {
            self.upkeep.run(chore).await?;
        }
        Ok::<(), Error>(())
    }

    /// Whether Zen has answered or given up every turn that this node took.
    pub fn is_zen_idle(&self) -> bool {
        self.zen.is_idle()
    }

    /// Finishes the requests in flight, tells sockets to come back, backs up, and closes the database.
    pub async fn stop(self) {
        self.site.stopping.cancel();
        self.site.tasks.close();
        if timeout(SHUTDOWN_TIMEOUT, self.site.tasks.wait()).await.is_err() {
            tracing::warn!("stopping without the clients that have not finished");
        }
        if let Some(backups) = &self.site.backups
            && let Err(error) = backups.make_at_stop().await
        {
            tracing::error!("the last backup was not completed: {error}");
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
