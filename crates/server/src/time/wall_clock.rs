//! Where a node reads the time.

use std::{
    sync::{
        Arc,
        atomic::{AtomicI64, Ordering::SeqCst},
    },
    time::{Duration, Instant},
};

use jiff::Timestamp;

use super::{WallTime, millis};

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

    pub(crate) fn is_the_databases(&self) -> bool {
        matches!(self.0, Source::Database { .. })
    }

    /// The database's clock showed `reading` at some time within the last `round_trip`. Moving no
    /// further than that proves keeps a slow answer from spoiling what a quick one told.
    pub(super) fn correct(&self, reading: WallTime, round_trip: Duration) {
        if let Source::Database { shown, .. } = &self.0 {
            let now = self.now();
            shown.fetch_add(now.clamp(reading, reading + round_trip).0 - now.0, SeqCst);
        }
    }

    pub(crate) fn now(&self) -> WallTime {
        WallTime(match &self.0 {
            Source::System => Timestamp::now().as_millisecond(),
            Source::Manual(hand) => hand.load(SeqCst),
            Source::Database { origin, shown } => shown.load(SeqCst) + millis(origin.elapsed()),
        })
    }
}
