//! The backups that a site knows of: when the next is due, and which have been succeeded.

use std::{path::PathBuf, time::Duration};

use crate::time::WallTime;

const DAYS_KEPT: usize = 7;

/// How many of those made at a stop are kept, and how many of those made on request.
const OTHERS_KEPT: usize = 3;

/// The day's backup is made again this often, so that an afternoon's play is in it.
const SHORTEST_WAIT: Duration = Duration::from_mins(5);

/// A large site waits longer: so many times as long as its backup takes.
const WAIT_PER_WORK: u32 = 200;

coded_enum! {
    /// Why there is a backup.
    pub enum Kind {
        Daily = "daily",
        Stop = "stop",
        Requested = "requested",
        /// It was in the folder when the site started with no players, so it may be all that is
        /// left of a lost database.
        Found = "found",
    }
}

/// What is in a backup.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Contents {
    pub rows: u64,
    /// Accounts and guests.
    pub players: u64,
    pub games: u64,
    /// The same for two backups between which nothing but time has changed.
    pub digest: u64,
}

/// A backup that this database made or found.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Backup {
    pub file: PathBuf,
    pub kind: Kind,
    pub made_at: WallTime,
    pub took: Duration,
    pub contents: Contents,
}

impl Backup {
    /// Whether it will still do as the day's backup. If the clock has been set back, it will not.
    pub fn is_fresh(&self, now: WallTime) -> bool {
        let wait = SHORTEST_WAIT.max(self.took * WAIT_PER_WORK);
        self.is_of_day(now) && (self.made_at..self.made_at + wait).contains(&now)
    }

    pub fn is_of_day(&self, time: WallTime) -> bool {
        self.made_at.start_of_day(0) == time.start_of_day(0)
    }
}

/// The latest that the site has made, of backups that are given newest first.
pub fn latest(backups: &[Backup]) -> Option<&Backup> {
    backups.iter().find(|backup| backup.kind != Kind::Found)
}

/// When the oldest daily backup was made, once a full week of them is kept.
pub fn week_kept_since(kept: &[Backup]) -> Option<WallTime> {
    let dailies = kept.iter().filter(|backup| backup.kind == Kind::Daily);
    let oldest = dailies.clone().map(|daily| daily.made_at).min();
    oldest.filter(|_| dailies.count() >= DAYS_KEPT)
}

/// Those of a folder's backups, given newest first, that later ones have taken the place of.
///
/// Each kind is counted by itself and in the order of making, whatever the clock said.
pub fn succeeded(backups: &[Backup]) -> Vec<&Backup> {
    let of = |kind| backups.iter().filter(move |backup| backup.kind == kind);
    let dailies: Vec<_> = of(Kind::Daily).collect();
    let days = dailies.chunk_by(|later, earlier| later.is_of_day(earlier.made_at));
    let dailies = days.enumerate().flat_map(|(age, day)| &day[usize::from(age < DAYS_KEPT)..]);
    let others = [Kind::Stop, Kind::Requested].map(|kind| of(kind).skip(OTHERS_KEPT));
    dailies.copied().chain(others.into_iter().flatten()).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn daily(minute: u64, took: Duration) -> Backup {
        let made_at = WallTime(0) + Duration::from_mins(minute);
        Backup { file: "a".into(), kind: Kind::Daily, made_at, took, contents: Contents::default() }
    }

    #[test]
    fn a_slow_backup_is_made_less_often_but_still_each_day() {
        let is_fresh = |took, minute| {
            let now = WallTime(0) + Duration::from_mins(minute);
            daily(60, Duration::from_secs(took)).is_fresh(now)
        };
        assert_eq!([59, 60, 64, 65].map(|minute| is_fresh(1, minute)), [false, true, true, false]);
        assert_eq!([159, 160].map(|minute| is_fresh(30, minute)), [true, false]);
        assert_eq!([1439, 1440].map(|minute| is_fresh(3600, minute)), [true, false]);
    }
}
