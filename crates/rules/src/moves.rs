//! Moves as paths, and their notation.

use std::{fmt, str::FromStr};

use crate::{PIECES_A_SIDE, ParsePointError, Point};

/// The starting point, and a landing for each enemy piece.
const LONGEST_PATH: usize = 1 + PIECES_A_SIDE as usize;

/// A step such as `c4-c5`, or a capture with every landing point, such as `c4xc6xe6`.
///
/// The path is the move: two chains with the same ends are different moves. A `Move` is well
/// formed, and only a position can say whether it is legal.
///
/// ```
/// use sholo_guti_rules::Move;
///
/// let chain: Move = "c4xc6xe6".parse()?;
/// assert!(chain.is_capture());
/// assert_eq!(chain.path().len(), 3);
/// assert_eq!(chain.to().to_string(), "e6");
/// # Ok::<(), sholo_guti_rules::ParseMoveError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Move {
    /// Unused places hold the starting point, so that the derived comparisons hold.
    points: [Point; LONGEST_PATH],
    length: u8,
    capture: bool,
}

impl Move {
    /// A step.
    pub fn step(from: Point, to: Point) -> Move {
        Move { capture: false, ..Move::lifted(from).then(to) }
    }

    /// A capture from its starting point and each landing, if they make 1 to 16 jumps.
    pub fn capture(path: &[Point]) -> Option<Move> {
        let (&from, landings) = path.split_first()?;
        let fits = (2..=LONGEST_PATH).contains(&path.len());
        fits.then(|| landings.iter().fold(Move::lifted(from), |path, &to| path.then(to)))
    }

    /// The move along `path`: a step between two neighbours, and otherwise a capture.
    pub fn along(path: &[Point]) -> Option<Move> {
        match *path {
            [from, to] if from.neighbours().contains(to) => Some(Move::step(from, to)),
            _ => Move::capture(path),
        }
    }

    /// A capture before its first jump.
    pub(crate) fn lifted(from: Point) -> Move {
        Move { points: [from; LONGEST_PATH], length: 1, capture: true }
    }

    pub(crate) fn then(mut self, landing: Point) -> Move {
        self.points[usize::from(self.length)] = landing;
        self.length += 1;
        self
    }

    /// The starting point and every point that the piece lands on.
    pub fn path(&self) -> &[Point] {
        &self.points[..usize::from(self.length)]
    }

    /// Where the piece starts.
    pub fn from(self) -> Point {
        self.points[0]
    }

    /// Where the piece ends.
    pub fn to(self) -> Point {
        self.points[usize::from(self.length) - 1]
    }

    /// Whether it is a capture.
    pub fn is_capture(self) -> bool {
        self.capture
    }

    /// The points that a legal move jumps over, in order.
    pub fn jumped(&self) -> impl Iterator<Item = Point> {
        self.path().windows(2).filter_map(|jump| jump[0].between(jump[1]))
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let mark = if self.capture { 'x' } else { '-' };
        write!(f, "{}", self.from())?;
        self.path()[1..].iter().try_for_each(|point| write!(f, "{mark}{point}"))
    }
}

impl fmt::Debug for Move {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// Why text is not a move.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ParseMoveError {
    /// It is neither two points with `-` nor two or more with `x`.
    #[error("a step is written like c4-c5, and a capture like c4xc6 or c4xc6xe6")]
    Shape,
    /// It has more jumps than a side has pieces.
    #[error("a chain has at most {PIECES_A_SIDE} jumps")]
    TooLong,
    /// It names something that is not a point.
    #[error(transparent)]
    Point(#[from] ParsePointError),
}

impl FromStr for Move {
    type Err = ParseMoveError;

    fn from_str(text: &str) -> Result<Move, ParseMoveError> {
        let capture = text.contains('x');
        let mut names = text.split(if capture { 'x' } else { '-' });
        if capture == text.contains('-') || names.clone().any(str::is_empty) {
            return Err(ParseMoveError::Shape);
        }
        let mut path = Move::lifted(names.next().unwrap_or_default().parse()?);
        for name in names {
            match path.path().len() {
                2 if !capture => return Err(ParseMoveError::Shape),
                LONGEST_PATH => return Err(ParseMoveError::TooLong),
                _ => path = path.then(name.parse()?),
            }
        }
        Ok(Move { capture, ..path })
    }
}
