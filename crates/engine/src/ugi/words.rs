//! Reads a line of the protocol word by word, and says what is wrong with it.

use std::{iter::Peekable, num::IntErrorKind, str::SplitWhitespace, time::Duration};

/// The reason why a line was refused.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct BadLine(pub(super) String);

/// The sender's text, cut short enough to send back.
pub fn quoted(text: &str) -> String {
    format!("`{text:.60}`")
}

pub struct Words<'line>(Peekable<SplitWhitespace<'line>>);

impl<'line> Words<'line> {
    pub fn new(line: &'line str) -> Words<'line> {
        Words(line.split_whitespace().peekable())
    }

    /// Takes the next word if it is `keyword`.
    pub fn eat(&mut self, keyword: &str) -> bool {
        self.0.next_if_eq(&keyword).is_some()
    }

    /// The words before `keyword`, or all that are left.
    pub fn until(&mut self, keyword: &str) -> String {
        std::iter::from_fn(|| self.0.next_if(|&word| word != keyword)).collect::<Vec<_>>().join(" ")
    }

    pub fn rest(&mut self) -> String {
        self.collect::<Vec<_>>().join(" ")
    }

    /// Reads the whole number that `field` needs. One that is too large reads as the largest.
    pub fn number(&mut self, field: &str) -> Result<i64, BadLine> {
        let word = self.next().ok_or_else(|| BadLine(format!("{field} needs a number")))?;
        match word.parse::<i64>() {
            Ok(number) => Ok(number),
            Err(error) if *error.kind() == IntErrorKind::PosOverflow => Ok(i64::MAX),
            Err(_) => Err(BadLine(format!("{field} needs a whole number, not {}", quoted(word)))),
        }
    }

    pub fn count(&mut self, field: &str) -> Result<u64, BadLine> {
        self.number(field)?.try_into().map_err(|_| BadLine(format!("{field} cannot be negative")))
    }

    pub fn small_count(&mut self, field: &str) -> Result<u32, BadLine> {
        Ok(self.count(field)?.try_into().unwrap_or(u32::MAX))
    }

    /// Reads a time in milliseconds, capped at 49 days so that no sum of times overflows.
    pub fn millis(&mut self, field: &str) -> Result<Duration, BadLine> {
        Ok(Duration::from_millis(self.small_count(field)?.into()))
    }

    /// Reads the time left on a clock. A runner that allows a margin may send less than zero, which
    /// reads as zero.
    pub fn clock(&mut self, field: &str) -> Result<Duration, BadLine> {
        Ok(Duration::from_millis(self.number(field)?.clamp(0, u32::MAX.into()).unsigned_abs()))
    }
}

impl<'line> Iterator for Words<'line> {
    type Item = &'line str;

    fn next(&mut self) -> Option<&'line str> {
        self.0.next()
    }
}
