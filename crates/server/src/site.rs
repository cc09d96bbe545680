//! What every request and background task shares. None of it is the authority on anything.

use std::{sync::Arc, time::Duration};

use sholo_guti_rules::Side;
use tokio_util::{sync::CancellationToken, task::TaskTracker};

use crate::{
    accounts::{Passwords, PlayerId},
    bus::Bus,
    http::PublicUrl,
    limits::{Address, Limits},
    metrics::Metrics,
    play::GameId,
    presence::Presence,
    store::{NodeId, Store, StoreError},
    time::ServiceClock,
    zen::Thinkers,
};

pub struct Site {
    pub node: NodeId,
    pub store: Store,
    pub bus: Bus,
    pub clock: ServiceClock,
    pub passwords: Passwords,
    pub limits: Limits,
    /// Who has a page open.
    pub online: Presence<PlayerId>,
    /// Which players have their game open.
    pub seated: Presence<(GameId, Side)>,
    /// Which addresses have connections open.
    pub peers: Presence<Address>,
    /// Which have sockets open, behind a proxy too.
    pub socket_holders: Presence<Address>,
    pub most_connections: usize,
    pub most_from_one_address: usize,
    pub metrics: Arc<Metrics>,
    pub metrics_are_private: bool,
    pub zen: Thinkers,
    pub public_url: Option<PublicUrl>,
    pub socket_heartbeat: Duration,
    pub sender_patience: Duration,
    /// The work that an orderly shutdown waits for.
    pub tasks: TaskTracker,
    pub stopping: CancellationToken,
}

impl Site {
    /// A node that has lost its heartbeat stops its clock, while the other nodes' may run on.
    /// Whatever it stamped with that time would cost somebody the difference.
    pub fn check_time(&self) -> Result<(), StoreError> {
        let is_right = self.bus.link.is_none() || self.clock.is_running();
        if is_right { Ok(()) } else { Err(StoreError::NoHeartbeat) }
    }
}
