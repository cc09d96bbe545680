//! The fallible player of the games that puzzles are mined from. It looks one move ahead, and does
//! not notice every jump.
//!
//! It is frozen, and so is none of Zen's levels: other games would give other puzzles, and players'
//! progress names the ones that they have solved.

use std::cmp::Reverse;

use fastrand::Rng;
use sholo_guti_engine::Score;
use sholo_guti_rules::{Board, Effect, Game, Move, Point, Points};

/// The bonus for each point moved towards the enemy, in hundredths of a piece.
const APPROACH_BONUS: i32 = 6;
/// The most random noise in a score. With the bonus, it is still less than a piece.
const NOISE: i32 = 20;

/// Which jumps the learner notices on one turn.
struct Perception {
    seed: u64,
    nodes: u64,
}

impl Perception {
    /// The chance of noticing a jump, in percent. The first of an exchange is the easiest to see.
    fn notice_percent(jumps_before: u32) -> u8 {
        if jumps_before == 0 { 97 } else { 80 }
    }

    fn notices(&self, victim: Point, jumps_before: u32) -> bool {
        let jump = u64::from(jumps_before) << 8 | victim.bit() as u64;
        let mut rng = Rng::with_seed(self.seed ^ jump.wrapping_mul(0x9e37_79b9_7f4a_7c15));
        rng.u8(0..100) < Perception::notice_percent(jumps_before)
    }

    /// The pieces that the side to move seems to gain from the captures ahead.
    fn exchange(&mut self, board: Board, jumps_before: u32) -> i32 {
        /// The most nodes for one turn, which keeps positions with very many chains quick.
        const MAX_NODES: u64 = 20_000;
        self.nodes += 1;
        let mut best = None;
        for from in board.jumpers() {
            board.for_each_capture_from(from, |capture| {
                if self.nodes < MAX_NODES {
                    best = best.max(Some(self.gain(board, capture, jumps_before)));
                }
            });
        }
        best.unwrap_or(0)
    }

    /// The pieces that one capture seems to gain, after the replies to it.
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

/// How many points closer to the nearest enemy a move ends.
fn approach(effect: Effect, enemies: Points) -> i32 {
    let distance = |from: Point| {
        let apart = |enemy: Point| {
            from.file().abs_diff(enemy.file()).max(from.rank().abs_diff(enemy.rank()))
        };
        enemies.into_iter().map(apart).min().map_or(0, i32::from)
    };
    distance(effect.from()) - distance(effect.to())
}

/// Chooses a move. Returns `None` if the game is over.
pub fn choose(game: &Game, seed: u64) -> Option<Move> {
    if game.outcome().is_some() {
        return None;
    }
    let board = game.position().board();
    let lead = board.mover().len() as i32 - board.other().len() as i32;
    let mut rng = Rng::with_seed(seed);
    let mut perception = Perception { seed: rng.u64(..), nodes: 0 };
    let mut scored: Vec<(Score, Move)> = Vec::new();
    board.for_each_effect(|effect| {
        let Some(mv) = board.path(effect) else { return };
        let next = board.after(effect);
        let score = if !next.can_move() {
            Score::win_in(1)
        } else if game.loses_by_repetition(mv) {
            -Score::win_in(1)
        } else {
            let pieces = lead + effect.captured().len() as i32 - perception.exchange(next, 0);
            let bonus = APPROACH_BONUS * approach(effect, next.mover()) + rng.i32(0..NOISE);
            Score::estimate(Score::PIECE * pieces + bonus)
        };
        scored.push((score, mv));
    });
    scored.into_iter().min_by_key(|&(score, _)| Reverse(score)).map(|(_, mv)| mv)
}
