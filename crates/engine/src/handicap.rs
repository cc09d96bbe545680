//! What holds a level below Zen Master.

use sholo_guti_rules::Game;

use crate::{
    Aim, Budget, Master, Report, Settings, Style,
    endings::Endings,
    fallible::{self, Skill},
};

/// Small, since a level makes a new table for each of its short searches.
const HASH_BYTES: usize = 1 << 16;

/// A limit on Zen's play. It is made of counts, and nothing is kept from one move to the next, so
/// a game and a seed give the same move on any machine.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Handicap {
    /// It counts pieces, and sees as well as this.
    Fallible(Skill),
    /// It judges as Zen Master does, but looks at only so many positions, and has no tables
    /// and no book.
    Nodes(u64),
}

impl Handicap {
    /// Chooses a move, varied by `seed`. Returns `None` if the game is over.
    pub fn search(self, game: &Game, seed: u64) -> Option<Report> {
        match self {
            Handicap::Fallible(skill) => fallible::search(game, skill, seed),
            // Without the tables, so short a search would not corner the last pieces.
            Handicap::Nodes(_) if fallible::is_far_ahead(game.position().board()) => {
                fallible::search(game, Skill::FLAWLESS, seed)
            }
            Handicap::Nodes(nodes) => {
                let playing = Settings::playing(Endings::default());
                let style = Style { book: false, ..playing.style };
                let mut master =
                    Master::new(&Settings { style, hash_bytes: HASH_BYTES, ..playing });
                master.search(game, Aim::Play { seed }, Budget::nodes(nodes), &mut |_| {})
            }
        }
    }
}
