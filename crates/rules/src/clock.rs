//! Clock arithmetic. Time is an argument: nothing here reads a clock.

use std::{fmt, time::Duration};

use crate::{Outcome, Reason, Side};

/// The time on each player's game clock at the start.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Minutes {
    /// 10 minutes.
    Ten = 10,
    /// 15 minutes, unless the players choose otherwise.
    #[default]
    Fifteen = 15,
    /// 30 minutes.
    Thirty = 30,
    /// 60 minutes.
    Sixty = 60,
}

impl Minutes {
    /// The four clocks, shortest first.
    pub const ALL: [Minutes; 4] = [Minutes::Ten, Minutes::Fifteen, Minutes::Thirty, Minutes::Sixty];

    /// The number of minutes.
    pub const fn get(self) -> u8 {
        self as u8
    }
}

/// A number of minutes that is none of the four clocks.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a game has 10, 15, 30 or 60 minutes a player")]
#[non_exhaustive]
pub struct InvalidMinutes;

impl TryFrom<i64> for Minutes {
    type Error = InvalidMinutes;

    fn try_from(number: i64) -> Result<Minutes, InvalidMinutes> {
        Minutes::ALL.into_iter().find(|&minutes| minutes as i64 == number).ok_or(InvalidMinutes)
    }
}

impl fmt::Display for Minutes {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.get().fmt(f)
    }
}

/// What is left on both game clocks, as of the start of a turn.
///
/// ```
/// use std::time::Duration;
/// use sholo_guti_rules::{Clock, Minutes, Reason, Side};
///
/// let clock = Clock::new(Minutes::Ten).after(Side::Soldiers, Duration::from_secs(570));
/// let deadline = clock.deadline(Side::Soldiers, 20);
/// assert_eq!(deadline.after, Duration::from_secs(30));
/// assert_eq!(deadline.outcome.reason(), Reason::Time);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Clock {
    /// The Soldiers' time.
    pub soldiers: Duration,
    /// The T3rminators' time.
    pub t3rminators: Duration,
}

/// When a turn is overdue, and how the game then ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Deadline {
    /// Counted from the start of the turn.
    pub after: Duration,
    /// The end if no move has come by then.
    pub outcome: Outcome,
}

impl Clock {
    /// The limit on each player's first move.
    pub const FIRST_MOVE_LIMIT: Duration = Duration::from_secs(60);

    /// The limit on every later move. It adds no time.
    pub const MOVE_LIMIT: Duration = Duration::from_secs(120);

    /// Both clocks at the start of a game.
    pub const fn new(minutes: Minutes) -> Clock {
        let time = Duration::from_secs(60 * minutes as u64);
        Clock { soldiers: time, t3rminators: time }
    }

    /// A side's time.
    pub const fn remaining(self, side: Side) -> Duration {
        match side {
            Side::Soldiers => self.soldiers,
            Side::T3rminators => self.t3rminators,
        }
    }

    /// The clocks after `side` has thought for `spent`. A clock stops at zero.
    pub const fn after(self, side: Side, spent: Duration) -> Clock {
        let left = self.remaining(side).saturating_sub(spent);
        match side {
            Side::Soldiers => Clock { soldiers: left, ..self },
            Side::T3rminators => Clock { t3rminators: left, ..self },
        }
    }

    /// The limit on the move that follows `moves_played` others.
    pub const fn move_limit(moves_played: usize) -> Duration {
        if moves_played < 2 { Clock::FIRST_MOVE_LIMIT } else { Clock::MOVE_LIMIT }
    }

    /// The deadline of `side`'s turn, which follows `moves_played` moves.
    pub fn deadline(self, side: Side, moves_played: usize) -> Deadline {
        let (remaining, limit) = (self.remaining(side), Clock::move_limit(moves_played));
        let loss = |reason: Reason| Outcome::Decisive { winner: !side, reason };
        let outcome = if remaining <= limit {
            loss(Reason::Time)
        } else if limit == Clock::FIRST_MOVE_LIMIT {
            Outcome::Abandoned
        } else {
            loss(Reason::MoveTime)
        };
        Deadline { after: remaining.min(limit), outcome }
    }
}
