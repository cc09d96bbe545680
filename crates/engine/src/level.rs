//! The levels of Zen. Everything that names one reads this table.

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

/// Each level with its code and its name, weakest first. Codes are stored, and never change.
const LEVELS: [(Level, &str, &str); 11] = [
    (Level::Chick, "chick", "Zen Chick"),
    (Level::Duck, "duck", "Zen Duck"),
    (Level::Rabbit, "rabbit", "Zen Rabbit"),
    (Level::Calm, "calm", "Zen Calm"),
    (Level::Deer, "deer", "Zen Deer"),
    (Level::Otter, "otter", "Zen Otter"),
    (Level::Fox, "fox", "Zen Fox"),
    (Level::Heron, "heron", "Zen Heron"),
    (Level::Elephant, "elephant", "Zen Elephant"),
    (Level::Tiger, "tiger", "Zen Tiger"),
    (Level::Master, "master", "Zen Master"),
];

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
