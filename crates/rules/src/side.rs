//! The two sides.

use std::{fmt, ops::Not, str::FromStr};

/// One of the two sides. `!side` is its opponent.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Side {
    /// They begin on ranks 1–4, and move first.
    Soldiers,
    /// They begin on ranks 6–9.
    T3rminators,
}

impl Side {
    /// Both sides, in the order of play.
    pub const BOTH: [Side; 2] = [Side::Soldiers, Side::T3rminators];

    /// `soldiers` or `t3rminators`, which `parse` reads back.
    pub const fn code(self) -> &'static str {
        match self {
            Side::Soldiers => "soldiers",
            Side::T3rminators => "t3rminators",
        }
    }
}

impl Not for Side {
    type Output = Side;

    #[inline]
    fn not(self) -> Side {
        match self {
            Side::Soldiers => Side::T3rminators,
            Side::T3rminators => Side::Soldiers,
        }
    }
}

/// The name for a sentence: `Soldiers` or `T3rminators`.
impl fmt::Display for Side {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(match self {
            Side::Soldiers => "Soldiers",
            Side::T3rminators => "T3rminators",
        })
    }
}

/// Text that names neither side.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a side is `soldiers` or `t3rminators`")]
#[non_exhaustive]
pub struct ParseSideError;

impl FromStr for Side {
    type Err = ParseSideError;

    fn from_str(text: &str) -> Result<Side, ParseSideError> {
        let named = |side: &Side| side.code().eq_ignore_ascii_case(text);
        Side::BOTH.into_iter().find(named).ok_or(ParseSideError)
    }
}
