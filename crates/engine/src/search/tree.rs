//! The principal variation search.

use sholo_guti_rules::Effect;

use super::{
    Search,
    hash::{Bound, Entry, Hint},
    node::{Depth, Node, Window},
    order::pick,
    pruning::{futile, reduction},
};
use crate::Score;

impl Search<'_> {
    /// The node's score for its side to move. It means nothing once the search has stopped.
    #[inline]
    pub(super) fn search(&mut self, node: Node, depth: Depth, window: Window) -> Score {
        self.count_node();
        if window.is_wide() {
            self.workspace.lines[node.ply()].clear();
        }
        let key = node.key();
        if depth > 0 {
            self.task.hash.prefetch(key);
        }
        let can_capture = !node.board.jumpers().is_empty();
        let occurred = self.path.earlier_occurrences(node, key);
        if let Some(score) = self.ended(node, can_capture, occurred) {
            return score;
        }
        if depth <= 0 {
            return self.settle(node, can_capture, window);
        }
        self.interior(node, depth, window, can_capture, occurred > 0)
    }

    fn interior(
        &mut self,
        mut node: Node,
        depth: Depth,
        window: Window,
        can_capture: bool,
        repeated: bool,
    ) -> Score {
        let key = node.key();
        let eval = (!can_capture).then(|| self.evaluate(&mut node)).filter(|_| !window.is_wide());
        if let Some(score) = eval.and_then(|eval| futile(eval, depth, window.beta)) {
            return score;
        }
        let entry = self.task.hash.probe(key);
        // On a position's second visit, moves that were sound on the first may lose by repetition.
        if !window.is_wide()
            && !repeated
            && let Some(score) = entry.and_then(|entry| entry.answer(node, depth, window))
        {
            return score;
        }
        let outer_reach = self.path.watch();
        let hint = entry.map(Entry::hint).unwrap_or_default();
        let (score, best) = self.expand(node, depth, window, hint, can_capture);
        let bound = if self.path.watched(outer_reach) {
            Bound::None
        } else if score >= window.beta {
            Bound::AtLeast
        } else if score <= window.alpha {
            Bound::AtMost
        } else {
            Bound::Exact
        };
        if !self.stopped {
            let entry = Entry::new(node, depth, score, bound, best);
            self.task
                .hash
                .store(key, if self.root_in_tables { entry.at_count(node) } else { entry });
        }
        score
    }

    /// Searches the node's moves. Returns the best score, and the move to try first next time.
    fn expand(
        &mut self,
        node: Node,
        depth: Depth,
        mut window: Window,
        mut hint: Hint,
        can_capture: bool,
    ) -> (Score, Hint) {
        let (key, wide) = (node.key(), window.is_wide());
        let first = self.workspace.candidates.len();
        self.workspace.ordering.list(node, hint, &mut self.workspace.candidates);
        let count = self.workspace.candidates.len() - first;
        let below = if can_capture && count == 1 { depth } else { depth - 1 };
        let mut best = -Score::INFINITE;
        self.path.push(node.board, key);
        for earlier in 0..count {
            let effect = pick(&mut self.workspace.candidates[first + earlier..]);
            let reduced = if can_capture { 0 } else { reduction(depth, earlier, wide) };
            let score = self.try_move(node.after(effect), below, reduced, window, earlier == 0);
            if self.stopped {
                break;
            }
            best = best.max(score);
            if score > window.alpha {
                (window.alpha, hint) = (score, Hint::of(effect));
                if wide {
                    self.extend_line(node.ply(), effect);
                }
            }
            if score >= window.beta {
                if !can_capture {
                    let tried = &self.workspace.candidates[first..=first + earlier];
                    self.workspace.ordering.reward(node, depth, tried);
                }
                break;
            }
        }
        self.path.pop(key);
        self.workspace.candidates.truncate(first);
        (best, hint)
    }

    /// A move's score. All but the first are expected to fail, and get the cheapest test first.
    #[inline]
    pub(super) fn try_move(
        &mut self,
        child: Node,
        depth: Depth,
        reduction: Depth,
        window: Window,
        first: bool,
    ) -> Score {
        if window.is_wide() {
            self.workspace.lines[child.ply()].clear();
        }
        if !first {
            let test = Window::above(window.alpha).reversed();
            let mut score = -self.search(child, depth - reduction, test);
            if score > window.alpha && reduction > 0 {
                score = -self.search(child, depth, test);
            }
            if score <= window.alpha || score >= window.beta {
                return score;
            }
        }
        -self.search(child, depth, window.reversed())
    }

    pub(super) fn extend_line(&mut self, ply: usize, effect: Effect) {
        if let [line, rest, ..] = &mut self.workspace.lines[ply..] {
            line.clear();
            line.push(effect);
            line.extend_from_slice(rest);
        }
    }
}
