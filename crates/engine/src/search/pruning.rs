//! Where the search looks less deeply, or not at all. Each rule here won its match.

use sholo_guti_rules::Effect;

use super::{
    Search,
    node::{Depth, Node, Window},
    tune,
};
use crate::Score;

impl Search<'_> {
    /// A score that makes searching this quiet node needless, if there is one.
    #[inline]
    pub(super) fn prune(
        &mut self,
        node: Node,
        eval: Score,
        depth: Depth,
        beta: Score,
    ) -> Option<Score> {
        if beta.is_decisive() || eval.is_decisive() {
            return None;
        }
        let threatened = || !node.board.passed().jumpers().is_empty();
        let margin = tune(2, 20) * depth + tune(3, 0);
        if depth <= tune(4, 4) && eval - margin >= beta && (tune(5, 0) == 0 || !threatened()) {
            return Some(eval - margin);
        }
        if tune(6, 1) > 0 && depth >= tune(7, 4) && eval >= beta {
            let raised = beta + tune(8, 10) + tune(9, 3) * depth;
            let score = self
                .expand(
                    node,
                    depth * tune(10, 40) / 100,
                    Window::above(raised - 1),
                    Default::default(),
                    false,
                )
                .0;
            if score >= raised && !score.is_decisive() {
                return Some(score - (raised.hundredths() - beta.hundredths()));
            }
        }
        None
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
