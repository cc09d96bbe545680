//! Makes a node's services, and hands each what it uses.

use std::{net::SocketAddr, sync::Arc};

use rand::{RngExt, SeedableRng, rngs::StdRng};
use sholo_guti_store::{Database, Store};
use tokio_util::{sync::CancellationToken, task::TaskTracker};

use super::StartError;
use crate::{
    accounts::{Accounts, Passwords},
    backups::Backups,
    bus::Bus,
    changes::Changes,
    classes::Classes,
    clock::Clock,
    config::Config,
    http::{self, SharedSite, Site, Slots},
    https::Certificates,
    identity::Identity,
    limits::Limits,
    lobby::Lobby,
    metrics::Metrics,
    moderation::Moderation,
    network::Network,
    people::People,
    pictures::Pictures,
    play::Play,
    push::{Push, Sender},
    studies::Studies,
    tournaments::Tournaments,
    upkeep::Upkeep,
    zen::ZenPlayer,
};

pub(super) async fn assemble(
    config: &Config,
    address: SocketAddr,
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
        posted: Default::default(),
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
    let moderation = Arc::new(Moderation {
        store: store.clone(),
        clock: clock.clone(),
        changes: changes.clone(),
        accounts: accounts.clone(),
        about_by_flags: config.about.clone(),
    });
    let classes = Classes { store: store.clone(), changes: changes.clone() };
    let studies =
        Studies { store: store.clone(), changes: changes.clone(), limits: limits.clone() };
    let stopping = CancellationToken::new();
    let backups = config.backups.clone().map(|settings| {
        Arc::new(Backups {
            settings,
            database: config.database.clone(),
            store: store.clone(),
            clock: clock.clone(),
            changes: changes.clone(),
            metrics: metrics.clone(),
            stopping: stopping.clone(),
            own: Default::default(),
        })
    });
    let certificates = config.https.clone().map(|https| {
        Certificates::new(https, (store.clone(), changes.clone()), clock.clone(), metrics.clone())
            .map(Arc::new)
    });
    let certificates = certificates.transpose().map_err(StartError::Https)?;
    let play =
        Play::new(store.clone(), clock.clone(), bus.clone(), changes.clone(), identity.clone());
    // A database that refuses writes to games is served with its clocks stopped. A chore tries again.
    if let Err(error) = play.check_timeline().await {
        tracing::error!("the live games cannot be taken up yet: {error}");
    }
    let play = Arc::new(play);
    let thinking = (config.zen_pace, config.tables.clone());
    let zen = ZenPlayer::new(play.clone(), bus.clone(), metrics.clone(), thinking, zens_seed);
    let upkeep = Upkeep {
        store,
        clock: clock.clone(),
        bus: bus.clone(),
        changes,
        limits: limits.clone(),
        accounts: accounts.clone(),
        lobby: lobby.clone(),
        play: play.clone(),
        tournaments: tournaments.clone(),
        moderation: moderation.clone(),
        backups: backups.clone(),
    };
    let site = Site {
        accounts,
        classes,
        studies,
        lobby,
        people,
        pictures: Pictures::new(limits.clone()).map_err(StartError::Thread)?,
        play,
        push,
        tournaments,
        moderation,
        backups,
        certificates,
        network: Network::new(config.network.clone(), address),
        database: config.database.clone(),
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
        stopping,
    };
    Ok((SharedSite(Arc::new(site)), Arc::new(upkeep), Arc::new(zen.map_err(StartError::Thread)?)))
}
