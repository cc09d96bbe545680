//! Service time, told from the wall clock and the last heartbeat.

use std::time::{Duration, Instant};

use tokio::sync::{Mutex, watch};

use super::{Moment, ServiceTime, WallClock, WallTime, millis};
use crate::store::{Store, StoreError};

/// How often a node writes down that it serves. A crash gives back at most this much extra.
pub const HEARTBEAT_EVERY: Duration = Duration::from_millis(500);

/// A longer gap between two heartbeats is an outage, even if neither failed.
const LONGEST_GAP: Duration = Duration::from_secs(3);

/// The stored heartbeat, and the total outage before it.
#[derive(Clone, Copy, Debug)]
pub struct Heartbeat {
    pub at: WallTime,
    pub outage_ms: i64,
}

#[derive(Clone, Copy)]
struct Pulse {
    last: Heartbeat,
    has_failed_since: bool,
}

impl Pulse {
    fn is_steady(self, now: WallTime) -> bool {
        !self.has_failed_since && (0..=millis(LONGEST_GAP)).contains(&(now.0 - self.last.at.0))
    }
}

pub struct ServiceClock {
    wall: WallClock,
    pulse: watch::Sender<Pulse>,
    /// Heartbeats taken up out of order would look like a wall clock that was set back.
    beating: Mutex<()>,
}

impl ServiceClock {
    pub async fn resume(wall: WallClock, store: &Store) -> Result<ServiceClock, StoreError> {
        let never = Heartbeat { at: WallTime(0), outage_ms: 0 };
        let pulse = watch::Sender::new(Pulse { last: never, has_failed_since: true });
        let clock = ServiceClock { wall, pulse, beating: Mutex::new(()) };
        clock.beat(store).await.map(|()| clock)
    }

    /// After a start or a failure, all the time since any node's last heartbeat is an outage.
    pub async fn beat(&self, store: &Store) -> Result<(), StoreError> {
        let _in_order = self.beating.lock().await;
        let has_failed = self.pulse.borrow().has_failed_since;
        let longest_gap = if has_failed { Duration::ZERO } else { LONGEST_GAP };
        let sent = Instant::now();
        let stored = store.heartbeat(self.wall.clone(), longest_gap).await;
        self.pulse.send_modify(|pulse| {
            pulse.has_failed_since = stored.is_err();
            if let Ok(beat) = stored {
                self.wall.correct(beat.at, sent.elapsed());
                pulse.last = beat;
            }
        });
        stored.map(drop)
    }

    /// Stops the clocks until the next heartbeat, which may be stored though moves cannot be.
    pub fn note_failure(&self) {
        self.pulse.send_modify(|pulse| pulse.has_failed_since = true);
    }

    /// During an outage this is the time of the last heartbeat, from which the next will go on.
    pub fn now(&self) -> ServiceTime {
        let pulse = self.pulse.borrow();
        let now = self.wall.now();
        let served_until = if pulse.is_steady(now) { now } else { pulse.last.at };
        ServiceTime(served_until.0 - pulse.last.outage_ms)
    }

    pub fn wall(&self) -> WallTime {
        self.wall.now()
    }

    pub fn moment(&self) -> Moment {
        Moment { service: self.now(), wall: self.wall() }
    }

    /// Whether heartbeats are being stored, and so moves can be.
    pub fn is_running(&self) -> bool {
        self.pulse.borrow().is_steady(self.wall.now())
    }
}
