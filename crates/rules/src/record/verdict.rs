//! The result as a record states it.

use std::fmt;

use crate::{Outcome, Side};

/// The result that a record states. It need not be the one that the board decides.
///
/// ```
/// use sholo_guti_rules::{Outcome, record::Verdict};
///
/// assert_eq!(Verdict::from(Some(Outcome::Draw)).to_string(), "1/2-1/2");
/// assert_eq!(Verdict::from(Some(Outcome::Abandoned)), Verdict::Other);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Verdict {
    /// `1-0` for the Soldiers, and `0-1` for the T3rminators.
    Win(Side),
    /// `1/2-1/2`.
    Draw,
    /// `*`: unfinished, abandoned or not known.
    Other,
}

impl Verdict {
    /// Reads a word in its plain form, where the colon of `1:0` has become an `x`.
    /// Draughts scores a win as 2 and a draw as 1, and writes `0-0` if both players forfeit.
    pub(super) fn read(plain: &str) -> Option<Verdict> {
        match plain.split_once(['-', 'x']) {
            Some(("1" | "2", "0")) => Some(Verdict::Win(Side::Soldiers)),
            Some(("0", "1" | "2")) => Some(Verdict::Win(Side::T3rminators)),
            Some(("1/2", "1/2") | ("½", "½") | ("0.5", "0.5") | ("1", "1")) => {
                Some(Verdict::Draw)
            }
            Some(("0", "0")) => Some(Verdict::Other),
            _ => (plain == "*").then_some(Verdict::Other),
        }
    }
}

impl From<Option<Outcome>> for Verdict {
    fn from(outcome: Option<Outcome>) -> Verdict {
        match outcome {
            Some(Outcome::Decisive { winner, .. }) => Verdict::Win(winner),
            Some(Outcome::Draw) => Verdict::Draw,
            Some(Outcome::Abandoned) | None => Verdict::Other,
        }
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(match self {
            Verdict::Win(Side::Soldiers) => "1-0",
            Verdict::Win(Side::T3rminators) => "0-1",
            Verdict::Draw => "1/2-1/2",
            Verdict::Other => "*",
        })
    }
}
