//! Seeks: people who wait for an opponent, paired by minutes, first come first served.

use std::{collections::HashMap, time::Duration};

use sholo_guti_rules::Minutes;

use crate::{
    PlayerId,
    game::{Origin, Terms},
    time::ServiceTime,
};

/// A seek lapses this long after it was last renewed.
const SEEK_LIFE: Duration = Duration::from_secs(15);

/// The seek of a player who is online is renewed once it has no more than this left.
const RENEWED_WITHIN: Duration = Duration::from_secs(10);

/// One player's wait for an opponent.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Seek {
    pub player: PlayerId,
    pub minutes: Minutes,
    /// When it joined its queue.
    pub queued: ServiceTime,
    /// When it lapses. Nobody is paired with a lapsed seek, but it can still be renewed.
    pub deadline: ServiceTime,
    /// Whether pairing calls off the player's game against Zen.
    pub leave_zen: bool,
}

/// What a seek needs from the node that looks at it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Upkeep {
    Renew,
    Remove,
}

impl Seek {
    /// A seek as it is posted. It keeps the place of the player's earlier one for the same minutes.
    pub fn new(
        player: PlayerId,
        minutes: Minutes,
        leave_zen: bool,
        stored: &[Seek],
        now: ServiceTime,
    ) -> Seek {
        let earlier = stored.iter().find(|it| it.player == player && it.minutes == minutes);
        let queued = earlier.map_or(now, |earlier| earlier.queued);
        Seek { player, minutes, queued, deadline: now + SEEK_LIFE, leave_zen }
    }

    pub fn renewed(self, now: ServiceTime) -> Seek {
        Seek { deadline: self.deadline.max(now + SEEK_LIFE), ..self }
    }

    pub fn lapsed(self, now: ServiceTime) -> Seek {
        Seek { deadline: self.deadline.min(now), ..self }
    }

    pub fn is_alive(self, now: ServiceTime) -> bool {
        self.deadline > now
    }

    /// The terms of the game that it asks for.
    pub fn terms(self) -> Terms {
        Terms { minutes: self.minutes, rated: true, origin: Origin::Seek }
    }

    /// The seeks that fit this one, the longest waiting first.
    pub fn matches(self, stored: &[Seek], now: ServiceTime) -> Vec<Seek> {
        let fits = |other: &Seek| other.player != self.player && other.minutes == self.minutes;
        let mut found: Vec<_> =
            stored.iter().copied().filter(|other| other.is_alive(now) && fits(other)).collect();
        found.sort_by_key(|other| (other.queued, other.player));
        found
    }

    /// What is due now. `grace` is how long a lapsed seek is kept for another node to renew.
    pub fn upkeep(self, is_online: bool, grace: Duration, now: ServiceTime) -> Option<Upkeep> {
        if self.deadline + grace <= now {
            Some(Upkeep::Remove)
        } else {
            (is_online && self.deadline <= now + RENEWED_WITHIN).then_some(Upkeep::Renew)
        }
    }
}

/// How many seek each clock, in the order of `Minutes::ALL`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Waiting(pub [i64; 4]);

/// Who seeks which clock.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Seekers(HashMap<PlayerId, Minutes>);

impl Seekers {
    pub fn at(seeks: &[Seek], now: ServiceTime) -> Seekers {
        let alive = seeks.iter().filter(|seek| seek.is_alive(now));
        Seekers(alive.map(|seek| (seek.player, seek.minutes)).collect())
    }

    /// Counts everybody but the reader, whose own seek would look like an opponent.
    pub fn count_without(&self, reader: Option<PlayerId>) -> Waiting {
        let others = || self.0.iter().filter(|&(&player, _)| Some(player) != reader);
        Waiting(Minutes::ALL.map(|clock| others().filter(|&(_, &m)| m == clock).count() as i64))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn seek(player: i64, minutes: Minutes, stored: &[Seek], now: i64) -> Seek {
        Seek::new(PlayerId(player), minutes, false, stored, ServiceTime(now))
    }

    #[test]
    fn the_longest_waiting_live_seek_for_the_same_minutes_comes_first() {
        let lapsed = seek(1, Minutes::Ten, &[], 0).lapsed(ServiceTime(5));
        let renewed = seek(2, Minutes::Ten, &[seek(2, Minutes::Ten, &[], 1)], 9);
        let moved_over = seek(3, Minutes::Ten, &[seek(3, Minutes::Sixty, &[], 0)], 8);
        let own = seek(5, Minutes::Ten, &[], 0);
        let stored = [lapsed, moved_over, renewed, seek(4, Minutes::Sixty, &[], 0), own];
        assert_eq!(own.matches(&stored, ServiceTime(10)), [renewed, moved_over]);
    }
}
