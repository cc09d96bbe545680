//! A plain alpha-beta search of the board as a fallible player sees it.

use std::cmp::Reverse;

use sholo_guti_rules::{Board, Effect};

use super::{judgement, perception::Perception};
use crate::Score;

/// The most nodes for one move that is weighed, which keeps positions with very many chains quick.
const MAX_NODES_A_MOVE: u64 = 50_000;
/// The most nodes for one turn, for the same reason.
const MAX_NODES: u64 = 400_000;

pub struct Lookahead {
    perception: Perception,
    /// Whether the player is far ahead, and judges positions by how well the enemy is hemmed in.
    hunting: bool,
    /// The moves of every node on the current path.
    moves: Vec<Effect>,
    /// For each turn ahead, the step that last refuted a line. It is tried first.
    killers: [Option<Effect>; 16],
    pub nodes: u64,
    node_limit: u64,
}

impl Lookahead {
    pub fn new(perception: Perception, hunting: bool) -> Lookahead {
        let (moves, killers) = (Vec::new(), [None; 16]);
        Lookahead { perception, hunting, moves, killers, nodes: 0, node_limit: 0 }
    }

    /// The player's score for the board after its move, looking `depth` turns further. A score
    /// that is no better than `to_beat` is only an upper bound.
    pub fn score(&mut self, next: Board, depth: u32, to_beat: Score) -> Score {
        self.node_limit = MAX_NODES.min(self.nodes + MAX_NODES_A_MOVE);
        -self.search(next, depth, 1, -Score::INFINITE, -to_beat)
    }

    fn search(&mut self, board: Board, depth: u32, ply: usize, alpha: Score, beta: Score) -> Score {
        self.nodes += 1;
        if !board.can_move() {
            return -Score::win_in(ply);
        }
        let first = self.moves.len();
        if self.nodes < self.node_limit {
            self.list_moves(board, depth, ply);
        }
        let last = self.moves.len();
        if first == last {
            return self.judge(board, ply);
        }
        // A forced capture takes no thought.
        let forced = last - first == 1 && self.moves[first].is_capture();
        let depth = if forced { depth } else { depth.saturating_sub(1) };
        let mut best = -Score::INFINITE;
        for at in first..last {
            let effect = self.moves[at];
            let (next, alpha) = (board.after(effect), alpha.max(best));
            best = best.max(-self.search(next, depth, ply + 1, -beta, -alpha));
            if best >= beta {
                if let Some(killer) = self.killers.get_mut(ply).filter(|_| !effect.is_capture()) {
                    *killer = Some(effect);
                }
                break;
            }
        }
        self.moves.truncate(first);
        best
    }

    /// Lists the captures that are noticed, or with none, the steps if there is depth left.
    fn list_moves(&mut self, board: Board, depth: u32, ply: usize) {
        let Lookahead { perception, moves, killers, .. } = self;
        let first = moves.len();
        for from in board.jumpers() {
            board.for_each_capture_from(from, |capture| {
                moves.extend(perception.noticed(board, capture, ply));
            });
        }
        if moves.len() > first {
            moves[first..].sort_by_key(|capture| Reverse(capture.captured().len()));
        } else if depth > 0 {
            board.for_each_step(|step| moves.push(step));
            let killer = killers.get(ply).copied().flatten();
            if let Some(at) = moves[first..].iter().position(|&step| Some(step) == killer) {
                moves.swap(first, first + at);
            }
        }
    }

    /// Scores a quiet board for the side to move, which is the player on even turns.
    fn judge(&self, board: Board, ply: usize) -> Score {
        if ply.is_multiple_of(2) {
            judgement::position(board, self.hunting)
        } else {
            -judgement::position(board.passed(), self.hunting)
        }
    }
}
