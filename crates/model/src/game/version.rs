//! A game's version, which grows with every change, even when the database goes back in time.

use super::GameState;
use crate::time::WallTime;

/// The lowest version for a game that may have gone back.
///
/// Nobody may remember how high its version was. But a game changes less than once a millisecond,
/// so the time is above any version that was shown, after an earlier rollback too.
pub fn lowest_version_after_rollback(now: WallTime) -> i64 {
    now.0
}

impl GameState {
    /// The same game with the next version, as after a change to a player's name or face.
    pub fn next_version(&self) -> GameState {
        GameState { version: self.version.saturating_add(1), ..self.clone() }
    }

    /// Whether this stored game has lost changes, given one that was shown before it was read.
    pub fn has_rolled_back_from(&self, shown: &GameState) -> bool {
        let is_same = (&self.paths, self.clock, self.turn_start, self.end, self.rematch)
            == (&shown.paths, shown.clock, shown.turn_start, shown.end, shown.rematch);
        self.version < shown.version || self.version == shown.version && !is_same
    }

    /// The same game with a version that clients will take in the place of `shown`.
    pub fn renumbered(&self, shown: i64, now: WallTime) -> GameState {
        let version = shown.saturating_add(1).max(lowest_version_after_rollback(now));
        GameState { version, ..self.clone() }
    }
}
