//! Pruning and reductions.

use super::node::Depth;
use crate::Score;

const REVERSE_FUTILITY_DEPTH: Depth = 4;
/// The margin for each turn of depth, in hundredths of a piece.
const REVERSE_FUTILITY_MARGIN: i32 = 20;

/// Reverse futility pruning: the score of a shallow, quiet node whose evaluation is far above
/// `beta`. `None` if the node must be searched.
#[inline]
pub fn reverse_futility(eval: Score, depth: Depth, beta: Score) -> Option<Score> {
    let least = eval - REVERSE_FUTILITY_MARGIN * depth;
    let estimates = !beta.is_decisive() && !eval.is_decisive();
    (depth <= REVERSE_FUTILITY_DEPTH && least >= beta && estimates).then_some(least)
}

/// The late move reduction for a step that has `earlier` others before it.
#[inline]
pub fn reduction(depth: Depth, earlier: usize, is_pv: bool) -> Depth {
    if depth < 2 || earlier < 2 + usize::from(is_pv) {
        return 0;
    }
    let twice_log = |number: i32| (number * number).ilog2() as i32;
    1 + twice_log(depth) * twice_log(earlier as i32) / 24
}
