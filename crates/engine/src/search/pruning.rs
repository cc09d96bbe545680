//! Where the search looks less deeply, or not at all.

use super::node::Depth;
use crate::Score;

const FUTILE_DEPTH: Depth = 4;
/// How far a score is expected to fall with each turn of depth, in hundredths of a piece.
const FUTILE_MARGIN: i32 = 20;

/// The score of a quiet node that stands so far above `beta` that a shallow search is needless.
#[inline]
pub fn futile(eval: Score, depth: Depth, beta: Score) -> Option<Score> {
    let least = eval - FUTILE_MARGIN * depth;
    let estimates = !beta.is_decisive() && !eval.is_decisive();
    (depth <= FUTILE_DEPTH && least >= beta && estimates).then_some(least)
}

/// How much less deeply to try a step that has `earlier` others before it.
#[inline]
pub fn reduction(depth: Depth, earlier: usize, wide: bool) -> Depth {
    if depth < 2 || earlier < 2 + usize::from(wide) {
        return 0;
    }
    let twice_log = |number: i32| (number * number).ilog2() as i32;
    1 + twice_log(depth) * twice_log(earlier as i32) / 24
}
