//! The wall clock, and service time, which stands still while no node serves.

use std::{
    fmt,
    ops::{Add, Sub},
    time::Duration,
};

use jiff::{Timestamp, civil, fmt::temporal::Pieces, tz::Offset};

/// A duration as it is stored and sent.
pub fn millis(duration: Duration) -> i64 {
    duration.as_millis().try_into().unwrap_or(i64::MAX)
}

/// Milliseconds since the Unix epoch.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct WallTime(pub i64);

impl WallTime {
    /// Reads a time as in RFC 3339. A `Timestamp` would refuse the last day of the year 9999.
    pub fn parse(text: &str) -> Option<WallTime> {
        let pieces = Pieces::parse(text).ok()?;
        let local = pieces.date().to_datetime(pieces.time()?);
        let since_epoch = local.duration_since(civil::date(1970, 1, 1).into());
        let utc = since_epoch - pieces.to_numeric_offset()?.duration_since(Offset::UTC);
        utc.as_millis().try_into().ok().map(WallTime)
    }

    pub fn timestamp(self) -> Timestamp {
        Timestamp::from_millisecond(self.0).unwrap_or_default()
    }

    /// The latest midnight in a zone that is so many minutes ahead of UTC.
    pub fn start_of_day(self, minutes_ahead: i16) -> WallTime {
        let local = self.0 + i64::from(minutes_ahead) * 60_000;
        WallTime(self.0 - local.rem_euclid(millis(Duration::from_hours(24))))
    }

    /// The time since `earlier`, or zero if that is later.
    pub fn since(self, earlier: WallTime) -> Duration {
        Duration::from_millis(self.0.saturating_sub(earlier.0).try_into().unwrap_or(0))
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

/// Writes it as in RFC 3339.
impl fmt::Display for WallTime {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{:.3}", self.timestamp())
    }
}

/// Milliseconds for which the site has been served. Game clocks run on it, and so does whatever
/// expires, since the wall clock may jump.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct ServiceTime(pub i64);

impl ServiceTime {
    /// The time since `earlier`, or zero if that is later, as it can be after an outage was given back.
    pub fn since(self, earlier: ServiceTime) -> Duration {
        Duration::from_millis(self.0.saturating_sub(earlier.0).try_into().unwrap_or(0))
    }
}

impl Add<Duration> for ServiceTime {
    type Output = ServiceTime;

    fn add(self, duration: Duration) -> ServiceTime {
        ServiceTime(self.0.saturating_add(millis(duration)))
    }
}

impl Sub<Duration> for ServiceTime {
    type Output = ServiceTime;

    fn sub(self, duration: Duration) -> ServiceTime {
        ServiceTime(self.0.saturating_sub(millis(duration)))
    }
}

/// One instant, on both clocks.
#[derive(Clone, Copy, Debug)]
pub struct Moment {
    pub service: ServiceTime,
    pub wall: WallTime,
}

impl Moment {
    /// What the wall clock will show at a service time, if the site is served until then.
    pub fn wall_at(self, time: ServiceTime) -> WallTime {
        self.wall + time.since(self.service)
    }
}
