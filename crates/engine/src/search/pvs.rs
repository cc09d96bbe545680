//! The principal variation search.

use sholo_guti_rules::Effect;

use super::{
    Search,
    hash_table::{Bound, Entry, HashMove},
    node::{Depth, Node, Window},
    ordering::pick_best,
    pruning::{reduction, reverse_futility},
};
use crate::Score;

impl Search<'_> {
    /// Returns the node's score for its side to move. It is meaningless once the search has
    /// stopped.
    #[inline]
    pub(super) fn search(&mut self, node: Node, depth: Depth, window: Window) -> Score {
        self.count_node();
        if window.is_pv() {
            self.data.pv[node.ply()].clear();
        }
        let key = node.key();
        if depth > 0 {
            self.task.hash.prefetch(key);
        }
        let can_capture = !node.board.jumpers().is_empty();
        let occurrences = self.history.earlier_occurrences(node, key);
        if let Some(score) = self.terminal_score(node, can_capture, occurrences) {
            return score;
        }
        if depth <= 0 {
            return self.quiescence(node, can_capture, window);
        }
        self.search_interior(node, depth, window, can_capture, occurrences > 0)
    }

    /// Searches a node with depth left: prunes it, takes it from the hash table, or searches its
    /// moves.
    fn search_interior(
        &mut self,
        mut node: Node,
        depth: Depth,
        window: Window,
        can_capture: bool,
        repeated: bool,
    ) -> Score {
        let key = node.key();
        let eval = (!can_capture).then(|| self.evaluate(&mut node)).filter(|_| !window.is_pv());
        if let Some(score) = eval.and_then(|eval| reverse_futility(eval, depth, window.beta)) {
            return score;
        }
        let entry = self.task.hash.probe(key);
        // On a position's second visit, moves that were sound on the first may lose by repetition.
        if !window.is_pv()
            && !repeated
            && let Some(score) = entry.and_then(|entry| entry.cutoff(node, depth, window))
        {
            return score;
        }
        let outer_earliest = self.history.begin_subtree();
        let hash_move = entry.map(Entry::hash_move).unwrap_or_default();
        let (score, best) = self.search_moves(node, depth, window, hash_move, can_capture);
        let bound = if self.history.end_subtree(outer_earliest) {
            Bound::None
        } else if score >= window.beta {
            Bound::Lower
        } else if score <= window.alpha {
            Bound::Upper
        } else {
            Bound::Exact
        };
        if !self.stopped {
            let entry = Entry::new(node, depth, score, bound, best);
            let in_tables = self.probe_endings(node).is_some();
            let entry = if in_tables { entry.only_at_quiet_turns(node) } else { entry };
            self.task.hash.store(key, entry);
        }
        score
    }

    /// Searches the node's moves. Returns the best score, and the move to try first next time.
    fn search_moves(
        &mut self,
        node: Node,
        depth: Depth,
        mut window: Window,
        mut hash_move: HashMove,
        can_capture: bool,
    ) -> (Score, HashMove) {
        let (key, is_pv) = (node.key(), window.is_pv());
        let first = self.data.move_stack.len();
        self.data.ordering.generate(node, hash_move, &mut self.data.move_stack);
        let count = self.data.move_stack.len() - first;
        let child_depth = if can_capture && count == 1 { depth } else { depth - 1 };
        let mut best = -Score::INFINITE;
        self.history.push(node.board, key);
        for earlier in 0..count {
            let effect = pick_best(&mut self.data.move_stack[first + earlier..]);
            let reduced = if can_capture { 0 } else { reduction(depth, earlier, is_pv) };
            let score =
                self.search_child(node.after(effect), child_depth, reduced, window, earlier == 0);
            if self.stopped {
                break;
            }
            best = best.max(score);
            if score > window.alpha {
                (window.alpha, hash_move) = (score, HashMove::of(effect));
                if is_pv {
                    self.update_pv(node.ply(), effect);
                }
            }
            if score >= window.beta {
                if !can_capture {
                    let tried = &self.data.move_stack[first..=first + earlier];
                    self.data.ordering.update_history(node, depth, tried);
                }
                break;
            }
        }
        self.history.pop(key);
        self.data.move_stack.truncate(first);
        (best, hash_move)
    }

    /// Returns a move's score. Every move but the first is tried with a null window and its
    /// reduction, and searched again only if it beats alpha.
    #[inline]
    pub(super) fn search_child(
        &mut self,
        child: Node,
        depth: Depth,
        reduction: Depth,
        window: Window,
        first: bool,
    ) -> Score {
        if window.is_pv() {
            self.data.pv[child.ply()].clear();
        }
        if !first {
            let null_window = Window::above(window.alpha).reversed();
            let mut score = -self.search(child, depth - reduction, null_window);
            if score > window.alpha && reduction > 0 {
                score = -self.search(child, depth, null_window);
            }
            if score <= window.alpha || score >= window.beta {
                return score;
            }
        }
        -self.search(child, depth, window.reversed())
    }

    /// Sets the principal variation at `ply` to `effect` and the variation below it.
    pub(super) fn update_pv(&mut self, ply: usize, effect: Effect) {
        if let [line, rest, ..] = &mut self.data.pv[ply..] {
            line.clear();
            line.push(effect);
            line.extend_from_slice(rest);
        }
    }
}
