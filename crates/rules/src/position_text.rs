//! The notation of a position: `TTT/TTT/TTTTT/TTTTT/5/SSSSS/SSSSS/SSS/SSS s 0`.

use std::{fmt, str::FromStr};

use crate::{
    InvalidPosition, Point, Points, Position, Side,
    geometry::{FILES, RANKS},
};

/// Why text is not a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ParsePositionError {
    /// It does not have three parts.
    #[error(
        "a position has three parts: the ranks, the side to move and the turns since the last capture"
    )]
    Parts,
    /// It has this many ranks instead of nine.
    #[error("a position has 9 ranks split by `/`, not {0}")]
    RankCount(usize),
    /// A rank, counted from 1, does not add up to its points.
    #[error("rank {rank} must add up to {points} points")]
    RankLength {
        /// From 1 to 9.
        rank: u8,
        /// How many points that rank has.
        points: usize,
    },
    /// A rank holds this character.
    #[error("`{0}` is not S, T or a digit from 1 to 5")]
    Character(char),
    /// The side to move is not `s` or `t`.
    #[error("the side to move is `s` or `t`")]
    Turn,
    /// The count is not a whole number.
    #[error("the turns since the last capture must be a whole number")]
    QuietTurns,
    /// It reads well, but no game allows it.
    #[error(transparent)]
    Invalid(#[from] InvalidPosition),
}

fn points_of(rank: u8) -> impl Iterator<Item = Point> {
    (0..FILES).filter_map(move |file| Point::new(file, rank))
}

fn side_of(letter: char) -> Option<Side> {
    match letter {
        'S' | 's' => Some(Side::Soldiers),
        'T' | 't' => Some(Side::T3rminators),
        _ => None,
    }
}

fn read_rank(text: &str, rank: u8, pieces: &mut [Points; 2]) -> Result<(), ParsePositionError> {
    let length = ParsePositionError::RankLength { rank: rank + 1, points: points_of(rank).count() };
    let mut points = points_of(rank);
    for letter in text.chars() {
        if let Some(side) = side_of(letter) {
            pieces[side as usize] = pieces[side as usize] | points.next().ok_or(length)?;
        } else if let Some(run @ 1..) = letter.to_digit(10) {
            points.nth(run as usize - 1).ok_or(length)?;
        } else {
            return Err(ParsePositionError::Character(letter));
        }
    }
    points.next().map_or(Ok(()), |_| Err(length))
}

impl FromStr for Position {
    type Err = ParsePositionError;

    fn from_str(text: &str) -> Result<Position, ParsePositionError> {
        let mut parts = text.split_whitespace();
        let [Some(ranks), Some(turn), Some(count), None] = [(); 4].map(|()| parts.next()) else {
            return Err(ParsePositionError::Parts);
        };
        let rank_count = ranks.split('/').count();
        if rank_count != usize::from(RANKS) {
            return Err(ParsePositionError::RankCount(rank_count));
        }
        let mut pieces = [Points::NONE; 2];
        for (text, rank) in ranks.split('/').zip((0..RANKS).rev()) {
            read_rank(text, rank, &mut pieces)?;
        }
        let turn = turn.parse().ok().and_then(side_of).ok_or(ParsePositionError::Turn)?;
        if !count.bytes().all(|digit| digit.is_ascii_digit()) {
            return Err(ParsePositionError::QuietTurns);
        }
        // Digits fail to parse only by being too many, which the next check reports.
        Ok(Position::new(pieces[0], pieces[1], turn, count.parse().unwrap_or(u8::MAX))?)
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        // Every move is sent with its position, and a formatter is slow to take one letter at a time.
        let mut ranks = Vec::with_capacity(48);
        for rank in (0..RANKS).rev() {
            for point in points_of(rank) {
                match (self.side_at(point), ranks.last_mut()) {
                    (Some(Side::Soldiers), _) => ranks.push(b'S'),
                    (Some(Side::T3rminators), _) => ranks.push(b'T'),
                    (None, Some(run @ b'1'..=b'4')) => *run += 1,
                    (None, _) => ranks.push(b'1'),
                }
            }
            ranks.push(if rank > 0 { b'/' } else { b' ' });
        }
        ranks.push(if self.turn() == Side::Soldiers { b's' } else { b't' });
        write!(f, "{} {}", String::from_utf8_lossy(&ranks), self.quiet_turns())
    }
}

impl fmt::Debug for Position {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
