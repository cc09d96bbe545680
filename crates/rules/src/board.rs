//! The fast move generator: the pieces as the side to move sees them.

use crate::{
    Effect, Move, Point, Points,
    chain::{Chain, Merger},
    geometry::{AXES, Axis, END_RANK, FILE, LEFT_DIAGONAL, RANK, RIGHT_DIAGONAL},
};

/// The pieces of the side to move and of the other side.
///
/// The rules treat both sides alike, so this is all that a search needs. It trusts the effects
/// that it is given; [`Position`](crate::Position) is the checked way to play.
///
/// ```
/// use sholo_guti_rules::Position;
///
/// let thicket: Position = "S1S/1S1/1T1T1/TTTTT/1TST1/TTTTT/1T1T1/SSS/2S s 0".parse()?;
/// let mut effects = Vec::new();
/// thicket.board().for_each_effect(|effect| effects.push(effect));
/// assert!(effects.len() < thicket.legal_moves().len() / 100);
/// # Ok::<(), sholo_guti_rules::ParsePositionError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Board {
    mover: Points,
    other: Points,
}

impl Board {
    /// A point that is in both sets goes to the mover.
    #[inline]
    pub const fn new(mover: Points, other: Points) -> Board {
        Board { mover, other: Points::from_valid_bits(other.bits() & !mover.bits()) }
    }

    /// The pieces of the side to move.
    #[inline]
    pub const fn mover(self) -> Points {
        self.mover
    }

    /// The pieces of the side that waits.
    #[inline]
    pub const fn other(self) -> Points {
        self.other
    }

    /// The points with no piece.
    #[inline]
    pub fn empty(self) -> Points {
        !(self.mover | self.other)
    }

    /// The same pieces with the other side to move. No rule allows a pass.
    #[inline]
    pub const fn passed(self) -> Board {
        Board { mover: self.other, other: self.mover }
    }

    /// The board after one of its own effects, with the other side to move.
    #[inline]
    pub fn after(self, effect: Effect) -> Board {
        let moved = self.mover ^ effect.from() ^ effect.to();
        Board { mover: self.other ^ effect.captured(), other: moved }
    }

    /// The mover's pieces that can jump. If there is one, the move must be a capture.
    #[inline(always)]
    pub fn jumpers(self) -> Points {
        let (other, empty) = (self.other.bits(), self.empty().bits());
        let mut starts = 0;
        for Axis { stride, jumps, .. } in AXES {
            let over_enemy = jumps & other >> stride;
            starts |= over_enemy & empty >> (2 * stride) | (over_enemy & empty) << (2 * stride);
        }
        Points::from_valid_bits(starts & self.mover.bits())
    }

    /// The mover's pieces that have an empty neighbour, whether or not a capture is open.
    #[inline(always)]
    pub fn steppers(self) -> Points {
        let empty = self.empty().bits();
        let mut starts = 0;
        for Axis { stride, steps, .. } in AXES {
            starts |= steps & empty >> stride | (steps & empty) << stride;
        }
        Points::from_valid_bits(starts & self.mover.bits())
    }

    /// How many steps the mover has, whether or not a capture is open.
    #[inline(always)]
    pub fn step_count(self) -> u32 {
        let (mover, empty) = (self.mover.bits(), self.empty().bits());
        let open = |Axis { stride, steps, .. }: Axis| {
            steps & (mover & empty >> stride | empty & mover >> stride)
        };
        // Masks that cannot overlap share a count. Diagonals lie on even bits only.
        (open(RANK) | open(END_RANK)).count_ones()
            + open(FILE).count_ones()
            + (open(LEFT_DIAGONAL) | open(RIGHT_DIAGONAL) << 1).count_ones()
    }

    /// Whether the mover has a legal move.
    #[inline]
    pub fn can_move(self) -> bool {
        !self.steppers().is_empty() || !self.jumpers().is_empty()
    }

    /// Visits each step, whether or not a capture is open.
    #[inline(always)]
    pub fn for_each_step(self, mut visit: impl FnMut(Effect)) {
        let empty = self.empty();
        for from in self.steppers() {
            for to in from.neighbours() & empty {
                visit(Effect::new(from, to, Points::NONE));
            }
        }
    }

    /// Visits each distinct effect of the captures that the mover's piece on `from` can make.
    #[inline(always)]
    pub fn for_each_capture_from(self, from: Point, visit: impl FnMut(Effect)) {
        if self.mover.contains(from) {
            Merger::walk(self, from, visit);
        }
    }

    /// Visits each distinct effect of the legal moves.
    #[inline(always)]
    pub fn for_each_effect(self, mut visit: impl FnMut(Effect)) {
        let jumpers = self.jumpers();
        if jumpers.is_empty() {
            return self.for_each_step(visit);
        }
        for from in jumpers {
            Merger::walk(self, from, &mut visit);
        }
    }

    /// A legal move that has this effect, if there is one.
    pub fn path(self, effect: Effect) -> Option<Move> {
        let (from, to) = (effect.from(), effect.to());
        let candidate = if effect.is_capture() {
            Chain::start(self, from).path_to(to, self.other - effect.captured())?
        } else {
            Move::step(from, to)
        };
        (self.check(candidate) == Ok(effect)).then_some(candidate)
    }
}
