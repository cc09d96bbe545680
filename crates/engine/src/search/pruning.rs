//! Where the search looks less deeply, or not at all. Each rule here won its match.

use sholo_guti_rules::Effect;

use super::{
    Search,
    hash::Hint,
    node::{Depth, Node, Window},
    tune,
};
use crate::Score;

/// The score of a quiet node that stands so far above `beta` that a shallow search is needless.
#[inline]
pub fn futile(node: Node, eval: Score, depth: Depth, beta: Score) -> Option<Score> {
    let threatened = || !node.board.passed().jumpers().is_empty();
    let least = eval - tune(2, 20) * depth - tune(3, 0);
    (depth <= tune(4, 4)
        && least >= beta
        && !beta.is_decisive()
        && !eval.is_decisive()
        && (tune(5, 0) == 0 || !threatened()))
    .then_some(least)
}

impl Search<'_> {
    /// Takes a shallow search that beats `beta` by a margin for a deep one that beats it at all.
    #[inline]
    pub(super) fn probable_cut(
        &mut self,
        node: Node,
        eval: Score,
        depth: Depth,
        beta: Score,
        hint: Hint,
    ) -> Option<(Score, Hint)> {
        if tune(6, 1) == 0
            || depth < tune(7, 4)
            || eval < beta
            || beta.is_decisive()
            || eval.is_decisive()
        {
            return None;
        }
        let margin = tune(8, 10) + tune(9, 3) * depth;
        let raised = Window::above(beta + margin - 1);
        let (score, best) = self.expand(node, depth * tune(10, 40) / 100, raised, hint, false);
        (score >= raised.beta && !score.is_decisive()).then_some((score - margin, best))
    }
}

/// How much less deeply to try a step that has `earlier` others before it.
#[inline]
pub fn reduction(node: Node, step: Effect, depth: Depth, earlier: usize, wide: bool) -> Depth {
    if tune(11, 1) == 0 || depth < 2 || earlier < tune(12, 2) as usize + usize::from(wide) {
        return 0;
    }
    if tune(13, 0) > 0 && !node.board.after(step).jumpers().is_empty() {
        return tune(13, 0) - 1;
    }
    let log = |n: i32| (n * n).ilog2() as i32;
    1 + log(depth) * log(earlier as i32) / tune(14, 24)
}
