//! A game's tags, checked on the way in so that whatever is written can be read back.

use super::{MAX_TAGS, MAX_VALUE_CHARS, MAX_WORD_CHARS, Verdict, typing};
use crate::{Outcome, Side};

pub const FEN: &str = "FEN";
pub const RESULT: &str = "Result";
pub const TERMINATION: &str = "Termination";

/// The tags that may name a side's player: our own, and that of chess and draughts programs.
pub const fn player_tags(side: Side) -> [&'static str; 2] {
    match side {
        Side::Soldiers => ["Soldiers", "White"],
        Side::T3rminators => ["T3rminators", "Black"],
    }
}

/// The tag that says whether a side's player is a program.
pub const fn type_tag(side: Side) -> &'static str {
    match side {
        Side::Soldiers => "SoldiersType",
        Side::T3rminators => "T3rminatorsType",
    }
}

/// Whether brackets that open with this word are meant as a tag, however badly it is written.
pub fn is_well_known(name: &str) -> bool {
    let players = Side::BOTH.into_iter().flat_map(player_tags);
    let mut known = [FEN, RESULT, TERMINATION, "Date", "Event"].into_iter().chain(players);
    known.any(|known| known.eq_ignore_ascii_case(name))
}

/// Why a tag cannot be part of a record.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum InvalidTag {
    /// The name is empty, too long, or holds a space or punctuation.
    #[error("a tag's name is 1 to {MAX_WORD_CHARS} letters, digits, `_` or `-`")]
    Name,
    /// The value is over [`MAX_VALUE_CHARS`].
    #[error("a tag's value has at most {MAX_VALUE_CHARS} characters")]
    ValueTooLong,
    /// The game already has [`MAX_TAGS`].
    #[error("a game has at most {MAX_TAGS} tags")]
    TooMany,
    /// The game already has a tag of this name.
    #[error("the tag {0} appears twice in one game")]
    Repeated(String),
    /// `FEN` and `Result` cannot be set.
    #[error("the tags FEN and Result follow from the game")]
    Derived,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Tags(Vec<(String, String)>);

impl Tags {
    /// The tags that have a value. They are the crate's own, and need no check.
    pub fn standard<const N: usize>(tags: [(&str, Option<String>); N]) -> Tags {
        Tags(tags.into_iter().filter_map(|(name, value)| Some((name.to_owned(), value?))).collect())
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn iter(&self) -> impl Iterator<Item = (&str, &str)> {
        self.0.iter().map(|(name, value)| (name.as_str(), value.as_str()))
    }

    pub fn get(&self, name: &str) -> Option<&str> {
        self.place_of(name).map(|place| self.0[place].1.as_str())
    }

    pub fn push(&mut self, name: &str, value: &str) -> Result<(), InvalidTag> {
        if self.place_of(name).is_some() {
            return Err(InvalidTag::Repeated(name.to_owned()));
        }
        self.insert(self.0.len(), name, value)
    }

    pub fn set(&mut self, name: &str, value: &str) -> Result<(), InvalidTag> {
        if [FEN, RESULT].iter().any(|derived| derived.eq_ignore_ascii_case(name)) {
            return Err(InvalidTag::Derived);
        }
        match self.place_of(name) {
            Some(place) => self.0[place].1 = one_line(value)?,
            None => self.insert(self.place_of(RESULT).unwrap_or(self.0.len()), name, value)?,
        }
        Ok(())
    }

    /// Makes `Result` and `Termination` say how other moves end, if the game has those tags.
    pub fn restate(&mut self, outcome: Option<Outcome>) {
        if let Some(place) = self.place_of(RESULT) {
            self.0[place].1 = Verdict::from(outcome).to_string();
        }
        match (self.place_of(TERMINATION), outcome) {
            (Some(place), Some(outcome)) => self.0[place].1 = outcome.reason().to_string(),
            (Some(place), None) => drop(self.0.remove(place)),
            (None, _) => {}
        }
    }

    fn place_of(&self, name: &str) -> Option<usize> {
        self.0.iter().position(|(held, _)| held.eq_ignore_ascii_case(name))
    }

    fn insert(&mut self, place: usize, name: &str, value: &str) -> Result<(), InvalidTag> {
        if !(1..=MAX_WORD_CHARS).contains(&name.chars().count()) || !name.chars().all(fits_name) {
            return Err(InvalidTag::Name);
        }
        if self.0.len() == MAX_TAGS {
            return Err(InvalidTag::TooMany);
        }
        self.0.insert(place, (name.to_owned(), one_line(value)?));
        Ok(())
    }
}

/// Beyond ASCII nearly anything fits, since the vowel signs of Bengali are not letters.
pub fn fits_name(c: char) -> bool {
    if c.is_ascii() {
        c.is_ascii_alphanumeric() || matches!(c, '_' | '-')
    } else {
        !typing::is_blank(c) && !c.is_control() && typing::quote_kind(c).is_none()
    }
}

fn one_line(value: &str) -> Result<String, InvalidTag> {
    if value.chars().count() > MAX_VALUE_CHARS {
        return Err(InvalidTag::ValueTooLong);
    }
    Ok(value.replace(|c: char| c.is_control() || typing::is_line_break(c), " "))
}
