//! How hard a puzzle is for a person, and whether it is worth setting at all.

use sholo_guti_rules::Board;

use super::{
    puzzle::{Puzzle, Stage, choices, result},
    solver::Solver,
};

/// The difficulty at which each level begins.
const LEVEL_STARTS: [u32; 5] = [0, 22, 28, 35, 45];
pub const LEVELS: usize = LEVEL_STARTS.len();

/// From 1 to [`LEVELS`].
pub fn level(difficulty: u32) -> usize {
    LEVEL_STARTS.iter().filter(|&&start| start <= difficulty).count()
}

/// A puzzle opens with a real choice, and one of a single move is more than a toss of a coin.
pub fn is_dull(puzzle: &Puzzle) -> bool {
    let fewest = if puzzle.stages().count() == 1 { 3 } else { 2 };
    choices(puzzle.board()).len() < fewest
}

pub fn difficulty(puzzle: &Puzzle, solver: &mut Solver) -> u32 {
    let board = puzzle.board();
    let clutter = (board.mover() | board.other()).len() / 3;
    let depth = puzzle.stages().next().map_or(0, |first| solver.depth_to_find(&first));
    clutter + 3 * depth + puzzle.stages().map(|stage| effort(&stage)).sum::<u32>()
}

/// What one of the solver's moves asks of a person.
fn effort(stage: &Stage) -> u32 {
    let board = stage.board();
    let (after, choices) = (result(board, stage.answer), choices(board));
    let forces = |result: &Board| !result.jumpers().is_empty();
    let takes_more = |result: &Board| result.mover().len() < after.mover().len();

    let length = 2 + stage.answer.jumped().count() as u32;
    let sacrifice = if forces(&after) { 3 } else { 0 };
    // People try the forcing moves first, and the largest capture before any other.
    let lures = choices.iter().filter(|&result| *result != after && forces(result)).count() as u32;
    let quiet = if !stage.answer.is_capture() && !forces(&after) { 10 } else { 0 };
    let modest = if choices.iter().any(takes_more) { 8 } else { 0 };
    length + sacrifice + lures.min(6) + quiet + modest + choices.len().ilog2()
}
