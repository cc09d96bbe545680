//! Work on a player's whole history, which is done a slice at a time.

use crate::{PlayerId, time::WallTime};

/// The games of one slice. They take a few milliseconds, for which a move may have to wait.
pub const SLICE: usize = 32;

coded_enum! {
    pub enum Kind {
        /// Takes a cheat's rated games out of every count, and their places in tournaments.
        Voiding = "voiding",
        /// Removes a deleted player's games against Zen, here and on devices, and what stood between
        /// them and others.
        Erasing = "erasing",
        /// The same, and their games against classmates who are deleted too.
        ErasingPupil = "erasing-pupil",
    }
}

#[derive(Clone, Debug)]
pub struct LongJob {
    pub player: PlayerId,
    pub kind: Kind,
    /// The start and the id of the last game that was done. It goes from the newest to the oldest.
    pub reached: (WallTime, String),
    /// The entry of the staff's log that counts a voiding's games.
    pub log_number: Option<i64>,
}

impl LongJob {
    pub fn new(player: PlayerId, kind: Kind, log_number: Option<i64>) -> LongJob {
        LongJob { player, kind, reached: (WallTime(i64::MAX), String::new()), log_number }
    }
}
