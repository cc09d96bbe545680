//! What stands between a game's tags and its result.

use std::{fmt, str::FromStr};

use crate::{Move, Point};

/// A move, a note on it, or an end of a variation, in the order in which a record has them.
///
/// The list is flat, so that nothing has to recurse over it. A note belongs to the latest move of
/// its own line, or else comes before that line's first.
///
/// ```
/// use sholo_guti_rules::record::{Part, Record};
///
/// let record: Record = "1. c4-c5? (1. b4-a5 {safe}) *".parse()?;
/// let [played, other] = ["c4-c5".parse()?, "b4-a5".parse()?].map(Part::Move);
/// let safe = Part::Comment("safe".to_owned());
/// assert_eq!(record.parts(), [played, Part::Mark(2), Part::Open, other, safe, Part::Close]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Part {
    /// The next move of the line.
    Move(Move),
    /// A judgement, by its number in PGN: 1 is `!`, and 2 is `?`.
    Mark(u8),
    /// Anybody's text.
    Comment(String),
    /// An arrow or a circle.
    Shape(Shape),
    /// A variation begins, in place of the latest move.
    Open,
    /// It ends, and the line that it left goes on.
    Close,
}

/// An arrow such as `Gc4c5`, or a circle such as `Rc4`. The colour is `G`, `R`, `B` or `Y`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shape {
    colour: char,
    from: Point,
    to: Point,
}

impl Shape {
    /// Whether it is drawn round one point.
    pub fn is_circle(self) -> bool {
        self.from == self.to
    }
}

/// Text that is no [`Shape`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("an arrow is written like Gc4c5, and a circle like Gc4")]
pub struct ParseShapeError;

impl FromStr for Shape {
    type Err = ParseShapeError;

    fn from_str(text: &str) -> Result<Shape, ParseShapeError> {
        let colour = text.chars().next().filter(|&c| "GRBY".contains(c)).ok_or(ParseShapeError)?;
        let point = |at: usize| text.get(at..at + 2)?.parse().ok();
        let to = match text.len() {
            3 => point(1),
            5 => point(3),
            _ => None,
        };
        let (from, to) = point(1).zip(to).ok_or(ParseShapeError)?;
        Ok(Shape { colour, from, to })
    }
}

impl fmt::Display for Shape {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}{}", self.colour, self.from)?;
        if self.is_circle() { Ok(()) } else { write!(f, "{}", self.to) }
    }
}
