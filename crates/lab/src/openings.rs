//! Seeded openings for matches.
//!
//! A checksum of the position, the same under all four symmetries of the board, splits all
//! positions into two halves. Tests draw on one and tuning on the other, so the two share no
//! opening, whatever their seeds.

use std::{collections::HashSet, ops::RangeInclusive};

use fastrand::Rng;
use sholo_guti_engine::{Symmetry, ugi::Score};
use sholo_guti_rules::{Board, Game};

use crate::baseline::Baseline;

const TABLE_BYTES: usize = 1 << 20;

/// After so many walks in a row that find nothing new, the set has run out.
const FRUITLESS_WALKS: usize = 1_000_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Set {
    /// Equal material, and level by a search. For results: never tune on these
    Level,
    /// Like level, but from the tuning half
    LevelTuning,
    /// One side is a piece or two ahead, so that games are decided. For tuning
    Uneven,
}

struct Recipe {
    turns: RangeInclusive<u32>,
    /// How many pieces more one side may have.
    lead: u32,
    depth: u32,
    /// The size of the baseline's score at that depth.
    score: RangeInclusive<i32>,
}

impl Set {
    fn recipe(self) -> Recipe {
        match self {
            Set::Level | Set::LevelTuning => {
                Recipe { turns: 4..=10, lead: 0, depth: 8, score: 0..=30 }
            }
            Set::Uneven => Recipe { turns: 8..=24, lead: 2, depth: 5, score: 70..=250 },
        }
    }
}

/// Games of a few random turns that end with no capture open, no two alike under symmetry.
pub struct Openings {
    set: Set,
    rng: Rng,
    seen: HashSet<Board>,
    judge: Baseline,
}

impl Openings {
    pub fn new(set: Set, seed: u64) -> Openings {
        let judge = Baseline::with_table(TABLE_BYTES);
        Openings { set, rng: Rng::with_seed(seed), seen: HashSet::new(), judge }
    }

    fn walk(&mut self) -> Option<Game> {
        let recipe = self.set.recipe();
        let mut game = Game::new();
        for _ in 0..self.rng.u32(recipe.turns) {
            // Sorted, so that a seed means the same openings whatever order the generator has.
            let mut moves = game.position().legal_moves();
            moves.sort_unstable();
            game.play(self.rng.choice(moves)?).ok()?;
        }
        let board = game.position().board();
        let fits = game.outcome().is_none()
            && board.jumpers().is_empty()
            && board.mover().len().abs_diff(board.other().len()) <= recipe.lead
            && is_for_tests(board) == (self.set == Set::Level)
            && self.seen.insert(canonical(board));
        // The shallow search turns most of the unfit away cheaply.
        let scores_right = |depth| match self.judge.assess(&game, depth).score {
            Score::Cp(score) => recipe.score.contains(&score.abs()),
            Score::Mate(_) => false,
        };
        (fits && [recipe.depth / 2, recipe.depth].into_iter().all(scores_right)).then_some(game)
    }
}

impl Iterator for Openings {
    type Item = Game;

    fn next(&mut self) -> Option<Game> {
        (0..FRUITLESS_WALKS).find_map(|_| self.walk())
    }
}

fn is_for_tests(board: Board) -> bool {
    let board = canonical(board);
    let bytes = [board.mover(), board.other()].map(|points| points.bits().to_le_bytes());
    crc32fast::hash(bytes.as_flattened()).is_multiple_of(2)
}

/// The least of a board's four reflections.
fn canonical(board: Board) -> Board {
    reflections(board).into_iter().fold(board, Board::min)
}

fn reflections(board: Board) -> [Board; 4] {
    Symmetry::ALL.map(|symmetry| symmetry.board(board))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn boards(set: Set, seed: u64, count: usize) -> Vec<Board> {
        Openings::new(set, seed).take(count).map(|game| game.position().board()).collect()
    }

    #[test]
    fn a_seed_names_the_same_openings_in_every_release() {
        let first = |seed| format!("{:?}", Openings::new(Set::Level, seed).next().unwrap().moves());
        assert_eq!(first(1), "[b4-c5, d6xb4, a3xc5, e6-e5, e4xe6, e7xe5, b3-b4, d7-e7]");
        assert_eq!(first(2), "[d4-d5, d6xd4, e3xc5, b6xd4, c3xe5, c6-d6, c2-c3, a6-b6, b2-c2]");
    }

    #[test]
    fn level_openings_are_distinct_and_have_equal_material() {
        let level = boards(Set::Level, 1, 30);
        for (index, &board) in level.iter().enumerate() {
            assert_eq!(board.mover().len(), board.other().len());
            assert!(reflections(board).iter().all(|image| !level[..index].contains(image)));
        }
    }

    #[test]
    fn no_reflection_of_a_tuning_opening_can_be_a_test_opening() {
        for set in [Set::Level, Set::LevelTuning, Set::Uneven] {
            for board in boards(set, 7, 10) {
                for image in reflections(board) {
                    assert_eq!(is_for_tests(image), set == Set::Level);
                }
            }
        }
    }
}
