//! The wait before the next seek of a player who keeps abandoning games.

use std::time::Duration;

use crate::{Refusal, time::ServiceTime};

/// From the third abandoned game in a row a player waits, and twice as long for each further one.
const ABANDONED_FREELY: i64 = 2;
const FIRST_DELAY: Duration = Duration::from_secs(30);
const MOST_DOUBLINGS: i64 = 4;

/// The games that a player has abandoned since they last played a stranger to the end.
#[derive(Clone, Copy, Debug)]
pub struct Abandoned {
    pub in_a_row: i64,
    pub latest: ServiceTime,
}

impl Abandoned {
    /// Refuses a seek until the wait is over.
    pub fn check_seek(self, now: ServiceTime) -> Result<(), Refusal> {
        let doublings = self.in_a_row.saturating_sub(ABANDONED_FREELY + 1).min(MOST_DOUBLINGS);
        let Ok(doublings) = u32::try_from(doublings) else { return Ok(()) };
        match (self.latest + FIRST_DELAY * 2_u32.pow(doublings)).since(now) {
            Duration::ZERO => Ok(()),
            wait => Err(Refusal::SeekDelayed(wait)),
        }
    }
}
