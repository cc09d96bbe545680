//! What a move does to the board, with its path left out.

use std::fmt;

use crate::{Point, Points};

/// What a move does: where the piece starts and ends, and what it takes.
///
/// Chains that differ only in their path have one effect. [`Board::path`](crate::Board::path)
/// turns an effect back into a move.
#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Effect(u64);

impl Effect {
    const FROM_SHIFT: u32 = 48;
    const TO_SHIFT: u32 = 56;

    /// The effect of going from one point to another and taking `captured`, legal or not.
    #[inline]
    pub const fn new(from: Point, to: Point, captured: Points) -> Effect {
        let (from, to) = (from.bit() as u64, to.bit() as u64);
        Effect(captured.bits() | from << Effect::FROM_SHIFT | to << Effect::TO_SHIFT)
    }

    /// Where the piece starts.
    #[inline]
    pub const fn from(self) -> Point {
        Point::from_bit((self.0 >> Effect::FROM_SHIFT) as u32)
    }

    /// Where the piece ends, which after a chain may be where it started.
    #[inline]
    pub const fn to(self) -> Point {
        Point::from_bit((self.0 >> Effect::TO_SHIFT) as u32)
    }

    /// The pieces taken: none for a step.
    #[inline]
    pub const fn captured(self) -> Points {
        Points::from_bits(self.0)
    }

    /// Whether it takes a piece.
    #[inline]
    pub const fn is_capture(self) -> bool {
        !self.captured().is_empty()
    }
}

impl fmt::Debug for Effect {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} to {} taking {:?}", self.from(), self.to(), self.captured())
    }
}
