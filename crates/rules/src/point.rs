//! The 37 points and their names.

use std::{fmt, str::FromStr};

use crate::{Points, geometry};

/// One of the board's 37 points, written like `c5`.
///
/// ```
/// use sholo_guti_rules::Point;
///
/// let centre: Point = "c5".parse()?;
/// assert_eq!((centre.file(), centre.rank()), (2, 4));
/// assert_eq!(centre.neighbours().len(), 8);
/// assert!("a2".parse::<Point>().is_err());
/// # Ok::<(), sholo_guti_rules::ParsePointError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Point(u8);

impl Point {
    /// How many points there are.
    pub const COUNT: usize = 37;

    /// Every point, from `a1` to `e9`, rank by rank.
    pub const ALL: [Point; Point::COUNT] = {
        let mut all = [Point(0); Point::COUNT];
        let (mut left, mut index) = (geometry::ON_BOARD, 0);
        while left != 0 {
            all[index] = Point(left.trailing_zeros() as u8);
            left &= left - 1;
            index += 1;
        }
        all
    };

    /// The point on a file (0–4) and a rank (0–8), if the board has one there.
    pub const fn new(file: u8, rank: u8) -> Option<Point> {
        if file >= geometry::FILES || rank >= geometry::RANKS {
            return None;
        }
        let bit = rank * geometry::FILES + file;
        if geometry::ON_BOARD >> bit & 1 == 1 { Some(Point(bit)) } else { None }
    }

    #[inline]
    pub(crate) const fn from_bit(bit: u32) -> Point {
        Point(bit as u8)
    }

    /// Its bit in [`Points::bits`]: five times the rank, plus the file.
    #[inline]
    pub const fn bit(self) -> usize {
        // The mask spares every 64-entry table its bounds check.
        (self.0 & 63) as usize
    }

    /// Its place in [`Point::ALL`].
    #[inline]
    pub const fn index(self) -> usize {
        geometry::INDEX[self.bit()] as usize
    }

    /// 0 for file a, to 4 for file e.
    pub const fn file(self) -> u8 {
        self.0 % geometry::FILES
    }

    /// 0 for rank 1, to 8 for rank 9.
    pub const fn rank(self) -> u8 {
        self.0 / geometry::FILES
    }

    /// The points one step away.
    #[inline]
    pub const fn neighbours(self) -> Points {
        Points::from_valid_bits(geometry::NEIGHBOURS[self.bit()])
    }

    /// The point that a jump from here to `landing` passes over, if a line allows that jump.
    pub fn between(self, landing: Point) -> Option<Point> {
        let jumpable = Points::from_valid_bits(geometry::JUMPABLE[self.bit()]);
        jumpable.into_iter().find(|&over| self.behind(over) == landing)
    }

    /// Where a jump from here over `over` lands. The jump must exist.
    #[inline]
    pub(crate) const fn behind(self, over: Point) -> Point {
        Point(2 * over.0 - self.0)
    }
}

impl fmt::Display for Point {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}{}", char::from(b'a' + self.file()), char::from(b'1' + self.rank()))
    }
}

impl fmt::Debug for Point {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// Text that names no point.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("`{text}` is not a point of the board")]
pub struct ParsePointError {
    text: String,
}

impl ParsePointError {
    /// Enough to recognise the text by, and little enough to put in a message.
    const QUOTED_CHARS: usize = 12;
}

impl FromStr for Point {
    type Err = ParsePointError;

    fn from_str(text: &str) -> Result<Point, ParsePointError> {
        let point = match *text.as_bytes() {
            [file, rank] => {
                Point::new(file.to_ascii_lowercase().wrapping_sub(b'a'), rank.wrapping_sub(b'1'))
            }
            _ => None,
        };
        point.ok_or_else(|| {
            let quoted = text.chars().take(ParsePointError::QUOTED_CHARS);
            let printable = quoted.map(|c| if c.is_control() { '\u{fffd}' } else { c });
            ParsePointError { text: printable.collect() }
        })
    }
}
