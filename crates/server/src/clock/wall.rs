//! Where a node reads the time.

use std::{
    sync::{
        Arc,
        atomic::{AtomicI64, Ordering::SeqCst},
    },
    time::{Duration, Instant},
};

use jiff::Timestamp;
use sholo_guti_model::time::{WallTime, millis};

/// Where the server reads the time. By default that is the system's clock, or PostgreSQL's.
#[derive(Clone, Debug, Default)]
pub struct WallClock(Source);

#[derive(Clone, Debug, Default)]
enum Source {
    #[default]
    System,
    Manual(Arc<AtomicI64>),
    /// Counts on from what the database's clock showed at `origin`, as far as that is known.
    Database {
        origin: Instant,
        shown: Arc<AtomicI64>,
    },
}

impl WallClock {
    /// A clock for tests, and the hand that moves it: milliseconds since the Unix epoch.
    pub fn manual(hand: Arc<AtomicI64>) -> WallClock {
        WallClock(Source::Manual(hand))
    }

    /// The database's clock in the place of the system's. It is wrong until its first correction.
    pub(crate) fn following_the_database(self) -> WallClock {
        match self.0 {
            Source::System => {
                WallClock(Source::Database { origin: Instant::now(), shown: Arc::default() })
            }
            _ => self,
        }
    }

    /// The time for a heartbeat, which is the database's own reading if this follows that.
    pub(super) fn for_heartbeat(&self, databases: Option<WallTime>) -> WallTime {
        let follows = matches!(self.0, Source::Database { .. });
        databases.filter(|_| follows).unwrap_or_else(|| self.now())
    }

    /// Corrects it by the database's clock, which showed `reading` within the last `round_trip`.
    /// It moves no further than that proves, so a slow answer cannot spoil what a quick one told.
    pub(super) fn correct(&self, reading: WallTime, round_trip: Duration) {
        if let Source::Database { shown, .. } = &self.0 {
            let now = self.now();
            shown.fetch_add(now.clamp(reading, reading + round_trip).0 - now.0, SeqCst);
        }
    }

    pub fn now(&self) -> WallTime {
        WallTime(match &self.0 {
            Source::System => Timestamp::now().as_millisecond(),
            Source::Manual(hand) => hand.load(SeqCst),
            Source::Database { origin, shown } => shown.load(SeqCst) + millis(origin.elapsed()),
        })
    }
}
