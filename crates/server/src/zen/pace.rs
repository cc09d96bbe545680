//! How long Zen thinks, and how long it waits so that its move can be followed.

use std::time::Duration;

/// Thinking ends this long after the turn began, which leaves time to answer within 3 seconds.
const THOUGHT_ENDS_BY: Duration = Duration::from_secs(2);

/// Zen spends no more than this part of its clock on a turn, so the longest game fits.
const TURNS_PLANNED_FOR: u32 = 60;

/// Zen's timing when it has the server to itself and time on its clock.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pace {
    /// The most that it thinks.
    pub think: Duration,
    /// The least that a turn lasts, thinking included.
    pub pause: Duration,
}

impl Default for Pace {
    fn default() -> Pace {
        Pace { think: Duration::from_millis(1200), pause: Duration::from_millis(800) }
    }
}

impl Pace {
    pub(super) fn with_clock(self, remaining: Duration) -> Pace {
        let share = remaining / TURNS_PLANNED_FOR;
        Pace { think: self.think.min(share), pause: self.pause.min(share) }
    }

    /// The thinking time of a turn that has `waited`, with `queued` turns a thread to be done.
    pub(super) fn think_under_load(self, waited: Duration, queued: usize) -> Duration {
        let queued = u32::try_from(queued).unwrap_or(u32::MAX).max(1);
        self.think.min(THOUGHT_ENDS_BY.saturating_sub(waited) / queued)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_burst_of_turns_is_thought_through_in_time_and_each_gets_a_share() {
        // The first turn is under way, at full length, when the others arrive.
        let mut waited = Pace::default().think_under_load(Duration::ZERO, 1);
        assert_eq!(waited, Pace::default().think);
        for queued in (1..=200).rev() {
            let think = Pace::default().think_under_load(waited, queued);
            assert!(think >= Duration::from_millis(3));
            waited += think;
        }
        assert!(waited <= THOUGHT_ENDS_BY);
    }

    #[test]
    fn the_shortest_clock_lasts_through_the_longest_game() {
        // At most 31 captures, each after 39 quiet turns, and half the turns are Zen's.
        let mut remaining = Duration::from_secs(600);
        for _ in 0..31 * 20 {
            let pace = Pace::default().with_clock(remaining);
            remaining -= pace.think.max(pace.pause);
        }
        assert!(remaining > Duration::from_secs(1));
    }
}
