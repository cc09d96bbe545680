//! Models of fallible people. They go wrong in other ways than Zen's levels, and share no code
//! with them.

use std::fmt;

use fastrand::Rng;
use sholo_guti_rules::{Board, Game, Move, Side};

use crate::baseline::Baseline;

/// More than any count of pieces.
const WIN: i32 = 100;

#[derive(Clone, Copy, Debug)]
pub enum Model {
    /// Counts pieces at a depth, and overlooks so many captures in a hundred, each by a new chance.
    Careless { depth: u32, percent: u32 },
    /// Is careless at depth 1, and of the moves that seem equal plays one that goes up the board.
    Eager { percent: u32 },
    /// Counts pieces at a depth with no slip, but weighs only so many moves, picked by chance.
    Blinkered { depth: u32, moves: usize },
    /// The baseline at a depth, which plays so many turns in a hundred without looking.
    Distracted { depth: u32, percent: u32 },
    /// The baseline at a depth.
    Flawless { depth: u32 },
}

impl Model {
    /// The models that the ladder is measured with, roughly weakest first.
    pub const ALL: [Model; 18] = [
        Model::Eager { percent: 40 },
        Model::Eager { percent: 25 },
        Model::Eager { percent: 10 },
        Model::Careless { depth: 1, percent: 40 },
        Model::Careless { depth: 1, percent: 30 },
        Model::Blinkered { depth: 1, moves: 2 },
        Model::Careless { depth: 1, percent: 20 },
        Model::Careless { depth: 1, percent: 10 },
        Model::Distracted { depth: 2, percent: 30 },
        Model::Blinkered { depth: 2, moves: 4 },
        Model::Careless { depth: 2, percent: 10 },
        Model::Flawless { depth: 1 },
        Model::Careless { depth: 3, percent: 5 },
        Model::Distracted { depth: 3, percent: 10 },
        Model::Flawless { depth: 2 },
        Model::Distracted { depth: 4, percent: 3 },
        Model::Flawless { depth: 3 },
        Model::Flawless { depth: 4 },
    ];

    /// Chooses a move in a game that is not over.
    pub fn choose(self, game: &Game, baseline: &mut Baseline, rng: &mut Rng) -> Move {
        let mut moves = shuffled_moves(game, rng);
        match self {
            Model::Careless { depth, percent } => best(game, &moves, depth, percent, rng),
            Model::Eager { percent } => {
                let up = if game.position().turn() == Side::Soldiers { 1 } else { -1 };
                moves.sort_by_key(|mv| {
                    up * (i32::from(mv.to().rank()) - i32::from(mv.from().rank()))
                });
                best(game, &moves, 1, percent, rng)
            }
            Model::Blinkered { depth, moves: weighed } => {
                moves.truncate(weighed);
                best(game, &moves, depth, 0, rng)
            }
            Model::Distracted { percent, .. } if rng.u32(0..100) < percent => moves[0],
            Model::Distracted { depth, .. } | Model::Flawless { depth } => {
                baseline.assess(game, depth).pv[0]
            }
        }
    }
}

impl fmt::Display for Model {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(&match self {
            Model::Careless { depth, percent } => format!("careless {percent}%, depth {depth}"),
            Model::Eager { percent } => format!("eager {percent}%, depth 1"),
            Model::Blinkered { depth, moves } => format!("blinkered to {moves}, depth {depth}"),
            Model::Distracted { depth, percent } => format!("distracted {percent}%, depth {depth}"),
            Model::Flawless { depth } => format!("flawless, depth {depth}"),
        })
    }
}

/// The legal moves in a random order, less those that lose by repetition if there are others.
fn shuffled_moves(game: &Game, rng: &mut Rng) -> Vec<Move> {
    let mut moves = game.position().legal_moves();
    if !moves.iter().all(|&mv| game.loses_by_repetition(mv)) {
        moves.retain(|&mv| !game.loses_by_repetition(mv));
    }
    rng.shuffle(&mut moves);
    moves
}

/// The last of the moves that seem best.
fn best(game: &Game, moves: &[Move], depth: u32, percent: u32, rng: &mut Rng) -> Move {
    let board = game.position().board();
    let worth = |&mv: &Move| {
        let next = board.after(board.check(mv).expect("the move is a legal one"));
        -lead(next, depth - 1, percent, rng)
    };
    moves.iter().copied().max_by_key(worth).expect("the game is not over")
}

/// The lead in pieces that the side to move seems to reach.
fn lead(board: Board, depth: u32, percent: u32, rng: &mut Rng) -> i32 {
    if !board.can_move() {
        return -WIN;
    }
    let mut moves = Vec::new();
    for from in board.jumpers() {
        board.for_each_capture_from(from, |capture| moves.push(capture));
    }
    moves.retain(|_| rng.u32(0..100) >= percent);
    if moves.is_empty() && depth > 0 {
        board.for_each_step(|step| moves.push(step));
    }
    let scores =
        moves.iter().map(|&mv| -lead(board.after(mv), depth.saturating_sub(1), percent, rng));
    scores.max().unwrap_or(board.mover().len() as i32 - board.other().len() as i32)
}
