//! The wall clock, and service time, which stands still while no node serves.

use std::{
    fmt,
    ops::{Add, Sub},
    sync::{
        Arc,
        atomic::{AtomicI64, Ordering},
    },
    time::Duration,
};

use jiff::Timestamp;
use tokio::sync::{Mutex, watch};

use crate::store::{Store, StoreError};

/// How often a node writes down that it serves. A crash gives back at most this much extra.
pub const HEARTBEAT_EVERY: Duration = Duration::from_millis(500);

/// A longer gap between two heartbeats is an outage.
const LONGEST_GAP: Duration = Duration::from_secs(3);

/// A duration as it is stored and sent.
pub fn millis(duration: Duration) -> i64 {
    duration.as_millis().try_into().unwrap_or(i64::MAX)
}

/// Milliseconds since the Unix epoch.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct WallTime(pub i64);

impl WallTime {
    pub fn timestamp(self) -> Timestamp {
        Timestamp::from_millisecond(self.0).unwrap_or_default()
    }

    /// Zero if `earlier` is later.
    pub fn since(self, earlier: WallTime) -> Duration {
        Duration::from_millis((self.0 - earlier.0).try_into().unwrap_or(0))
    }
}

impl Add<Duration> for WallTime {
    type Output = WallTime;

    fn add(self, duration: Duration) -> WallTime {
        WallTime(self.0.saturating_add(millis(duration)))
    }
}

impl Sub<Duration> for WallTime {
    type Output = WallTime;

    fn sub(self, duration: Duration) -> WallTime {
        WallTime(self.0.saturating_sub(millis(duration)))
    }
}

/// As RFC 3339.
impl fmt::Display for WallTime {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{:.3}", self.timestamp())
    }
}

/// Milliseconds for which the site has been served. Game clocks and seeks run on it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct ServiceTime(pub i64);

impl ServiceTime {
    /// Zero if `earlier` is later, as it can be after an outage was given back.
    pub fn since(self, earlier: ServiceTime) -> Duration {
        Duration::from_millis((self.0 - earlier.0).try_into().unwrap_or(0))
    }
}

impl Add<Duration> for ServiceTime {
    type Output = ServiceTime;

    fn add(self, duration: Duration) -> ServiceTime {
        ServiceTime(self.0.saturating_add(millis(duration)))
    }
}

/// One instant, on both clocks.
#[derive(Clone, Copy, Debug)]
pub struct Moment {
    pub service: ServiceTime,
    pub wall: WallTime,
}

/// Where the server reads the time: the system's clock by default.
#[derive(Clone, Debug, Default)]
pub struct WallClock(Option<Arc<AtomicI64>>);

impl WallClock {
    /// A clock for tests, and the hand that moves it: milliseconds since the Unix epoch.
    pub fn manual(hand: Arc<AtomicI64>) -> WallClock {
        WallClock(Some(hand))
    }

    pub(crate) fn now(&self) -> WallTime {
        WallTime(match &self.0 {
            Some(hand) => hand.load(Ordering::SeqCst),
            None => Timestamp::now().as_millisecond(),
        })
    }
}

/// The stored heartbeat, and the total outage before it.
#[derive(Clone, Copy, Debug)]
pub struct Heartbeat {
    pub at: WallTime,
    pub outage_ms: i64,
}

impl Heartbeat {
    fn is_fresh(self, now: WallTime) -> bool {
        (0..=millis(LONGEST_GAP)).contains(&(now.0 - self.at.0))
    }
}

/// Tells service time from the wall clock and the last heartbeat.
pub struct ServiceClock {
    wall: WallClock,
    last: watch::Sender<Heartbeat>,
    /// Heartbeats stored out of order would look like a wall clock that was set back.
    beating: Mutex<()>,
}

impl ServiceClock {
    /// Counts all the time since the last heartbeat as an outage, however short.
    pub async fn resume(wall: WallClock, store: &Store) -> Result<ServiceClock, StoreError> {
        let last = store.heartbeat(wall.now(), Duration::ZERO).await?;
        Ok(ServiceClock { wall, last: watch::Sender::new(last), beating: Mutex::new(()) })
    }

    pub async fn beat(&self, store: &Store) -> Result<(), StoreError> {
        let _in_order = self.beating.lock().await;
        self.last.send_replace(store.heartbeat(self.wall.now(), LONGEST_GAP).await?);
        Ok(())
    }

    /// During an outage this is the time of the last heartbeat, from which the next will go on.
    pub fn now(&self) -> ServiceTime {
        let (last, now) = (*self.last.borrow(), self.wall.now());
        let served_until = if last.is_fresh(now) { now } else { last.at };
        ServiceTime(served_until.0 - last.outage_ms)
    }

    pub fn wall(&self) -> WallTime {
        self.wall.now()
    }

    pub fn moment(&self) -> Moment {
        Moment { service: self.now(), wall: self.wall() }
    }

    /// Whether heartbeats are being stored, and so moves can be.
    pub fn is_running(&self) -> bool {
        self.last.borrow().is_fresh(self.wall.now())
    }
}
