//! How a game ends, and what that does to ratings.

use std::{fmt, str::FromStr};

use crate::Side;

/// A new account's rating.
pub const STARTING_RATING: i32 = 1000;

/// Why a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Reason {
    /// The loser has no piece.
    CapturedAll,
    /// The loser has no move.
    Blocked,
    /// The loser brought about a position's third occurrence.
    Repetition,
    /// None of the last 40 turns was a capture.
    FortyTurns,
    /// The loser's game clock ran out.
    Time,
    /// The loser took over 2 minutes for one move.
    MoveTime,
    /// A player never made their first move.
    Abandoned,
    /// The loser gave up.
    Resigned,
}

impl Reason {
    /// Every reason.
    pub const ALL: [Reason; 8] = [
        Reason::CapturedAll,
        Reason::Blocked,
        Reason::Repetition,
        Reason::FortyTurns,
        Reason::Time,
        Reason::MoveTime,
        Reason::Abandoned,
        Reason::Resigned,
    ];

    /// Its name in records and the API, such as `captured-all`. `Display` and `parse` use it.
    pub const fn code(self) -> &'static str {
        match self {
            Reason::CapturedAll => "captured-all",
            Reason::Blocked => "blocked",
            Reason::Repetition => "repetition",
            Reason::FortyTurns => "forty-turns",
            Reason::Time => "time",
            Reason::MoveTime => "move-time",
            Reason::Abandoned => "abandoned",
            Reason::Resigned => "resigned",
        }
    }
}

impl fmt::Display for Reason {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(self.code())
    }
}

/// Text that names no reason.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("not a reason for which a game ends")]
#[non_exhaustive]
pub struct ParseReasonError;

impl FromStr for Reason {
    type Err = ParseReasonError;

    fn from_str(text: &str) -> Result<Reason, ParseReasonError> {
        let named = |reason: &Reason| reason.code().eq_ignore_ascii_case(text);
        Reason::ALL.into_iter().find(named).ok_or(ParseReasonError)
    }
}

/// The end of a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Outcome {
    /// One side won.
    Decisive {
        /// The side that won.
        winner: Side,
        /// Why it won.
        reason: Reason,
    },
    /// Forty turns passed without a capture, which is the only draw.
    Draw,
    /// A player never moved. Nobody wins, and no rating changes.
    Abandoned,
}

impl Outcome {
    /// The outcome with this winner and reason, if the two go together.
    pub const fn new(winner: Option<Side>, reason: Reason) -> Option<Outcome> {
        match (winner, reason) {
            (None, Reason::FortyTurns) => Some(Outcome::Draw),
            (None, Reason::Abandoned) => Some(Outcome::Abandoned),
            (None, _) | (_, Reason::FortyTurns | Reason::Abandoned) => None,
            (Some(winner), reason) => Some(Outcome::Decisive { winner, reason }),
        }
    }

    /// The side that won, if one did.
    pub const fn winner(self) -> Option<Side> {
        match self {
            Outcome::Decisive { winner, .. } => Some(winner),
            Outcome::Draw | Outcome::Abandoned => None,
        }
    }

    /// Why the game ended.
    pub const fn reason(self) -> Reason {
        match self {
            Outcome::Decisive { reason, .. } => reason,
            Outcome::Draw => Reason::FortyTurns,
            Outcome::Abandoned => Reason::Abandoned,
        }
    }

    /// What a rated game adds to a side's rating: 6 for a win, −3 for a loss, and otherwise 0.
    pub fn rating_change(self, side: Side) -> i32 {
        self.winner().map_or(0, |winner| if winner == side { 6 } else { -3 })
    }
}
