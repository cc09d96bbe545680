//! Beyond the search's depth: captures are followed to their end before a position is judged.

use super::{
    Search,
    hash::Hint,
    node::{Node, Window},
    order::pick,
};
use crate::Score;

impl Search<'_> {
    /// The score of a node at which the game goes on. Capturing is compulsory, so a side that can
    /// capture may not settle for the evaluation.
    #[inline]
    pub(super) fn settle(&mut self, mut node: Node, can_capture: bool, window: Window) -> Score {
        if can_capture { self.captures(node, window) } else { self.evaluate(&mut node) }
    }

    fn captures(&mut self, node: Node, mut window: Window) -> Score {
        let first = self.workspace.candidates.len();
        self.workspace.ordering.list(node, Hint::default(), &mut self.workspace.candidates);
        let mut best = -Score::INFINITE;
        for next in first..self.workspace.candidates.len() {
            let child = node.after(pick(&mut self.workspace.candidates[next..]));
            self.count_node();
            let can_capture = !child.board.jumpers().is_empty();
            let ended = self.ended(child, can_capture, 0);
            best = best
                .max(-ended.unwrap_or_else(|| self.settle(child, can_capture, window.reversed())));
            window.alpha = window.alpha.max(best);
            if best >= window.beta || self.stopped {
                break;
            }
        }
        self.workspace.candidates.truncate(first);
        best
    }
}
