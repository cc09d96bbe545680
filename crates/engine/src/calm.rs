//! Zen Calm, who plays like a learner: it looks one move ahead, and does not notice every jump.
//!
//! It never picks a move at random. It plays the best move on the board as it sees it, so its
//! mistakes are those of a person: a two-for-one or the tail of a long chain overlooked.

use std::cmp::Reverse;

use fastrand::Rng;
use sholo_guti_rules::{Board, Effect, Game, Move, Point, Points};

use crate::{Line, Report, Score};

/// In hundredths of a piece, and together too little to outweigh one.
const APPROACH: i32 = 6;
const WHIM: i32 = 20;

/// What Zen Calm takes in on one turn.
///
/// Whether it notices a jump depends on the seed and the piece jumped, not on the move being
/// weighed. Otherwise it would always pick the move whose danger it happened to miss.
struct Glance {
    seed: u64,
    boards: u64,
}

impl Glance {
    /// The chance, in hundredths, of noticing the first jump of an exchange, and each further one.
    fn chance(jumps_before: u32) -> u8 {
        if jumps_before == 0 { 97 } else { 80 }
    }

    fn notices(&self, victim: Point, jumps_before: u32) -> bool {
        let jump = u64::from(jumps_before) << 8 | victim.bit() as u64;
        let mut chance = Rng::with_seed(self.seed ^ jump.wrapping_mul(0x9e37_79b9_7f4a_7c15));
        chance.u8(0..100) < Glance::chance(jumps_before)
    }

    /// The pieces that the side to move seems to gain from the captures ahead.
    fn exchange(&mut self, board: Board, jumps_before: u32) -> i32 {
        /// Nobody reads out more than this, and it keeps a thicket of chains quick.
        const MOST_BOARDS: u64 = 20_000;
        self.boards += 1;
        let mut best = None;
        for from in board.jumpers() {
            board.for_each_capture_from(from, |capture| {
                if self.boards < MOST_BOARDS {
                    best = best.max(Some(self.gain(board, capture, jumps_before)));
                }
            });
        }
        best.unwrap_or(0)
    }

    fn gain(&mut self, board: Board, capture: Effect, jumps_before: u32) -> i32 {
        let Some(chain) = board.path(capture) else { return 0 };
        let jumps = chain.jumped().zip(jumps_before..);
        let seen =
            jumps.take_while(|&(victim, before)| self.notices(victim, before)).count() as u32;
        if seen < capture.captured().len() {
            return seen as i32;
        }
        seen as i32 - self.exchange(board.after(capture), jumps_before + seen)
    }
}

/// A learner's sense of a good step: towards the enemy.
fn approach(effect: Effect, enemies: Points) -> i32 {
    let distance = |from: Point| {
        let apart = |enemy: Point| {
            from.file().abs_diff(enemy.file()).max(from.rank().abs_diff(enemy.rank()))
        };
        enemies.into_iter().map(apart).min().map_or(0, i32::from)
    };
    distance(effect.from()) - distance(effect.to())
}

/// Zen Calm's move, with the score as it sees it. `None` if the game is over.
pub fn glance(game: &Game, seed: u64) -> Option<Report> {
    if game.outcome().is_some() {
        return None;
    }
    let board = game.position().board();
    let lead = board.mover().len() as i32 - board.other().len() as i32;
    let mut whim = Rng::with_seed(seed);
    let mut glance = Glance { seed: whim.u64(..), boards: 0 };
    let mut weighed: Vec<(Score, Move)> = Vec::new();
    board.for_each_effect(|effect| {
        let Some(mv) = board.path(effect) else { return };
        let next = board.after(effect);
        let score = if !next.can_move() {
            Score::win_in(1)
        } else if game.loses_by_repetition(mv) {
            -Score::win_in(1)
        } else {
            let pieces = lead + effect.captured().len() as i32 - glance.exchange(next, 0);
            let taste = APPROACH * approach(effect, next.mover()) + whim.i32(0..WHIM);
            Score::estimate(Score::PIECE * pieces + taste)
        };
        weighed.push((score, mv));
    });
    let (score, mv) = weighed.into_iter().min_by_key(|&(score, _)| Reverse(score))?;
    Some(Report { depth: 1, nodes: glance.boards, lines: vec![Line { score, moves: vec![mv] }] })
}
