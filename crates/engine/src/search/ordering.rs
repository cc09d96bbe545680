//! Move ordering: the hash move, then long captures, the killer move and the history heuristic.

use sholo_guti_rules::Effect;

use super::{
    MAX_PLY,
    hash_table::HashMove,
    node::{Depth, Node},
};

/// A move and its ordering score. Higher scores are searched first.
#[derive(Clone, Copy)]
pub struct ScoredMove {
    pub effect: Effect,
    pub score: i32,
}

const HISTORY_LIMIT: i32 = 1 << 14;

pub struct MoveOrdering {
    /// The history score of each step, for each side.
    history: Box<[[i16; HashMove::COUNT]; 2]>,
    /// The last step that caused a beta cutoff, for each ply.
    killers: [HashMove; MAX_PLY + 1],
}

impl MoveOrdering {
    pub fn new() -> MoveOrdering {
        let history = Box::new([[0; HashMove::COUNT]; 2]);
        MoveOrdering { history, killers: [HashMove::default(); MAX_PLY + 1] }
    }

    /// Appends the node's legal moves, each with its ordering score.
    #[inline]
    pub fn generate(&self, node: Node, hash_move: HashMove, moves: &mut Vec<ScoredMove>) {
        let (history, killer) = (&self.history[node.ply() % 2], self.killers[node.ply()]);
        node.board.for_each_effect(|effect| {
            let mv = HashMove::of(effect);
            let score = if effect.is_capture() {
                effect.captured().len() as i32
            } else {
                i32::from(history[mv.index()]) + i32::from(mv == killer) * 2 * HISTORY_LIMIT
            };
            let score = score + i32::from(mv == hash_move) * 8 * HISTORY_LIMIT;
            moves.push(ScoredMove { effect, score });
        });
    }

    /// Records that the last of the steps `tried` caused a beta cutoff, and that the others did
    /// not.
    pub fn update_history(&mut self, node: Node, depth: Depth, tried: &[ScoredMove]) {
        let Some((refutation, failures)) = tried.split_last() else { return };
        self.killers[node.ply()] = HashMove::of(refutation.effect);
        let bonus = (depth * depth * 32).min(HISTORY_LIMIT / 8);
        let mut update = |step: &ScoredMove, by: i32| {
            let entry = &mut self.history[node.ply() % 2][HashMove::of(step.effect).index()];
            *entry += (by - i32::from(*entry) * bonus / HISTORY_LIMIT) as i16;
        };
        update(refutation, bonus);
        failures.iter().for_each(|failure| update(failure, -bonus));
    }
}

/// Moves the highest-scored move to the front, and returns it. Most nodes need only their first few
/// moves, so the list is not sorted.
#[inline]
pub fn pick_best(moves: &mut [ScoredMove]) -> Effect {
    let ranked = moves.iter().zip(0..).map(|(c, at)| i64::from(c.score) << 32 | at);
    moves.swap(0, ranked.max().unwrap_or(0) as u32 as usize);
    moves[0].effect
}
