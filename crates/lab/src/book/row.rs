//! A row of the book's file: a position, and all its moves.

use std::fmt;

use sholo_guti_rules::{Move, Position};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Holds,
    /// It is worse than the best, and the two engines do not both find that it loses a piece.
    Risky,
    Loses,
}

pub struct Entry {
    pub mv: Move,
    pub verdict: Verdict,
    /// For the mover, in hundredths of a piece.
    pub score: i32,
    /// How many times the models played it.
    pub played: u32,
}

pub struct Row {
    pub position: Position,
    /// Best first.
    pub entries: Vec<Entry>,
}

impl fmt::Display for Row {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}", self.position)?;
        for Entry { mv, verdict, score, played } in &self.entries {
            let verdict = match verdict {
                Verdict::Holds => "holds",
                Verdict::Risky => "risky",
                Verdict::Loses => "loses",
            };
            write!(f, "\t{mv}:{verdict}:{score}:{played}")?;
        }
        Ok(())
    }
}
