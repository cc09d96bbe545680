//! The levels of Zen. Everything that names one reads this table.

use crate::{Handicap, Skill};

/// A computer player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Level {
    Chick,
    Duck,
    Rabbit,
    Calm,
    Deer,
    Otter,
    Fox,
    Heron,
    Elephant,
    Tiger,
    Master,
}

/// Each level with its code, its name and its handicap, weakest first. Codes are stored, and never
/// change. `lab ladder` measures the steps.
const LEVELS: [(Level, &str, &str, Option<Handicap>); 11] = [
    (Level::Chick, "chick", "Zen Chick", fallible(1, ALL, 350, 400, 10)),
    (Level::Duck, "duck", "Zen Duck", fallible(1, ALL, 170, 250, 6)),
    (Level::Rabbit, "rabbit", "Zen Rabbit", fallible(1, ALL, 70, 120, 3)),
    (Level::Calm, "calm", "Zen Calm", fallible(1, ALL, 12, 70, 1)),
    (Level::Deer, "deer", "Zen Deer", fallible(2, 6, 12, 52, 1)),
    (Level::Otter, "otter", "Zen Otter", fallible(3, 6, 6, 27, 1)),
    (Level::Fox, "fox", "Zen Fox", fallible(3, 10, 2, 13, 0)),
    (Level::Heron, "heron", "Zen Heron", Some(Handicap::Fallible(Skill::FLAWLESS))),
    (Level::Elephant, "elephant", "Zen Elephant", Some(Handicap::Nodes(250))),
    (Level::Tiger, "tiger", "Zen Tiger", Some(Handicap::Nodes(12_000))),
    (Level::Master, "master", "Zen Master", None),
];

const ALL: usize = usize::MAX;

const fn fallible(
    depth: u32,
    candidates: usize,
    misses_threats: u32,
    misses_later: u32,
    tires: u32,
) -> Option<Handicap> {
    Some(Handicap::Fallible(Skill { depth, candidates, misses_threats, misses_later, tires }))
}

impl Level {
    /// Every level, weakest first.
    pub fn all() -> impl Iterator<Item = Level> {
        LEVELS.into_iter().map(|(level, ..)| level)
    }

    /// The level with exactly this code, if there is one.
    pub fn from_code(code: &str) -> Option<Level> {
        Level::all().find(|level| level.code() == code)
    }

    /// The level's name in UGI and in the database. The HTTP API puts `zen-` before it.
    pub fn code(self) -> &'static str {
        LEVELS[self as usize].1
    }

    /// The name that players see.
    pub fn name(self) -> &'static str {
        LEVELS[self as usize].2
    }

    /// What holds the level back. `None` for Zen Master, who searches as deep as its limits allow.
    pub fn handicap(self) -> Option<Handicap> {
        LEVELS[self as usize].3
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_level_is_found_by_its_own_code_and_by_no_other_word() {
        for level in Level::all() {
            assert_eq!(Level::from_code(level.code()), Some(level));
        }
        assert_eq!(["", "zen-calm", "Master"].map(Level::from_code), [None; 3]);
    }
}
