//! What every request and background task shares. None of it is the authority on anything.

use std::time::Duration;

use tokio_util::{sync::CancellationToken, task::TaskTracker};

use crate::{
    accounts::Passwords, bus::Bus, http::PublicUrl, lobby::Presence, store::Store,
    time::ServiceClock, zen::Thinkers,
};

pub struct Site {
    pub store: Store,
    pub bus: Bus,
    pub clock: ServiceClock,
    pub passwords: Passwords,
    pub presence: Presence,
    pub zen: Thinkers,
    pub public_url: Option<PublicUrl>,
    pub socket_heartbeat: Duration,
    /// The work that an orderly shutdown waits for.
    pub tasks: TaskTracker,
    pub stopping: CancellationToken,
}
