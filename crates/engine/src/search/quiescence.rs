//! Quiescence search: captures are followed to their end before a position is evaluated.

use super::{
    Search,
    hash_table::HashMove,
    node::{Node, Window},
    ordering::pick_best,
};
use crate::Score;

impl Search<'_> {
    /// Scores a node that is not terminal. Capturing is compulsory, so a side that can capture may
    /// not stand pat.
    #[inline]
    pub(super) fn quiescence(
        &mut self,
        mut node: Node,
        can_capture: bool,
        window: Window,
    ) -> Score {
        if can_capture { self.search_captures(node, window) } else { self.evaluate(&mut node) }
    }

    fn search_captures(&mut self, node: Node, mut window: Window) -> Score {
        let first = self.data.move_stack.len();
        self.data.ordering.generate(node, HashMove::default(), &mut self.data.move_stack);
        let mut best = -Score::INFINITE;
        for next in first..self.data.move_stack.len() {
            let child = node.after(pick_best(&mut self.data.move_stack[next..]));
            self.count_node();
            let can_capture = !child.board.jumpers().is_empty();
            let terminal_score = self.terminal_score(child, can_capture, 0);
            best = best.max(
                -terminal_score
                    .unwrap_or_else(|| self.quiescence(child, can_capture, window.reversed())),
            );
            window.alpha = window.alpha.max(best);
            if best >= window.beta || self.stopped {
                break;
            }
        }
        self.data.move_stack.truncate(first);
        best
    }
}
