//! Sifts engine games for puzzles, with a deeper search at each sieve.

use sholo_guti_rules::Game;

use super::{
    games::Games,
    grade,
    puzzle::{Puzzle, choices},
    set::{Graded, Set},
    solver::Solver,
};

const GLANCE_NODES: u64 = 2_500;
const FINDING_NODES: u64 = 12_000;

pub struct Mine {
    games: Games,
    glance: Solver,
    finder: Solver,
    prover: Solver,
    each_level: usize,
    pub set: Set,
}

impl Mine {
    pub fn new(set: Set, each_level: usize, nodes: u64) -> Mine {
        Mine {
            games: Games::new(),
            glance: Solver::new(GLANCE_NODES),
            finder: Solver::new(FINDING_NODES),
            prover: Solver::new(nodes),
            each_level,
            set,
        }
    }

    /// Takes at most one puzzle from a game, since a chance that is missed often stays open.
    /// It takes the last, because every game has an opening and few reach an ending.
    pub fn sift(&mut self, seed: u64) -> anyhow::Result<()> {
        let found = self.games.moments(seed).iter().rev().find_map(|moment| self.assay(moment));
        found.map_or(Ok(()), |graded| self.set.add(graded))
    }

    fn assay(&mut self, moment: &Game) -> Option<Graded> {
        if choices(moment.position().board()).len() < 2 || !self.glance.sees_a_win(moment) {
            return None;
        }
        let likely = self.finder.solve(moment)?;
        self.wanted(likely)?;
        let proven = self.prover.solve(moment)?;
        self.wanted(proven)
    }

    /// The puzzle with its grade, if it is fit and new and its level has room.
    fn wanted(&mut self, puzzle: Puzzle) -> Option<Graded> {
        self.set.admits(&puzzle).ok()?;
        let difficulty = grade::difficulty(&puzzle, &mut self.finder);
        let has_room = self.set.level(grade::level(difficulty)).count() < self.each_level;
        has_room.then_some(Graded { puzzle, difficulty })
    }
}
