//! The heartbeat, from which service time is told.
//!
//! Service time is the wall clock less the total outage. Every node stores a heartbeat twice a
//! second, and the time between two of them is either service or outage.

use std::time::Duration;

use crate::time::{ServiceTime, WallTime, millis};

/// How often a node stores a heartbeat. An outage gives back at most this much extra.
pub const HEARTBEAT_EVERY: Duration = Duration::from_millis(500);

/// A longer gap between two heartbeats is an outage, even if neither failed.
const LONGEST_GAP: Duration = Duration::from_secs(3);

/// How long a halt lasts unless it is renewed, so that it cannot outlive the node that called it.
const HALT_LIFE: Duration = Duration::from_secs(3);

/// The latest heartbeat of any node.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Heartbeat {
    pub at: WallTime,
    /// The total outage before `at`.
    pub outage_ms: i64,
    /// Until then the clocks stand still on every node, because one cannot store moves.
    pub halted_until: WallTime,
}

/// How a node has fared since its last heartbeat.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Health {
    Steady,
    /// It has just started, or its trouble has just ended.
    Resuming,
    /// It can store a heartbeat, but the database refuses moves.
    MovesRefused,
}

impl Heartbeat {
    /// The heartbeat that a node stores after this one.
    pub fn next(self, now: WallTime, health: Health) -> Heartbeat {
        let was_served = health == Health::Steady && self.is_fresh(now) && !self.is_halted();
        Heartbeat {
            at: now,
            outage_ms: self.outage_ms + if was_served { 0 } else { now.0 - self.at.0 },
            halted_until: match health {
                Health::MovesRefused => now + HALT_LIFE,
                Health::Steady if self.is_halted() => self.halted_until.min(now + HALT_LIFE),
                Health::Steady | Health::Resuming => WallTime(0),
            },
        }
    }

    /// Whether the time since this heartbeat is short enough to count as service.
    pub fn is_fresh(self, now: WallTime) -> bool {
        (0..=millis(LONGEST_GAP)).contains(&(now.0 - self.at.0))
    }

    pub fn is_halted(self) -> bool {
        self.halted_until > self.at
    }

    /// The service time at `served_until`, if there was no outage between this heartbeat and then.
    pub fn service_time(self, served_until: WallTime) -> ServiceTime {
        ServiceTime(served_until.0 - self.outage_ms)
    }
}

#[cfg(test)]
mod tests {
    use super::{Health::*, *};

    fn service_times(beats: &[(i64, Health)]) -> Vec<i64> {
        let mut last = Heartbeat::default();
        let beat = |&(at, health)| {
            last = last.next(WallTime(at), health);
            last.service_time(last.at).0
        };
        beats.iter().map(beat).collect()
    }

    #[test]
    fn a_start_a_long_gap_and_a_clock_set_back_are_not_service() {
        let beats =
            [(9000, Resuming), (9500, Steady), (20_000, Steady), (100, Steady), (600, Steady)];
        assert_eq!(service_times(&beats), [0, 500, 500, 500, 1000]);
    }

    #[test]
    fn one_nodes_refused_moves_stop_the_time_of_the_healthy_nodes_too() {
        let beats = [(500, Steady), (700, MovesRefused), (1000, Steady), (1500, Steady)];
        assert_eq!(service_times(&beats), [500; 4]);
        let lifted = [(500, MovesRefused), (1000, Resuming), (1500, Steady)];
        assert_eq!(service_times(&lifted), [0, 0, 500]);
    }

    #[test]
    fn a_halt_ends_by_itself_when_its_node_is_gone() {
        let beats = [(500, MovesRefused), (2000, Steady), (3500, Steady), (4000, Steady)];
        assert_eq!(service_times(&beats), [0, 0, 0, 500]);
    }
}
