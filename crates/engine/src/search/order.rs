//! Move ordering: the hash table's hint, then what has refuted other moves.

use sholo_guti_rules::Effect;

use super::{
    LONGEST_LINE,
    hash::Hint,
    node::{Depth, Node},
};

#[derive(Clone, Copy)]
pub struct Candidate {
    pub effect: Effect,
    pub promise: i32,
}

const HISTORY_LIMIT: i32 = 1 << 14;

pub struct Ordering {
    /// For each side and step: how well it has done lately.
    history: Box<[[i16; Hint::COUNT]; 2]>,
    /// For each ply: the last step that refuted a move.
    killers: [Hint; LONGEST_LINE + 1],
}

impl Ordering {
    pub fn new() -> Ordering {
        let history = Box::new([[0; Hint::COUNT]; 2]);
        Ordering { history, killers: [Hint::default(); LONGEST_LINE + 1] }
    }

    /// Appends the node's legal moves, each with its promise.
    #[inline]
    pub fn list(&self, node: Node, hinted: Hint, candidates: &mut Vec<Candidate>) {
        let (history, killer) = (&self.history[node.ply() % 2], self.killers[node.ply()]);
        node.board.for_each_effect(|effect| {
            let hint = Hint::of(effect);
            let promise = if effect.is_capture() {
                effect.captured().len() as i32
            } else {
                i32::from(history[hint.index()]) + i32::from(hint == killer) * 2 * HISTORY_LIMIT
            };
            let promise = promise + i32::from(hint == hinted) * 8 * HISTORY_LIMIT;
            candidates.push(Candidate { effect, promise });
        });
    }

    /// Learns that the last of the steps `tried` refuted the move before, and the others did not.
    pub fn reward(&mut self, node: Node, depth: Depth, tried: &[Candidate]) {
        let Some((refutation, failures)) = tried.split_last() else { return };
        self.killers[node.ply()] = Hint::of(refutation.effect);
        let size = (depth * depth * 32).min(HISTORY_LIMIT / 8);
        let mut nudge = |candidate: &Candidate, by: i32| {
            let record = &mut self.history[node.ply() % 2][Hint::of(candidate.effect).index()];
            *record += (by - i32::from(*record) * size / HISTORY_LIMIT) as i16;
        };
        nudge(refutation, size);
        failures.iter().for_each(|failure| nudge(failure, -size));
    }
}

/// Brings the most promising candidate to the front. Most nodes need only the first few.
#[inline]
pub fn pick(candidates: &mut [Candidate]) -> Effect {
    let ranked = candidates.iter().zip(0..).map(|(c, at)| i64::from(c.promise) << 32 | at);
    candidates.swap(0, ranked.max().unwrap_or(0) as u32 as usize);
    candidates[0].effect
}
