//! Sets of points, as bitboards.

use std::{
    fmt,
    ops::{BitAnd, BitOr, BitXor, Not, Sub},
};

use crate::{Point, geometry};

/// A set of points. It has the operators `&`, `|`, `^`, `-` and `!`, and iterates from `a1` up.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Points(u64);

impl Points {
    /// No point.
    pub const NONE: Points = Points(0);

    /// The whole board.
    pub const ALL: Points = Points(geometry::ON_BOARD);

    /// The points whose [`Point::bit`] is set. Other bits are dropped.
    #[inline]
    pub const fn from_bits(bits: u64) -> Points {
        Points(bits & geometry::ON_BOARD)
    }

    #[inline]
    pub(crate) const fn from_valid_bits(bits: u64) -> Points {
        Points(bits)
    }

    /// The set as a mask, with [`Point::bit`] set for each point.
    #[inline]
    pub const fn bits(self) -> u64 {
        self.0
    }

    /// How many points it holds.
    #[inline]
    pub const fn len(self) -> u32 {
        self.0.count_ones()
    }

    /// Whether it holds no point.
    #[inline]
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// Whether it holds `point`.
    #[inline]
    pub const fn contains(self, point: Point) -> bool {
        self.0 >> point.bit() & 1 == 1
    }
}

impl From<Point> for Points {
    #[inline]
    fn from(point: Point) -> Points {
        Points(1 << point.bit())
    }
}

macro_rules! set_operator {
    ($name:ident, $method:ident, |$left:ident, $right:ident| $bits:expr) => {
        impl<Other: Into<Points>> $name<Other> for Points {
            type Output = Points;

            #[inline]
            fn $method(self, other: Other) -> Points {
                let ($left, $right) = (self.0, other.into().0);
                Points($bits)
            }
        }
    };
}

set_operator!(BitAnd, bitand, |left, right| left & right);
set_operator!(BitOr, bitor, |left, right| left | right);
set_operator!(BitXor, bitxor, |left, right| left ^ right);
set_operator!(Sub, sub, |left, right| left & !right);

impl Not for Points {
    type Output = Points;

    #[inline]
    fn not(self) -> Points {
        Points::ALL ^ self
    }
}

impl FromIterator<Point> for Points {
    fn from_iter<I: IntoIterator<Item = Point>>(points: I) -> Points {
        points.into_iter().fold(Points::NONE, BitOr::bitor)
    }
}

impl IntoIterator for Points {
    type Item = Point;
    type IntoIter = PointsIter;

    #[inline]
    fn into_iter(self) -> PointsIter {
        PointsIter(self.0)
    }
}

/// The points of a [`Points`], from `a1` up.
#[derive(Clone, Debug)]
pub struct PointsIter(u64);

impl Iterator for PointsIter {
    type Item = Point;

    #[inline]
    fn next(&mut self) -> Option<Point> {
        if self.0 == 0 {
            return None;
        }
        let point = Point::from_bit(self.0.trailing_zeros());
        self.0 &= self.0 - 1;
        Some(point)
    }
}

impl fmt::Debug for Points {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_set().entries(*self).finish()
    }
}
